"""Says whether each kernel of a user's module can run on a device."""

import os
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import takewhile

from mapdb.devices.contents import source_name
from mapdb.devices.device import Device, Gap
from mapdb.devices.profiles import device_named
from mapdb.devices.verdicts import Lack, Verdict, judge_module, verdict_of
from mapdb.errors import UnsupportedError
from mapdb.generated.dwarf import DI_SP_FLAG, DW_LANG
from mapdb.hosting import public
from mapdb.llvm import module as llvm
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.values import MetadataNode
from mapdb.lookup.store import Store
from mapdb.lookup.trials import remedy_in
from mapdb.mangling.demangle import demangle
from mapdb.spirv.binary import is_binary
from mapdb.spirv.grammar import InUse
from mapdb.spirv.module import Module
from mapdb.spirv.reading import read_spirv
from mapdb.spirv.text import is_text
from mapdb.tables.sources import Sources
from mapdb.translate import pipeline, settings
from mapdb.translate.device.choosing import aim_at
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.names import plain_name
from mapdb.translate.steps import run_steps

Path = str | os.PathLike[str]
WHOLE_MODULE = "(the whole module)"


@dataclass(frozen=True, slots=True)
class _Origin:
    """Where an LLVM instruction comes from. `builtin` is what it calls, if that has no body."""

    builtin: str | None
    function: str
    file: str | None
    line: int | None


@public
def check_device(
    module: bytes | bytearray | memoryview | str, device: Path, *, tables: Path | Iterable[Path] = ()
) -> list[Verdict]:
    """What `mapdb audit --device` says of each kernel in LLVM IR or SPIR-V."""
    paths = [os.fspath(each) for each in ([tables] if isinstance(tables, str | os.PathLike) else tables)]
    data = module.encode("utf-8", "surrogateescape") if isinstance(module, str) else bytes(memoryview(module))
    profile = device_named(os.fspath(device))
    with closing(Store(Sources(paths))) as store:
        try:
            return judge_kernels(data, profile, store, paths)
        except Exception as error:
            raise pipeline.as_mapdb_error(error) from None


def judge_kernels(data: bytes, device: Device, store: Store, tables: Sequence[str]) -> list[Verdict]:
    """SPIR-V is judged as it is, and LLVM IR as `mapdb-spirv --device` translates it."""
    options = Options()
    settings.use_tables(options, list(tables))

    def judge_import(symbol: str) -> Gap:
        return _gap_in_import(symbol, device, store)

    with InUse(options.grammar):
        if is_binary(data) or is_text(data):
            return judge_module(read_spirv(data), device, judge_import)
        aim_at(device, options, [])
        try:
            spirv, origins = _translated(data, options)
            verdicts = judge_module(spirv, device, judge_import)
        except UnsupportedError as error:
            return [verdict_of(WHOLE_MODULE, [Lack("no", "a translation to SPIR-V", str(error))])]
    return [verdict_of(each.kernel, [_traced(lack, origins) for lack in each.lacks]) for each in verdicts]


def _gap_in_import(symbol: str, device: Device, store: Store) -> Gap:
    name = plain_name(symbol)
    extensions = store.texts(
        "SELECT opencl_extension FROM overloads WHERE symbol = ? UNION ALL "
        "SELECT opencl_extension FROM kept_imports WHERE ? GLOB names",
        *(symbol, name),
    )
    for extension in filter(None, extensions):
        if device.has(extension) is False:
            return Gap(extension, "a builtin that the driver must supply", True)
    return Gap(f"a definition of {name}", "an import, which the driver or another module must supply", False)


def _translated(data: bytes, template: Options) -> tuple[Module, list[_Origin]]:
    """Up to where the translator would refuse. If a step needs more than the device offers, it gets that."""
    reading, *steps = takewhile(lambda step: step is not pipeline.REFUSE_FOR_DEVICE, pipeline.TO_SPIRV)
    while True:
        options = template.copy()
        module = run_steps([reading], data, options)
        origins = _number_instructions(module)
        try:
            spirv: Module = run_steps(steps, module, options)
        except UnsupportedError as error:
            version, extensions = remedy_in(error)
            if extensions and extensions[0] not in template.extensions:
                template.extensions = settings.allowed_extensions(
                    [f"+{extensions[0]}"], template.extensions, template.grammar
                )
            elif version and settings.version_named(version) > template.max_version:
                template.max_version = settings.version_named(version)
            else:
                raise
        else:
            spirv.version = max(spirv.version, options.min_version)
            return spirv, origins


def _number_instructions(module: llvm.Module) -> list[_Origin]:
    """Replaces the debug information with lines that count the instructions from 1.

    Every step keeps lines, so the line of a SPIR-V instruction then says which of LLVM's it was made of.
    """
    origins: list[_Origin] = []
    file = _node("DIFile", filename="origins")
    unit = _node("DICompileUnit", file=file, language=DW_LANG["DW_LANG_OpenCL"])
    module.metadata["llvm.dbg.cu"] = [unit]
    for variable in module.variables:
        variable.metadata.pop("dbg", None)
    for function in module.functions:
        scope = _node("DISubprogram", file=file, unit=unit, spFlags=DI_SP_FLAG["DISPFlagDefinition"])
        function.metadata["dbg"] = scope
        for block in function.blocks:
            block.records = None
            for instruction in block.instructions:
                origins.append(_origin(instruction, function))
                location = _node("DILocation", line=len(origins), scope=scope)
                instruction.metadata = (instruction.metadata or {}) | {"dbg": location}
    return origins


def _node(kind: str, **fields: int | str | MetadataNode) -> MetadataNode:
    node = MetadataNode([], kind)
    node.fields.update(fields)
    return node


def _origin(instruction: Instruction, function: llvm.Function) -> _Origin:
    callee = instruction.callee if isinstance(instruction, Call) else None
    is_builtin = isinstance(callee, llvm.Function) and not callee.blocks
    builtin = str(demangle(callee.name) or callee.name) if callee and is_builtin else None
    location = (instruction.metadata or {}).get("dbg")
    scope = location.child("scope") if location else None
    file = scope.child("file") if scope else None
    if not (location and file and location.number("line")):
        return _Origin(builtin, source_name(function.name), None, None)
    # After inlining, the line is in another function than the instruction.
    while scope and scope.kind != "DISubprogram":
        scope = scope.child("scope")
    name = (scope.text("name") if scope else "") or function.name
    return _Origin(builtin, source_name(name), file.text("filename"), location.number("line"))


def _traced(lack: Lack, origins: list[_Origin]) -> Lack:
    if not lack.line:
        return replace(lack, source_file=None)
    origin = origins[lack.line - 1]
    needed_by = origin.builtin or lack.needed_by
    return replace(
        lack, needed_by=needed_by, function=origin.function, source_file=origin.file, line=origin.line
    )
