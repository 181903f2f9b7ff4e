"""Converts the body of a function, instruction by instruction."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mapdb.errors import InputError, MapdbError, UnsupportedError
from mapdb.generated import op
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.intrinsics import is_lifetime_marker
from mapdb.llvm.module import Function
from mapdb.llvm.records import set_instructions
from mapdb.llvm.rewriting import apply_replacements, final
from mapdb.llvm.types import VOID
from mapdb.llvm.values import Value
from mapdb.spirv.module import Instruction as Step
from mapdb.spirv.operands import shape_of
from mapdb.spirv.places import instruction_name
from mapdb.translate.lookalike import WITH_NAMED_TEMPORARIES, name_temporaries
from mapdb.translate.to_llvm.casts import converts_small_floats
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.control import CONTROL, Flow
from mapdb.translate.to_llvm.decorations import changes_result, decorate
from mapdb.translate.to_llvm.generic import convert_extended, convert_generic
from mapdb.translate.to_llvm.handlers import HANDLERS, compute
from mapdb.translate.to_llvm.index import EXTENDED_INSTRUCTIONS, FunctionText, Words
from mapdb.translate.to_llvm.intrinsics import as_bound
from mapdb.translate.to_llvm.lines import Lines, leave_out, locate_calls
from mapdb.translate.to_llvm.scope import Scope

if TYPE_CHECKING:
    from mapdb.translate.debug.code_reading import CodeReader


class BodyConverter(Scope):
    __slots__ = ("debug", "definitions", "flow", "function", "lines", "placeholders", "step", "text")

    def __init__(self, context: Context, lines: Lines, text: FunctionText, function: Function) -> None:
        super().__init__(context)
        self.lines = lines
        # In a module with debug information, this does the work of `lines`.
        self.debug: CodeReader | None = None
        self.text = text
        self.function = function
        self.flow = Flow(self, function)
        # The instruction that an error is about.
        self.step = text.header
        # Each result's instruction and the label of its block. It is filled on demand.
        self.definitions: dict[int, tuple[Step, int]] = {}
        # What stands for ids that are used in a block before the one that defines them.
        self.placeholders: dict[int, Value] = {}

    def convert(self) -> None:
        try:
            self.lines.enter(self.function, self.text.line if self.debug is None else None)
            for parameter, argument in zip(self.text.parameters, self.function.arguments, strict=True):
                self.locals[parameter.result] = argument
            self._convert_steps()
            self._connect()
        except MapdbError as error:
            name = self.function.name or f"%{self.text.header.result}"
            raise error.within(f"function {name}: {instruction_name(self.step)}") from None
        self._tidy()
        # This object is part of a cycle, so what it holds would otherwise wait for the garbage collector.
        self.locals, self.definitions, self.text.body = {}, {}, []

    def _convert_steps(self) -> None:
        index, locals = self.context.index, self.locals
        names, decorations = index.names, index.decorations
        specialised = self.context.specialised
        for step in self.text.body:
            self.step = step
            result = step.result
            start = len(self.output)
            found = decorations.get(result)
            value = self._convert_step(step) if found is None else self._convert_decorated(step, found)
            if value is None or value.type is VOID:
                continue
            if step.opcode in WITH_NAMED_TEMPORARIES:
                name_temporaries(step.opcode, self.output[start:])
            if specialised and step.opcode in HANDLERS and found is None and self._is_new(value, start):
                from mapdb.translate.to_llvm.folding import fold_specialised

                value = fold_specialised(self, step, self.output[-1])
            locals[result] = value
            if result in names and found is None and self._is_new(value, start):
                value.name = names[result]
            if step.opcode == op.Variable or step.opcode == op.UntypedVariableKHR:
                self._place_variable(step, value, start)

    def _is_new(self, value: Value, start: int) -> bool:
        """Whether the current instruction made the value, rather than passing on an earlier one."""
        return len(self.output) > start and self.output[-1] is value

    def _convert_step(self, step: Step) -> Value | None:
        opcode = step.opcode
        handler = HANDLERS.get(opcode)
        if handler is not None:
            return handler(self, step)
        if opcode in CONTROL:
            return self.flow.convert(step)
        if opcode in EXTENDED_INSTRUCTIONS:
            return self._convert_extended(step)
        if self.debug is not None and (opcode == op.Line or opcode == op.NoLine):
            self.location = self.debug.after(step, self.flow.current)
        elif opcode == op.Line:
            file, line, column = step.operands
            self.location = self.lines.location(self.function, file, line, column)
        elif opcode == op.NoLine:
            self.location = None
        elif opcode != op.Nop:
            return as_bound(self, convert_generic(self, step))
        return None

    def _convert_extended(self, step: Step) -> Value | None:
        if self.debug is not None and step.operands[0] in self.debug.decoder.sets:
            self.location = self.debug.after(step, self.flow.current)
            return None
        name = self.context.index.instruction_sets.get(step.operands[0], "")
        instruction_set = self.context.options.grammar.instruction_set(name)
        if instruction_set is not None and instruction_set.use == "computing":
            if self.flow.has_ended():
                raise InputError("it is outside any block")
            return as_bound(self, convert_extended(self, step, instruction_set))
        leave_out(self.context, step)
        if self.debug is not None:
            self.location = self.debug.after(step, self.flow.current)
        return None

    def _convert_decorated(self, step: Step, decorations: list[Words]) -> Value | None:
        start = len(self.output)
        if changes_result(decorations) and _computes_number(step) and not converts_small_floats(self, step):
            value: Value | None = convert_generic(self, step)
        else:
            value = self._convert_step(step)
        if value is None:
            return None
        if isinstance(value, Instruction) and (self._is_new(value, start) or value in self.output[start:]):
            decorate(self.context, value, step, decorations)
            if value.type is not VOID:
                value.name = self.context.index.names.get(step.result, value.name)
        if not self.context.has_annotation(decorations):
            return value
        from mapdb.translate.to_llvm.annotations import annotate

        return annotate(self, value, decorations)

    def _place_variable(self, step: Step, variable: Value, start: int) -> None:
        index = self.context.index
        if self.flow.current is not self.function.blocks[0]:
            # In a loop, each turn would take more of the stack.
            self.variables.append(self.output.pop(start))
        if index.member_decorations:
            held = (index.definitions[step.type] if step.opcode == op.Variable else step).operands[1:2]
            if held and held[0] in index.member_decorations:
                from mapdb.translate.to_llvm.annotations import annotate_members

                annotate_members(self, variable, held[0])

    def definition(self, number: int) -> Step | None:
        if not self.definitions:
            label = 0
            for step in self.text.parameters + self.text.body:
                label = step.result if step.opcode == op.Label else label
                self.definitions[step.result] = (step, label)
        found = self.definitions.get(number)
        return self.context.index.definitions.get(number) if found is None else found[0]

    def missing(self, number: int) -> Value:
        if number in self.context.deferred:
            return self._compute_constant(self.context.deferred[number])
        if number in self.context.held:
            raise UnsupportedError(
                f"variable {number} holds a constant that LLVM lacks, so it can only be loaded"
            )
        step = self.definition(number)
        if step is None or number not in self.definitions or self.context.types.get(step.type, VOID) is VOID:
            raise InputError(f"id {number} is not a value that this function can use")
        if self.flow.blocks.get(self.definitions[number][1]) is not None and not self._is_ahead(number):
            raise InputError(f"id {number} is used before it is defined")
        placeholder = self.placeholders[number] = self.locals[number] = Value(self.context.type(step.type))
        return placeholder

    def _is_ahead(self, number: int) -> bool:
        return self.definitions[number][1] in self.flow.unplaced

    def _compute_constant(self, step: Step) -> Value:
        """A sampler is made anew at each use. Any other constant is computed once, before all else."""
        if step.opcode == op.ConstantSampler:
            return compute(self, step)
        output, location = self.output, self.location
        self.output, self.location = self.variables, None
        value = self.locals[step.result] = compute(self, step)
        self.output, self.location = output, location
        return value

    def _connect(self) -> None:
        for label, step in self.flow.unplaced.items():
            self.step = step
            raise InputError(f"id {label} is not a block of this function")
        self.location = None
        for step, phi, block in self.flow.phis:
            self.step = step
            self.flow.fill_phi(step, phi, block)
        for number, placeholder in self.placeholders.items():
            self.step = self.definitions[number][0]
            if final(self.locals[number]) is placeholder:
                raise InputError("it has no value but its own")
            placeholder.replacement = self.locals[number]

    def _tidy(self) -> None:
        function = self.function
        if self.debug is not None:
            self.debug.add_records(self.locals)
        function.blocks[0].instructions[:0] = self.variables
        if self.placeholders:
            apply_replacements(function)
        self.flow.group_addresses()
        for block in [] if self.keeps_lifetimes else function.blocks:
            set_instructions(block, [each for each in block.instructions if not _marks_lifetime(each)])
        if "dbg" in function.metadata:
            locate_calls(function)


def _computes_number(step: Step) -> bool:
    return shape_of(step.opcode).entry.category in ("Arithmetic", "Conversion")


def _marks_lifetime(instruction: Instruction) -> bool:
    return isinstance(instruction, Call) and is_lifetime_marker(instruction.callee)
