"""Writes the blocks of a function, handing each instruction to the code for its kind."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.instructions import BINARY_OPERATORS, CASTS
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.rewriting import place_of
from mapdb.llvm.values import ConstantFloat, ConstantInt, Undefined
from mapdb.spirv import module as spirv
from mapdb.translate.to_spirv import arithmetic, atomics, calls, composites, control, memory, native
from mapdb.translate.to_spirv.declarations import Declaration
from mapdb.translate.to_spirv.decorations import write_listed_decorations
from mapdb.translate.to_spirv.writer import Handler, Writer


def _handlers() -> dict[str, Handler]:
    handlers: dict[str, Handler] = {}
    for keyword in BINARY_OPERATORS:
        handlers[keyword] = arithmetic.write_binary
    for keyword in CASTS:
        handlers[keyword] = arithmetic.write_cast
    handlers.update(
        {
            "addrspacecast": arithmetic.write_space_cast,
            "alloca": memory.write_alloca,
            "atomicrmw": atomics.write_atomic,
            "bitcast": arithmetic.write_bitcast,
            "br": control.write_branch,
            "call": calls.write_call,
            "cmpxchg": atomics.write_compare_exchange,
            "extractelement": composites.write_extract_element,
            "extractvalue": composites.write_extract_value,
            "fcmp": arithmetic.write_float_comparison,
            "fence": atomics.write_fence,
            "fneg": arithmetic.write_negation,
            "getelementptr": memory.write_element_pointer,
            "icmp": arithmetic.write_integer_comparison,
            "insertelement": composites.write_insert_element,
            "insertvalue": composites.write_insert_value,
            "load": memory.write_load,
            "ret": control.write_return,
            "retype": arithmetic.write_retype,
            "select": arithmetic.write_select,
            "shufflevector": composites.write_shuffle,
            "spirv": native.write_native,
            "store": memory.write_store,
            "switch": control.write_switch,
            "unreachable": control.write_unreachable,
        }
    )
    return handlers


HANDLERS: Final = _handlers()
# Stands where the code of each LLVM instruction begins, until debug information takes its place.
ORIGIN_MARK: Final = spirv.Instruction(op.Nop, 0, 0, [])


class BodyWriter:
    __slots__ = ("blocks", "declared", "function", "marks_origins", "phis", "writer")

    def __init__(self, writer: Writer, function: Function, marks_origins: bool) -> None:
        self.writer = writer
        self.marks_origins = marks_origins
        self.function = function
        self.declared: Declaration = writer.declarations.of(function)
        # The instructions of each block by its label, without the OpLabel.
        self.blocks: dict[int, list[spirv.Instruction]] = {}
        self.phis: list[tuple[Instruction, list[int]]] = []

    def write(self) -> None:
        writer = self.writer
        writer.declarations.caller = self.declared
        writer.used_variables = self.declared.variables
        writer.local_variables = []
        writer.in_function = True
        self._number_blocks()
        writer.code = self.blocks[self.function.blocks[0].mark]
        self._adapt_parameters()
        for block in self.function.blocks:
            self._write_block(block)
        for phi, operands in self.phis:
            self._complete_phi(phi, operands)
        if any(["llvm.loop" in (block.instructions[-1].metadata or ()) for block in self.function.blocks]):
            from mapdb.translate.to_spirv.loops import loop_merges

            for header, merge in loop_merges(writer, self.function).items():
                self.blocks[header.mark].insert(-1, merge)
        self._assemble()
        writer.in_function = False
        writer.declarations.caller = None

    def _number_blocks(self) -> None:
        sections = self.writer.sections
        for block in self.function.blocks:
            block.mark = sections.new_id()
            sections.name(block.mark, block.name)
            self.blocks[block.mark] = []
            for instruction in block.instructions:
                instruction.mark = 0

    def _adapt_parameters(self) -> None:
        """A parameter that had to stay a typed pointer joins the untyped ones."""
        writer = self.writer
        for position, argument in enumerate(self.function.arguments):
            if self.declared.parameter_types[position] != writer.types.id_of(argument.type):
                argument.mark = writer.emit(op.Bitcast, argument.type, [argument.mark])

    def _write_block(self, block: Block) -> None:
        writer = self.writer
        sections = writer.sections
        marks_origins = self.marks_origins
        code = writer.code = self.blocks[block.mark]
        keeps_scopes = "SPV_INTEL_memory_access_aliasing" in sections.options.extensions
        for instruction in block.instructions:
            metadata = instruction.metadata
            if marks_origins:
                code.append(ORIGIN_MARK)
            first_new, start = sections.bound, len(code)
            try:
                result = instruction.mark = self._write_instruction(instruction)
                if metadata is not None and result and "spirv.Decorations" in metadata:
                    write_listed_decorations(writer.types, result, metadata["spirv.Decorations"])
            except MapdbError as error:
                raise error.within(place_of(self.function, instruction)) from None
            if keeps_scopes and metadata is not None and ("noalias" in metadata or "alias.scope" in metadata):
                from mapdb.translate.extensions.alias_scopes import write_scopes

                for written in code[start:]:
                    write_scopes(sections, written, metadata)
            if result >= first_new:
                sections.name(result, instruction.name)

    def _write_instruction(self, instruction: Instruction) -> int:
        keyword = instruction.op
        handler = HANDLERS.get(keyword)
        if handler is None:
            if keyword != "phi":
                raise UnsupportedError("SPIR-V has no such instruction")
            return self._begin_phi(instruction)
        return handler(self.writer, instruction)

    def _begin_phi(self, phi: Instruction) -> int:
        operands: list[int] = []
        for position in range(0, len(phi.operands), 2):
            value = phi.operands[position]
            is_plain = isinstance(value, (ConstantInt, ConstantFloat, Undefined))
            operands.append(self.writer.operand(value, phi.type) if is_plain else 0)
            operands.append(phi.operands[position + 1].mark)
        self.phis.append((phi, operands))
        return self.writer.emit(op.Phi, phi.type, operands)

    def _complete_phi(self, phi: Instruction, operands: list[int]) -> None:
        """Every value has its id by now. A cast that one needs goes at the end of its predecessor."""
        writer = self.writer
        for position in range(0, len(operands), 2):
            if operands[position] == 0:
                writer.code = self.blocks[operands[position + 1]]
                terminator = writer.code.pop()
                try:
                    operands[position] = writer.operand(phi.operands[position], phi.type)
                except MapdbError as error:
                    raise error.within(place_of(self.function, phi)) from None
                writer.code.append(terminator)

    def _assemble(self) -> None:
        code = self.declared.code
        variables = self.writer.local_variables
        for label, instructions in self.blocks.items():
            code.append(spirv.Instruction(op.Label, 0, label, []))
            code += variables
            code += instructions
            variables = []
