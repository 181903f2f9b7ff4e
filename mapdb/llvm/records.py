"""Debug records, which say where a source variable is, and how they outlive changes to the code.

Records stand beside a block's instructions, not among them. No pass sees one, and none keeps a value alive.
"""

from __future__ import annotations

from typing import Final

from mapdb.llvm.instructions import Call, ConstantExpression, Instruction
from mapdb.llvm.module import Block, Function, Global, Module
from mapdb.llvm.values import (
    Constant,
    ConstantAggregate,
    ConstantInt,
    DebugRecord,
    MetadataNode,
    Undefined,
    Value,
)

INTRINSIC_PREFIX: Final = "llvm.dbg."


def add_record(block: Block, before: Instruction, record: DebugRecord) -> None:
    if block.records is None:
        block.records = {}
    block.records.setdefault(before, []).append(record)


def set_instructions(
    block: Block, instructions: list[Instruction], first_of: dict[Instruction, Instruction] | None = None
) -> None:
    """Gives a block other instructions. The records before one that has gone move on to the next.

    `first_of` has, for an instruction that was replaced, the first of those that took its place.
    """
    if block.records is not None:
        kept = set(instructions)
        moved: dict[Instruction, list[DebugRecord]] = {}
        waiting: list[DebugRecord] = []
        for instruction in block.instructions:
            if instruction in block.records:
                waiting += block.records.pop(instruction)
            if waiting:
                heir = first_of.get(instruction, instruction) if first_of else instruction
                if heir in kept:
                    moved[heir], waiting = waiting, []
        if waiting and instructions:
            moved.setdefault(instructions[-1], []).extend(waiting)
        block.records.update(moved)
    block.instructions = instructions


def records_of(function: Function) -> list[DebugRecord]:
    return [
        record
        for block in function.blocks
        if block.records is not None
        for records in block.records.values()
        for record in records
    ]


def record_from(kind: str, operands: list[Value], location: MetadataNode) -> DebugRecord | None:
    """From the operands of `#dbg_KIND` or of `llvm.dbg.KIND`. None if they are not what the kind takes."""
    if kind == "label":
        label = operands[0] if operands else None
        return DebugRecord(kind, [], label, None, location) if isinstance(label, MetadataNode) else None
    if len(operands) < 3:
        return None
    subject, variable, expression = operands[:3]
    if not (isinstance(variable, MetadataNode) and isinstance(expression, MetadataNode)):
        return None
    record = DebugRecord(kind, [subject], variable, expression, location)
    if isinstance(subject, MetadataNode):
        record.is_list = subject.kind == "DIArgList"
        record.values = [each for each in subject.operands if each is not None and record.is_list]
    if kind == "assign" and len(operands) == 6:
        link, address, address_expression = operands[3:]
        if not (isinstance(link, MetadataNode) and isinstance(address_expression, MetadataNode)):
            return None
        record.assign_id, record.address_expression = link, address_expression
        record.address = None if isinstance(address, MetadataNode) else address
    return record


def operands_of(record: DebugRecord) -> list[Value]:
    """The reverse of `record_from`."""
    if record.expression is None:
        return [record.variable]
    subject: Value
    if record.is_list or not record.values:
        subject = MetadataNode(list(record.values), "DIArgList" if record.is_list else "")
    else:
        subject = record.values[0]
    operands: list[Value] = [subject, record.variable, record.expression]
    if record.assign_id is not None and record.address_expression is not None:
        operands += [record.assign_id, record.address or MetadataNode([]), record.address_expression]
    return operands


def upgrade_intrinsics(module: Module) -> None:
    """Turns the calls of `llvm.dbg.*`, which LLVM had before version 19, into records."""
    intrinsics: set[Global] = {each for each in module.functions if each.name.startswith(INTRINSIC_PREFIX)}
    if not intrinsics:
        return
    for function in module.functions:
        for block in function.blocks:
            kept: list[Instruction] = []
            for instruction in block.instructions:
                if not (isinstance(instruction, Call) and instruction.callee in intrinsics):
                    kept.append(instruction)
                elif (record := _record_of_call(instruction)) is not None:
                    add_record(block, instruction, record)
            set_instructions(block, kept)
    module.remove(intrinsics)


def _record_of_call(call: Call) -> DebugRecord | None:
    location = None if call.metadata is None else call.metadata.get("dbg")
    if location is None:
        return None
    kind, operands = call.callee.name.removeprefix(INTRINSIC_PREFIX), call.operands
    if kind == "value" and len(operands) == 4:
        # Before LLVM 6 an offset came second.
        offset = operands[1]
        if not isinstance(offset, ConstantInt) or offset.value:
            return None
        operands = [operands[0], *operands[2:]]
    record = record_from("value" if kind == "addr" else kind, operands, location)
    if kind == "addr" and record is not None and record.expression is not None:
        from mapdb.llvm.expressions import dereferenced

        record.expression = dereferenced(record.expression)
    return record


def settle_records(module: Module) -> int:
    """Points each record at what now stands for its values, or at poison. Counts those that lose a value."""
    lost = 0
    members: set[Value] = set()
    for function in module.functions:
        if any(block.records for block in function.blocks):
            members = members or {*module.variables, *module.aliases, *module.functions}
            lost += _settle_function(function, members)
    return lost


def _settle_function(function: Function, members: set[Value]) -> int:
    present: set[Value] = set(function.arguments)
    for block in function.blocks:
        present.update(block.instructions)
    unplaced = _gather_strays(function)
    lost = 0
    for record in records_of(function):
        values = [_successor(value, present, members) for value in record.values]
        if None in values or (record.kind != "declare" and record.variable in unplaced):
            lost += 1
            record.values = [Undefined(value.type, True) for value in record.values]
        else:
            record.values = [value for value in values if value is not None]
        if record.address is not None:
            record.address = _successor(record.address, present, members)
    return lost


def _gather_strays(function: Function) -> set[MetadataNode]:
    """Moves records whose instruction has left their block to its end, and gives their variables.

    When such a variable takes which value is no longer known.
    """
    variables: set[MetadataNode] = set()
    for block in function.blocks:
        if block.records:
            own = set(block.instructions)
            for stray in [before for before in block.records if before not in own]:
                for record in block.records.pop(stray):
                    variables.add(record.variable)
                    add_record(block, block.instructions[-1], record)
    return variables


def _successor(value: Value, present: set[Value], members: set[Value]) -> Value | None:
    while value.replacement is not None:
        value = value.replacement
    if not isinstance(value, Constant):
        return value if value in present else None
    parts: list[Value] = [value]
    while parts:
        part = parts.pop()
        if isinstance(part, ConstantExpression):
            parts += part.expression.operands
        elif isinstance(part, ConstantAggregate):
            parts += part.elements
        elif isinstance(part, Global) and part not in members:
            return None
    return value
