"""Turns loop controls into the properties in `!llvm.loop`."""

from __future__ import annotations

from mapdb.generated.enums import LoopControl
from mapdb.llvm.values import MetadataNode, MetadataString
from mapdb.spirv import grammar
from mapdb.spirv.operands import enumerants
from mapdb.translate.bindings.operands import Enumerant
from mapdb.translate.bindings.reverse import Recovery
from mapdb.translate.to_llvm.context import Context


class Loop:
    """`arrays` has, by the id of an array, how many iterations use it independently."""

    __slots__ = ("arrays", "properties")

    def __init__(self, context: Context, words: list[int]) -> None:
        controls = _controls(words)
        listed = controls.pop(LoopControl.DependencyArrayALTERA, [0])
        self.arrays = dict(zip(listed[1::2], listed[2::2], strict=True))
        self.properties = MetadataNode([], distinct=True)
        self.properties.operands.append(self.properties)
        if LoopControl.DontUnroll in controls:
            controls.pop(LoopControl.Unroll, [])
            controls.pop(LoopControl.PartialCount, [])
        given = [Enumerant("LoopControl", bit, [*operands]) for bit, operands in controls.items()]
        recovery = Recovery(context.bindings, given)
        if LoopControl.PartialCount in controls:
            # The count says how to unroll.
            recovery.left = [control for control in given if control.number != LoopControl.Unroll]
        for name, operands in recovery.forms("loop_metadata").items():
            self.properties.operands.append(MetadataNode([MetadataString(name), *operands]))
        for control in recovery.left:
            name = grammar.kind("LoopControl").name_of(control.number)
            context.options.warn(f"the loop control {name} is left out, since LLVM has no property for it")


def _controls(words: list[int]) -> dict[int, list[int]]:
    """The operands of each bit of the mask, which is the first word."""
    controls: dict[int, list[int]] = {}
    at = 1
    for control in enumerants(grammar.kind("LoopControl"), words[0]):
        is_list = control.number == LoopControl.DependencyArrayALTERA
        end = at + (1 + 2 * words[at] if is_list else len(control.operands))
        controls[control.number] = words[at:end]
        at = end
    return controls
