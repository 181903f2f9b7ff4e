"""What every module that is read must satisfy, so that later steps can rely on it.

After `check_module`, each instruction has the operands that the grammar gives it, each id is defined once,
result types are types, functions and blocks are closed, and no type or constant contains itself.
Whether operands have the right types is left to the translator.
"""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, MapdbError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.spirv import grammar
from mapdb.spirv.continuation import continuations, joined, word_count
from mapdb.spirv.cycles import first_cycle
from mapdb.spirv.definitions import Definitions
from mapdb.spirv.module import LATEST_VERSION, Instruction, Module, string_at, version_text, version_word
from mapdb.spirv.operands import Shape, fields, is_aligned_access, shape_of
from mapdb.spirv.places import place_of

_LINES: Final = (op.Line, op.NoLine, op.ExtInst, op.Nop)
_FIRST: Final = [0]


def check_module(module: Module, lines: list[int]) -> None:
    """Checks a module just read, and joins its long instructions. Text has a line for each instruction."""
    if module.version & 0xFF or not version_word(1, 0) <= module.version <= LATEST_VERSION:
        found = f"{module.version:#x}" if module.version & 0xFF0000FF else version_text(module.version)
        raise UnsupportedError(
            f"its SPIR-V version is {found}; mapdb reads 1.0 to {version_text(LATEST_VERSION)}"
        )
    checker = _Checker(module)
    try:
        checker.check()
    except MapdbError as error:
        raise error.within(_place(module, checker.current, lines)) from None
    if op.MemoryModel not in checker.shapes:
        raise InputError("there is no OpMemoryModel: the file is cut off or incomplete")
    if not checker.shapes.keys().isdisjoint(continuations().values()):
        module.instructions = joined(module.instructions)


def _place(module: Module, instruction: Instruction, lines: list[int]) -> str:
    index = module.instructions.index(instruction)
    offset = 5 + sum([word_count(earlier) for earlier in module.instructions[:index]])
    return f"{f'line {lines[index]}' if lines else f'byte {4 * offset}'}: {place_of(module, instruction)}"


class _Checker:
    """`current` is the instruction that an error is about."""

    __slots__ = ("current", "declarations", "definitions", "id_places", "module", "sets", "shapes")

    def __init__(self, module: Module) -> None:
        self.module = module
        self.current = Instruction(op.Nop, 0, 0, [])
        self.definitions = Definitions(module)
        self.declarations: list[Instruction] = []
        self.shapes: dict[int, Shape] = {}
        # The extended instruction sets that compute, by id.
        self.sets: dict[int, grammar.Kind] = {}
        # Where the ids are, in instructions that must be walked and that recur with the same layout.
        self.id_places: dict[tuple[int, ...], list[int]] = {}

    def check(self) -> None:
        self.define_ids()
        self.check_uses()
        self.check_brackets()
        cyclic = first_cycle(self.declarations, self.definitions)
        if cyclic is not None:
            self.current = cyclic
            raise InputError("it contains itself; only a pointer to a structure may close a cycle")

    def define_ids(self) -> None:
        definitions, shapes, bound = self.definitions, self.shapes, self.module.bound
        for instruction in self.module.instructions:
            shape = shapes.get(instruction.opcode)
            if shape is None:
                shape = shapes[instruction.opcode] = shape_of(instruction.opcode)
            if shape.entry.has_result:
                result = instruction.result
                is_repeated = definitions.get(result) is not None
                if is_repeated or not 0 < result < bound:
                    self.current = instruction
                    outside = f"is outside the header's bound, which allows 1 to {bound - 1}"
                    raise InputError(f"id {result} {'is defined twice' if is_repeated else outside}")
                definitions.add(instruction)
                if shape.declares:
                    self.declarations.append(instruction)
                elif instruction.opcode == op.ExtInstImport:
                    imported = grammar.current().instruction_set(string_at(instruction.operands, 0)[0])
                    if imported is not None and imported.use == "computing":
                        self.sets[result] = imported

    def check_uses(self) -> None:
        shapes = self.shapes
        types: set[int] = set()
        for instruction in self.module.instructions:
            self.current = instruction
            shape = shapes[instruction.opcode]
            if shape.entry.has_type and instruction.type not in types:
                self.check_is_type(instruction.type)
                types.add(instruction.type)
            words = instruction.operands
            if (shape.plain and shape.fewest <= len(words) <= shape.most) or is_aligned_access(instruction):
                for place in range(min(shape.ids, len(words))):
                    self.check_defined(words[place])
            else:
                for place in self.places_of_ids(instruction, shape):
                    self.check_defined(words[place])
            if instruction.opcode == op.Phi and len(words) % 2:
                raise InputError("wrong word count: a value has no block")

    def check_defined(self, number: int) -> None:
        if self.definitions.get(number) is None:
            raise InputError(f"id {number} is used but never defined")

    def check_is_type(self, number: int) -> None:
        definition = self.definitions.get(number)
        if definition is None:
            raise InputError(f"its type, id {number}, is never defined")
        if not self.shapes[definition.opcode].entry.name.startswith("Type"):
            raise InputError(f"its type, id {number}, is not a type")

    def places_of_ids(self, instruction: Instruction, shape: Shape) -> list[int]:
        opcode, words = instruction.opcode, instruction.operands
        if opcode == op.Name and len(words) > 1 and not words[-1] >> 24:
            return _FIRST
        if opcode == op.Decorate and len(words) == 3 and words[1] == Decoration.Alignment:
            return _FIRST
        if opcode == op.Constant and words:
            return []
        if opcode == op.Switch and words:
            return [field.start for field in fields(instruction, self.words_in(words[0])) if field.is_id]
        extended = None
        if opcode == op.ExtInst and len(words) > 1:
            extended = self.sets.get(words[0])
            key: tuple[int, ...] = (opcode, len(words), words[0], words[1])
        else:
            key = (opcode, len(words), *words[shape.ids :])
        places = self.id_places.get(key)
        if places is None:
            places = [field.start for field in fields(instruction, 1, extended) if field.is_id]
            self.id_places[key] = places
        return places

    def words_in(self, selector: int) -> int:
        value = self.definitions.get(selector)
        integer = None if value is None else self.definitions.get(value.type)
        if integer is None or integer.opcode != op.TypeInt or not integer.operands:
            raise InputError(f"its selector, id {selector}, is not an integer")
        return max(1, (integer.operands[0] + 31) // 32)

    def check_brackets(self) -> None:
        terminators = {opcode for opcode, shape in self.shapes.items() if shape.entry.terminator}
        brackets = terminators | {op.Function, op.FunctionEnd, op.Label}
        in_function = in_block = False
        for instruction in self.module.instructions:
            opcode = instruction.opcode
            if opcode not in brackets:
                if in_function and not in_block and opcode != op.FunctionParameter and opcode not in _LINES:
                    self.current = instruction
                    raise InputError("it is inside a function but outside any block")
                continue
            self.current = instruction
            if opcode in terminators:
                if not in_block:
                    raise InputError("it is outside any block")
            elif in_block:
                raise InputError("the block before it has no branch or return")
            elif in_function == (opcode == op.Function):
                raise InputError(
                    "it is inside another function" if in_function else "it is outside any function"
                )
            in_function = opcode != op.FunctionEnd
            in_block = opcode == op.Label
        if in_function:
            self.current = self.module.instructions[-1]
            raise InputError("the file is cut off after this instruction, with no OpFunctionEnd")
