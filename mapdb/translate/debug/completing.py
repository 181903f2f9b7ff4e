"""Adds what LLVM's nodes hold and SPIR-V leaves implicit, and mends what LLVM's verifier would refuse."""

from __future__ import annotations

from typing import Final

from mapdb.generated.dwarf import CHECKSUM_KIND, DI_FLAG, DW_ATE, DW_LANG, DW_TAG, EMISSION_KIND
from mapdb.llvm.types import I64
from mapdb.llvm.values import ConstantInt, MetadataNode
from mapdb.translate.debug.forms.form import (
    BLOCK_KINDS,
    RECORD_TAGS,
    append_to,
    is_definition,
    is_type,
    new_node,
    nodes_of,
    put,
)
from mapdb.translate.debug.restoring import Restorer
from mapdb.translate.debug.sources import HEXADECIMAL_DIGITS

_DISTINCT: Final = ("DICompileUnit", "DIGlobalVariable", "DILexicalBlock", "DILocation")
_CHECKSUM_DIGITS: Final = {
    CHECKSUM_KIND["CSK_MD5"]: 32,
    CHECKSUM_KIND["CSK_SHA1"]: 40,
    CHECKSUM_KIND["CSK_SHA256"]: 64,
}
_UNSIGNED: Final = [DW_ATE[f"DW_ATE_{name}"] for name in ("unsigned", "unsigned_char", "boolean")]
_ARRAY: Final = DW_TAG["DW_TAG_array_type"]
_ENUMERATION: Final = DW_TAG["DW_TAG_enumeration_type"]
_MEMBER: Final = DW_TAG["DW_TAG_member"]
_FORWARD: Final = DI_FLAG["DIFlagFwdDecl"]


def _break_cycles(links: dict[MetadataNode, MetadataNode]) -> list[MetadataNode]:
    """Removes one link of each cycle, and gives the nodes that have lost theirs."""
    walk_of: dict[MetadataNode, MetadataNode] = {}
    cut: list[MetadataNode] = []
    for start in list(links):
        node = start
        while node in links and node not in walk_of:
            walk_of[node] = start
            node = links[node]
        if walk_of.get(node) is start and node in links:
            del links[node]
            cut.append(node)
    return cut


def _ends(links: dict[MetadataNode, MetadataNode]) -> dict[MetadataNode, MetadataNode]:
    """Where the links lead from each node, in the end."""
    ends: dict[MetadataNode, MetadataNode] = {}
    for start in links:
        passed, node = [], start
        while node in links and node not in ends:
            passed.append(node)
            node = links[node]
        ends.update(dict.fromkeys(passed, ends.get(node, node)))
    return ends


class Completion:
    def __init__(self, restorer: Restorer, units: list[MetadataNode]) -> None:
        self.restorer, self.units = restorer, units
        self.nodes = [node for node in restorer.nodes.values() if node is not None]
        self.no_file = new_node("DIFile")
        # The function that each local scope is in, and the outermost call of each inlined one.
        self.subprograms: dict[MetadataNode, MetadataNode] = {}
        self.outermost_calls: dict[MetadataNode, MetadataNode] = {}
        self.sizes: dict[MetadataNode, int] = {}
        self._unit_of: dict[MetadataNode, MetadataNode] = {}

    def run(self, producer: str) -> None:
        self._settle_scopes()
        self._settle_types()
        for unit in self.units:
            put(unit, "language", unit.number("language", DW_LANG["DW_LANG_OpenCL"]))
            put(unit, "file", unit.child("file") or new_node("DIFile", filename="unknown"))
            put(unit, "producer", unit.text("producer") or producer)
            put(unit, "emissionKind", EMISSION_KIND["FullDebug"])
            unit.distinct = True
        numbered: set[tuple[MetadataNode, int]] = set()
        for node in self.nodes:
            node.distinct = node.kind in _DISTINCT or is_definition(node)
            self._mend(node)
            self._list(node, numbered)
        self._list_macros()

    def _links(self, field: str) -> dict[MetadataNode, MetadataNode]:
        links = {node: other for node in self.nodes if (other := node.child(field)) is not None}
        for node in _break_cycles(links):
            put(node, field, None)
        return links

    def _settle_scopes(self) -> None:
        parents = self.restorer.parents
        for member, owner in self.restorer.owners.items():
            parents[member] = member.fields["scope"] = owner
        for node in _break_cycles(parents):
            put(node, "scope", None)
        self._unit_of = _ends(parents)
        blocks = {node: scope for node, scope in parents.items() if node.kind in BLOCK_KINDS}
        self.subprograms = {node: end for node, end in _ends(blocks).items() if is_definition(end)}
        self.subprograms.update({node: node for node in self.nodes if is_definition(node)})
        for node in self.nodes:
            if node.kind in BLOCK_KINDS and node not in self.subprograms:
                node.kind = "DINamespace"
                node.fields = {name: value for name, value in node.fields.items() if name == "scope"}
        for node in self.nodes:
            if node.kind == "DILocation" and node.child("scope") not in self.subprograms:
                node.fields.clear()
        calls = self._links("inlinedAt")
        self.outermost_calls = _ends(calls)

    def outermost_subprogram(self, scope: MetadataNode, call: MetadataNode | None) -> MetadataNode | None:
        """That of the function which holds code of this scope, inlined at this call."""
        if scope not in self.subprograms or (call is not None and call.kind != "DILocation"):
            return None
        outermost = scope if call is None else self.outermost_calls.get(call, call).child("scope")
        return None if outermost is None else self.subprograms.get(outermost)

    def unit_of(self, node: MetadataNode) -> MetadataNode:
        unit = self._unit_of.get(node, node)
        return unit if unit.kind == "DICompileUnit" else self.units[0]

    def _settle_types(self) -> None:
        bases = self._links("baseType")
        for start in self.nodes:
            passed: list[MetadataNode] = []
            node: MetadataNode | None = start
            while node is not None and node not in self.sizes:
                passed.append(node)
                node = bases.get(node)
            for each in reversed(passed):
                self.sizes[each] = self._size(each, self.sizes[bases[each]] if each in bases else 0)
        plain = {
            node: base
            for node, base in bases.items()
            if node.kind == "DIDerivedType" and not node.number("size")
        }
        underlying = _ends(plain)
        for node, enumeration, bits in self.restorer.enumerators:
            base = enumeration.child("baseType")
            self._give_value(node, bits, base and underlying.get(base, base))
        for node, base in bases.items():
            if node.number("tag") == _MEMBER:
                self._complete_member(node, underlying.get(base, base))

    def _size(self, node: MetadataNode, base: int) -> int:
        if node.number("tag") != _ARRAY:
            return node.number("size") or (base if node.kind == "DIDerivedType" else 0)
        size = base
        for subrange in nodes_of(node, "elements"):
            count = max(subrange.number("count", 1), 0)
            if isinstance(subrange.fields.get("upperBound"), int) and "lowerBound" in subrange.fields:
                count = max(subrange.number("upperBound") - subrange.number("lowerBound") + 1, 0)
            elif subrange.child("count") is not None:
                count = 0
            if count and node.number("flags") & DI_FLAG["DIFlagVector"]:
                count = 1 << (count - 1).bit_length()
            size = 0 if size * count >> 64 else size * count
        put(node, "size", size)
        return size

    def _give_value(self, enumerator: MetadataNode, bits: ConstantInt, base: MetadataNode | None) -> None:
        is_unsigned = base is not None and base.number("encoding") in _UNSIGNED
        fills = base is not None and bits.width >= base.number("size")
        value = bits.signed() if bits.width >= 64 or fills else bits.value
        if is_unsigned and base is not None and not bits.value >> max(base.number("size"), 32):
            value = bits.value
            put(enumerator, "isUnsigned", 1)
        put(enumerator, "value", value)

    def _complete_member(self, member: MetadataNode, type: MetadataNode) -> None:
        flags, storage = member.number("flags"), type.number("size")
        is_number = type.kind == "DIBasicType" or type.number("tag") == _ENUMERATION
        if flags & DI_FLAG["DIFlagStaticMember"]:
            if self.restorer.dwarf_version >= 5:
                put(member, "tag", DW_TAG["DW_TAG_variable"])
        elif storage and (
            flags & DI_FLAG["DIFlagBitField"] or (is_number and 0 < member.number("size") < storage)
        ):
            put(member, "flags", flags | DI_FLAG["DIFlagBitField"])
            put(member, "extraData", ConstantInt(I64, member.number("offset") // storage * storage))
        else:
            put(member, "flags", flags & ~DI_FLAG["DIFlagBitField"])
            put(member, "extraData", None)

    def _mend(self, node: MetadataNode) -> None:
        if node.kind == "DIFile":
            checksum, digits = node.text("checksum"), _CHECKSUM_DIGITS.get(node.number("checksumkind"))
            if len(checksum) != digits or checksum.strip(HEXADECIMAL_DIGITS):
                node.fields = {name: value for name, value in node.fields.items() if "checksum" not in name}
        elif node.kind == "DISubrange":
            if "count" in node.fields:
                put(node, "upperBound", None)
            if node.number("count") < -1 or not node.fields.keys() & {"count", "upperBound", "lowerBound"}:
                put(node, "count", -1)
        elif node.kind == "DIModule":
            put(node, "name", node.text("name") or "unknown")
            put(node, "isDecl", int(bool(node.number("isDecl"))))
        elif node.kind == "DISubroutineType":
            node.fields.setdefault("types", MetadataNode([None]))
        if node.number("line") and node.kind == "DISubprogram":
            node.fields.setdefault("file", self.no_file)
            if not is_definition(node):
                put(node, "scopeLine", node.number("line"))
        both = DI_FLAG["DIFlagLValueReference"] | DI_FLAG["DIFlagRValueReference"]
        if node.number("flags") & both == both:
            put(node, "flags", node.number("flags") - both)

    def _list(self, node: MetadataNode, numbered: set[tuple[MetadataNode, int]]) -> None:
        """Adds the node to the list of its function, its class or its compile unit."""
        unit, scope = self.unit_of(node), node.child("scope")
        subprogram = None if scope is None else self.subprograms.get(scope)
        if node.kind == "DILocalVariable" and subprogram is not None:
            append_to(subprogram, "retainedNodes", node)
            if (subprogram, node.number("arg")) in numbered:
                put(node, "arg", 0)
            numbered.add((subprogram, node.number("arg")))
        elif node.kind == "DIImportedEntity":
            put(node, "scope", scope or unit)
            append_to(subprogram or unit, "retainedNodes" if subprogram else "imports", node)
        elif node.kind == "DIGlobalVariable":
            append_to(unit, "globals", self.restorer.globals[node])
        elif is_definition(node):
            put(node, "unit", unit)
            node.fields.setdefault("type", new_node("DISubroutineType", types=MetadataNode([None])))
        elif (
            node.number("tag") == _ENUMERATION and subprogram is None and not node.number("flags") & _FORWARD
        ):
            append_to(unit, "enums", node)
        elif node.kind == "DISubprogram" and scope and _is_whole(scope) and node not in self.restorer.owners:
            append_to(scope, "elements", node)

    def _list_macros(self) -> None:
        group: MetadataNode | None = None
        for file, macro in self.restorer.macros:
            if not macro.text("name") or macro.text("value").startswith(" "):
                continue
            if group is None or group.child("file") is not (file or self.no_file):
                group = new_node("DIMacroFile", file=file or self.no_file)
                append_to(self.units[0], "macros", group)
            append_to(group, "nodes", macro)

    def retain_types(self, roots: list[MetadataNode]) -> None:
        """Lists in their compile units the types that nothing else leads to."""
        reached: set[MetadataNode] = set()
        _reach(roots, reached)
        named = self.restorer.decoder.named
        for item, node in reversed(self.restorer.nodes.items()):
            is_root = item not in named or item.name == "DebugTypeComposite"
            if node is not None and node not in reached and is_type(node) and is_root:
                append_to(self.unit_of(node), "retainedTypes", node)
                _reach([node], reached)


def _is_whole(record: MetadataNode) -> bool:
    return record.number("tag") in RECORD_TAGS and not record.number("flags") & _FORWARD


def _reach(roots: list[MetadataNode], reached: set[MetadataNode]) -> None:
    waiting = roots.copy()
    while waiting:
        node = waiting.pop()
        if node not in reached:
            reached.add(node)
            for operand in node.operands:
                if isinstance(operand, MetadataNode):
                    waiting.append(operand)
            for value in node.fields.values():
                if isinstance(value, MetadataNode):
                    waiting.append(value)
