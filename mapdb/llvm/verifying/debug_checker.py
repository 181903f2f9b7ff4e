"""Checks how debug information hangs together, and how it is tied to functions and variables."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError
from mapdb.llvm.expressions import fragment_of
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Function, Module
from mapdb.llvm.records import INTRINSIC_PREFIX, record_from
from mapdb.llvm.rewriting import place_of
from mapdb.llvm.types import IntegerType, PointerType
from mapdb.llvm.values import ConstantInt, DebugRecord, MetadataNode, MetadataString
from mapdb.llvm.verifying.debug_forms import LOCAL_SCOPES
from mapdb.llvm.verifying.debug_nodes import check_node, faulty, is_definition, items_of
from mapdb.llvm.verifying.type_checker import invalid

# LLVM throws away debug information of any other version.
_VERSION: Final = 3
_INTERPOSABLE_LINKAGES: Final = ("weak", "linkonce", "extern_weak", "common")


class DebugChecker:
    def __init__(self, module: Module) -> None:
        self._module = module
        self._complete = True
        self._subprograms: dict[MetadataNode, MetadataNode] = {}
        self._outermost: dict[MetadataNode, MetadataNode] = {}
        self._sizes: dict[MetadataNode, int] = {}
        self._parameters: dict[int, MetadataNode] = {}

    def check(self, nodes: list[MetadataNode]) -> bool:
        """`nodes` is all that the module reaches. Says whether every rule that applies is known here."""
        module = self._module
        if not _has_version(module):
            raise invalid(f"the module has debug information, and no 'Debug Info Version' of {_VERSION}")
        for node in nodes:
            self._complete = check_node(node) and self._complete
        units = set(module.metadata.get("llvm.dbg.cu", []))
        if units != {node for node in nodes if node.kind == "DICompileUnit"}:
            raise invalid("!llvm.dbg.cu must list the compile units, and nothing else")
        for node in nodes:
            if node.kind == "DISubprogram":
                self._check_retained_nodes(node)
            elif node.kind == "DIGlobalVariableExpression":
                self._check_fragment(node.child("var"), node.child("expr"))
        for variable in module.variables:
            if "dbg" in variable.metadata and variable.metadata["dbg"].kind != "DIGlobalVariableExpression":
                raise invalid("its !dbg is no DIGlobalVariableExpression").within(
                    f"variable @{variable.name}"
                )
        described: set[MetadataNode] = set()
        for function in module.functions:
            self._check_attachment(function, described)
            self._check_body(function)
        return self._complete

    def _check_retained_nodes(self, subprogram: MetadataNode) -> None:
        for node in items_of(subprogram, "retainedNodes"):
            scope = node.child("scope")
            if (
                scope is None
                or scope.kind not in LOCAL_SCOPES
                or self._subprogram_of(scope) is not subprogram
            ):
                raise faulty(subprogram, "retains a node that is not its own")

    def _check_attachment(self, function: Function, described: set[MetadataNode]) -> None:
        subprogram = function.metadata.get("dbg")
        if subprogram is None:
            return
        defined = bool(function.blocks)
        if subprogram.kind != "DISubprogram" or subprogram.distinct != defined or subprogram in described:
            cause = "its !dbg must be a DISubprogram of its own, and distinct just if it has a body"
            raise invalid(cause).within(f"function @{function.name}")
        if defined:
            described.add(subprogram)
            self._complete = self._complete and is_definition(subprogram)

    def _check_body(self, function: Function) -> None:
        subprogram = function.metadata.get("dbg")
        self._parameters = {}
        for block in function.blocks:
            for instruction in block.instructions:
                try:
                    self._check_instruction(instruction, subprogram)
                    if block.records is not None and instruction in block.records:
                        if instruction.op == "phi":
                            raise invalid("a debug record stands before a phi")
                        for record in block.records[instruction]:
                            self._check_record(record, subprogram)
                except MapdbError as error:
                    raise error.within(place_of(function, instruction)) from None

    def _check_instruction(self, instruction: Instruction, subprogram: MetadataNode | None) -> None:
        attachments = instruction.metadata
        location = None if attachments is None else attachments.get("dbg")
        if location is not None:
            self._check_location(location, subprogram)
        if not (isinstance(instruction, Call) and isinstance(instruction.callee, Function)):
            return
        callee = instruction.callee
        if callee.name.startswith(INTRINSIC_PREFIX):
            kind = callee.name.removeprefix(INTRINSIC_PREFIX)
            record = None if location is None else record_from(kind, instruction.operands, location)
            if record is None:
                raise invalid("it lacks a location or has the wrong arguments")
            self._check_record(record, subprogram)
        elif location is None and subprogram is not None and _can_be_inlined(callee):
            raise invalid("it needs a !dbg location, since both functions have debug information")

    def _check_location(self, location: MetadataNode, subprogram: MetadataNode | None) -> None:
        if subprogram is None or (
            location.child("scope") is subprogram and "inlinedAt" not in location.fields
        ):
            return
        if self._outermost_subprogram(location) is not subprogram:
            raise invalid("its location is in the subprogram of another function")

    def _check_record(self, record: DebugRecord, subprogram: MetadataNode | None) -> None:
        variable, expression, location = record.variable, record.expression, record.location
        wanted = ("DILabel", None) if record.kind == "label" else ("DILocalVariable", "DIExpression")
        if (variable.kind, None if expression is None else expression.kind) != wanted or (
            location.kind != "DILocation"
        ):
            raise invalid("a debug record has the wrong kind of node")
        self._check_location(location, subprogram)
        if self._subprogram_of(variable) is not self._subprogram_of(location):
            raise faulty(variable, "is described at a location in another subprogram")
        self._check_fragment(variable, expression)
        if record.kind == "declare" and not record.is_list:
            addresses = [isinstance(value.type, (PointerType, IntegerType)) for value in record.values]
            self._complete = self._complete and all(addresses)
        elif record.kind == "assign" and (record.assign_id is None or record.assign_id.kind != "DIAssignID"):
            raise invalid("a record of an assignment has no DIAssignID")
        position = variable.number("arg")
        is_own_parameter = position != 0 and subprogram is not None and "inlinedAt" not in location.fields
        if is_own_parameter and self._parameters.setdefault(position, variable) is not variable:
            raise faulty(variable, f"is parameter {position}, and so is another variable")

    def _check_fragment(self, variable: MetadataNode | None, expression: MetadataNode | None) -> None:
        if variable is None or expression is None or not expression.fields:
            return
        whole = self._size_of(variable.child("type"))
        for _, offset, size in fragment_of(expression):
            if whole and (offset + size > whole or size == whole):
                raise faulty(variable, "has a fragment that is not a proper part of it")

    def _size_of(self, type: MetadataNode | None) -> int:
        """In bits, or 0 if it is not known."""
        path: list[MetadataNode] = []
        while type is not None and type.kind == "DIDerivedType" and not type.number("size"):
            if type in self._sizes:
                break
            self._sizes[type] = 0
            path.append(type)
            type = type.child("baseType")
        size = 0 if type is None else self._sizes.get(type, type.number("size"))
        self._sizes.update(dict.fromkeys(path, size))
        return size

    def _subprogram_of(self, node: MetadataNode) -> MetadataNode:
        return _end_of_chain(node, "scope", self._subprograms)

    def _outermost_subprogram(self, location: MetadataNode) -> MetadataNode:
        return self._subprogram_of(_end_of_chain(location, "inlinedAt", self._outermost))


def _end_of_chain(start: MetadataNode, field: str, ends: dict[MetadataNode, MetadataNode]) -> MetadataNode:
    """Follows a field as far as a subprogram or a node that lacks it. `ends` keeps the answers."""
    node = start if start.kind == "DISubprogram" else start.child(field) or start
    path: set[MetadataNode] | None = None
    while node.kind != "DISubprogram" and node not in ends and (following := node.child(field)) is not None:
        path = set() if path is None else path
        if node in path:
            raise faulty(node, f"is its own {field}")
        path.add(node)
        node = following
    end = ends.get(node, node)
    if path is not None:
        ends.update(dict.fromkeys(path, end))
    return end


def _can_be_inlined(callee: Function) -> bool:
    return bool(callee.blocks) and "dbg" in callee.metadata and callee.linkage not in _INTERPOSABLE_LINKAGES


def _has_version(module: Module) -> bool:
    for flag in module.metadata.get("llvm.module.flags", []):
        _, name, value = flag.operands
        if isinstance(name, MetadataString) and name.text == "Debug Info Version":
            return isinstance(value, ConstantInt) and value.value == _VERSION
    return False
