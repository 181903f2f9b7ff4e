"""Loop controls, from the `!llvm.loop` attachment of a loop's branch back to its header."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.generated.enums import LoopControl
from mapdb.generated.metadata import LOOP_COUNTS, LOOP_HINTS
from mapdb.llvm.flow import successors
from mapdb.llvm.module import Block, Function
from mapdb.llvm.values import MetadataNode
from mapdb.spirv.module import Instruction
from mapdb.translate.to_spirv.metadata import nodes_in, numbers_in, strings_in
from mapdb.translate.to_spirv.sections import Sections


def loop_merges(sections: Sections, function: Function) -> dict[Block, Instruction]:
    """An OpLoopMerge for the header of each loop that has hints and a shape that can carry them."""
    merges: dict[Block, Instruction] = {}
    predecessors: dict[Block, list[Block]] = {}
    taken: set[Block] = set()
    for latch in function.blocks:
        metadata = latch.instructions[-1].metadata
        if metadata is None or "llvm.loop" not in metadata:
            continue
        control = _control(sections, metadata["llvm.loop"])
        # Labels are numbered in the order of their blocks, which follows dominance.
        earlier = [target for target in successors(latch) if target.mark <= latch.mark]
        if not control or not earlier:
            continue
        header = earlier[-1] if earlier[-1].mark > earlier[0].mark else earlier[0]
        if header in merges or header.instructions[-1].op != "br":
            continue
        predecessors = predecessors or _predecessors(function)
        after = _exit(_body(header, latch, predecessors), taken)
        if after is not None:
            taken.add(after)
            merges[header] = Instruction(op.LoopMerge, 0, 0, [after.mark, latch.mark, *control])
    return merges


def _control(sections: Sections, loop: MetadataNode) -> list[int]:
    """The mask and its literals; nothing if there is no hint to give."""
    mask = 0
    in_full = False
    counts: dict[int, int] = {}
    for hint in nodes_in(loop):
        name = "".join(strings_in(hint)[:1])
        mask |= LOOP_HINTS.get(name, 0)
        numbers = numbers_in(hint)
        in_full = in_full or name == "llvm.loop.unroll.full"
        if name in LOOP_COUNTS and numbers:
            counts[LOOP_COUNTS[name]] = numbers[-1] & 0xFFFFFFFF
    if mask & LoopControl.DontUnroll or counts.get(LoopControl.PartialCount) == 1:
        mask = mask & ~LoopControl.Unroll | LoopControl.DontUnroll
        counts.pop(LoopControl.PartialCount, 0)
    elif in_full:
        # Drivers built on llvm-spirv read Unroll with a count of 1 as a request to unroll in full.
        counts[LoopControl.PartialCount] = 1
    if not sections.allows("LoopControl", LoopControl.DependencyInfinite):
        mask &= ~LoopControl.DependencyInfinite
    literals: list[int] = []
    for bit in sorted(counts):
        if sections.allows("LoopControl", bit):
            mask |= bit
            literals.append(counts[bit])
    return [mask, *literals] if mask else []


def _predecessors(function: Function) -> dict[Block, list[Block]]:
    predecessors: dict[Block, list[Block]] = {block: [] for block in function.blocks}
    for block in function.blocks:
        for target in successors(block):
            predecessors[target].append(block)
    return predecessors


def _body(header: Block, latch: Block, predecessors: dict[Block, list[Block]]) -> list[Block]:
    """The loop's blocks: first the latch, then the header, then the others."""
    body = [latch] if latch is header else [latch, header]
    seen = set(body)
    for block in body:
        for source in predecessors[block]:
            if source not in seen and source.mark > header.mark:
                seen.add(source)
                body.append(source)
    return body


def _exit(body: list[Block], taken: set[Block]) -> Block | None:
    inside = set(body)
    for block in body:
        for target in successors(block):
            if target not in inside and target not in taken:
                return target
    return None
