"""SPIR-V wants each block after its dominators, and each predecessor named once in a phi."""

from __future__ import annotations

from mapdb.llvm.flow import immediate_dominators, reverse_postorder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.values import Value


def tidy_blocks(function: Function) -> None:
    reachable = set(reverse_postorder(function))
    function.blocks = [block for block in function.blocks if block in reachable or _is_inert(block)]
    function.blocks = _dominators_first(function)
    for block in function.blocks:
        for instruction in block.instructions:
            if instruction.op != "phi":
                break
            _tidy_phi(instruction, reachable)
        branch = block.instructions[-1]
        if branch.op == "br" and len(branch.operands) == 3 and branch.operands[1] is branch.operands[2]:
            branch.operands = branch.operands[2:]
            if branch.metadata is not None:
                branch.metadata = {name: node for name, node in branch.metadata.items() if name != "prof"}


def _is_inert(block: Block) -> bool:
    """Unreachable code may use a value before its definition. A block that uses none is legal as it is."""
    return not any(instruction.operands for instruction in block.instructions)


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


def _tidy_phi(phi: Instruction, reachable: set[Block]) -> None:
    incoming: dict[Value, Value] = dict(zip(phi.operands[1::2], phi.operands[::2], strict=True))
    phi.operands = [
        each for block, value in incoming.items() if block in reachable for each in (value, block)
    ]
