"""Which arrays a loop's iterations use independently, as `#pragma ivdep array(a)` says.

SPIR-V's loop control DependencyArray lists the arrays. LLVM puts the addresses in each array into an
index group, and the loop's property lists the groups.
"""

from __future__ import annotations

from typing import Final

from mapdb.llvm.flow import successors
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.types import I32
from mapdb.llvm.values import ConstantInt, MetadataNode, MetadataString, Value

PROPERTY: Final = "llvm.loop.parallel_access_indices"
_GROUP: Final = "llvm.index.group"


def arrays_by_group(function: Function) -> dict[Value, list[Value]]:
    arrays: dict[Value, dict[Value, None]] = {}
    for block in function.blocks:
        for instruction in block.instructions:
            metadata = instruction.metadata
            if metadata is not None and _GROUP in metadata and instruction.op == "getelementptr":
                # In nested loops, an address lists a group for each.
                groups: list[Value | None] = metadata[_GROUP].operands or [metadata[_GROUP]]
                for group in groups:
                    if group is not None:
                        arrays.setdefault(group, {})[_array_of(instruction)] = None
    return {group: list(found) for group, found in arrays.items()}


def _array_of(address: Instruction) -> Value:
    """The array itself or, where a pointer to it is loaded, the variable that holds the pointer."""
    base = _without_casts(address.operands[0])
    return _without_casts(base.operands[0]) if isinstance(base, Instruction) and base.op == "load" else base


def _without_casts(pointer: Value) -> Value:
    while True:
        if isinstance(pointer, Instruction) and pointer.op in ("bitcast", "retype"):
            pointer = pointer.operands[0]
        elif isinstance(pointer, ConstantExpression) and pointer.expression.op in (
            "bitcast",
            "addrspacecast",
        ):
            pointer = pointer.expression.operands[0]
        else:
            return pointer


def group_addresses(function: Function, header: Block, loop: MetadataNode, lengths: dict[Value, int]) -> None:
    """`lengths` has, for each array, how many iterations are independent; 0 is all."""
    length_of = {_identity(_without_casts(array)): length for array, length in lengths.items()}
    groups: dict[object, MetadataNode] = {}
    for block in _loop_blocks(function, header, loop):
        for instruction in block.instructions:
            array = _identity(_array_of(instruction)) if instruction.op == "getelementptr" else None
            if array in length_of:
                _join(instruction, groups.setdefault(array, MetadataNode([], distinct=True)))
    for length in sorted({length_of[array] for array in groups}):
        operands: list[Value | None] = [MetadataString(PROPERTY)]
        operands += [group for array, group in groups.items() if length_of[array] == length]
        if length:
            operands.append(ConstantInt(I32, length))
        loop.operands.append(MetadataNode(operands))


def _identity(array: Value) -> object:
    """An array that a lambda captured is a field of its closure, whose address is computed at each use."""
    if isinstance(array, Instruction) and array.op == "getelementptr":
        indices = [index.value for index in array.operands[1:] if isinstance(index, ConstantInt)]
        if len(indices) == len(array.operands) - 1:
            return (_without_casts(array.operands[0]), array.subject, *indices)
    return array


def _join(address: Instruction, group: MetadataNode) -> None:
    metadata = address.metadata or {}
    outer = metadata.get(_GROUP)
    joined = group if outer is None else MetadataNode([*(outer.operands or [outer]), group])
    address.metadata = {**metadata, _GROUP: joined}


def _loop_blocks(function: Function, header: Block, loop: MetadataNode) -> list[Block]:
    predecessors: dict[Block, list[Block]] = {}
    for block in function.blocks:
        for target in successors(block):
            predecessors.setdefault(target, []).append(block)
    pending = [
        block
        for block in predecessors.get(header, [])
        if (block.instructions[-1].metadata or {}).get("llvm.loop") is loop
    ]
    inside = {header}
    while pending:
        block = pending.pop()
        if block not in inside:
            inside.add(block)
            pending += predecessors.get(block, [])
    return [block for block in function.blocks if block in inside]
