"""Entry points, with their interfaces and execution modes."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, MapdbError
from mapdb.generated import op
from mapdb.generated.enums import ExecutionMode, ExecutionModel
from mapdb.generated.metadata import HINTED_TYPES, KERNEL_MODES, STARTUP_LISTS
from mapdb.llvm.module import Function, Module
from mapdb.llvm.types import VectorType, scalar_of
from mapdb.llvm.values import MetadataNode
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, string_words
from mapdb.translate.to_spirv.declarations import Declaration, is_kernel
from mapdb.translate.to_spirv.kernels import function_in, listed_functions
from mapdb.translate.to_spirv.metadata import enumerant, enumerant_words, numbers_in, strings_in, takes_ids
from mapdb.translate.to_spirv.reach import Reach
from mapdb.translate.to_spirv.writer import Writer

# The attachments that OpString can carry, for runtimes that answer clGetKernelArgInfo from them.
_ARGUMENT_STRINGS: Final = ("kernel_arg_type", "kernel_arg_type_qual")


def write_entry_points(writer: Writer, module: Module, initialisers: dict[int, set[int]]) -> None:
    listed: dict[Function | None, list[MetadataNode]] = {}
    for node in module.metadata.get("spirv.ExecutionMode", []):
        listed.setdefault(function_in(node), []).append(node)
    startup = {
        function: mode for name, mode in STARTUP_LISTS.items() for function in listed_functions(module, name)
    }
    reach = Reach(list(writer.declarations.by_function.values()), initialisers)
    for function in module.functions:
        if is_kernel(function):
            modes = [[startup[function]]] if function in startup else []
            try:
                modes += _listed_modes(writer, listed.get(function, []))
                stated = [mode[0] for mode in modes]
                modes += [mode for mode in _attached_modes(function) if mode[0] not in stated]
                _write_entry_point(writer, writer.declarations.of(function), modes, reach)
            except MapdbError as error:
                raise error.within(f"function @{function.name}") from None


def _write_entry_point(writer: Writer, kernel: Declaration, modes: list[list[int]], reach: Reach) -> None:
    sections = writer.sections
    function = kernel.function
    operands = [ExecutionModel.Kernel, kernel.id, *string_words(function.name), *reach.interface(kernel)]
    sections.entry_points.append(Instruction(op.EntryPoint, 0, 0, operands))
    setting = sections.options.fp_contract
    forbidden = reach.could_be_contracted(kernel) if setting == "on" else setting == "off"
    # A default fast-math mode says whether to contract, and excludes saying so again.
    has_default = any(mode[0] == ExecutionMode.FPFastMathDefault for mode in modes)
    if forbidden and not has_default:
        modes = [[ExecutionMode.ContractionOff], *modes]
    for position, mode in enumerate(modes):
        if mode not in modes[:position]:
            entry = grammar.kind("ExecutionMode").entry(mode[0])
            opcode = op.ExecutionModeId if entry is not None and takes_ids(entry) else op.ExecutionMode
            sections.execution_modes.append(Instruction(opcode, 0, 0, [kernel.id, *mode]))
    if sections.options.preserve_argument_types:
        for name in _ARGUMENT_STRINGS:
            if name in function.metadata:
                listing = "".join([f"{text}," for text in strings_in(function.metadata[name])])
                sections.string(f"{name}.{function.name}.{listing}")


def _listed_modes(writer: Writer, nodes: list[MetadataNode]) -> list[list[int]]:
    modes: list[list[int]] = []
    for node in nodes:
        entry = enumerant("ExecutionMode", node.operands[1:])
        # A mode that an extension provides is a request, made only of devices that have the extension.
        optional = bool(entry.extensions) or entry.version == grammar.NOT_IN_CORE
        if optional and not writer.sections.allows("ExecutionMode", entry.number):
            writer.sections.options.warn(
                f"the execution mode {entry.name} is left out, since no allowed version or extension has it"
            )
        else:
            modes.append(enumerant_words(writer.types, entry, node.operands[2:]))
    return modes


def _attached_modes(function: Function) -> list[list[int]]:
    modes: list[list[int]] = []
    for name, mode in KERNEL_MODES.items():
        node = function.metadata.get(name)
        if node is None:
            continue
        entry = grammar.kind("ExecutionMode").entry(mode)
        assert entry is not None
        numbers = [_type_hint(node)] if mode == ExecutionMode.VecTypeHint else numbers_in(node)
        missing = len(entry.operands) - len(numbers)
        if not numbers or missing < 0:
            raise InputError(f"!{name} has {len(numbers)} numbers, and takes {len(entry.operands)}")
        modes.append([mode, *[number & 0xFFFFFFFF for number in numbers], *[1] * missing])
    return modes


def _type_hint(node: MetadataNode) -> int:
    sample = node.operands[0] if node.operands else None
    if sample is None or scalar_of(sample.type).keyword not in HINTED_TYPES:
        raise InputError("!vec_type_hint does not name a scalar or vector type")
    lanes = sample.type.length if isinstance(sample.type, VectorType) else 0
    return lanes << 16 | HINTED_TYPES[scalar_of(sample.type).keyword]
