"""Checks metadata: what nodes may hold, and the attachments and named lists whose form LLVM prescribes."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.dialect import Dialect
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Global, Module
from mapdb.llvm.types import FLOAT, I64, PointerType, scalar_of
from mapdb.llvm.values import ConstantFloat, ConstantInt, MetadataNode, MetadataString, Value
from mapdb.llvm.verifying.attribute_checker import AttributeChecker, words
from mapdb.llvm.verifying.operation_checker import is_floating
from mapdb.llvm.verifying.type_checker import check_alignment, invalid

_ON_LOADED_POINTERS: Final = ("align", "dereferenceable", "dereferenceable_or_null", "nonnull")
# LLVM has rules for these too, which are not known here.
_CHECKED_BY_LLVM: Final = words(
    "absolute_symbol alloc_token annotation associated callee_type callsite captures implicit.ref "
    "invariant.group kcfi_type memprof mmra noalias.addrspace nofpclass nofree"
)
_FLOAT_INFINITY: Final = 0x7F800000
# How a module's flag is merged in linking.
_REQUIRE: Final = 3
_LISTING_BEHAVIOURS: Final = (5, 6)
_COMPARING_BEHAVIOURS: Final = (7, 8)
_LAST_BEHAVIOUR: Final = 8
_MINIMUM_SINCE: Final = 15
_NUMERIC_FLAGS: Final = ("wchar_size", "SemanticInterposition")


class MetadataChecker(AttributeChecker):
    def __init__(self, module: Module, dialect: Dialect, spv_ir: bool) -> None:
        super().__init__(module, dialect, spv_ir)
        self.debug_nodes: list[MetadataNode] = []
        self._seen_nodes: set[MetadataNode] = set()
        self._scope_lists: set[MetadataNode] = set()

    def check_node(self, root: MetadataNode) -> None:
        """Goes through all that it reaches, and gathers the nodes of debug information."""
        if root in self._seen_nodes:
            return
        self._seen_nodes.add(root)
        waiting = [root]
        while waiting:
            node = waiting.pop()
            for operand in node.operands:
                if operand is not None:
                    self._meet(operand, waiting)
            if node.kind:
                self.debug_nodes.append(node)
                for field in node.fields.values():
                    if isinstance(field, Value):
                        self._meet(field, waiting)

    def _meet(self, value: Value, waiting: list[MetadataNode]) -> None:
        if isinstance(value, MetadataNode):
            if value not in self._seen_nodes:
                self._seen_nodes.add(value)
                waiting.append(value)
        elif isinstance(value, Global):
            self.check_member(value)
        elif not isinstance(value, MetadataString):
            self.check_constant(value)

    def check_global_attachments(self, member: Global) -> None:
        for name, node in member.metadata.items():
            self.check_node(node)
            if name in _CHECKED_BY_LLVM or name == "prof":
                self.complete = False

    def check_attachments(self, instruction: Instruction, attachments: dict[str, MetadataNode]) -> None:
        for name, node in attachments.items():
            self.check_node(node)
            if name == "dbg":
                if node.kind != "DILocation":
                    raise invalid("its !dbg is no location")
            elif not self._is_sound(instruction, name, node):
                raise invalid(f"its !{name} is malformed, or does not apply to it")

    def _is_sound(self, instruction: Instruction, name: str, node: MetadataNode) -> bool:
        op, operands = instruction.op, node.operands
        if name == "tbaa":
            return op in ("load", "store", "call", "atomicrmw", "cmpxchg")
        if name == "alias.scope" or name == "noalias":
            self.check_scope_list(node)
        elif name == "llvm.access.group":
            return _is_access_group(node) or all([_is_access_group(each) for each in operands])
        elif name == "range":
            # Whether several ranges lie apart is left to LLVM.
            self.complete = self.complete and len(operands) == 2
            bounds = [each for each in operands if isinstance(each, ConstantInt)]
            fits = len(bounds) == len(operands) and all(
                [b.type is scalar_of(instruction.type) for b in bounds]
            )
            return fits and op in ("load", "call") and len(bounds) > 1 and bounds[0].value != bounds[1].value
        elif name == "fpmath":
            ulps = operands[0] if len(operands) == 1 else None
            is_accuracy = (
                isinstance(ulps, ConstantFloat) and ulps.type is FLOAT and 0 < ulps.bits < _FLOAT_INFINITY
            )
            return is_accuracy and is_floating(instruction.type)
        elif name in _ON_LOADED_POINTERS:
            return self._is_fact_of_pointer(instruction, name, operands)
        elif name in _CHECKED_BY_LLVM or (name == "prof" and not _weighs_each_target(instruction, operands)):
            self.complete = False
        return True

    def _is_fact_of_pointer(self, instruction: Instruction, name: str, operands: list[Value | None]) -> bool:
        applies = instruction.op == "load" or (instruction.op == "inttoptr" and name.startswith("deref"))
        if not (applies and isinstance(self.written(instruction.type), PointerType)):
            return False
        if name == "nonnull":
            return not operands
        amount = operands[0] if len(operands) == 1 else None
        if not (isinstance(amount, ConstantInt) and amount.type is I64):
            return False
        if name == "align":
            check_alignment(amount.value)
        return name != "align" or amount.value != 0

    def check_scope_list(self, scopes: MetadataNode) -> None:
        if scopes in self._scope_lists:
            return
        self._scope_lists.add(scopes)
        for scope in scopes.operands:
            if not (isinstance(scope, MetadataNode) and _is_named_node(scope, 2)):
                raise invalid("an alias scope is malformed")
            domain = scope.operands[1]
            if not (isinstance(domain, MetadataNode) and _is_named_node(domain, 1)):
                raise invalid("the domain of an alias scope is malformed")

    def check_named_metadata(self) -> None:
        for name, nodes in self.module.metadata.items():
            if name.startswith("llvm.dbg.") and name != "llvm.dbg.cu":
                raise invalid(f"LLVM knows no !{name}")
            for node in nodes:
                self.check_node(node)
                is_text = len(node.operands) == 1 and isinstance(node.operands[0], MetadataString)
                if name in ("llvm.ident", "llvm.commandline") and not is_text:
                    raise invalid(f"each entry of !{name} must be one string")
        names: set[str] = set()
        for flag in self.module.metadata.get("llvm.module.flags", []):
            name = self._checked_flag(flag.operands)
            if name and name in names:
                raise invalid(f"the module has the flag '{name}' twice")
            names.add(name)

    def _checked_flag(self, operands: list[Value | None]) -> str:
        """Its name, unless that may be repeated."""
        behaviour, name, value = operands if len(operands) == 3 else [None, None, None]
        last = _LAST_BEHAVIOUR if self.llvm >= _MINIMUM_SINCE else _LAST_BEHAVIOUR - 1
        if not (
            isinstance(behaviour, ConstantInt)
            and 0 < behaviour.value <= last
            and isinstance(name, MetadataString)
        ):
            raise invalid("a flag of the module must be a behaviour, a name and a value")
        numeric = behaviour.value in _COMPARING_BEHAVIOURS or name.text in _NUMERIC_FLAGS
        listing = behaviour.value in _LISTING_BEHAVIOURS
        if (numeric and not isinstance(value, ConstantInt)) or (
            listing and not isinstance(value, MetadataNode)
        ):
            raise invalid(f"the module's flag '{name.text}' has the wrong kind of value")
        if behaviour.value == _REQUIRE:
            self.complete = False
        return "" if behaviour.value == _REQUIRE else name.text


def _is_access_group(node: Value | None) -> bool:
    return isinstance(node, MetadataNode) and node.distinct and not node.operands


def _is_named_node(node: MetadataNode, fewest: int) -> bool:
    """It starts with itself or a string, and may end with a description."""
    operands = node.operands
    if not (
        len(operands) == fewest or (len(operands) == fewest + 1 and isinstance(operands[-1], MetadataString))
    ):
        return False
    return operands[0] is node or isinstance(operands[0], MetadataString)


def _weighs_each_target(instruction: Instruction, operands: list[Value | None]) -> bool:
    heading = [each.text for each in operands if isinstance(each, MetadataString)]
    weights = [each for each in operands[len(heading) :] if isinstance(each, ConstantInt)]
    if heading not in (["branch_weights"], ["branch_weights", "expected"]) or len(heading) + len(
        weights
    ) != len(operands):
        return False
    if instruction.op == "switch":
        return len(weights) == len(instruction.operands) // 2
    return instruction.op in ("br", "select") and len(instruction.operands) == 3 and len(weights) == 2
