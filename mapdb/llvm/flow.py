"""The control-flow graph of a function. Nothing here recurses."""

from __future__ import annotations

from mapdb.llvm.module import Block, Function


def successors(block: Block) -> list[Block]:
    """In the terminator's order, a block once for each edge to it."""
    if not block.instructions:
        return []
    return [operand for operand in block.instructions[-1].operands if isinstance(operand, Block)]


def predecessors(function: Function) -> dict[Block, list[Block]]:
    """For every block, a block once for each edge from it."""
    found: dict[Block, list[Block]] = {block: [] for block in function.blocks}
    for block in function.blocks:
        for target in successors(block):
            found[target].append(block)
    return found


def reverse_postorder(function: Function) -> list[Block]:
    """The reachable blocks, each after its dominators, and a branch's first target before its second."""
    order: list[Block] = []
    seen = set(function.blocks[:1])
    path = [(entry, successors(entry)) for entry in function.blocks[:1]]
    while path:
        block, waiting = path[-1]
        if not waiting:
            order.append(block)
            path.pop()
        elif (target := waiting.pop()) not in seen:
            seen.add(target)
            path.append((target, successors(target)))
    order.reverse()
    return order


def looping_blocks(function: Function) -> set[Block]:
    """Every block that may run twice: one that a backward edge spans."""
    order = reverse_postorder(function)
    positions = {block: position for position, block in enumerate(order)}
    looping: set[Block] = set()
    earliest = len(order)
    for position in range(len(order) - 1, -1, -1):
        for target in successors(order[position]):
            earliest = min(earliest, positions[target])
        if earliest <= position:
            looping.add(order[position])
    return looping


def immediate_dominators(function: Function) -> dict[Block, Block]:
    """For each reachable block but the entry. This is Lengauer and Tarjan's algorithm."""
    blocks, parents = _depth_first_tree(function)
    numbers = {block: number for number, block in enumerate(blocks)}
    sources = predecessors(function)
    forest = _Forest(len(blocks))
    semi = forest.semidominators
    dominators = [0] * len(blocks)
    waiting: list[list[int]] = [[] for _ in blocks]
    for number in range(len(blocks) - 1, 0, -1):
        for source in sources[blocks[number]]:
            if source in numbers:
                semi[number] = min(semi[number], semi[forest.lowest(numbers[source])])
        waiting[semi[number]].append(number)
        parent = parents[number]
        forest.ancestors[number] = parent
        while waiting[parent]:
            other = waiting[parent].pop()
            lowest = forest.lowest(other)
            dominators[other] = lowest if semi[lowest] < semi[other] else parent
    for number in range(1, len(blocks)):
        if dominators[number] != semi[number]:
            dominators[number] = dominators[dominators[number]]
    return {blocks[number]: blocks[dominators[number]] for number in range(1, len(blocks))}


def _depth_first_tree(function: Function) -> tuple[list[Block], list[int]]:
    """The reachable blocks in preorder, and the position of each one's parent."""
    blocks: list[Block] = []
    parents: list[int] = []
    seen: set[Block] = set()
    waiting = [(entry, 0) for entry in function.blocks[:1]]
    while waiting:
        block, parent = waiting.pop()
        if block not in seen:
            seen.add(block)
            waiting += [(target, len(blocks)) for target in successors(block)]
            blocks.append(block)
            parents.append(parent)
    return blocks, parents


class _Forest:
    __slots__ = ("ancestors", "labels", "semidominators")

    def __init__(self, size: int) -> None:
        self.ancestors = [-1] * size
        self.labels = list(range(size))
        self.semidominators = list(range(size))

    def lowest(self, start: int) -> int:
        """The node with the lowest semidominator on the way to the root. Shortens that way."""
        ancestors, labels = self.ancestors, self.labels
        path: list[int] = []
        node = start
        while ancestors[node] >= 0 and ancestors[ancestors[node]] >= 0:
            path.append(node)
            node = ancestors[node]
        for node in reversed(path):
            above = ancestors[node]
            if self.semidominators[labels[above]] < self.semidominators[labels[node]]:
                labels[node] = labels[above]
            ancestors[node] = ancestors[above]
        return labels[start]
