"""The lower-case words of instruction trees. Each is a method of `Building`, and of `Matching` if it has a
way back, in the translator and in the LLVM plugin's runtime."""

from dataclasses import dataclass
from typing import Literal

# "values" is one value or more, and must be the only parameter.
ParameterSort = Literal["value", "values", "enumerant", "number"]


@dataclass(frozen=True, slots=True)
class Primitive:
    """In `inside` and `outside`, {} stands for the type on the other side."""

    parameters: dict[str, ParameterSort]
    # Whether it needs the type of what it makes.
    typed: bool = False
    # Around the instruction: the type of that. None if it has no way back there, "" if the row must say.
    inside: str | None = None
    # Around a parameter: the type of what it makes. None if it has no way back there, "" if that is free.
    outside: str | None = None
    # As an operand that passes nothing back: whether the way back tests the operand or ignores it.
    check: Literal["", "test", "ignore"] = ""
    # Whether it serves one family alone, so that a row must name it and say why.
    hook: bool = False
    # Whether it stands for any number of operands.
    spreads: bool = False

    def takes_one_value(self) -> bool:
        return [sort for sort in self.parameters.values() if sort.startswith("value")] == ["value"]


# Around a whole tree: the call stays an import unless the output may hold the tree's instructions.
GUARD = "if_allowed"

PRIMITIVES = {
    GUARD: Primitive({"tree": "value"}, inside="{}"),
    "as_int": Primitive({"truth": "value"}, typed=True, inside="like({}, bool)"),
    "bitcast": Primitive({"value": "value"}, typed=True, inside="", outside=""),
    "exchanged": Primitive({"previous": "value", "expected": "value"}, inside=""),
    "first": Primitive({"vector": "value"}, inside=""),
    "plus": Primitive({"value": "value", "number": "number"}, inside="{}"),
    "resize": Primitive({"value": "value"}, typed=True, inside=""),
    "shifted_right": Primitive({"value": "value", "bits": "number"}, inside="{}"),
    "any_space": Primitive({"pointer": "value"}, outside="any_space({})"),
    "in_memory": Primitive({"pointer": "value"}, outside=""),
    "lanes": Primitive({"value": "value"}, typed=True, outside=""),
    "load": Primitive({"pointer": "value"}, typed=True, outside=""),
    "ordered": Primitive({"memory": "value", "order": "enumerant"}, outside=""),
    "pack": Primitive({"lanes": "values"}, typed=True, outside=""),
    "sign_bits": Primitive({"value": "value"}, outside="like({}, bool)"),
    "truth": Primitive({"value": "value"}, outside="like({}, bool)"),
    "scope_up_to": Primitive({"written": "enumerant", "widest": "enumerant"}, check="test"),
    "order_up_to": Primitive({"order": "enumerant"}, check="test"),
    "fenced": Primitive({"pointer": "value"}, check="test"),
    "storage": Primitive({"pointer": "value"}, check="test"),
    "lane": Primitive({"vector": "value", "index": "value", "otherwise": "number"}),
    "negate": Primitive({"value": "value"}),
    "splat": Primitive({"value": "value"}, typed=True),
    "block_kernel": Primitive({"pointer": "value"}, outside="", hook=True),
    "block_size": Primitive({"literal": "value"}, check="ignore", hook=True),
    "block_alignment": Primitive({"literal": "value"}, check="ignore", hook=True),
    "local_sizes": Primitive({"count": "value", "sizes": "value"}, outside="", hook=True, spreads=True),
}
SPREADING = tuple(name for name, primitive in PRIMITIVES.items() if primitive.spreads)
# In an operand mask: a bit that is written where the SPIR-V version allows it.
OPTIONAL_BITS = (GUARD, "implied")
# In a `back` expression.
JOIN = "joined"
