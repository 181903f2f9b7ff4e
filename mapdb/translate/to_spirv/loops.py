"""Loop controls, from the `!llvm.loop` attachment of a loop's branch back to its header."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.generated.enums import LoopControl
from mapdb.llvm.flow import successors
from mapdb.llvm.module import Block, Function
from mapdb.llvm.values import MetadataNode, MetadataString, Value
from mapdb.spirv.module import Instruction
from mapdb.translate.bindings import index_groups
from mapdb.translate.bindings.availability import missing_flag
from mapdb.translate.bindings.forward import Forms
from mapdb.translate.bindings.operands import WORD, Enumerant
from mapdb.translate.bindings.unbound import report_metadata
from mapdb.translate.to_spirv.decorations import operand_words
from mapdb.translate.to_spirv.metadata import nodes_in, numbers_in
from mapdb.translate.to_spirv.writer import Writer

_SITES: Final = ("loop_metadata",)


def loop_merges(writer: Writer, function: Function) -> dict[Block, Instruction]:
    """The instruction that goes before the branch of each loop's header, for the loops that have hints."""
    merges: dict[Block, Instruction] = {}
    predecessors: dict[Block, list[Block]] = {}
    taken: set[Block] = set()
    for latch in function.blocks:
        metadata = latch.instructions[-1].metadata
        if metadata is None or "llvm.loop" not in metadata:
            continue
        control = _control(writer, function, metadata["llvm.loop"])
        # Labels are numbered in the order of their blocks, which follows dominance.
        earlier = [target for target in successors(latch) if target.mark <= latch.mark]
        if not control or not earlier:
            continue
        header = earlier[-1] if earlier[-1].mark > earlier[0].mark else earlier[0]
        if header in merges:
            continue
        if header.instructions[-1].op != "br":
            _report_left_out(writer, control, "that begins with a switch are left out")
            continue
        predecessors = predecessors or _predecessors(function)
        after = _exit(_body(header, latch, predecessors), taken)
        flag = missing_flag(writer.sections.options, Enumerant("Op", op.LoopControlINTEL, []))
        leaves_in_middle = len(successors(header)) == 1 and len(successors(latch)) == 1
        if not flag and (after is None or leaves_in_middle):
            merges[header] = Instruction(op.LoopControlINTEL, 0, 0, control)
        elif after is not None:
            taken.add(after)
            merges[header] = Instruction(op.LoopMerge, 0, 0, [after.mark, latch.mark, *control])
        else:
            _report_left_out(writer, control, f"with no exit of its own are left out; {flag} keeps them")
    return merges


def _report_left_out(writer: Writer, control: list[int], cause: str) -> None:
    # LLVM itself forbids unrolling a loop that it has unrolled.
    if control != [LoopControl.DontUnroll]:
        writer.sections.options.warn(f"the hints of a loop {cause}")


def _control(writer: Writer, function: Function, loop: MetadataNode) -> list[int]:
    """The mask and its operands; nothing if there is no hint to give."""
    binder = writer.sections.binder
    forms: Forms = {}
    independent: list[MetadataNode] = []
    for hint in nodes_in(loop):
        name = hint.operands[0] if hint.operands else None
        if isinstance(name, MetadataString) and name.text == index_groups.PROPERTY:
            independent.append(hint)
        elif isinstance(name, MetadataString):
            report_metadata(binder, _SITES, name.text)
            forms[name.text] = hint.operands[1:]
    controls = {each.number: operand_words(writer.types, each) for each in binder.bind(_SITES, forms)}
    if LoopControl.DontUnroll in controls:
        controls.pop(LoopControl.Unroll, [])
        controls.pop(LoopControl.PartialCount, [])
    arrays = _independent_arrays(writer, function, independent) if independent else []
    if arrays:
        controls[LoopControl.DependencyArrayALTERA] = [len(arrays) // 2, *arrays]
    words = [word for bit in sorted(controls) for word in controls[bit]]
    return [sum(controls), *words] if controls else []


def _independent_arrays(writer: Writer, function: Function, hints: list[MetadataNode]) -> list[int]:
    """The id of each array, and after it how many iterations are independent."""
    options = writer.sections.options
    flag = missing_flag(options, Enumerant("LoopControl", LoopControl.DependencyArrayALTERA, []))
    if flag:
        options.warn(f"the loop property {index_groups.PROPERTY} is left out; {flag} keeps it")
        return []
    arrays = index_groups.arrays_by_group(function)
    words: list[int] = []
    for hint in hints:
        length = (numbers_in(hint) or [0])[-1] & WORD
        listed: list[Value] = [array for group in nodes_in(hint) for array in arrays.get(group, [])]
        for number in [writer.variable_ids.get(array, array.mark) for array in listed]:
            if number:
                words += [number, length]
    return words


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
