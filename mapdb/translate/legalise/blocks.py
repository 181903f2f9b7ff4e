"""SPIR-V wants each block after its dominators, and each predecessor named once in a phi."""

from __future__ import annotations

from mapdb.llvm.flow import immediate_dominators, reverse_postorder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.values import Value


def tidy_blocks(function: Function) -> None:
    kept = set(reverse_postorder(function))
    if len(kept) < len(function.blocks):
        kept |= _inert_blocks(function, kept)
        function.blocks = [block for block in function.blocks if block in kept]
    function.blocks = _dominators_first(function)
    for block in function.blocks:
        for instruction in block.instructions:
            if instruction.op != "phi":
                break
            _tidy_phi(instruction, kept)
        branch = block.instructions[-1]
        if branch.op == "br" and len(branch.operands) == 3 and branch.operands[1] is branch.operands[2]:
            branch.operands = branch.operands[2:]
            if branch.metadata is not None:
                branch.metadata = {name: node for name, node in branch.metadata.items() if name != "prof"}


def _inert_blocks(function: Function, reachable: set[Block]) -> set[Block]:
    """Unreachable code may use a result before its definition. A block that uses none is legal as it is."""
    inert = {
        block
        for block in function.blocks
        if block not in reachable
        and all([each in reachable for instruction in block.instructions for each in instruction.operands])
        and "llvm.loop" not in (block.instructions[-1].metadata or {})
    }
    phis = [each for block in reachable for each in block.instructions if each.op == "phi"]
    passing = {
        block for phi in phis for block, value in _incoming(phi).items() if isinstance(value, Instruction)
    }
    return {block for block in inert if block not in passing}


def _dominators_first(function: Function) -> list[Block]:
    """The present order, except that a block's dominators move up before it."""
    dominators = immediate_dominators(function)
    placed: dict[Block, None] = {}
    for block in function.blocks:
        chain = [block]
        while chain[-1] in dominators and chain[-1] not in placed:
            chain.append(dominators[chain[-1]])
        placed.update(dict.fromkeys(reversed(chain)))
    return list(placed)


def _incoming(phi: Instruction) -> dict[Value, Value]:
    return dict(zip(phi.operands[1::2], phi.operands[::2], strict=True))


def _tidy_phi(phi: Instruction, kept: set[Block]) -> None:
    phi.operands = [
        each for block, value in _incoming(phi).items() if block in kept for each in (value, block)
    ]
