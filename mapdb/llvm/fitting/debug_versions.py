"""Gives debug information the records, nodes and fields that a version of LLVM has."""

from __future__ import annotations

from typing import Final

from mapdb.generated.dwarf import DW_LANG, DW_OP_BACK, DW_TAG, NAME_SINCE
from mapdb.llvm.debug_fields import NODE_FIELDS, NODE_SINCE
from mapdb.llvm.dialect import BUILT_IN_LLVM
from mapdb.llvm.expressions import expression_of, fragment_of, operations_of
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Block, Function, Module
from mapdb.llvm.records import INTRINSIC_PREFIX, operands_of, records_of, settle_records
from mapdb.llvm.types import METADATA, VOID, function_of
from mapdb.llvm.values import DebugRecord, MetadataNode, Undefined, Value

_RECORDS_SINCE: Final = 19
_DECLARED_VALUES_SINCE: Final = 22


def fit_to_version(module: Module, llvm: int) -> None:
    settle_records(module)
    intrinsics: dict[str, Function] = {}
    for function in module.functions:
        for record in records_of(function):
            _fit_record(record, llvm)
        if llvm < _RECORDS_SINCE:
            for block in function.blocks:
                _call_intrinsics(block, intrinsics)
    for intrinsic in intrinsics.values():
        module.add(intrinsic)
    if llvm < BUILT_IN_LLVM:
        _fit_nodes(module, llvm)


def _fit_record(record: DebugRecord, llvm: int) -> None:
    if (record.kind == "assign" and llvm < NODE_SINCE["DIAssignID"]) or (
        record.kind == "declare_value" and llvm < _DECLARED_VALUES_SINCE
    ):
        record.kind = "value"
        record.assign_id = record.address = record.address_expression = None
    names = [DW_OP_BACK.get(operation[0], "") for operation in operations_of(record.expression)]
    if any(NAME_SINCE.get(name, 0) > llvm for name in names):
        record.values = [Undefined(value.type, True) for value in record.values[:1]]
        record.is_list = False
        record.expression = expression_of(fragment_of(record.expression))


def _call_intrinsics(block: Block, intrinsics: dict[str, Function]) -> None:
    if block.records is None:
        return
    output: list[Instruction] = []
    for instruction in block.instructions:
        for record in block.records.get(instruction, []):
            operands = operands_of(record)
            if record.kind not in intrinsics:
                signature = function_of(VOID, (METADATA,) * len(operands))
                intrinsics[record.kind] = Function(signature, INTRINSIC_PREFIX + record.kind)
                intrinsics[record.kind].convention = ""
            call = Call(intrinsics[record.kind].signature, intrinsics[record.kind], operands)
            call.metadata = {"dbg": record.location}
            output.append(call)
        output.append(instruction)
    block.instructions = output
    block.records = None


def _fit_nodes(module: Module, llvm: int) -> None:
    waiting: list[Value | None] = [node for nodes in module.metadata.values() for node in nodes]
    for variable in module.variables:
        waiting += variable.metadata.values()
    for function in module.functions:
        waiting += function.metadata.values()
        for record in records_of(function):
            waiting += [record.variable, record.location]
        for block in function.blocks:
            for instruction in block.instructions:
                attached = instruction.metadata or {}
                if "DIAssignID" in attached and llvm < NODE_SINCE["DIAssignID"]:
                    instruction.metadata = {name: attached[name] for name in attached if name != "DIAssignID"}
                waiting += attached.values()
                waiting += [each for each in instruction.operands if isinstance(each, MetadataNode)]
    seen: set[Value] = set()
    while waiting:
        node = waiting.pop()
        if isinstance(node, MetadataNode) and node not in seen:
            seen.add(node)
            if node.fields:
                _fit_node(node, llvm)
            waiting += node.operands
            waiting += [field for field in node.fields.values() if isinstance(field, MetadataNode)]


def _fit_node(node: MetadataNode, llvm: int) -> None:
    if node.kind == "DIExpression":
        return
    if NODE_SINCE.get(node.kind, 0) > llvm:
        # A subrange reads as its base type, and a fixed-point number as its bits.
        node.kind = "DIDerivedType" if node.kind == "DISubrangeType" else "DIBasicType"
        if node.kind == "DIDerivedType":
            node.fields["tag"] = DW_TAG["DW_TAG_typedef"]
    known = NODE_FIELDS.get(node.kind, {})
    node.fields = {
        name: value for name, value in node.fields.items() if name in known and known[name].since <= llvm
    }
    if node.kind == "DICompileUnit":
        node.fields.setdefault("language", DW_LANG["DW_LANG_C99"])
