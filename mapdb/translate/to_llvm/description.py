"""Describes the module as a whole: its target, source language and producer."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated.enums import SourceLanguage
from mapdb.generated.reverse import DATA_LAYOUTS, OPTIONAL_CORE_FEATURES, POINTER_WIDTHS, TRIPLES
from mapdb.llvm.module import Module
from mapdb.llvm.types import I16
from mapdb.llvm.values import ConstantInt
from mapdb.spirv import grammar
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.index import OPENCL_1_2, Index
from mapdb.translate.to_llvm.modes import allows_contraction

# A version's word is 100,000 times its major number plus 1,000 times its minor one.
_MAJOR: Final = 100_000
_MINOR: Final = 1_000
# OpenCL's environment gives each number a byte instead. None of these is a version in decimal.
_IN_BYTES: Final = (0x010000, 0x010100, 0x010200, 0x020000, 0x020100, 0x020200, 0x030000, 0x030100)


def empty_module(index: Index) -> Module:
    width = POINTER_WIDTHS.get(index.memory_model[0])
    if width is None:
        name = grammar.kind("AddressingModel").name_of(index.memory_model[0])
        raise UnsupportedError(f"OpenCL lacks the addressing model {name}", "OpMemoryModel")
    module = Module()
    module.triple, module.data_layout = TRIPLES[width], DATA_LAYOUTS[width]
    return module


def describe_module(context: Context) -> None:
    index, metadata = context.index, context.module.metadata
    metadata["spirv.MemoryModel"] = [context.node(*index.memory_model)]
    if allows_contraction(context):
        metadata["opencl.enable.FP_CONTRACT"] = []
    _describe_source(context)
    extensions = set(index.source_extensions)
    metadata["opencl.used.extensions"] = [context.node(*sorted(extensions - OPTIONAL_CORE_FEATURES))]
    metadata["opencl.used.optional.core.features"] = [
        context.node(*sorted(extensions & OPTIONAL_CORE_FEATURES))
    ]
    tool, version = ConstantInt(I16, index.generator >> 16), ConstantInt(I16, index.generator)
    metadata["spirv.Generator"] = [context.node(tool, version)]


def _describe_source(context: Context) -> None:
    metadata = context.module.metadata
    language, version = context.index.source
    if version & ~0xFF in _IN_BYTES and version % _MINOR:
        version = (version >> 16) * _MAJOR + (version >> 8 & 0xFF) * _MINOR
    major, minor = version // _MAJOR, version % _MAJOR // _MINOR
    metadata["spirv.Source"] = [context.node(language, version)]
    metadata["opencl.spir.version"] = [context.node(1, 2) if version <= OPENCL_1_2 else context.node(2, 0)]
    if language == SourceLanguage.CPP_for_OpenCL:
        # C++ for OpenCL 1.0 builds on OpenCL 2.0, and 2021 on OpenCL 3.0.
        metadata["opencl.cxx.version"] = [context.node(major, minor)]
        metadata["opencl.ocl.version"] = [context.node(2 if major == 1 else 3, 0)]
    elif language in (SourceLanguage.OpenCL_C, SourceLanguage.OpenCL_CPP):
        metadata["opencl.ocl.version"] = [context.node(major, minor)]
