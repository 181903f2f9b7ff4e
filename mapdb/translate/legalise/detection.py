"""Tells which single instructions SPIR-V lacks. Every module is scanned with this, so it imports little."""

from __future__ import annotations

from typing import Final

from mapdb.generated.address_spaces import STORAGE_CLASSES
from mapdb.generated.enums import StorageClass
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction
from mapdb.llvm.module import Function, GlobalVariable
from mapdb.llvm.types import I1, PointerType, Type, VectorType
from mapdb.llvm.values import ConstantNull, Undefined, Value

ARITHMETIC: Final = frozenset(["add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr"])
_TO_BOOLEAN: Final = ARITHMETIC | frozenset(["trunc", "fptoui", "fptosi", "ptrtoint"])
_FROM_BOOLEAN: Final = frozenset(["zext", "sext", "uitofp", "sitofp", "inttoptr", "switch"])
# The position of the first operand that is an index.
INDEXED: Final = {"getelementptr": 1, "extractelement": 1, "insertelement": 2}
SUSPECT_OPS: Final = (
    _TO_BOOLEAN
    | _FROM_BOOLEAN
    | frozenset([*INDEXED, "load", "store", "icmp", "bitcast", "call", "atomicrmw"])
)

_NATIVE_ATOMICS: Final = frozenset(
    ["xchg", "add", "sub", "and", "or", "xor", "max", "min", "umax", "umin", "fadd", "fmax", "fmin"]
)
_SEPARATE: Final = frozenset([StorageClass.Function, StorageClass.Workgroup, StorageClass.CrossWorkgroup])
_IN_EVERY_MEMORY: Final = (ConstantNull, Undefined)
# The emitter translates these itself.
_EMITTED_INTRINSICS: Final = ("llvm.annotation", "llvm.ptr.annotation", "llvm.var.annotation")


def is_expanded(name: str) -> bool:
    return name.startswith("llvm.") and not name.startswith(_EMITTED_INTRINSICS)


def is_boolean(type: Type) -> bool:
    return type is I1 or (isinstance(type, VectorType) and type.element is I1)


def _is_packed(type: Type, pointer: Value) -> bool:
    """Whether memory holds a vector of booleans as bits. Only its own variable needs no set layout."""
    if not isinstance(type, VectorType) or type.element is not I1:
        return False
    if isinstance(pointer, GlobalVariable):
        return pointer.value_type is not type
    return not (isinstance(pointer, Instruction) and pointer.op == "alloca" and pointer.subject is type)


def before_foreign_cast(pointer: Value) -> Value:
    """The operand of a cast between two separate memories, or else the pointer itself."""
    cast = pointer.expression if isinstance(pointer, ConstantExpression) else pointer
    if isinstance(cast, Instruction) and cast.op == "addrspacecast":
        types = (cast.type, cast.operands[0].type)
        classes = {STORAGE_CLASSES.get(each.space) for each in types if isinstance(each, PointerType)}
        if len(classes & _SEPARATE) == len(types) and not isinstance(cast.operands[0], _IN_EVERY_MEMORY):
            return cast.operands[0]
    return pointer


def needs_expansion(instruction: Instruction) -> bool:
    """For an instruction whose op is one of `SUSPECT_OPS`."""
    op = instruction.op
    operands = instruction.operands
    if op == "load":
        return _is_packed(instruction.type, operands[0])
    if op == "store":
        return _is_packed(operands[0].type, operands[1])
    if op in _TO_BOOLEAN:
        return is_boolean(instruction.type)
    if isinstance(instruction, Call):
        return isinstance(instruction.callee, Function) and is_expanded(instruction.callee.name)
    if op in INDEXED:
        for position in range(INDEXED[op], len(operands)):  # noqa: SIM110 (a generator is slower)
            if operands[position].type is I1:
                return True
        return False
    if op in _FROM_BOOLEAN:
        return is_boolean(operands[0].type)
    if op == "icmp":
        if isinstance(operands[0].type, PointerType):
            return any([before_foreign_cast(each) is not each for each in operands])
        return is_boolean(operands[0].type) and instruction.predicate not in ("eq", "ne")
    if op == "bitcast":
        return is_boolean(instruction.type) or is_boolean(operands[0].type)
    return instruction.predicate not in _NATIVE_ATOMICS
