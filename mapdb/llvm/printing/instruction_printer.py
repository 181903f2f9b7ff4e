"""Prints one instruction or constant expression."""

from __future__ import annotations

from mapdb.llvm.dialect import Dialect
from mapdb.llvm.fitting.features import check_atomic_operation, check_call, check_expression, flags_in
from mapdb.llvm.instructions import Atomic, Call, Instruction, MemberAccess
from mapdb.llvm.parsing.keywords import BINARY, CASTS, TAIL_MARKS
from mapdb.llvm.printing.names import quoted
from mapdb.llvm.printing.value_printer import ValuePrinter
from mapdb.llvm.types import METADATA, PointerType
from mapdb.llvm.values import Attributes


def _is_plain_access(instruction: Instruction) -> bool:
    if not instruction.align or instruction.flags or instruction.metadata or isinstance(instruction, Atomic):
        return False
    return instruction.op == "load" or instruction.op == "store"


class InstructionPrinter(ValuePrinter):
    def __init__(self, dialect: Dialect | None, spv_ir: bool) -> None:
        super().__init__(dialect, spv_ir)
        # The version of LLVM whose constant expressions may be printed.
        self.expressions_of = self.llvm
        # The number of each group of attributes, by its text.
        self.attribute_groups: dict[str, int] = {}

    def attribute_group(self, attributes: Attributes | None) -> str:
        """Follows a space."""
        text = self.attributes(attributes, True)
        return f" #{self.attribute_groups.setdefault(text, len(self.attribute_groups))}" if text else ""

    def instruction(self, instruction: Instruction) -> str:
        """What follows `%name =`."""
        if _is_plain_access(instruction):
            return self._plain_access(instruction)
        if isinstance(instruction, Call):
            text = self._call(instruction)
        elif isinstance(instruction, Atomic):
            text = self._atomic(instruction)
        else:
            op = self._flagged(instruction) if instruction.flags else instruction.op
            operands = self._operands(instruction)
            text = f"{op} {operands}" if operands else op
        if instruction.align:
            text = f"{text}, align {instruction.align}"
        if (
            instruction.op == "alloca"
            and isinstance(instruction.type, PointerType)
            and instruction.type.space
        ):
            text += f", addrspace({instruction.type.space})"
        if instruction.metadata and self.dialect is not None:
            text += self.attachments(instruction.metadata, ", ")
        return text

    def _plain_access(self, access: Instruction) -> str:
        """Most of unoptimised code, so it is worth printing in one step."""
        first = access.operands[0]
        type, value, align = self.type(first.type), self.value(first), access.align
        if access.op == "load":
            return f"load {self.type(access.type)}, {type} {value}, align {align}"
        pointer = access.operands[1]
        return f"store {type} {value}, {self.type(pointer.type)} {self.value(pointer)}, align {align}"

    def _flagged(self, instruction: Instruction) -> str:
        return " ".join([instruction.op, *flags_in(instruction, self.llvm)])

    def _operands(self, instruction: Instruction) -> str:
        op, operands = instruction.op, instruction.operands
        if op == "load":
            return f"{self.type(instruction.type)}, {self.typed(operands[0])}"
        if op == "store":
            return f"{self.typed(operands[0])}, {self.typed(operands[1])}"
        if op in BINARY:
            return f"{self.typed(operands[0])}, {self.value(operands[1])}"
        if op in CASTS:
            return f"{self.typed(operands[0])} to {self.type(instruction.type)}"
        if op == "icmp" or op == "fcmp":
            return f"{instruction.predicate} {self.typed(operands[0])}, {self.value(operands[1])}"
        if op == "phi":
            pairs = [
                f"[ {self.value(operands[index])}, {self.value(operands[index + 1])} ]"
                for index in range(0, len(operands), 2)
            ]
            return f"{self.type(instruction.type)} {', '.join(pairs)}"
        if op == "switch":
            cases = [
                f"    {self.typed_list(operands[index : index + 2])}\n"
                for index in range(2, len(operands), 2)
            ]
            return f"{self.typed_list(operands[:2])} [\n{''.join(cases)}  ]"
        if op == "ret" and not operands:
            return "void"
        texts = [self.typed(operand) for operand in operands]
        if instruction.subject is not None:
            texts.insert(0, self.type(instruction.subject))
        if isinstance(instruction, MemberAccess):
            texts += [str(index) for index in instruction.indices]
        return ", ".join(texts)

    def expression(self, expression: Instruction) -> str:
        op = expression.op
        if self.dialect is not None:
            check_expression(op, self.expressions_of)
        if op in BINARY or expression.predicate:
            operands = self.typed_list(expression.operands)
        else:
            operands = self._operands(expression)
        flagged = op if op in CASTS else self._flagged(expression)
        return (
            f"{flagged} {expression.predicate} ({operands})"
            if expression.predicate
            else f"{flagged} ({operands})"
        )

    def _atomic(self, atomic: Atomic) -> str:
        words = [atomic.op, *(["atomic"] if atomic.op in ("load", "store") else []), *atomic.flags]
        if atomic.predicate:
            check_atomic_operation(atomic.predicate, self.llvm)
            words.append(atomic.predicate)
        scope = f"syncscope({quoted(atomic.scope)})" if atomic.scope else ""
        words += [self._operands(atomic), scope, atomic.ordering, atomic.failure_ordering]
        return " ".join([word for word in words if word])

    def _call(self, call: Call) -> str:
        if self.dialect is not None:
            check_call(call, self.llvm)
        words = [flag for flag in call.flags if flag in TAIL_MARKS]
        words.append("call")
        words += [flag for flag in call.flags if flag not in TAIL_MARKS]
        if call.convention:
            words.append(call.convention)
        callee_type = call.callee.type
        space = (
            f"addrspace({callee_type.space}) "
            if isinstance(callee_type, PointerType) and callee_type.space
            else ""
        )
        type = self.type(call.signature if call.signature.variadic else call.signature.result)
        words.append(f"{self.attributes(call.result_attributes)}{space}{type}")
        words.append(
            f"{self.value(call.callee)}({self._arguments(call)}){self.attribute_group(call.attributes)}"
        )
        if call.bundles:
            bundles = [f"{quoted(tag)}({self.typed_list(values)})" for tag, values in call.bundles]
            words.append(f"[ {', '.join(bundles)} ]")
        return " ".join(words)

    def _arguments(self, call: Call) -> str:
        texts: list[str] = []
        parameters = call.signature.parameters
        attributes = call.argument_attributes or []
        for index, argument in enumerate(call.operands):
            if index < len(parameters) and parameters[index] is METADATA:
                texts.append(f"metadata {self.metadata(argument)}")
            else:
                own = self.attributes(attributes[index]) if index < len(attributes) else ""
                texts.append(f"{self.type(argument.type)} {own}{self.value(argument)}")
        return ", ".join(texts)
