"""The Python API of the translator. It prints nothing, and is safe in threads."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import nullcontext
from typing import TypeVar

from mapdb.generated.dialects import DEFAULT_DIALECT
from mapdb.hosting import collector_paused, public
from mapdb.spirv.binary import write_binary
from mapdb.spirv.grammar import InUse
from mapdb.spirv.reading import read_spirv
from mapdb.translate import pipeline, settings
from mapdb.translate.options import Options

Path = str | os.PathLike[str]
Source = bytes | bytearray | memoryview | str
Result = TypeVar("Result")

# In a module of this size or more, searching its objects for cycles can take longer than translating it.
_LARGE_BYTES = 50_000


@public
def to_spirv(
    llvm: Source,
    *,
    max_version: str = "1.6",
    extensions: Iterable[str] = (),
    fp_contract: str = "on",
    unknown_intrinsics: Iterable[str] = (),
    opencl_std: bool = True,
    fmuladd_as_mad: bool = True,
    mem2reg: bool = False,
    linkable: bool = False,
    function_address_space: bool = False,
    device: Path | None = None,
    preserve_argument_types: bool = False,
    preserve_auxdata: bool = False,
    debug_format: str = "ocl-100",
    extra_debug_operations: bool = False,
    exact_debug_info: bool = False,
    llvm_bin: Path | None = None,
    tables: Path | Iterable[Path] = (),
    on_warning: Callable[[str], object] | None = None,
) -> bytes:
    """Translates LLVM IR, as text or bitcode, to a SPIR-V binary."""
    changes = _changes(extensions)
    options = _options(max_version, changes, llvm_bin, tables)
    if device is not None:
        settings.use_device(options, os.fspath(device), changes)
    options.preserve_argument_types = preserve_argument_types
    options.preserve_auxdata = preserve_auxdata
    options.fp_contract = settings.chosen("fp_contract", fp_contract, settings.FP_CONTRACTS)
    options.unknown_intrinsics = tuple(_listed(unknown_intrinsics))
    options.debug_format = settings.chosen("debug_format", debug_format, settings.DEBUG_FORMATS)
    options.extra_debug_operations = extra_debug_operations
    options.exact_debug_info = exact_debug_info
    options.promote_variables = mem2reg
    options.linkable = linkable
    options.function_address_space = function_address_space
    options.fmuladd_as_mad = opencl_std and fmuladd_as_mad
    with InUse(options.grammar):
        spirv = _guarded(lambda data: write_binary(pipeline.llvm_to_spirv(data, options)), llvm)
    _report(options, on_warning)
    return spirv


@public
def to_llvm(
    spirv: Source,
    *,
    target_env: str = "CL1.2",
    dialect: str = DEFAULT_DIALECT.name,
    builtin_format: str = "function",
    argument_names: bool = False,
    function_address_space: bool = False,
    spec_constants: Mapping[int, int | float] | None = None,
    max_version: str = "1.6",
    extensions: Iterable[str] = (),
    preserve_argument_types: bool = False,
    preserve_auxdata: bool = False,
    llvm_bin: Path | None = None,
    tables: Path | Iterable[Path] = (),
    on_warning: Callable[[str], object] | None = None,
) -> str:
    """Translates SPIR-V, as a binary or llvm-spirv's text, to the text of a verified LLVM module."""
    options = _options(max_version, extensions, llvm_bin, tables)
    options.preserve_argument_types = preserve_argument_types
    options.preserve_auxdata = preserve_auxdata
    options.target_env = settings.chosen("target_env", target_env, settings.TARGET_ENVS)
    options.dialect = settings.dialect_named(dialect)
    options.builtin_format = settings.chosen("builtin_format", builtin_format, settings.BUILTIN_FORMATS)
    options.argument_names = argument_names
    options.function_address_space = function_address_space
    options.spec_values = {spec_id: ("", value) for spec_id, value in (spec_constants or {}).items()}
    text = _guarded(lambda data: pipeline.spirv_to_llvm(data, options), spirv)
    _report(options, on_warning)
    return text


@public
def spirv_to_text(spirv: Source, *, tables: Path | Iterable[Path] = ()) -> str:
    """Rewrites SPIR-V in llvm-spirv's text form."""
    from mapdb.spirv.text import write_text

    with _grammar_of(tables):
        return _guarded(lambda data: write_text(read_spirv(data)), spirv)


@public
def spirv_to_binary(spirv: Source, *, tables: Path | Iterable[Path] = ()) -> bytes:
    """Rewrites SPIR-V as a little-endian binary."""
    with _grammar_of(tables):
        return _guarded(lambda data: write_binary(read_spirv(data)), spirv)


@public
def llvm_to_bitcode(text: str, *, llvm_bin: Path | None = None) -> bytes:
    """Assembles the text that `to_llvm` gives."""
    from mapdb.llvm.bitcode import assemble

    return _guarded(lambda _: assemble(text, None if llvm_bin is None else os.fspath(llvm_bin)), text)


def _options(
    max_version: str,
    extensions: Iterable[str],
    llvm_bin: Path | None,
    tables: Path | Iterable[Path],
) -> Options:
    options = Options()
    options.max_version = settings.version_named(max_version)
    settings.use_tables(options, _listed(tables))
    settings.allow_extensions(options, _changes(extensions))
    options.llvm_bin = None if llvm_bin is None else os.fspath(llvm_bin)
    return options


def _grammar_of(tables: Path | Iterable[Path]) -> InUse:
    options = Options()
    settings.use_tables(options, _listed(tables))
    return InUse(options.grammar)


def _changes(extensions: Iterable[str]) -> list[str]:
    return [name if name.startswith(("+", "-")) else f"+{name}" for name in _listed(extensions)]


def _listed(values: Path | Iterable[Path]) -> list[str]:
    return [os.fspath(values)] if isinstance(values, str | os.PathLike) else [os.fspath(v) for v in values]


def _guarded(work: Callable[[bytes | str], Result], source: Source) -> Result:
    if not isinstance(source, Source):
        raise TypeError(f"expected a module's contents as bytes or str, not {type(source).__name__}")
    try:
        with collector_paused() if len(source) >= _LARGE_BYTES else nullcontext():
            return work(source if isinstance(source, bytes | str) else bytes(source))
    except Exception as error:
        failure = pipeline.as_mapdb_error(error)
        raise failure from failure.__cause__


def _report(options: Options, on_warning: Callable[[str], object] | None) -> None:
    if on_warning is not None:
        for warning in options.warnings:
            on_warning(warning)
