"""Reads the record of one instruction, and works out its type. The verifier sees that types agree."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.generated import keyword_codes as codes
from mapdb.generated.record_codes import FUNCTION_RECORD, FUNCTION_RECORD_BACK
from mapdb.llvm import types
from mapdb.llvm.bitcode.reading import fields
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged
from mapdb.llvm.bitcode.reading.metadata_reader import MetadataReader
from mapdb.llvm.bitcode.reading.type_reader import address_space
from mapdb.llvm.instructions import Atomic, Call, ConstantExpression, Instruction, MemberAccess
from mapdb.llvm.members import indexed_member, member_type
from mapdb.llvm.module import Block
from mapdb.llvm.types import I1, METADATA, VOID, PointerType, Type, VectorType
from mapdb.llvm.values import ConstantInt, Value

if TYPE_CHECKING:
    from mypy_extensions import i64

_LOAD: Final[i64] = FUNCTION_RECORD["load"]
_STORE: Final[i64] = FUNCTION_RECORD["store"]
_ELEMENT_POINTER: Final[i64] = FUNCTION_RECORD["getelementptr"]
_CALL: Final[i64] = FUNCTION_RECORD["call"]

# Operands are counted back from the instruction, in 32 bits, so one that comes later wraps round.
_NUMBER_MASK: Final = 0xFFFFFFFF
_CONVENTION_MASK: Final = 0x3FF
_EXPLICIT_TYPE: Final[i64] = codes.CALL_MASK["explicit_type"]
_FAST_MATH: Final[i64] = codes.CALL_MASK["fast_math"]
_TAIL_MASKS: Final = {mark: codes.CALL_MASK[mark] for mark in ("musttail", "notail", "tail")}
_ANY_TAIL: Final[i64] = sum(_TAIL_MASKS.values())
_ALLOCA_FLAGS: Final = {flag: codes.ALLOCA_MASK[flag] for flag in ("inalloca", "swifterror")}


class InstructionReader(MetadataReader):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.blocks: list[Block] = []
        self.sync_scopes: list[str] = []
        self.alloca_space = 0
        self._known_flags: dict[str, dict[int, tuple[str, ...]]] = {}

    def operand(self) -> Value:
        """An operand whose type follows it if it is not defined yet."""
        count: i64 = len(self.values)
        number = (count - self.take()) & _NUMBER_MASK
        return self.values[number] if number < count else self.value_or_placeholder(number, self.take())

    def _operand_of(self, type: Type) -> Value:
        return self._counted_back(self.take(), type)

    def _counted_back(self, distance: i64, type: Type) -> Value:
        count: i64 = len(self.values)
        number = (count - distance) & _NUMBER_MASK
        if type is METADATA:
            return self.metadata_at(number)
        return self.values[number] if number < count else self.placeholders.setdefault(number, Value(type))

    def block_at(self, number: i64) -> Block:
        if not 0 <= number < len(self.blocks):
            raise damaged("an instruction names a block that is not there")
        return self.blocks[number]

    def _flags(self, op: str, bits: int) -> tuple[str, ...]:
        known = self._known_flags.get(op)
        if known is None:
            known = self._known_flags[op] = {}
        flags = known.get(bits)
        if flags is None:
            flags = known[bits] = fields.flags_of(op, bits)
        return flags

    def _flagged(self, made: Instruction) -> Instruction:
        if self.left:
            made.flags = self._flags(made.op, self.take())
        return made

    def instruction(self, code: i64) -> Instruction:
        # Most of unoptimised code is these four.
        if code == _LOAD:
            pointer = self.operand()
            return self._access(Instruction("load", self.take_type(), [pointer]))
        if code == _ELEMENT_POINTER:
            return self._element_pointer()
        if code == _STORE:
            pointer = self.operand()
            return self._access(Instruction("store", VOID, [self.operand(), pointer]))
        if code == _CALL:
            return self._call()
        return self._other_instruction(FUNCTION_RECORD_BACK.get(code, ""))

    def _other_instruction(self, record: str) -> Instruction:
        if record == "binary":
            left = self.operand()
            operands = [left, self._operand_of(left.type)]
            op = fields.binary_operation(self.take(), left.type)
            return self._flagged(Instruction(op, left.type, operands))
        if record == "cast":
            source, type = self.operand(), self.take_type()
            op = fields.keyword(codes.CAST_BACK, self.take(), "the cast")
            return self._flagged(Instruction(op, type, [source]))
        if record == "alloca":
            return self._alloca()
        if record == "compare":
            return self._comparison()
        if record == "br" or record == "ret" or record == "switch" or record == "unreachable":
            return Instruction(record, VOID, self._terminator_operands(record))
        if record == "phi":
            return self._phi()
        if record == "extractelement" or record == "insertelement" or record == "shufflevector":
            return self._vector_instruction(record)
        if record == "extractvalue" or record == "insertvalue":
            return self._member_access(record)
        if record == "select":
            first = self.operand()
            second = self._operand_of(first.type)
            return self._flagged(Instruction("select", first.type, [self.operand(), first, second]))
        if record == "unary" or record == "freeze":
            source = self.operand()
            op = fields.keyword(codes.UNARY_OPERATION_BACK, self.take(), "") if record == "unary" else record
            return self._flagged(Instruction(op, source.type, [source]))
        return self._atomic(record)

    def _access(self, made: Instruction) -> Instruction:
        made.align = fields.alignment(self.take())
        if self.take():
            made.flags = ("volatile",)
        return made

    def _element_pointer(self) -> Instruction:
        bits = self.take()
        subject = reached = self.take_type()
        base = self.operand()
        shape = base.type
        operands = [base]
        while self.left:
            index = self.operand()
            if len(operands) > 1:
                reached = _existing(indexed_member(reached, index))
            if isinstance(index.type, VectorType):
                shape = index.type
            operands.append(index)
        pointer = types.scalar_of(base.type)
        if self.typed_pointers and isinstance(pointer, PointerType):
            pointer = types.pointer_to(reached, pointer.space)
        made = Instruction("getelementptr", types.shaped_like(shape, pointer), operands)
        made.subject = subject
        made.flags = ("inbounds",) if bits == 1 else self._flags("getelementptr", bits)
        return made

    def _call(self) -> Instruction:
        attributes = self.attribute_list(self.take())
        bits = self.take()
        flags = self._flags("call", self.take()) if bits & _FAST_MATH else ()
        if bits & _ANY_TAIL:
            flags = fields.names_in(_TAIL_MASKS, bits)[:1] + flags
        if not bits & _EXPLICIT_TYPE:
            raise UnfamiliarBitcodeError("a call that does not state its type")
        signature = self.take_signature()
        callee = self.operand()
        # The model calls a function directly, whatever the call's signature.
        while isinstance(callee, ConstantExpression) and callee.expression.op == "bitcast":
            callee = callee.expression.operands[0]
        arguments = [self._operand_of(parameter) for parameter in signature.parameters]
        while self.left:
            arguments.append(self.operand())
        made = Call(signature, callee, arguments)
        made.flags = flags
        made.convention = fields.convention(bits >> 1 & _CONVENTION_MASK)
        made.attributes = attributes.function
        made.result_attributes = attributes.result
        if attributes.parameters:
            if len(attributes.parameters) > len(arguments):
                raise damaged("a call has attributes for more arguments than it has")
            made.argument_attributes = own = attributes.parameters.copy()
            while len(own) < len(arguments):
                own.append({})
        return made

    def _alloca(self) -> Instruction:
        allocated = self.take_type()
        count_type = self.take()
        count = self.value_or_placeholder(self.take(), count_type)
        bits = self.take()
        if not bits & codes.ALLOCA_MASK["explicit_type"]:
            raise UnfamiliarBitcodeError("an alloca that does not state its type")
        space = address_space(self.take()) if self.left else self.alloca_space
        single = isinstance(count, ConstantInt) and count.value == 1 and count.width == 32
        made = Instruction("alloca", self.pointer(allocated, space), [] if single else [count])
        made.subject = allocated
        # The alignment has five bits below the flags, and three above them.
        made.align = fields.alignment(bits & 31 | (bits >> 8 & 7) << 5)
        if bits & (_ALLOCA_FLAGS["inalloca"] | _ALLOCA_FLAGS["swifterror"]):
            made.flags = fields.names_in(_ALLOCA_FLAGS, bits)
        return made

    def _comparison(self) -> Instruction:
        left = self.operand()
        operands = [left, self._operand_of(left.type)]
        op, predicate = fields.comparison(self.take())
        made = Instruction(op, types.shaped_like(left.type, I1), operands)
        made.predicate = predicate
        return self._flagged(made)

    def _terminator_operands(self, op: str) -> list[Value]:
        if op == "br":
            first = self.block_at(self.take())
            if not self.left:
                return [first]
            second = self.block_at(self.take())
            return [self._operand_of(I1), first, second]
        if op != "switch":
            return [self.operand()] if self.left else []
        operands = [self._operand_of(self.take_type()), self.block_at(self.take())]
        while self.left:
            operands.append(self.value_at(self.take()))
            operands.append(self.block_at(self.take()))
        return operands

    def _phi(self) -> Instruction:
        made = Instruction("phi", self.take_type(), [])
        while self.left:
            field = self.take()
            if self.left:
                made.operands.append(self._counted_back(fields.signed(field), made.type))
                made.operands.append(self.block_at(self.take()))
            else:
                made.flags = self._flags("phi", field)
        return made

    def _vector_instruction(self, op: str) -> Instruction:
        vector = self.operand()
        lane = types.scalar_of(vector.type)
        if op == "extractelement":
            return Instruction("extractelement", lane, [vector, self.operand()])
        if op == "insertelement":
            return Instruction("insertelement", vector.type, [vector, self._operand_of(lane), self.operand()])
        operands = [vector, self._operand_of(vector.type), self.operand()]
        return Instruction("shufflevector", types.shaped_like(operands[2].type, lane), operands)

    def _member_access(self, op: str) -> Instruction:
        operands = [self.operand()] if op == "extractvalue" else [self.operand(), self.operand()]
        whole = reached = operands[0].type
        indices = self.rest()
        for index in indices:
            reached = _existing(member_type(reached, index))
        return MemberAccess(op, reached if op == "extractvalue" else whole, operands, tuple(indices))

    def _atomic(self, record: str) -> Instruction:
        if record == "fence":
            return self._ordered(Atomic("fence", VOID, [], ""))
        if record not in ("atomic_load", "atomic_store", "atomicrmw", "cmpxchg"):
            raise UnfamiliarBitcodeError(f"the instruction {record or 'of an unknown record'}")
        pointer = self.operand()
        if record == "atomicrmw" or record == "cmpxchg":
            made = self._update(pointer) if record == "atomicrmw" else self._exchange(pointer)
            made.align = fields.alignment(self.take())
            return made
        if record == "atomic_load":
            made = Atomic("load", self.take_type(), [pointer], "")
        else:
            made = Atomic("store", VOID, [self.operand(), pointer], "")
        self._access(made)
        return self._ordered(made)

    def _update(self, pointer: Value) -> Atomic:
        value = self.operand()
        made = Atomic("atomicrmw", value.type, [pointer, value], "")
        made.predicate = fields.keyword(codes.ATOMIC_OPERATION_BACK, self.take(), "the atomic operation")
        made.flags = ("volatile",) if self.take() else ()
        return self._ordered(made)

    def _exchange(self, pointer: Value) -> Atomic:
        expected = self.operand()
        operands = [pointer, expected, self._operand_of(expected.type)]
        made = Atomic("cmpxchg", types.struct_of((expected.type, I1)), operands, "")
        made.flags = ("volatile",) if self.take() else ()
        self._ordered(made)
        made.failure_ordering = self._ordering()
        if self.take():
            made.flags = ("weak", *made.flags)
        return made

    def _ordered(self, made: Atomic) -> Atomic:
        made.ordering = self._ordering()
        scope = self.take()
        if scope >= len(self.sync_scopes):
            raise UnfamiliarBitcodeError("a scope that has no name")
        made.scope = self.sync_scopes[scope]
        return made

    def _ordering(self) -> str:
        return fields.keyword(codes.ORDERING_BACK, self.take(), "the ordering")


def _existing(member: Type | None) -> Type:
    if member is None:
        raise damaged("an index names no member of its type")
    return member
