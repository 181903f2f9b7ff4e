"""Carries out a request on one input."""

from __future__ import annotations

import os

from mapdb.errors import MapdbError, OptionError
from mapdb.files import input_name, read_input, write_output
from mapdb.spirv.binary import write_binary
from mapdb.spirv.grammar import InUse
from mapdb.translate import pipeline
from mapdb.translate.options import Options

from .request import Request


def run_one(request: Request, paths: tuple[str, str]) -> tuple[int, list[str]]:
    """The exit status, and the messages to print."""
    source, target = paths
    options = request.options.copy()
    try:
        write_output(target, _placed_output(request, source, options))
    except MapdbError as error:
        return 2 if isinstance(error, OptionError) else 1, [f"error: {error}"]
    return 0, [f"warning: {input_name(source)}: {warning}" for warning in options.warnings]


def _placed_output(request: Request, source: str, options: Options) -> bytes | str:
    data = read_input(source)
    try:
        with InUse(options.grammar):
            return _output(request, data, options)
    except Exception as error:
        if os.environ.get("MAPDB_TRACEBACK"):
            import traceback

            traceback.print_exc()
        raise pipeline.as_mapdb_error(error).within(input_name(source)) from None


def _output(request: Request, data: bytes, options: Options) -> bytes | str:
    if request.action == "s":
        data = write_binary(pipeline.llvm_to_spirv(data, options))
    if request.suffix.endswith(".ll"):
        return pipeline.spirv_to_llvm(data, options)
    if request.suffix.endswith(".bc"):
        return pipeline.spirv_to_bitcode(data, options)
    if request.action:
        from mapdb.spirv.reading import read_spirv

        module = read_spirv(data)
    else:
        module = pipeline.llvm_to_spirv(data, options)
    if request.suffix == ".spv":
        return write_binary(module)
    if request.suffix == ".spt":
        from mapdb.spirv.text import write_text

        return write_text(module)
    if request.suffix == ".spvasm":
        from mapdb.spirv.assembly.printing import write_assembly

        return write_assembly(module)
    from . import listings

    return listings.spec_constants(module) if request.action == "spec-const-info" else listings.report(module)
