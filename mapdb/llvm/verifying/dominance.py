"""Answers in constant time whether one block dominates another."""

from __future__ import annotations

from mapdb.llvm.flow import immediate_dominators
from mapdb.llvm.module import Block, Function


class Dominance:
    """Numbers the dominator tree in preorder, so a block's subtree is one span of numbers."""

    __slots__ = ("_firsts", "_lasts")

    def __init__(self, function: Function) -> None:
        parents = immediate_dominators(function)
        children: dict[Block, list[Block]] = {block: [] for block in function.blocks}
        for block, parent in parents.items():
            children[parent].append(block)
        order: list[Block] = []
        waiting = function.blocks[:1]
        while waiting:
            order.append(waiting.pop())
            waiting += children[order[-1]]
        self._firsts = {block: number for number, block in enumerate(order)}
        self._lasts = self._firsts.copy()
        for block in reversed(order[1:]):
            self._lasts[parents[block]] = max(self._lasts[parents[block]], self._lasts[block])

    def is_reachable(self, block: Block) -> bool:
        return block in self._firsts

    def dominates(self, above: Block, below: Block) -> bool:
        """Every block dominates one that cannot be reached."""
        if below not in self._firsts:
            return True
        return above in self._firsts and self._firsts[above] <= self._firsts[below] <= self._lasts[above]
