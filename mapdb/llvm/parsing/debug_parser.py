"""Parses the fields of debug nodes. It is imported only for a module that has one."""

from __future__ import annotations

from typing import Final

from mapdb.generated.dwarf import DI_SP_FLAG, DW_ATE, DW_OP, DW_VIRTUALITY
from mapdb.llvm.debug_fields import NODE_FIELDS, Field
from mapdb.llvm.parsing.value_parser import ValueParser
from mapdb.llvm.values import ConstantInt, FieldValue, MetadataNode

_TRUTH: Final = {"false": 0, "true": 1}
_IN_EXPRESSIONS: Final = DW_OP | DW_ATE
# What a DISubprogram had in place of spFlags before LLVM 8.
_OLD_SUBPROGRAM_FLAGS: Final = {
    "isLocal:": DI_SP_FLAG["DISPFlagLocalToUnit"],
    "isDefinition:": DI_SP_FLAG["DISPFlagDefinition"],
    "isOptimized:": DI_SP_FLAG["DISPFlagOptimized"],
}


def parse_fields(parser: ValueParser, node: MetadataNode) -> None:
    """From after the opening bracket to after the closing one."""
    more = not parser.accept(")")
    if node.kind == "DIExpression":
        numbers: list[int] = []
        while more:
            numbers.append(_number(parser, _IN_EXPRESSIONS))
            more = parser.continues(")")
        if numbers:
            node.fields["operations"] = tuple(numbers)
        return
    fields = NODE_FIELDS.get(node.kind, {})
    old_flags = DI_SP_FLAG["DISPFlagDefinition"] if node.kind == "DISubprogram" else 0
    has_new_flags = False
    while more:
        label = parser.take()
        field = fields.get(label[:-1])
        if field is not None:
            value = _value(parser, field)
            if value is not None and not field.is_default(value):
                node.fields[label[:-1]] = value
            has_new_flags = has_new_flags or label == "spFlags:"
        elif label in _OLD_SUBPROGRAM_FLAGS:
            flag = _OLD_SUBPROGRAM_FLAGS[label]
            old_flags = old_flags | flag if _number(parser, _TRUTH) else old_flags & ~flag
        elif label == "virtuality:":
            old_flags |= _number(parser, DW_VIRTUALITY)
        elif label == "operands:":
            parser.expect("{")
            parser.node_operands(node, "}")
        else:
            _skip_field(parser)
        more = parser.continues(")")
    if old_flags and not has_new_flags:
        node.fields["spFlags"] = old_flags


def _value(parser: ValueParser, field: Field) -> FieldValue | None:
    type = field.type
    if type == "string":
        return parser.string()
    if type == "metadata" or (type in ("bound", "size") and not parser.peek().lstrip("-").isdecimal()):
        found = None if parser.accept("null") else parser.metadata()
        if type != "metadata" and isinstance(found, ConstantInt):
            return found.signed() if type == "bound" else found.value
        return found
    number = _number(parser, _TRUTH if type == "bool" else field.numbers)
    while type == "flags" and parser.accept("|"):
        number |= _number(parser, field.numbers)
    return number


def _number(parser: ValueParser, names: dict[str, int]) -> int:
    token = parser.take()
    found = names.get(token)
    if found is not None:
        return found
    try:
        return int(token)
    except ValueError:
        # LLVM has read the text already, so this is a name from another version of it.
        return 0


def _skip_field(parser: ValueParser) -> None:
    """A field that only another version of LLVM has."""
    while parser.peek() not in (",", ")"):
        if parser.peek() == "(":
            parser.skip_brackets("(", ")")
        elif parser.peek() == "{":
            parser.skip_brackets("{", "}")
        else:
            parser.take()
