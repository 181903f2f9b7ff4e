"""Turns `__spirv_*` calls into SPIR-V instructions, and `__spirv_BuiltIn*` into builtin variables."""

from __future__ import annotations

from mapdb.llvm.builder import Builder
from mapdb.llvm.cleanup import drop_unused, remove_unused
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Function, Global, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import I1, IntegerType, Type, scalar_of
from mapdb.llvm.values import Value
from mapdb.spirv.module import version_word
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.calls import CallLowering, accepts
from mapdb.translate.spv_ir.names import PREFIX, Meaning, builtin_of, meaning_of, plain_name
from mapdb.translate.spv_ir.texels import MASK_POSITIONS, stated_extension
from mapdb.translate.spv_ir.typed_names import entries_by_typed_name
from mapdb.translate.spv_ir.variables import mark_variables, read_variable


def lower_spv_ir(module: Module, options: Options) -> None:
    """A function with a body, or with a name or parameters that fit no instruction, stays a call."""
    mark_variables(module)
    lowering = _Lowering(module, options)
    for function in module.functions:
        if function.blocks:
            continue
        if PREFIX in function.name:
            lowering.recognise(function)
        elif "." in function.name and not function.name.startswith("llvm."):
            lowering.recognise_typed_name(function)
    declarations: set[Global] = {*lowering.instructions, *lowering.variables}
    if not declarations:
        return
    for function in module.functions:
        lowering.rewrite(function)
        drop_unused(function, lowering.maybe_unused)
        lowering.maybe_unused.clear()
    remove_unused(module, declarations)


class _Lowering(Rewriter):
    __slots__ = ("extends_texels", "instructions", "maybe_unused", "module", "structs", "variables")

    def __init__(self, module: Module, options: Options) -> None:
        self.module = module
        self.extends_texels = options.max_version >= version_word(1, 4)
        self.structs: dict[str, Type] = {struct.name: struct for struct in module.structs}
        self.instructions: dict[Function, CallLowering] = {}
        self.variables: dict[Function, int] = {}
        # Bools widened for a call, which may turn out to be needed only as bools.
        self.maybe_unused: set[Value] = set()

    def recognise(self, function: Function) -> None:
        name = plain_name(function.name)
        builtin = builtin_of(name)
        meaning = meaning_of(name)
        parameters = function.signature.parameters
        if builtin >= 0:
            if len(parameters) < 2 and all(isinstance(each, IntegerType) for each in parameters):
                self.variables[function] = builtin
        elif meaning is not None and accepts(meaning, function):
            call = self.instructions[function] = CallLowering(
                meaning, function, self.structs, self.maybe_unused
            )
            if self.extends_texels and meaning.opcode in MASK_POSITIONS:
                call.texel_extension = stated_extension(meaning.opcode, function.name)

    def recognise_typed_name(self, function: Function) -> None:
        entry = entries_by_typed_name().get(function.name.partition(".")[0])
        if entry is not None and accepts(Meaning(entry), function):
            self.instructions[function] = CallLowering(
                Meaning(entry), function, self.structs, self.maybe_unused
            )

    def wants(self, instruction: Instruction) -> bool:
        if isinstance(instruction, Call):
            return instruction.callee in self.instructions or instruction.callee in self.variables
        return instruction.op == "trunc" and instruction.operands[0].replacement in self.maybe_unused

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        if not isinstance(instruction, Call):
            widened = instruction.operands[0]
            assert isinstance(widened, Instruction)
            return widened.operands[0] if scalar_of(instruction.type) is I1 else instruction
        callee = instruction.callee
        assert isinstance(callee, Function)
        if callee in self.variables:
            return read_variable(builder, self.module, self.variables[callee], instruction)
        return self.instructions[callee].lower(builder, instruction)
