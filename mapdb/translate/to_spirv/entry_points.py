"""Entry points, with their interfaces and execution modes."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError
from mapdb.generated import op
from mapdb.generated.enums import ExecutionMode, ExecutionModel, StorageClass
from mapdb.generated.metadata import STARTUP_LISTS
from mapdb.llvm.module import Function, Module
from mapdb.llvm.values import ConstantInt, MetadataNode
from mapdb.spirv.module import Instruction, string_words, version_word
from mapdb.translate.bindings.availability import extensions_of, missing_flag
from mapdb.translate.bindings.lists import EXECUTION_MODES, listed_entry, read_item
from mapdb.translate.bindings.operands import Enumerant, takes_ids
from mapdb.translate.options import Options
from mapdb.translate.to_spirv.declarations import Declaration, bound_to, is_kernel
from mapdb.translate.to_spirv.decorations import operand_words
from mapdb.translate.to_spirv.kernels import function_in, listed_functions
from mapdb.translate.to_spirv.metadata import strings_in
from mapdb.translate.to_spirv.reach import Reach, VariableUses
from mapdb.translate.to_spirv.writer import Writer

# The attachments that OpString can carry, for runtimes that answer clGetKernelArgInfo from them.
_ARGUMENT_STRINGS: Final = ("kernel_arg_type", "kernel_arg_type_qual")


def has_relaxed_default(module: Module, options: Options) -> bool:
    if "SPV_KHR_float_controls2" not in options.extensions:
        return False
    # After the kernel, each lists its mode's number and operands. This mode's last one is its mask.
    modes = [
        [each.value for each in node.operands if isinstance(each, ConstantInt)]
        for node in module.metadata.get(EXECUTION_MODES, [])
    ]
    return any([mode[:1] == [ExecutionMode.FPFastMathDefault] and mode[-1] != 0 for mode in modes])


def write_entry_points(writer: Writer, module: Module) -> None:
    listed: dict[Function | None, list[MetadataNode]] = {}
    for node in module.metadata.get(EXECUTION_MODES, []):
        listed.setdefault(function_in(node), []).append(node)
    startup = {
        function: mode for name, mode in STARTUP_LISTS.items() for function in listed_functions(module, name)
    }
    reach = Reach(list(writer.declarations.by_function.values()))
    for function in module.functions:
        if is_kernel(function):
            modes = [_mode(startup[function])] if function in startup else []
            try:
                modes += _listed_modes(writer, listed.get(function, []))
                stated = [mode.number for mode in modes]
                for bound in bound_to(writer.sections, function):
                    if bound.kind == "ExecutionMode" and bound.number not in stated:
                        modes.append(bound)
                _write_entry_point(writer, writer.declarations.of(function), modes, reach)
            except MapdbError as error:
                raise error.within(f"function @{function.name}") from None
        elif function in listed:
            writer.sections.options.warn(
                f"@{function.name} is no kernel, so its execution modes are left out"
            )


def list_interfaces(writer: Writer, initialisers: dict[int, set[int]], version: int) -> None:
    """Adds the variables that each entry point uses: before SPIR-V 1.4, only its inputs and outputs."""
    if version < version_word(1, 4):
        initialisers = {
            each.result: set()
            for each in writer.sections.values
            if each.result in initialisers and each.operands[0] in (StorageClass.Input, StorageClass.Output)
        }
    uses = VariableUses(list(writer.declarations.by_function.values()), initialisers)
    for entry_point in writer.sections.entry_points:
        entry_point.operands += uses.of(entry_point.operands[1])


def _write_entry_point(writer: Writer, kernel: Declaration, modes: list[Enumerant], reach: Reach) -> None:
    sections = writer.sections
    function = kernel.function
    operands = [ExecutionModel.Kernel, kernel.id, *string_words(function.name)]
    sections.entry_points.append(Instruction(op.EntryPoint, 0, 0, operands))
    setting = sections.options.fp_contract
    forbidden = reach.could_be_contracted(kernel) if setting == "on" else setting == "off"
    # A default fast-math mode says whether to contract, and excludes saying so again.
    has_default = any(mode.number == ExecutionMode.FPFastMathDefault for mode in modes)
    if forbidden and not has_default:
        modes = [_mode(ExecutionMode.ContractionOff), *modes]
    written: list[list[int]] = []
    for mode in modes:
        words = [kernel.id, mode.number, *operand_words(writer.types, mode)]
        if words not in written:
            written.append(words)
            opcode = op.ExecutionModeId if takes_ids(mode) else op.ExecutionMode
            sections.execution_modes.append(Instruction(opcode, 0, 0, words))
    if sections.options.preserve_argument_types:
        for name in _ARGUMENT_STRINGS:
            if name in function.metadata:
                listing = "".join([f"{text}," for text in strings_in(function.metadata[name])])
                sections.string(f"{name}.{function.name}.{listing}")


def _mode(number: int) -> Enumerant:
    return Enumerant("ExecutionMode", number, [])


def _listed_modes(writer: Writer, nodes: list[MetadataNode]) -> list[Enumerant]:
    options = writer.sections.options
    modes: list[Enumerant] = []
    for node in nodes:
        entry = listed_entry("ExecutionMode", node.operands[1:])
        # A mode that an extension provides is a request, made only of devices that have the extension.
        flag = missing_flag(options, _mode(entry.number)) if extensions_of(entry) else ""
        if flag:
            options.warn(f"the execution mode {entry.name} is left out; {flag} keeps it")
        else:
            modes.append(read_item("ExecutionMode", node.operands[1:]))
    return modes
