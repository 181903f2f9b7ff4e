"""Parses one side of a binding, such as `max_work_group_size(x, y=1, z=1)`."""

import ast
import re
from dataclasses import dataclass

from mapdb.errors import TableError

# What may be written around a variable, to say how LLVM or SPIR-V holds it.
WRAPPERS = ("decimal", "enumerant", "node", "pointee", "vector_type", "wide")
CONSTANT_ROLES = ("number", "boolean", "text")
_BOOLEANS = {"false": 0, "true": 1}
_SIDE = re.compile(r"([A-Za-z_][-\w.]*)(\(.*\))?", re.ASCII)
_LONGEST = 400


@dataclass(frozen=True, slots=True)
class Term:
    """An operand. `number` is a constant, a variable's default, or the bits that a field has under `mask`."""

    role: str
    variable: str | None = None
    number: int | None = None
    mask: int | None = None
    text: str | None = None


@dataclass(frozen=True, slots=True)
class Side:
    name: str
    terms: tuple[Term, ...]


def parse_side(text: str) -> Side:
    parts = _SIDE.fullmatch(text.strip()) if len(text) <= _LONGEST else None
    if parts is None:
        raise TableError(f"expected a name with operands, as in size(x, y), not '{text[:_LONGEST]}'")
    try:
        # The operands are written as Python writes those of a call.
        call = ast.parse(f"f{parts[2] or '()'}", mode="eval").body
    except (SyntaxError, ValueError) as error:
        raise TableError(f"cannot read the operands of '{text}': {error.args[0]}") from None
    if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
        raise TableError(f"'{text}' has more than one list of operands")
    terms = [_term(argument) for argument in call.args]
    for keyword in call.keywords:
        terms.append(Term("variable", _variable(ast.Name(keyword.arg or "")), _number(keyword.value)))
    if any(term.role == "rest" for term in terms[:-1]):
        raise TableError("only the last operand may stand for the rest")
    return Side(parts[1], tuple(terms))


def _term(node: ast.expr) -> Term:
    match node:
        case ast.Name(name) if name in _BOOLEANS:
            return Term("boolean", number=_BOOLEANS[name])
        case ast.Name(name) if name[0].isupper():
            return Term("text", text=name)
        case ast.Name():
            return Term("variable", _variable(node))
        case ast.Starred(inner):
            return Term("rest", _variable(inner))
        case ast.Constant(str(text)):
            return Term("text", text=text)
        case ast.Call(ast.Name("field"), [mask, bits], []):
            if _number(bits) & ~_number(mask):
                raise TableError(f"{ast.unparse(node)} has bits outside its mask")
            return Term("field", number=_number(bits), mask=_number(mask))
        case ast.Call(ast.Name(wrapper), [inner], []) if wrapper in WRAPPERS:
            return Term(wrapper, _variable(inner))
        case ast.Call():
            raise TableError(
                f"'{ast.unparse(node)}' is neither field(mask, bits) nor one of {', '.join(WRAPPERS)}"
            )
    return Term("number", number=_number(node))


def _variable(node: ast.expr) -> str:
    if not isinstance(node, ast.Name) or not re.fullmatch(r"[a-z][a-z0-9_]*", node.id):
        raise TableError(f"expected a variable in lower case, not '{ast.unparse(node)}'")
    return node.id


def _number(node: ast.expr) -> int:
    match node:
        case ast.Constant(int(number)) if number < 1 << 32:
            return int(number)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))) if number <= 1 << 31:
            return -number
    raise TableError(f"expected a whole number of 32 bits, not '{ast.unparse(node)}'")
