"""Works out the C type that a piece of type syntax names."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.mangling import ctype
from mapdb.mangling.ctype import CType
from mapdb.rules.syntax import QUALIFIERS, TypeSyntax, parse_type

# The address space of a pointer that stands for one in any.
ANY_SPACE: Final = 0xFFFF
LANES: Final = ("2", "3", "4", "8", "16")
_WIDTHS: Final = {"char": 8, "short": 16, "int": 32, "long": 64, "half": 16, "float": 32, "double": 64}
_INTEGERS: Final = {8: "char", 16: "short", 32: "int", 64: "long"}
# Each type function, and how many arguments it takes.
FUNCTIONS: Final = {
    **dict.fromkeys(("scalar", "signed", "unsigned", "wider", "relational", "atomic", "any_space"), 1),
    **dict.fromkeys(("sampled", "vme", "gradient", "size"), 1),
    **dict.fromkeys(("vec", "like", "array", "coordinate"), 2),
}


class TypeFacts:
    """What `data/types.yaml` says."""

    __slots__ = ("image_lanes", "named", "sized_typedefs", "typedefs")

    def __init__(
        self,
        typedefs: dict[str, str],
        sized_typedefs: dict[int, dict[str, str]],
        image_lanes: dict[str, dict[str, int]],
        named: frozenset[str],
    ) -> None:
        self.typedefs = typedefs
        # By the width of a pointer.
        self.sized_typedefs = sized_typedefs
        self.image_lanes = image_lanes
        self.named = frozenset([name.rpartition(" ")[2] for name in named])


def facts_in(tables: dict[str, dict[str, str]], image_lanes: dict[str, dict[str, int]]) -> TypeFacts:
    """`tables` has the pairs of each correspondence, by its name."""
    named = [
        name for table in ("opencl_handles", "enum_types", "struct_types") for name in tables.get(table, {})
    ]
    sized = {32: tables.get("typedefs_32_bit", {}), 64: tables.get("typedefs_64_bit", {})}
    return TypeFacts(tables.get("typedefs", {}), sized, image_lanes, frozenset(named))


class TypeScope:
    """The values of a rule's variables in one overload, and then its parameters' types."""

    __slots__ = ("facts", "known", "pointer_width", "strict", "used_width", "variables")

    def __init__(
        self, facts: TypeFacts, pointer_width: int, variables: dict[str, str], strict: bool = True
    ) -> None:
        self.facts = facts
        self.pointer_width = pointer_width
        self.variables = variables
        # Whether an unknown name is a mistake, and not somebody's struct.
        self.strict = strict
        self.used_width = False
        self.known: dict[str, CType] = {}

    def type(self, text: str) -> CType:
        found = self.known.get(text)
        if found is None:
            found = self.known[text] = self.evaluate(parse_type(text))
        return found

    def evaluate(self, syntax: TypeSyntax) -> CType:
        if syntax.name == "*":
            return self._pointer(syntax.arguments[0])
        if syntax.name == "^":
            parts = [self.evaluate(part) for part in syntax.arguments]
            return ctype.block(parts[0], tuple(parts[1:]))
        if syntax.arguments:
            return self._apply(syntax.name, syntax.arguments)
        found = self.known.get(syntax.name) or self._named(self.variables.get(syntax.name, syntax.name))
        if found.name in self.facts.image_lanes or found.name == "pipe":
            access = [word for word in self._qualifiers(syntax) if word.startswith(("read_", "write_"))]
            return ctype.simple(f"{access[0] if access else 'read_only'} {found.name}")
        return found

    def number(self, syntax: TypeSyntax) -> int:
        """A count of lanes, or `bits(T)`."""
        if syntax.name == "bits" and len(syntax.arguments) == 1:
            return _width(self.evaluate(syntax.arguments[0]))
        text = self.variables.get(syntax.name, syntax.name)
        if not (text.isascii() and text.isdigit() and len(text) < 6):
            raise InputError(f"expected a number, not '{text}'")
        return int(text)

    def _qualifiers(self, syntax: TypeSyntax) -> list[str]:
        return [self.variable(word[1:-1]) if word[0] == "{" else word for word in syntax.qualifiers]

    def variable(self, name: str) -> str:
        if name not in self.variables:
            raise InputError(f"'{{{name}}}' is not one of the row's variables")
        return self.variables[name]

    def _pointer(self, pointee: TypeSyntax) -> CType:
        words = self._qualifiers(pointee)
        for word in words:
            if word not in QUALIFIERS:
                raise InputError(f"'{word}' is not an address space or a qualifier")
        spaces = [ctype.SPACE_NAMES.index(word) for word in words if word in ctype.SPACE_NAMES]
        return ctype.pointer(
            self.evaluate(pointee), spaces[0] if spaces else 0, "const" in words, "volatile" in words
        )

    def _named(self, name: str) -> CType:
        facts = self.facts
        name = facts.typedefs.get(name, name)
        sized_typedefs = facts.sized_typedefs[self.pointer_width]
        if name in sized_typedefs:
            self.used_width = True
            name = sized_typedefs[name]
        if name in ctype.SCALAR_NAMES or name in facts.named or name in facts.image_lanes:
            return ctype.simple(name)
        for lanes in LANES:
            if name.removesuffix(lanes) in ctype.SCALAR_NAMES:
                return ctype.vector(ctype.simple(name.removesuffix(lanes)), int(lanes))
        element = name.removeprefix("atomic_")
        if element in ctype.SCALAR_NAMES or element in sized_typedefs:
            return ctype.atomic(self._named(element))
        if self.strict or not name.isidentifier():
            raise InputError(f"unknown type '{name}'")
        return ctype.simple(name)

    def _apply(self, function: str, arguments: list[TypeSyntax]) -> CType:
        if FUNCTIONS.get(function) != len(arguments):
            raise InputError(f"there is no type function '{function}' of {len(arguments)} arguments")
        first = self.evaluate(arguments[0])
        if function == "vec":
            return ctype.vector(first, self.number(arguments[1]))
        if function == "array":
            return ctype.array(first, self.number(arguments[1]))
        if function == "like":
            return ctype.vector(self.evaluate(arguments[1]), first.length)
        if function == "coordinate":
            return ctype.vector(self.evaluate(arguments[1]), self._image_lanes(first, function))
        if function == "gradient":
            return ctype.vector(ctype.simple("float"), self._image_lanes(first, function))
        if function == "size":
            return ctype.vector(ctype.simple("int"), self._image_lanes(first, function))
        return _derived(function, first)

    def _image_lanes(self, image: CType, vector: str) -> int:
        row = self.facts.image_lanes.get(image.name.rpartition(" ")[2])
        if row is None:
            raise InputError(f"'{image}' is not an image")
        return row[vector]


def _derived(function: str, type: CType) -> CType:
    if function == "scalar":
        return type.element
    if function == "atomic":
        return ctype.atomic(type)
    if function == "any_space":
        return ctype.pointer(type.element, ANY_SPACE)
    if function in ("sampled", "vme"):
        return ctype.simple(f"{function} {type.name}")
    if function == "relational" and type.length == 1:
        return ctype.simple("int")
    name = _INTEGERS.get(_width(type) * (2 if function == "wider" else 1))
    if name is None:
        raise InputError(f"there is no integer wider than '{type}'")
    unsigned = function == "unsigned" or (function == "wider" and type.element.name.startswith("u"))
    return ctype.vector(ctype.simple(f"u{name}" if unsigned else name), type.length)


def _width(type: CType) -> int:
    width = _WIDTHS.get(type.element.name.removeprefix("u"))
    if width is None:
        raise InputError(f"'{type}' is not a number or a vector")
    return width
