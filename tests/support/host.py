"""Runs LLVM IR on this machine with llvmlite, before and after legalisation."""

import ctypes
import re
import sys

import llvmlite.binding as llvm

from mapdb.generated.dialects import DEFAULT_DIALECT
from mapdb.llvm.builder import Builder
from mapdb.llvm.flow import predecessors
from mapdb.llvm.instructions import SpirvInstruction
from mapdb.llvm.intrinsics import type_suffix
from mapdb.llvm.module import Function
from mapdb.llvm.printer import print_module, type_text
from mapdb.llvm.reading import read_module
from mapdb.llvm.rewriting import apply_replacements
from mapdb.llvm.types import I1, function_of, integer, scalar_width, shaped_like
from mapdb.llvm.values import ConstantInt
from mapdb.spirv import grammar
from mapdb.translate.freezing import remove_freezes
from mapdb.translate.legalise.detection import SUSPECT_OPS, needs_expansion
from mapdb.translate.legalise.lanes import pair
from mapdb.translate.legalise.passes import legalise
from mapdb.translate.legalise.sizes import AllowedSizes
from mapdb.translate.options import Options

HEADER = """
target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
target triple = "spir64"
"""
FALSE = ConstantInt(I1, 0)
# The LLVM intrinsic that does what a SPIR-V instruction does, and its further operands.
MODELS = {
    "BitCount": ("ctpop",),
    "BitReverse": ("bitreverse",),
    "ConvertFToS": ("fptosi.sat",),
    "ConvertFToU": ("fptoui.sat",),
    "IsInf": ("is.fpclass", ConstantInt(integer(32), 516)),
    "IsNan": ("is.fpclass", ConstantInt(integer(32), 3)),
    "IsNormal": ("is.fpclass", ConstantInt(integer(32), 264)),
    "clz": ("ctlz", FALSE),
    "ctz": ("cttz", FALSE),
    "fmax": ("maxnum",),
    "fmin": ("minnum",),
    "mad": ("fmuladd",),
    "s_abs": ("abs", FALSE),
    **{f"{sign}_{name}_sat": (f"{sign}{name}.sat",) for sign in "su" for name in ("add", "sub")},
}


class Modeller:
    """Puts LLVM in the place of the SPIR-V instructions that legalisation makes."""

    def __init__(self, module):
        self.module = module

    def rewrite(self, function):
        for block in function.blocks:
            builder = Builder([])
            for instruction in block.instructions:
                if isinstance(instruction, SpirvInstruction):
                    instruction.replacement = self.replace(builder, instruction)
                else:
                    builder.output.append(instruction)
            block.instructions = builder.output
        apply_replacements(function)

    def replace(self, builder, instruction):
        type, operands = instruction.type, instruction.operands
        name = grammar.instruction(instruction.opcode, instruction.extended).name
        if name.startswith("Lifetime"):
            return None
        if name == "VectorExtractDynamic":
            return builder.extract_element(*operands)
        if name == "CompositeConstruct":
            return pair(builder, type, *operands)
        if name == "CopyMemorySized":
            return self.call(builder, "memcpy", type, [*operands[:3], FALSE])
        if name == "rotate":
            return self.call(builder, "fshl", type, [operands[0], *operands])
        if name.endswith("mul_hi"):
            double = shaped_like(type, integer(2 * scalar_width(type)))
            product = builder.binary(
                "mul", *[builder.resize(each, double, name[0] == "s") for each in operands]
            )
            return builder.resize(builder.binary("lshr", product, scalar_width(type)), type)
        intrinsic, *further = MODELS.get(name, (name,))
        return self.call(builder, intrinsic, type, operands + further)

    def call(self, builder, intrinsic, type, operands):
        # LLVM corrects the suffixes; they need only be distinct.
        types = tuple(operand.type for operand in operands)
        name = ".".join(["llvm", intrinsic, *[type_suffix(each, False) for each in (*types, type)]])
        if name not in self.module.symbols:
            self.module.add(Function(function_of(type, types), name))
        return builder.call(self.module.symbols[name], operands)


def legalised_module(text, **settings):
    options = Options()
    for name, value in settings.items():
        setattr(options, name, value)
    module = read_module(HEADER + text)
    remove_freezes(module, options)
    legalise(module, options)
    return module, options


def faults(module):
    """What is left that SPIR-V lacks."""
    found = []
    types = [variable.value_type for variable in module.variables]
    for function in module.functions:
        types.append(function.signature)
        for instruction in [each for block in function.blocks for each in block.instructions]:
            types += [instruction.subject or instruction.type, *[each.type for each in instruction.operands]]
            if instruction.op in SUSPECT_OPS and needs_expansion(instruction):
                found.append(instruction.op)
    return found + [type_text(type) for type in AllowedSizes(Options()).odd_within(types)]


def modelled(module):
    """The module's text, with its SPIR-V instructions modelled in LLVM."""
    for function in list(module.functions):
        Modeller(module).rewrite(function)
        for block, sources in predecessors(function).items():
            for phi in [each for each in block.instructions if each.op == "phi"]:
                # LLVM wants a value for each edge, where SPIR-V wants one for each block.
                incoming = dict(zip(phi.operands[1::2], phi.operands[::2], strict=True))
                assert len(phi.operands) == 2 * len(set(sources))
                phi.operands = [each for source in sources for each in (incoming[source], source)]
    return print_module(module, DEFAULT_DIALECT)


class Program:
    """Compiled functions whose parameters are all pointers."""

    def __init__(self, text):
        llvm.initialize_native_target()
        llvm.initialize_native_asmprinter()
        if sys.platform == "linux":
            # Division of 128-bit integers compiles to calls of this library.
            llvm.load_library_permanently("libgcc_s.so.1")
        module = llvm.parse_assembly(re.sub(r"\bspir_func\b|target datalayout.*|target triple.*", "", text))
        module.verify()
        machine = llvm.Target.from_default_triple().create_target_machine(opt=0)
        self.engine = llvm.create_mcjit_compiler(module, machine)
        self.engine.finalize_object()

    def run(self, name, *buffers):
        """Gives what each buffer holds afterwards."""
        address = self.engine.get_function_address(name)
        copies = [ctypes.create_string_buffer(buffer, len(buffer)) for buffer in buffers]
        ctypes.CFUNCTYPE(None, *[ctypes.c_void_p] * len(copies))(address)(*copies)
        return [copy.raw for copy in copies]
