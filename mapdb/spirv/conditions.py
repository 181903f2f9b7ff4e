"""The requirements that the tables state under a condition, and what a condition may ask of a module."""

from __future__ import annotations

from typing import Any, Final

from mapdb.generated import op
from mapdb.spirv import grammar
from mapdb.spirv.definitions import Definitions
from mapdb.spirv.grammar import NOT_IN_CORE, Entry
from mapdb.spirv.module import Instruction, Module, string_at

NOTHING: Final = Instruction(op.Nop, 0, 0, [])
# The encoding of a float that states none, and the answer to a question that does not apply.
_IEEE: Final = -1
_NO_ANSWER: Final = -2

# The position of an operand or -1 for the result, the property, and the answers that meet it.
Condition = tuple[int, str, tuple[int, ...]]


class Requirement:
    """It applies where all of `when` hold, unless all of `unless` do."""

    __slots__ = (
        "capabilities",
        "extensions",
        "refused",
        "unless",
        "version",
        "what",
        "when",
        "where_allowed",
    )

    def __init__(self, row: dict[str, Any]) -> None:
        self.refused = "refusal" in row
        self.what: str = row["refusal" if self.refused else "what"]
        self.when: tuple[Condition, ...] = row.get("when", ())
        self.unless: tuple[Condition, ...] = row.get("unless", ())
        self.capabilities: tuple[int, ...] = row.get("capabilities", ())
        self.extensions: tuple[str, ...] = row.get("extensions", ())
        self.version: int = row.get("version", NOT_IN_CORE if self.extensions else 0)
        self.where_allowed: bool = row.get("where_allowed", False)


class Inquiry:
    """Answers conditions about one module's instructions."""

    __slots__ = ("definitions", "encodings", "sets")

    def __init__(self, module: Module) -> None:
        self.definitions = Definitions(module)
        for instruction in module.instructions:
            self.definitions.add(instruction)
        self.encodings = {_IEEE}
        # The name of each extended instruction set, by id.
        self.sets: dict[int, str] = {}
        for instruction in module.instructions:
            opcode = instruction.opcode
            if opcode == op.Function:
                break
            if opcode == op.TypeFloat:
                self.encodings.update(instruction.operands[1:])
            elif opcode == op.ExtInstImport:
                self.sets[instruction.result] = string_at(instruction.operands, 0)[0]

    def requirements_of(self, entry: Entry) -> list[Requirement]:
        """Less those that ask for an encoding which the module lacks, so that arithmetic is seldom asked."""
        found = [Requirement(row) for row in grammar.current().requirement_rows(entry)]
        return [
            each
            for each in found
            if not any(asked == "encoding" and self.encodings.isdisjoint(met) for _, asked, met in each.when)
        ]

    def applies(self, requirement: Requirement, result: int, words: list[int]) -> bool:
        if not self._all_hold(requirement.when, result, words):
            return False
        return not (requirement.unless and self._all_hold(requirement.unless, result, words))

    def described(self, requirement: Requirement, words: list[int]) -> str:
        """Its text, in which {} stands for the first value that it asks about."""
        for position, asked, _ in requirement.when + requirement.unless:
            if asked == "value" and position < len(words):
                return requirement.what.replace("{}", str(words[position]))
        return requirement.what

    def _all_hold(self, conditions: tuple[Condition, ...], result: int, words: list[int]) -> bool:
        for position, asked, met in conditions:
            if position >= len(words):
                return False
            if self._answer(asked, result if position < 0 else words[position]) not in met:
                return False
        return True

    def _answer(self, asked: str, word: int) -> int:
        if asked == "value":
            return word
        subject = self.definition(word)
        type = self.definition(subject.type) if subject.type else subject
        if asked == "type":
            return type.opcode
        if asked == "constant":
            return self.constant(word)
        if asked == "made_by":
            return subject.opcode
        if asked == "made_by_function":
            is_function = subject.opcode == op.ExtInst and self.sets[subject.operands[0]] == "OpenCL.std"
            return subject.operands[1] if is_function else _NO_ANSWER
        return self._answer_of_type(asked, type)

    def _answer_of_type(self, asked: str, type: Instruction) -> int:
        if asked == "lanes":
            return type.operands[1] if type.opcode == op.TypeVector else 1
        scalar = self.scalar(type)
        if asked == "scalar":
            return scalar.opcode
        if asked == "width" and scalar.opcode in (op.TypeInt, op.TypeFloat):
            return scalar.operands[0]
        if asked == "encoding" and scalar.opcode == op.TypeFloat:
            return scalar.operands[1] if len(scalar.operands) > 1 else _IEEE
        if asked == "storage" and scalar.opcode in (op.TypePointer, op.TypeUntypedPointerKHR):
            return scalar.operands[0]
        return _NO_ANSWER

    def definition(self, number: int) -> Instruction:
        found = self.definitions.get(number) if number > 0 else None
        return NOTHING if found is None else found

    def scalar(self, type: Instruction) -> Instruction:
        return self.definition(type.operands[0]) if type.opcode == op.TypeVector else type

    def constant(self, value: int) -> int:
        """The low word of a scalar constant, or a negative number."""
        definition = self.definition(value)
        if definition.opcode == op.ConstantNull:
            return 0
        return definition.operands[0] if definition.opcode == op.Constant else _NO_ANSWER
