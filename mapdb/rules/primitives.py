"""The lower-case words of instruction trees. Each is a method of `Building`, and of `Matching` if it has a
way back."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Primitive:
    """In `inside` and `outside`, {} stands for the type on the other side.

    `arguments` has a letter for each: v a value, e an enumerant, n a number; + repeats the one before.
    """

    arguments: str
    # Whether it needs the type of what it makes.
    typed: bool = False
    # Around the instruction: the type of that. None if it has no way back there, "" if the row must say.
    inside: str | None = None
    # Around a parameter: the type of what it makes. None if it has no way back there, "" if that is free.
    outside: str | None = None
    # As an operand that passes nothing back: whether the way back tests the operand or ignores it.
    check: str = ""
    # Whether it serves one family alone, so that a row must name it and say why.
    hook: bool = False


PRIMITIVES = {
    "as_int": Primitive("v", typed=True, inside="like({}, bool)"),
    "bitcast": Primitive("v", typed=True, inside="", outside=""),
    "exchanged": Primitive("vv", inside=""),
    "first": Primitive("v", inside=""),
    "plus": Primitive("vn", inside="{}"),
    "resize": Primitive("v", typed=True, inside=""),
    "shifted_right": Primitive("vn", inside="{}"),
    "any_space": Primitive("v", outside="any_space({})"),
    "in_memory": Primitive("v", outside=""),
    "lanes": Primitive("v", typed=True, outside=""),
    "load": Primitive("v", typed=True, outside=""),
    "ordered": Primitive("ve", outside=""),
    "pack": Primitive("v+", typed=True, outside=""),
    "sign_bits": Primitive("v", outside="like({}, bool)"),
    "truth": Primitive("v", outside="like({}, bool)"),
    "scope_up_to": Primitive("ee", check="test"),
    "order_up_to": Primitive("e", check="test"),
    "fenced": Primitive("v", check="test"),
    "storage": Primitive("v", check="ignore"),
    "lane": Primitive("vvn"),
    "negate": Primitive("v"),
    "splat": Primitive("v", typed=True),
    "block_kernel": Primitive("v", outside="", hook=True),
    "block_size": Primitive("v", check="ignore", hook=True),
    "block_alignment": Primitive("v", check="ignore", hook=True),
    "local_sizes": Primitive("vv", outside="", hook=True),
}
# Stands for any number of operands.
SPREADING = ("local_sizes",)
# In an operand mask: a bit that is written where the SPIR-V version allows it.
OPTIONAL_BITS = ("if_allowed", "implied")
# In a `back` expression.
JOIN = "joined"
