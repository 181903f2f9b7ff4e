"""Checks the types in one instruction or constant expression, other than a call or a terminator."""

from __future__ import annotations

from typing import Final

from mapdb.generated import keyword_codes as codes
from mapdb.llvm import types
from mapdb.llvm.instructions import Atomic, Instruction, MemberAccess
from mapdb.llvm.members import indexed_member
from mapdb.llvm.types import (
    I1,
    I32,
    LABEL,
    METADATA,
    VOID,
    ArrayType,
    FloatType,
    FunctionType,
    IntegerType,
    PointerType,
    StructType,
    Type,
    VectorType,
    scalar_of,
    shaped_like,
)
from mapdb.llvm.values import ConstantAggregate, ConstantInt, ConstantNull, Undefined, Value
from mapdb.llvm.verifying.casts import is_valid_cast
from mapdb.llvm.verifying.type_checker import TypeChecker, check_alignment, described, invalid

_FAST_MATH: Final = frozenset(("fast", *codes.FAST_MATH_MASK))
_WITH_FAST_MATH: Final = (*codes.FLOAT_OPERATION, "fneg", "fcmp", "fptrunc", "fpext", "phi", "select")
_FLAGS: Final = {
    **dict.fromkeys(_WITH_FAST_MATH, _FAST_MATH),
    **dict.fromkeys(("add", "sub", "mul", "shl", "trunc"), frozenset(codes.WRAP_MASK)),
    **dict.fromkeys(("load", "store", "atomicrmw"), frozenset(("volatile",))),
    **{op: frozenset((flag,)) for op, flag in codes.SOLE_FLAG.items()},
    "getelementptr": frozenset(codes.ADDRESS_MASK),
    "cmpxchg": frozenset(("weak", "volatile")),
    "call": _FAST_MATH | {"tail", "notail"},
}
_FLAGS_FOR_LLVM_TO_JUDGE: Final = ("musttail", "inalloca", "swifterror")
_FORBIDDEN_ORDERINGS: Final = {
    "load": ("release", "acq_rel"),
    "store": ("acquire", "acq_rel"),
    "fence": ("unordered", "monotonic"),
    "atomicrmw": ("unordered",),
    "cmpxchg": ("unordered",),
}
_FAILURE_ORDERINGS: Final = ("monotonic", "acquire", "seq_cst")
_OPERAND_COUNTS: Final = {
    **dict.fromkeys((*codes.CAST, "fneg", "freeze", "extractvalue"), 1),
    **dict.fromkeys((*codes.INTEGER_OPERATION, *codes.FLOAT_OPERATION, "icmp", "fcmp"), 2),
    **dict.fromkeys(("extractelement", "insertvalue", "atomicrmw"), 2),
    **dict.fromkeys(("select", "insertelement", "shufflevector", "cmpxchg"), 3),
    "fence": 0,
}
_POINTER_EXCHANGE_SINCE: Final = 15
_VECTOR_UPDATE_SINCE: Final = 19


class OperationChecker(TypeChecker):
    def check_operation(self, instruction: Instruction) -> None:
        op = instruction.op
        if op == "load":
            self._check_access(instruction, instruction.type, 1)
        elif op == "getelementptr":
            self._check_element_pointer(instruction)
        elif op == "store":
            self._check_access(instruction, instruction.operands[0].type, 2)
        elif op == "alloca":
            self._check_alloca(instruction)
        elif _OPERAND_COUNTS.get(op, -1) == len(instruction.operands):
            self._check_computation(instruction)
        else:
            raise invalid(f"LLVM has no instruction {op} with {len(instruction.operands)} operands")

    def check_flags(self, instruction: Instruction) -> None:
        op = instruction.op
        for flag in instruction.flags:
            if flag == "inbounds" and op == "getelementptr":
                continue
            if flag in _FLAGS_FOR_LLVM_TO_JUDGE:
                self.complete = False
            elif flag not in _FLAGS.get(op, ()):
                raise invalid(f"it cannot have the flag {flag}")
            elif flag in _FAST_MATH and op != "fcmp" and not is_floating(instruction.type):
                raise invalid(f"it cannot have the flag {flag}, since it gives no floating-point value")

    def _check_access(self, access: Instruction, type: Type, operand_count: int) -> None:
        if len(access.operands) != operand_count:
            raise invalid(f"it must have {operand_count} operands")
        pointer = access.operands[operand_count - 1].type
        if not (isinstance(pointer, PointerType) and (pointer.pointee is type or not self.typed_pointers)):
            self.expect_pointer(pointer, type, "the address")
        self.expect_sized(type, "the access")
        check_alignment(access.align)
        if isinstance(access, Atomic):
            self._check_atomic(access, self.written(type))

    def _check_alloca(self, alloca: Instruction) -> None:
        subject = _subject_of(alloca)
        self.expect_sized(subject, "the variable")
        self.expect_pointer(alloca.type, subject, "the result")
        check_alignment(alloca.align)
        if len(alloca.operands) > 1 or (
            alloca.operands and not isinstance(alloca.operands[0].type, IntegerType)
        ):
            raise invalid("the count must be one integer")

    def _check_element_pointer(self, instruction: Instruction) -> None:
        subject = reached = _subject_of(instruction)
        self.expect_sized(subject, "the indexing")
        operands = instruction.operands
        shape = base = operands[0].type
        for position in range(1, len(operands)):
            index = operands[position]
            if not isinstance(index.type, IntegerType):
                shape = self._shape_with(shape, index.type)
            if position > 1:
                reached = _checked_member(reached, index)
        result = instruction.type
        if isinstance(base, PointerType) and isinstance(result, PointerType) and shape is base:
            fits = not self.typed_pointers or (base.pointee is subject and result.pointee is reached)
            if fits and result.space == base.space:
                return
        pointer = scalar_of(self.written(base))
        self.expect_pointer(pointer, subject, "the base")
        if isinstance(pointer, PointerType):
            self.expect(result, shaped_like(shape, types.pointer_to(reached, pointer.space)), "the result")

    def _shape_with(self, shape: Type, index: Type) -> Type:
        if not (isinstance(index, VectorType) and isinstance(index.element, IntegerType)):
            raise invalid(f"an index has the type {described(index)}, and must be an integer")
        if isinstance(shape, VectorType) and shape.length != index.length:
            raise invalid("its vectors differ in length")
        return self.written(index)

    def _check_computation(self, instruction: Instruction) -> None:
        op, operands = instruction.op, instruction.operands
        result = self.written(instruction.type)
        first = self.written(operands[0].type) if operands else VOID
        if op in codes.CAST:
            if not is_valid_cast(op, first, result):
                raise invalid(f"there is no {op} from {described(first)} to {described(result)}")
            if op == "ptrtoaddr":
                self.complete = False
        elif op in codes.INTEGER_OPERATION or op in codes.FLOAT_OPERATION or op == "fneg":
            _expect_numbers(result, op not in codes.INTEGER_OPERATION)
            for operand in operands:
                self.expect(operand.type, result, "an operand")
        elif op == "icmp" or op == "fcmp":
            self._check_comparison(instruction, first)
        elif op == "select" or op == "freeze":
            expect_value_type(result)
            for operand in operands[1:] if op == "select" else operands:
                self.expect(operand.type, result, "an operand")
            if op == "select" and first is not I1:
                self.expect(first, shaped_like(result, I1), "the condition")
        elif isinstance(instruction, MemberAccess):
            self._check_member_access(instruction)
        elif op in _FORBIDDEN_ORDERINGS:
            self._check_update(instruction)
        elif isinstance(first, VectorType):
            self._check_vector_operation(instruction, first)
        else:
            raise invalid(f"its first operand has the type {described(first)}, and must be a vector")

    def _check_comparison(self, instruction: Instruction, compared: Type) -> None:
        floating = instruction.op == "fcmp"
        if instruction.predicate not in (codes.FLOAT_PREDICATE if floating else codes.INTEGER_PREDICATE):
            raise invalid(f"it has no predicate '{instruction.predicate}'")
        if floating or not isinstance(scalar_of(compared), PointerType):
            _expect_numbers(compared, floating)
        self.expect(instruction.operands[1].type, compared, "the second operand")
        self.expect(instruction.type, shaped_like(compared, I1), "the result")

    def _check_vector_operation(self, instruction: Instruction, vector: VectorType) -> None:
        op, operands = instruction.op, instruction.operands
        last = operands[-1]
        if op == "shufflevector":
            self.expect(operands[1].type, vector, "the second operand")
            _check_mask(last, 2 * vector.length)
            self.expect(instruction.type, shaped_like(self.written(last.type), vector.element), "the result")
            return
        if not isinstance(last.type, IntegerType):
            raise invalid(f"the index has the type {described(last.type)}, and must be an integer")
        if op == "insertelement":
            self.expect(operands[1].type, vector.element, "the element")
        self.expect(instruction.type, vector if op == "insertelement" else vector.element, "the result")

    def _check_member_access(self, access: MemberAccess) -> None:
        whole = reached = access.operands[0].type
        if not access.indices:
            raise invalid("it has no index")
        for index in access.indices:
            if isinstance(reached, ArrayType) and index < min(reached.length, 1 << 32):
                reached = reached.element
            elif isinstance(reached, StructType) and index < len(reached.members):
                reached = reached.members[index]
            else:
                raise invalid(f"{described(reached)} has no member {index}")
        if access.op == "insertvalue":
            self.expect(access.operands[1].type, reached, "the member")
        self.expect(access.type, whole if access.op == "insertvalue" else reached, "the result")

    def _check_update(self, instruction: Instruction) -> None:
        operands = instruction.operands
        type = self.written(operands[1].type) if operands else VOID
        self._check_atomic(instruction, type)
        if operands:
            check_alignment(instruction.align)
            self.expect_pointer(operands[0].type, type, "the address")
            self.expect(operands[-1].type, type, "the new value")
            result = types.struct_of((type, I1)) if instruction.op == "cmpxchg" else type
            self.expect(instruction.type, result, "the result")

    def _check_atomic(self, atomic: Instruction, type: Type) -> None:
        op = atomic.op
        if not isinstance(atomic, Atomic):
            raise invalid("it has no ordering")
        if atomic.ordering not in codes.ORDERING or atomic.ordering in _FORBIDDEN_ORDERINGS[op]:
            raise invalid(f"it cannot have the ordering '{atomic.ordering}'")
        if op == "cmpxchg" and atomic.failure_ordering not in _FAILURE_ORDERINGS:
            raise invalid(f"it cannot have the ordering '{atomic.failure_ordering}' where it fails")
        if op == "fence":
            return
        if not self._can_be_atomic(atomic, type):
            raise invalid(f"it cannot work atomically on {described(type)}")
        bits = types.scalar_width(type) * types.lanes_of(type)
        if bits and (bits < 8 or bits & (bits - 1)):
            raise invalid(f"it cannot work atomically on {bits} bits")

    def _can_be_atomic(self, atomic: Atomic, type: Type) -> bool:
        operation = atomic.predicate
        if atomic.op == "cmpxchg":
            return isinstance(type, (IntegerType, PointerType))
        if atomic.op != "atomicrmw":
            self.complete = self.complete and not isinstance(type, VectorType)
            return isinstance(scalar_of(type), (IntegerType, FloatType, PointerType))
        if operation == "xchg":
            takes_pointers = self.llvm >= _POINTER_EXCHANGE_SINCE
            return isinstance(type, (IntegerType, FloatType)) or (
                takes_pointers and isinstance(type, PointerType)
            )
        if operation.startswith("f"):
            return isinstance(scalar_of(type) if self.llvm >= _VECTOR_UPDATE_SINCE else type, FloatType)
        return operation in codes.ATOMIC_OPERATION and isinstance(type, IntegerType)


def is_floating(type: Type) -> bool:
    """Whether a value of the type can have the flags of fast math."""
    if isinstance(type, StructType) and type.literal and len(set(type.members)) == 1:
        type = type.members[0]
    while isinstance(type, ArrayType):
        type = type.element
    return isinstance(scalar_of(type), FloatType)


def expect_value_type(type: Type) -> None:
    if type is VOID or type is LABEL or type is METADATA or isinstance(type, FunctionType):
        raise invalid(f"there is no value of the type {described(type)}")


def _expect_numbers(type: Type, floating: bool) -> None:
    scalar = scalar_of(type)
    if not (isinstance(scalar, FloatType) if floating else isinstance(scalar, IntegerType)):
        raise invalid(
            f"it works on {'floating-point numbers' if floating else 'integers'}, not {described(type)}"
        )


def _subject_of(instruction: Instruction) -> Type:
    if instruction.subject is None:
        raise invalid("it states no type")
    return instruction.subject


def _checked_member(whole: Type, index: Value) -> Type:
    member = indexed_member(whole, index)
    if isinstance(whole, StructType) and not (scalar_of(index.type) is I32 and _is_uniform(index)):
        raise invalid("an index into a struct must be a constant of the type i32")
    if member is None:
        raise invalid(f"an index names no member of {described(whole)}")
    return member


def _is_uniform(index: Value) -> bool:
    if not isinstance(index, ConstantAggregate):
        return isinstance(index, (ConstantInt, ConstantNull))
    lanes = {lane.value if isinstance(lane, ConstantInt) else -1 for lane in index.elements}
    return len(lanes) == 1 and -1 not in lanes


def _check_mask(mask: Value, lanes: int) -> None:
    if not (isinstance(mask.type, VectorType) and mask.type.element is I32):
        raise invalid(f"the mask has the type {described(mask.type)}, and must be a vector of i32")
    for lane in mask.elements if isinstance(mask, ConstantAggregate) else [mask]:
        if not (
            lane.value < lanes
            if isinstance(lane, ConstantInt)
            else isinstance(lane, (Undefined, ConstantNull))
        ):
            raise invalid("the mask must be constant, and name lanes that are there")
