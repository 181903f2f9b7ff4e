"""The forms of fields that list other nodes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.generated.dwarf import DI_FLAG, DW_TAG
from mapdb.llvm.types import I64
from mapdb.llvm.values import ConstantInt, MetadataNode, Value
from mapdb.translate.debug.forms.form import (
    MEMBER_TAGS,
    Fields,
    Form,
    entries_of,
    is_definition,
    new_node,
    nodes_of,
    put,
)
from mapdb.translate.debug.items import Item, Operand, number_in, sized

if TYPE_CHECKING:
    from mapdb.translate.debug.describing import Describer
    from mapdb.translate.debug.restoring import Restorer

_PACK: Final = DW_TAG["DW_TAG_GNU_template_parameter_pack"]


def _listed(restorer: Restorer, operand: Operand) -> list[MetadataNode]:
    nodes = [restorer.node(each) for each in operand] if isinstance(operand, list) else []
    return [node for node in nodes if node is not None]


def _is_member(node: MetadataNode) -> bool:
    if node.kind == "DISubprogram":
        return not is_definition(node)
    return node.number("tag") in MEMBER_TAGS


class Members(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        members: list[Operand] = []
        for member in nodes_of(node, fields[0]):
            if member.kind == "DIDerivedType" and member.number("flags") & DI_FLAG["DIFlagVirtual"]:
                # Its offset is one in the table of virtual functions.
                describer.lose("virtual base classes")
            elif member.number("tag") == DW_TAG["DW_TAG_variant_part"]:
                describer.lose("variant parts")
            elif _is_member(member) and (item := describer.item(member)) is not None:
                item.owner = describer.item(node)
                members.append(item)
            else:
                describer.item(member)
        return members

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        members = [member for member in _listed(restorer, operand) if _is_member(member)]
        restorer.owners.update(dict.fromkeys(members, node))
        put(node, fields[0], MetadataNode([*members]))


class Enumerators(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        pairs: list[Operand] = []
        for each in nodes_of(node, fields[0]):
            if -(1 << 63) <= each.number("value") < 1 << 64:
                pairs += [sized(each.number("value")), each.text("name")]
            else:
                describer.lose("enumerators of more than 64 bits")
        return pairs

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        pairs = operand if isinstance(operand, list) else []
        enumerators: list[Value | None] = []
        for value, name in zip(pairs[::2], pairs[1::2], strict=False):
            if isinstance(value, ConstantInt) and isinstance(name, str):
                enumerators.append(restorer.enumerator(node, name, value))
        put(node, fields[0], MetadataNode(enumerators) if enumerators else None)


class Lanes(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return sum(each.number("count") for each in nodes_of(node, fields[0])[:1]) % (1 << 32)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], MetadataNode([new_node("DISubrange", count=number_in(operand) % (1 << 32))]))


class Subranges(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        ranges = [each for each in nodes_of(node, fields[0]) if each.kind.endswith("Subrange")]
        unknown = Item("DebugTypeSubrange", {"Count": ConstantInt(I64, -1)})
        return [describer.item(each) for each in ranges] or [unknown]

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        ranges = [each for each in _listed(restorer, operand) if each.kind == "DISubrange"]
        put(node, fields[0], MetadataNode([*ranges]))


class TemplateParameters(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return [describer.item(each) for each in self._parameters(nodes_of(node, fields[0]), node)]

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], MetadataNode([*self._parameters(_listed(restorer, operand), node)]))

    def _parameters(self, nodes: list[MetadataNode], holder: MetadataNode) -> list[MetadataNode]:
        """A pack holds no pack."""
        barred = _PACK if holder.number("tag") == _PACK else -1
        return [each for each in nodes if each.kind.startswith("DITemplate") and each.number("tag") != barred]


class FirstType(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return next((describer.type(each) for each in entries_of(node, fields[0])), None)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], MetadataNode([restorer.type(operand)]))


class FurtherTypes(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return [describer.type(each) for each in entries_of(node, fields[0])[1:]]

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        if isinstance(operand, list):
            entries_of(node, fields[0]).extend(restorer.type(each) for each in operand)


FORMS: Final = {
    "enumerators": Enumerators(),
    "first_type": FirstType(),
    "further_types": FurtherTypes(),
    "lanes": Lanes(),
    "members": Members(),
    "subranges": Subranges(),
    "template_parameters": TemplateParameters(),
}
