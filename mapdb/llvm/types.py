"""LLVM types. They are interned, so `is` compares them; build them with the functions here."""

from __future__ import annotations

from itertools import count
from typing import Final, TypeVar, cast

_serials: Final = count()


class Type:
    """A type without parts: void, label, metadata or token. Also the base of all others."""

    __slots__ = ("derived", "keyword", "serial")

    def __init__(self, keyword: str = "") -> None:
        self.keyword = keyword
        self.serial: int = next(_serials)
        self.derived: dict[object, Type] = {}


class IntegerType(Type):
    __slots__ = ("width",)

    def __init__(self, width: int) -> None:
        super().__init__(f"i{width}")
        self.width = width


class FloatType(Type):
    __slots__ = ("width",)

    def __init__(self, keyword: str, width: int) -> None:
        super().__init__(keyword)
        self.width = width


class PointerType(Type):
    """`pointee` is None in an opaque pointer."""

    __slots__ = ("pointee", "space")

    def __init__(self, pointee: Type | None, space: int) -> None:
        super().__init__()
        self.pointee = pointee
        self.space = space


class VectorType(Type):
    __slots__ = ("element", "length")

    def __init__(self, element: Type, length: int) -> None:
        super().__init__()
        self.element = element
        self.length = length


class ArrayType(Type):
    __slots__ = ("element", "length")

    def __init__(self, element: Type, length: int) -> None:
        super().__init__()
        self.element = element
        self.length = length


class StructType(Type):
    """Made directly, a struct has its own identity and gets its members later; see also `struct_of`."""

    __slots__ = ("literal", "members", "name", "opaque", "packed")

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.literal = False
        self.opaque = True
        self.packed = False
        self.members: tuple[Type, ...] = ()

    def define(self, members: tuple[Type, ...], packed: bool = False) -> None:
        self.members = members
        self.packed = packed
        self.opaque = False


class FunctionType(Type):
    __slots__ = ("parameters", "result", "variadic")

    def __init__(self, result: Type, parameters: tuple[Type, ...], variadic: bool) -> None:
        super().__init__()
        self.result = result
        self.parameters = parameters
        self.variadic = variadic


class TargetType(Type):
    """`target("spirv.Image", void, 1, ...)`: an image, sampler, event or other handle."""

    __slots__ = ("integers", "name", "types")

    def __init__(self, name: str, types: tuple[Type, ...], integers: tuple[int, ...]) -> None:
        super().__init__()
        self.name = name
        self.types = types
        self.integers = integers


VOID: Final = Type("void")
LABEL: Final = Type("label")
METADATA: Final = Type("metadata")
TOKEN: Final = Type("token")
HALF: Final = FloatType("half", 16)
BFLOAT: Final = FloatType("bfloat", 16)
FLOAT: Final = FloatType("float", 32)
DOUBLE: Final = FloatType("double", 64)
PLAIN_TYPES: Final[dict[str, Type]] = {
    plain.keyword: plain for plain in (VOID, LABEL, METADATA, TOKEN, HALF, BFLOAT, FLOAT, DOUBLE)
}
WIDEST_INTEGER: Final = 1 << 23

AnyType = TypeVar("AnyType", bound=Type)


def _keeper(parts: tuple[Type, ...]) -> dict[object, Type]:
    """The youngest part keeps a derived type, so types built on a module's structs are freed with it."""
    youngest = VOID
    for part in parts:
        if part.serial > youngest.serial:
            youngest = part
    return youngest.derived


def _kept(keeper: dict[object, Type], key: object, made: AnyType) -> AnyType:
    # setdefault is atomic, so threads that race agree on one object.
    return cast("AnyType", keeper.setdefault(key, made))


def integer(width: int) -> IntegerType:
    key = ("integer", width)
    found = VOID.derived.get(key)
    return found if isinstance(found, IntegerType) else _kept(VOID.derived, key, IntegerType(width))


def pointer_to(pointee: Type | None, space: int = 0) -> PointerType:
    keeper = LABEL.derived if pointee is None else pointee.derived
    found = keeper.get(space)
    return found if isinstance(found, PointerType) else _kept(keeper, space, PointerType(pointee, space))


def vector_of(element: Type, length: int) -> VectorType:
    key = ("vector", length)
    found = element.derived.get(key)
    return (
        found if isinstance(found, VectorType) else _kept(element.derived, key, VectorType(element, length))
    )


def array_of(element: Type, length: int) -> ArrayType:
    key = ("array", length)
    found = element.derived.get(key)
    return found if isinstance(found, ArrayType) else _kept(element.derived, key, ArrayType(element, length))


def struct_of(members: tuple[Type, ...], packed: bool = False) -> StructType:
    """The literal struct with these members."""
    made = StructType("")
    made.literal = True
    made.define(members, packed)
    return _kept(_keeper(members), ("struct", members, packed), made)


def function_of(result: Type, parameters: tuple[Type, ...], variadic: bool = False) -> FunctionType:
    key = ("function", result, parameters, variadic)
    return _kept(_keeper((result, *parameters)), key, FunctionType(result, parameters, variadic))


def target_type(name: str, types: tuple[Type, ...] = (), integers: tuple[int, ...] = ()) -> TargetType:
    return _kept(_keeper(types), ("target", name, types, integers), TargetType(name, types, integers))


I1: Final = integer(1)
I8: Final = integer(8)
I16: Final = integer(16)
I32: Final = integer(32)
I64: Final = integer(64)


def scalar_of(type: Type) -> Type:
    return type.element if isinstance(type, VectorType) else type


def lanes_of(type: Type) -> int:
    return type.length if isinstance(type, VectorType) else 1


def shaped_like(model: Type, scalar: Type) -> Type:
    """`scalar`, or a vector of it as long as `model`."""
    return vector_of(scalar, model.length) if isinstance(model, VectorType) else scalar


def scalar_width(type: Type) -> int:
    """The bits in a number or in one lane of a vector of numbers; 0 for any other type."""
    scalar = scalar_of(type)
    return scalar.width if isinstance(scalar, (IntegerType, FloatType)) else 0
