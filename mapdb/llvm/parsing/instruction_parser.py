"""Parses one instruction or constant expression, and works out its type."""

from __future__ import annotations

from mapdb.llvm import types
from mapdb.llvm.instructions import Atomic, Call, Instruction, MemberAccess
from mapdb.llvm.members import indexed_type, member_type
from mapdb.llvm.module import Function, Module
from mapdb.llvm.parsing import keywords
from mapdb.llvm.parsing.value_parser import ValueParser
from mapdb.llvm.types import (
    I1,
    LABEL,
    VOID,
    FunctionType,
    PointerType,
    Type,
    VectorType,
)
from mapdb.llvm.values import Attributes, ConstantInt, MetadataNode, Value


class InstructionParser(ValueParser):
    def __init__(self) -> None:
        super().__init__()
        self.module = Module()
        self.attribute_groups: dict[str, Attributes] = {}

    def instruction(self) -> Instruction:
        """Parses what follows `%name =`."""
        op = self.take()
        flags: tuple[str, ...] = ()
        if op in keywords.TAIL_MARKS:
            flags = (op,)
            self.expect("call")
            op = "call"
        atomic = self.accept("atomic")
        flags += self._flags()
        made = self._operation(op, atomic)
        made.flags = flags
        if self.peek() == ",":
            self._trailers(made)
        return made

    def _flags(self) -> tuple[str, ...]:
        start = self.at
        while self.tokens[self.at] in keywords.FLAGS:
            self.at += 1
        return tuple(self.tokens[start : self.at])

    def _trailers(self, made: Instruction) -> None:
        attachments: dict[str, MetadataNode] = {}
        while self.accept(","):
            if self.accept("align"):
                made.align = self.number()
            elif self.peek() == "addrspace" and made.op == "alloca" and made.subject is not None:
                made.type = self.pointer(made.subject, self.address_space())
            elif self.at_attachment():
                self.attachment(attachments)
            else:
                self.take()
                raise self.expected("'align' or a metadata attachment")
        made.metadata = attachments or None

    def _more_operands(self) -> bool:
        """Steps over a comma, unless what follows it is a trailer."""
        if self.peek() != ",":
            return False
        following = self.tokens[self.at + 1]
        if following == "align" or following == "addrspace" or following.startswith("!"):
            return False
        self.at += 1
        return True

    def _operands(self, count: int) -> list[Value]:
        operands = [self.typed_value()]
        while len(operands) < count:
            self.expect(",")
            operands.append(self.typed_value())
        return operands

    def _operation(self, op: str, atomic: bool) -> Instruction:
        if op in keywords.BINARY or op == "icmp" or op == "fcmp":
            return self._binary(op)
        if op == "load" or op == "store":
            return self._access(op, atomic)
        if op == "call":
            return self._call()
        if op in keywords.EXPRESSIONS:
            return self._computation(op)
        if op in keywords.TERMINATORS:
            return Instruction(op, VOID, self._terminator_operands(op))
        if op == "phi":
            return self._phi()
        if op == "alloca":
            return self._alloca()
        if op == "fence" or op == "cmpxchg" or op == "atomicrmw":
            return self._atomic(op)
        if op in keywords.FOREIGN_INSTRUCTIONS:
            raise self.unsupported(f"the instruction {op}")
        raise self.expected("an instruction")

    def expression(self, op: str) -> Instruction:
        flags = self._flags()
        if self.accept("inrange"):
            self.skip_brackets("(", ")")
        predicate = self.take() if op == "icmp" or op == "fcmp" else ""
        self.expect("(")
        if op in keywords.BINARY or predicate:
            operands = self._operands(2)
            type = operands[0].type
            made = Instruction(op, types.shaped_like(type, I1) if predicate else type, operands)
            made.predicate = predicate
        else:
            made = self._computation(op)
        self.expect(")")
        made.flags = flags
        return made

    def _binary(self, op: str) -> Instruction:
        predicate = "" if op in keywords.BINARY else self.take()
        type = self.parse_type()
        left = self.value(type)
        self.expect(",")
        made = Instruction(op, types.shaped_like(type, I1) if predicate else type, [left, self.value(type)])
        made.predicate = predicate
        return made

    def _computation(self, op: str) -> Instruction:
        """The operations that are spelt alike as instructions and as constants."""
        if op == "getelementptr":
            return self._element_pointer()
        if op in keywords.CASTS:
            source = self.typed_value()
            self.expect("to")
            return Instruction(op, self.parse_type(), [source])
        if op in keywords.MEMBER_ACCESS:
            return self._member_access(op)
        operands = self._operands(1 if op in ("fneg", "freeze") else 2 if op == "extractelement" else 3)
        type = operands[1 if op == "select" else 0].type
        if op == "extractelement":
            type = types.scalar_of(type)
        elif op == "shufflevector":
            type = types.shaped_like(operands[2].type, types.scalar_of(type))
        return Instruction(op, type, operands)

    def _existing(self, member: Type | None) -> Type:
        if member is None:
            raise self.error("an index names no member of its type")
        return member

    def _element_pointer(self) -> Instruction:
        source = self.parse_type()
        self.expect(",")
        operands = [self.typed_value()]
        shape = operands[0].type
        while self._more_operands():
            self.accept("inrange")
            operands.append(self.typed_value())
            if isinstance(operands[-1].type, VectorType):
                shape = operands[-1].type
        pointer = types.scalar_of(operands[0].type)
        if isinstance(pointer, PointerType) and pointer.pointee is not None:
            pointer = types.pointer_to(self._existing(indexed_type(source, operands[2:])), pointer.space)
        made = Instruction("getelementptr", types.shaped_like(shape, pointer), operands)
        made.subject = source
        return made

    def _member_access(self, op: str) -> Instruction:
        operands = self._operands(1 if op == "extractvalue" else 2)
        reached = operands[0].type
        indices: list[int] = []
        while self._more_operands():
            indices.append(self.number())
            reached = self._existing(member_type(reached, indices[-1]))
        return MemberAccess(
            op, reached if op == "extractvalue" else operands[0].type, operands, tuple(indices)
        )

    def _access(self, op: str, atomic: bool) -> Instruction:
        type: Type = VOID
        if op == "load":
            type = self.parse_type()
            self.expect(",")
        operands = self._operands(1 if op == "load" else 2)
        return self._ordered(op, type, operands) if atomic else Instruction(op, type, operands)

    def _ordered(self, op: str, type: Type, operands: list[Value]) -> Atomic:
        scope = ""
        if self.accept("syncscope"):
            self.expect("(")
            scope = self.string()
            self.expect(")")
        return Atomic(op, type, operands, self._ordering(), scope)

    def _ordering(self) -> str:
        ordering = self.take()
        if ordering not in keywords.ORDERINGS:
            raise self.expected("a memory ordering")
        return ordering

    def _atomic(self, op: str) -> Instruction:
        if op == "fence":
            return self._ordered(op, VOID, [])
        if op == "cmpxchg":
            operands = self._operands(3)
            made = self._ordered(op, types.struct_of((operands[1].type, I1)), operands)
            made.failure_ordering = self._ordering()
            return made
        operation = self.take()
        operands = self._operands(2)
        made = self._ordered(op, operands[1].type, operands)
        made.predicate = operation
        return made

    def _alloca(self) -> Instruction:
        allocated = self.parse_type()
        made = Instruction("alloca", self.pointer(allocated, 0), [])
        made.subject = allocated
        if self._more_operands():
            count = self.typed_value()
            if not (isinstance(count, ConstantInt) and count.value == 1 and count.width == 32):
                made.operands.append(count)
        return made

    def _phi(self) -> Instruction:
        type = self.parse_type()
        operands: list[Value] = []
        more = self.peek() == "["
        while more:
            self.expect("[")
            operands.append(self.value(type))
            self.expect(",")
            operands.append(self.value(LABEL))
            self.expect("]")
            more = self._more_operands()
        return Instruction("phi", type, operands)

    def _terminator_operands(self, op: str) -> list[Value]:
        if op == "unreachable":
            return []
        if op == "ret":
            type = self.parse_type()
            return [] if type is VOID else [self.value(type)]
        if op == "br":
            return self._operands(1 if self.peek() == "label" else 3)
        operands = self._operands(2)
        self.expect("[")
        while not self.accept("]"):
            operands += self._operands(2)
        return operands

    def _call(self) -> Instruction:
        convention = self.convention()
        result_attributes = self.attributes()
        space = self.address_space()
        written = self.parse_type()
        callee_token = self.peek()
        callee = self.value(types.pointer_to(None, space))
        arguments: list[Value] = []
        parameters: list[Type] = []
        attributes: list[Attributes] = []
        self.expect("(")
        more = not self.accept(")")
        while more:
            if not self.accept("..."):
                parameters.append(self.parse_type())
                attributes.append({} if parameters[-1] is types.METADATA else self.attributes())
                arguments.append(self.value(parameters[-1]))
            more = self.continues(")")
        if not isinstance(written, FunctionType):
            written = types.function_of(written, tuple(parameters))
        if callee_token.startswith("@llvm.") and callee_token in self.undefined:
            callee = self.declare_intrinsic(callee_token[1:], written)
        made = Call(written, callee, arguments)
        made.convention = convention
        made.result_attributes = result_attributes or None
        made.argument_attributes = attributes if any(attributes) else None
        made.attributes = self._call_attributes()
        if self.accept("["):
            made.bundles = self._bundles()
        return made

    def declare_intrinsic(self, name: str, signature: FunctionType) -> Value:
        """An intrinsic needs no declaration."""
        function = Function(signature, name, 0, self.typed_pointers)
        function.convention = ""
        del self.undefined["@" + name]
        self.globals[name] = function
        self.module.add(function)
        return function

    def at_attribute_group(self) -> bool:
        return self.peek().startswith("#") and self.peek()[1:].isdecimal()

    def _call_attributes(self) -> Attributes | None:
        found = self.attributes()
        while self.at_attribute_group():
            group = self.attribute_groups.get(self.take(), {})
            inline = self.attributes()
            found = {**found, **group, **inline} if found or inline else group
        return found or None

    def _bundles(self) -> list[tuple[str, list[Value]]]:
        bundles: list[tuple[str, list[Value]]] = []
        more = True
        while more:
            tag = self.string()
            self.expect("(")
            bundles.append((tag, [] if self.accept(")") else self.typed_values(")")))
            more = self.continues("]")
        return bundles
