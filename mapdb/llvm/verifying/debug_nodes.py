"""Checks one node of debug information by itself."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated.dwarf import DI_FLAG, DI_SP_FLAG, DW_OP, DW_TAG, EMISSION_KIND_BACK
from mapdb.llvm.debug_fields import NODE_FIELDS
from mapdb.llvm.expressions import FRAGMENT, argument_count, operations_of
from mapdb.llvm.values import MetadataNode, Value
from mapdb.llvm.verifying import debug_forms as forms
from mapdb.llvm.verifying.type_checker import invalid

_DEFINITION: Final = DI_SP_FLAG["DISPFlagDefinition"]
_BOTH_REFERENCES: Final = DI_FLAG["DIFlagLValueReference"] | DI_FLAG["DIFlagRValueReference"]
# The hexadecimal digits of MD5, SHA-1 and SHA-256.
_CHECKSUM_DIGITS: Final = {1: 32, 2: 40, 3: 64}
_COLUMNS: Final = 1 << 16
_STACK_VALUE: Final = DW_OP["DW_OP_stack_value"]
_USUAL_NAMES: Final = (
    "LLVM_arg LLVM_convert LLVM_fragment LLVM_tag_offset and consts constu deref deref_size div dup lit0 "
    "minus mod mul not or over plus plus_uconst push_object_address shl shr shra stack_value swap xderef xor"
)
_USUAL_OPERATIONS: Final = frozenset([DW_OP[f"DW_OP_{name}"] for name in _USUAL_NAMES.split()])


def faulty(node: MetadataNode, cause: str) -> InputError:
    name = node.text("name")
    return invalid(f"{f'the {node.kind} {name[:80]!r}' if name else f'a {node.kind}'} {cause}")


def is_definition(node: MetadataNode | None) -> bool:
    return node is not None and node.kind == "DISubprogram" and node.number("spFlags") & _DEFINITION != 0


def check_node(node: MetadataNode) -> bool:
    """Says whether all the rules for such a node are known here."""
    kind = node.kind
    if kind == "DIExpression":
        return _is_usual_expression(node)
    if kind == "DIArgList" or kind not in NODE_FIELDS:
        raise faulty(node, "cannot stand in another node")
    # Most nodes are plain locations.
    is_plain = kind == "DILocation" and "inlinedAt" not in node.fields
    if not (is_plain and _is_one_of(node.child("scope"), forms.LOCAL_SCOPES)):
        _check_references(node)
    if kind == "DILocation" or kind == "DILexicalBlock" or kind == "DILexicalBlockFile":
        _check_place(node)
    elif kind == "DISubprogram":
        _check_subprogram(node)
    elif kind == "DICompileUnit":
        _check_unit(node)
    elif kind == "DIFile":
        _check_file(node)
    elif kind == "DISubrange":
        if node.number("count") < -1 or ("count" in node.fields and "upperBound" in node.fields):
            raise faulty(node, "has a negative count, or both a count and an upper bound")
        return "count" in node.fields or "upperBound" in node.fields
    elif kind == "DIGlobalVariable" and node.number("isDefinition", 1) and "type" not in node.fields:
        raise faulty(node, "has no type")
    elif kind in forms.TAGS:
        return _check_tagged(node)
    return kind not in ("DIGenericSubrange", "DISubrangeType", "DIFixedPointType", "GenericDINode")


def _check_references(node: MetadataNode) -> None:
    required = forms.REQUIRED_FIELDS.get(node.kind)
    if required is not None and required not in node.fields:
        raise faulty(node, f"has no {required}")
    own_kinds = forms.OWN_FIELD_KINDS.get(node.kind)
    for name, value in node.fields.items():
        if not isinstance(value, Value):
            continue
        kinds = None if own_kinds is None else own_kinds.get(name)
        if kinds is None:
            kinds = forms.TUPLE if name in forms.ITEM_KINDS else forms.FIELD_KINDS.get(name)
        if kinds is not None and not _is_one_of(value, kinds):
            raise faulty(node, f"has the wrong kind of node as its {name}")
        if kinds is forms.TUPLE and isinstance(value, MetadataNode):
            _check_items(node, name, value.operands)


def _check_items(node: MetadataNode, name: str, items: list[Value | None]) -> None:
    kinds = forms.ITEM_KINDS.get(name)
    for item in items:
        if name != "types" if item is None else kinds is not None and not _is_one_of(item, kinds):
            raise faulty(node, f"has the wrong kind of node among its {name}")


def _is_one_of(value: Value | None, kinds: tuple[str, ...]) -> bool:
    return isinstance(value, MetadataNode) and value.kind in kinds


def _check_place(node: MetadataNode) -> None:
    scope = node.child("scope")
    if scope is not None and scope.kind == "DISubprogram" and not is_definition(scope):
        raise faulty(node, "is in a subprogram that is only declared")
    if node.number("column") >= _COLUMNS:
        raise faulty(node, "has a column of more than 16 bits")


def _check_subprogram(node: MetadataNode) -> None:
    if is_definition(node):
        if not node.distinct or "unit" not in node.fields:
            raise faulty(node, "is a definition, and so must be distinct and have a unit")
    elif "unit" in node.fields or "declaration" in node.fields:
        raise faulty(node, "is a declaration, and so can have no unit or declaration")
    elif node.number("flags") & DI_FLAG["DIFlagAllCallsDescribed"]:
        raise faulty(node, "is a declaration, and so has no calls to describe")
    if is_definition(node.child("declaration")):
        raise faulty(node, "has a definition as its declaration")
    if "line" in node.fields and node.number("line") and "file" not in node.fields:
        raise faulty(node, "has a line and no file")
    if node.number("flags") & _BOTH_REFERENCES == _BOTH_REFERENCES:
        raise faulty(node, "is both kinds of reference")


def _check_unit(node: MetadataNode) -> None:
    file = node.child("file")
    if not node.distinct or file is None or not file.text("filename"):
        raise faulty(node, "must be distinct and name a file")
    if node.number("emissionKind") not in EMISSION_KIND_BACK:
        raise faulty(node, "has an unknown emissionKind")
    if any([item.number("tag") != DW_TAG["DW_TAG_enumeration_type"] for item in items_of(node, "enums")]):
        raise faulty(node, "lists another type among its enums")
    if any([is_definition(item) for item in items_of(node, "retainedTypes")]):
        raise faulty(node, "lists a definition among its retainedTypes")


def _check_file(node: MetadataNode) -> None:
    checksum = node.text("checksum")
    digits = _CHECKSUM_DIGITS.get(node.number("checksumkind"), 0)
    if len(checksum) != digits or checksum.strip("0123456789abcdefABCDEF"):
        raise faulty(node, "has a malformed checksum")


def _check_tagged(node: MetadataNode) -> bool:
    tag, flags = node.number("tag", NODE_FIELDS[node.kind]["tag"].default), node.number("flags")
    if tag not in forms.TAGS[node.kind]:
        raise faulty(node, f"cannot have the tag {tag}")
    for name in node.fields:
        if name in forms.TAGS_WITH_FIELD and tag not in forms.TAGS_WITH_FIELD[name]:
            raise faulty(node, f"cannot have {name} with its tag")
    if tag == DW_TAG["DW_TAG_array_type"] and "baseType" not in node.fields:
        raise faulty(node, "is an array with no baseType")
    if tag == DW_TAG["DW_TAG_ptr_to_member_type"] and "extraData" in node.fields:
        return _is_one_of(node.child("extraData"), forms.TYPES)
    if node.kind != "DICompositeType":
        return tag not in (DW_TAG["DW_TAG_set_type"], DW_TAG["DW_TAG_variable"])
    if flags & DI_FLAG["DIFlagVector"] and [item.kind for item in items_of(node, "elements")] != [
        "DISubrange"
    ]:
        raise faulty(node, "is a vector, and so must have one subrange")
    is_odd = flags & _BOTH_REFERENCES == _BOTH_REFERENCES or flags & DI_FLAG["DIFlagReservedBit4"]
    return not is_odd and "discriminator" not in node.fields


def items_of(node: MetadataNode, field: str) -> list[MetadataNode]:
    listed = node.child(field)
    return [] if listed is None else [item for item in listed.operands if isinstance(item, MetadataNode)]


def _is_usual_expression(expression: MetadataNode) -> bool:
    operations = operations_of(expression)
    if any([len(operation) != 1 + argument_count(operation[0]) for operation in operations]):
        raise faulty(expression, "is cut off")
    steps = [operation[0] for operation in operations]
    for last in (FRAGMENT, _STACK_VALUE):
        if last in steps[:-1]:
            raise faulty(expression, "goes on after its fragment or its stack value")
        steps = [step for step in steps if step != last]
    return _USUAL_OPERATIONS.issuperset(steps) and [each[0] for each in operations] != [DW_OP["DW_OP_swap"]]
