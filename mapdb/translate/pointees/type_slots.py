"""Takes types apart into slots, and puts them together again once the slots are known."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.handles import handle_of_struct
from mapdb.llvm.types import (
    I8,
    ArrayType,
    FloatType,
    FunctionType,
    IntegerType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    array_of,
    function_of,
    pointer_to,
    struct_of,
    vector_of,
)
from mapdb.translate.pointees.slots import EXACT, Slot, claim, handle_of, handle_slot, source

# What recovery may do to a value of some type: nothing, find its slot, or settle its members.
FIXED: Final = 0
SLOTTED: Final = 1
COMPOUND: Final = 2


def leaf_of(type: Type) -> Type:
    """The type inside any arrays and vectors."""
    while isinstance(type, (ArrayType, VectorType)):
        type = type.element
    return type


def with_leaf(type: Type, leaf: Type) -> Type:
    if isinstance(type, ArrayType):
        return array_of(with_leaf(type.element, leaf), type.length)
    if isinstance(type, VectorType):
        return vector_of(with_leaf(type.element, leaf), type.length)
    return leaf


def is_alike(first: Type, second: Type) -> bool:
    """Whether two types differ at most in what recovery decides: pointees, and which pointers are handles."""
    if first is second:
        return True
    if isinstance(first, PointerType) and isinstance(second, PointerType):
        return first.space == second.space
    if isinstance(first, (ArrayType, VectorType)) and isinstance(second, (ArrayType, VectorType)):
        return (
            type(first) is type(second)
            and first.length == second.length
            and is_alike(first.element, second.element)
        )
    if isinstance(first, StructType) and isinstance(second, StructType) and first.literal and second.literal:
        return len(first.members) == len(second.members) and all(map(is_alike, first.members, second.members))
    return isinstance(first, (PointerType, TargetType)) and isinstance(second, (PointerType, TargetType))


class TypeSlots:
    """The types of one module.

    A pointer in a struct is an `i8*` unless it is a handle: any other pointee could make the struct
    recursive, and would make it differ from the same struct in another module.
    """

    __slots__ = ("first_members", "has_handles", "kinds", "members", "named_handles", "settled", "structs")

    def __init__(self) -> None:
        self.kinds: dict[Type, int] = {}
        self.members: dict[tuple[StructType, int], Slot] = {}
        self.first_members: dict[StructType, Slot | None] = {}
        self.named_handles: dict[StructType, TargetType | None] = {}
        self.settled: dict[Type, Type] = {}
        # The named structs met so far, whose members are yet to be settled.
        self.structs: list[StructType] = []
        self.has_handles = False

    def kind(self, type: Type) -> int:
        if isinstance(type, PointerType):
            return SLOTTED
        if isinstance(type, IntegerType):
            return FIXED
        found = self.kinds.get(type)
        if found is None:
            leaf = leaf_of(type)
            found = SLOTTED if isinstance(leaf, (PointerType, TargetType)) else FIXED
            if isinstance(leaf, StructType):
                if not leaf.literal:
                    self.settle(leaf)
                elif any(self.kind(member) for member in leaf.members):
                    found = COMPOUND
            self.kinds[type] = found
        return found

    def handle(self, handle: TargetType, trust: int) -> Slot:
        self.has_handles = True
        return handle_slot(handle, trust)

    def slot(self, type: Type) -> Slot:
        """A new slot with all that a pointer or handle type, or an array of them, says of itself."""
        leaf = leaf_of(type)
        if isinstance(leaf, TargetType):
            return self.handle(leaf, EXACT)
        if not isinstance(leaf, PointerType) or leaf.pointee is None:
            return Slot()
        pointee = leaf.pointee
        if isinstance(pointee, StructType):
            handle = self._named_handle(pointee)
            if handle is not None:
                return self.handle(handle, EXACT if pointee.name.startswith("spirv.") else claim(handle))
        return self.pointer(pointee, None)

    def pointer(self, pointee: Type, inner: Slot | None) -> Slot:
        """A new slot that points to `pointee`. `inner` is the slot of the pointer there, if any."""
        if isinstance(pointee, (IntegerType, FloatType)):
            return Slot(pointee)
        leaf = leaf_of(pointee)
        if isinstance(leaf, StructType):
            inner = self._first_member(leaf)
        elif isinstance(leaf, (PointerType, TargetType)):
            if inner is None:
                inner = self.slot(leaf)
                inner.depth = 1
            if isinstance(leaf, PointerType) and leaf.pointee is not None:
                pointee = with_leaf(pointee, pointer_to(None, leaf.space))
        return Slot(pointee, inner)

    def member(self, struct: StructType, index: int) -> Slot | None:
        """The slot that all uses of a member share, unless the member's type is final."""
        found = self.members.get((struct, index))
        if found is None:
            leaf = leaf_of(struct.members[index])
            if not isinstance(leaf, PointerType) or not self._is_open(leaf):
                return None
            found = self.members[struct, index] = self.slot(leaf)
            found.pointee = I8
        return found

    def _first_member(self, struct: StructType) -> Slot | None:
        """Optimisers use a struct's address as that of its first member."""
        passed: list[StructType] = []
        while struct not in self.first_members:
            self.first_members[struct] = None
            passed.append(struct)
            if struct.members:
                first = leaf_of(struct.members[0])
                if isinstance(first, StructType):
                    struct = first
                else:
                    self.first_members[struct] = self.member(struct, 0)
        found = self.first_members[struct]
        for outer in passed:
            self.first_members[outer] = found
        return found

    def _is_open(self, pointer: PointerType) -> bool:
        pointee = pointer.pointee
        return pointee is None or (
            isinstance(pointee, StructType) and self._named_handle(pointee) is not None
        )

    def _named_handle(self, struct: StructType) -> TargetType | None:
        if struct not in self.named_handles:
            self.named_handles[struct] = handle_of_struct(struct.name) if struct.opaque else None
        return self.named_handles[struct]

    def resolve(self, type: Type, slot: Slot | None) -> Type:
        """`type`, with the pointer in it replaced by what `slot` has turned out to be."""
        leaf = type if isinstance(type, PointerType) else leaf_of(type)
        if slot is None or not isinstance(leaf, PointerType):
            return self.settle(type)
        if slot.resolved_from is type and slot.resolved is not None:
            return slot.resolved
        found = slot.resolved = self._resolve(type, leaf, slot)
        slot.resolved_from = type
        return found

    def _resolve(self, type: Type, leaf: PointerType, slot: Slot) -> Type:
        found: Type | None = handle_of(slot) if self.has_handles else None
        if found is None:
            slot = source(slot)
            pointee = slot.pointee
            if pointee is leaf.pointee and isinstance(pointee, (IntegerType, FloatType)):
                return type
            found = pointer_to(I8 if pointee is None else self.resolve(pointee, slot.inner), leaf.space)
        return found if leaf is type else with_leaf(type, found)

    def settle(self, type: Type) -> Type:
        """The final form of a type about whose pointers nothing more is known."""
        found = self.settled.get(type)
        if found is None:
            found = self.settled[type] = self._settle(type)
        return found

    def _settle(self, type: Type) -> Type:
        if isinstance(type, PointerType):
            pointee = I8 if type.pointee is None else type.pointee
            handle = self._named_handle(pointee) if isinstance(pointee, StructType) else None
            return pointer_to(self.settle(pointee), type.space) if handle is None else handle
        if isinstance(type, (ArrayType, VectorType)):
            return with_leaf(type, self.settle(leaf_of(type)))
        if isinstance(type, FunctionType):
            parameters = tuple([self.settle(parameter) for parameter in type.parameters])
            return function_of(self.settle(type.result), parameters, type.variadic)
        if isinstance(type, StructType):
            if type.literal:
                return struct_of(self._settled_members(type), type.packed)
            self.structs.append(type)
        return type

    def _settled_members(self, struct: StructType) -> tuple[Type, ...]:
        slots = self.members
        return tuple([self.resolve(each, slots.get((struct, at))) for at, each in enumerate(struct.members)])

    def settle_structs(self) -> None:
        while self.structs:
            struct = self.structs.pop()
            struct.members = self._settled_members(struct)

    def is_handle_struct(self, struct: StructType) -> bool:
        return self._named_handle(struct) is not None
