"""LLVM instructions. `op` is LLVM's keyword, and operands stand in the order that LLVM prints them.

    br              [target] or [condition, if true, if false]
    switch          [value, default, constant, target, constant, target, ...]
    phi             [value, block, value, block, ...]
    store           [value, pointer]
    alloca          [] or [count]; `subject` is the allocated type
    getelementptr   [pointer, index, ...]; `subject` is the source element type
    shufflevector   [first, second, mask constant]
    icmp, fcmp      `predicate` is "slt", "oeq", ...
    atomicrmw       `predicate` is "add", "xchg", ...

Two more exist only between the steps of a translation, and are never parsed or printed:

    spirv           a `SpirvInstruction`
    retype          [value]: the value, which must have the instruction's fully known type. It tells
                    pointee recovery what an opaque pointer is, and costs nothing when that agrees.
"""

from __future__ import annotations

from mapdb.llvm.types import FunctionType, Type
from mapdb.llvm.values import Attributes, Constant, MetadataNode, Value


class Instruction(Value):
    __slots__ = ("align", "flags", "metadata", "op", "operands", "predicate", "subject")

    def __init__(self, op: str, type: Type, operands: list[Value], name: str = "") -> None:
        # Modules hold so many instructions that calling `Value.__init__` for these four would show.
        self.type = type
        self.name = name
        self.replacement = None
        self.mark = 0
        self.op = op
        self.operands = operands
        # Keywords such as "nsw", "inbounds", "volatile", "weak", "fast" or "tail", in printed order.
        self.flags: tuple[str, ...] = ()
        self.predicate = ""
        self.subject: Type | None = None
        self.align = 0
        # Attachments by name, without the "!". Instructions may share one dict: replace it, never change it.
        self.metadata: dict[str, MetadataNode] | None = None


class Call(Instruction):
    """The operands are the arguments. Calls may share attribute dicts: replace them, never change them."""

    __slots__ = (
        "argument_attributes",
        "attributes",
        "bundles",
        "callee",
        "convention",
        "result_attributes",
        "signature",
    )

    def __init__(
        self, signature: FunctionType, callee: Value, arguments: list[Value], name: str = ""
    ) -> None:
        super().__init__("call", signature.result, arguments, name)
        self.signature = signature
        self.callee = callee
        self.convention = ""
        self.attributes: Attributes | None = None
        self.result_attributes: Attributes | None = None
        self.argument_attributes: list[Attributes] | None = None
        self.bundles: list[tuple[str, list[Value]]] | None = None


class Atomic(Instruction):
    """`fence`, `cmpxchg`, `atomicrmw`, or an atomic `load` or `store`. The system's `scope` is ""."""

    __slots__ = ("failure_ordering", "ordering", "scope")

    def __init__(self, op: str, type: Type, operands: list[Value], ordering: str, scope: str = "") -> None:
        super().__init__(op, type, operands)
        self.ordering = ordering
        self.failure_ordering = ""
        self.scope = scope


class MemberAccess(Instruction):
    """`extractvalue` or `insertvalue`."""

    __slots__ = ("indices",)

    def __init__(self, op: str, type: Type, operands: list[Value], indices: tuple[int, ...]) -> None:
        super().__init__(op, type, operands)
        self.indices = indices


class SpirvInstruction(Instruction):
    """A SPIR-V instruction that LLVM lacks, standing among LLVM's own with LLVM values as operands.

    Builtin calls become these on the way to SPIR-V, and these become builtin calls on the way back.
    The operands leave out the result and its type. In an OpenCL.std instruction they also leave out
    the set and the number, which is `extended`. Pointers and handles among them have fully known types.
    """

    __slots__ = ("decorations", "extended", "opcode")

    def __init__(self, opcode: int, type: Type, operands: list[Value], extended: int = -1) -> None:
        super().__init__("spirv", type, operands)
        self.opcode = opcode
        self.extended = extended
        # Each is a Decoration followed by its literal words.
        self.decorations: list[tuple[int, ...]] = []


def values_used_by(instruction: Instruction) -> list[Value]:
    """A call's operands leave out what it calls."""
    return (
        [*instruction.operands, instruction.callee] if isinstance(instruction, Call) else instruction.operands
    )


class ConstantExpression(Constant):
    """An instruction with constant operands, used as a constant."""

    __slots__ = ("expression",)

    def __init__(self, expression: Instruction) -> None:
        super().__init__(expression.type)
        self.expression = expression
