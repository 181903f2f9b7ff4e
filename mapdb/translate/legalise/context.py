"""What the expansions of one module share."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Block, Function, Global, GlobalVariable, Module
from mapdb.llvm.types import Type, function_of
from mapdb.llvm.values import Value
from mapdb.translate.legalise.sizes import AllowedSizes
from mapdb.translate.options import Options


class Context:
    __slots__ = ("fills", "helpers", "module", "options", "pending", "sizes")

    def __init__(self, module: Module, options: Options) -> None:
        self.module = module
        self.options = options
        self.sizes = AllowedSizes(options)
        self.helpers: dict[str, Function] = {}
        # Constant arrays of one repeated byte, by that byte and their length.
        self.fills: dict[tuple[int, int], GlobalVariable] = {}
        # The functions that are still to be expanded.
        self.pending: list[Function] = []

    def allows(self, extension: str) -> bool:
        return extension in self.options.extensions

    def add_private(self, member: Global) -> None:
        member.linkage = "internal"
        while member.name in self.module.symbols:
            member.name += "_"
        self.module.add(member)

    def helper(self, name: str, result: Type, *parameters: Type) -> Function:
        """Finds or makes a private function. A new one has no blocks, and the caller writes its body."""
        function = self.helpers.get(name)
        if function is None:
            function = self.helpers[name] = Function(function_of(result, parameters), f"mapdb.{name}")
            function.attributes = {"nounwind": ""}
            self.add_private(function)
            self.pending.append(function)
        return function


def add_block(function: Function, name: str) -> tuple[Block, Builder]:
    block = Block(name)
    function.blocks.append(block)
    return block, Builder(block.instructions)


class Site:
    """An intrinsic to expand: a whole call, one lane of a call, or one step of a reduction."""

    __slots__ = ("builder", "context", "flags", "name", "operands", "origin", "type")

    def __init__(
        self,
        context: Context,
        builder: Builder,
        origin: Instruction,
        name: str,
        type: Type,
        operands: list[Value],
    ) -> None:
        self.context = context
        self.builder = builder
        self.origin = origin
        # Without "llvm." and the type suffixes.
        self.name = name
        self.type = type
        self.operands = operands
        # The fast-math flags.
        self.flags = tuple([flag for flag in origin.flags if not flag.endswith("tail")])

    def step(self, name: str, type: Type, operands: list[Value]) -> Site:
        return Site(self.context, self.builder, self.origin, name, type, operands)

    def has_flag(self, flag: str) -> bool:
        return flag in self.flags or "fast" in self.flags

    def flagged(self, instruction: Instruction) -> Instruction:
        """Hands the call's flags and metadata on to an instruction that does its work."""
        instruction.flags = self.flags
        instruction.metadata = self.origin.metadata
        return instruction

    def extended(self, number: int, type: Type, *operands: Value) -> Instruction:
        """An OpenCL.std instruction."""
        return self.flagged(self.builder.spirv(op.ExtInst, type, list(operands), number))
