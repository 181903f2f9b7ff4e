"""A module that breaks SPIR-V's rules gets a message that names the function and the instruction."""

import random
import struct

import pytest

import mapdb
from mapdb.llvm.printer import print_module
from mapdb.spirv.binary import read_binary
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.raising import raise_spv_ir
from mapdb.translate.to_llvm.converter import convert_module
from mapdb.translate.to_llvm.index import Index
from support.assembly import converted, function

PARAMETERS = "i32 n, f32 x, p_i32 p, v2f32 v, bool b"


@pytest.mark.parametrize(
    ("body", "instruction", "cause"),
    [
        ("%r = OpIAdd %i32 %n %x", "IAdd", "is float, but must be i32"),
        ("%r = OpIAdd %f32 %x %x", "IAdd", "result type is float, but must be an integer"),
        ("%r = OpFAdd %f32 %x %f32", "FAdd", "is not a value"),
        ("%r = OpFAdd %f32 %x %entry", "FAdd", "is not a value"),
        ("%r = OpIAdd %i32 %r %n", "IAdd", "used before it is defined"),
        ("%r = OpIEqual %i32 %n %n", "IEqual", "must be i1"),
        ("%i = OpBitcast %v2i32 %v\n%r = OpAny %bool %i", "Any", "must be a Boolean"),
        ("%r = OpLoad %i32 %n", "Load", "must be a pointer"),
        ("OpStore %p %x", "Store", "type of its pointer"),
        ("%r = OpCompositeExtract %f32 %v 2", "CompositeExtract", "has no member 2"),
        ("%r = OpVectorShuffle %v2f32 %v %v 0 4", "VectorShuffle", "picks component 4"),
        ("%r = OpCompositeConstruct %v2f32 %x", "CompositeConstruct", "has 1 constituents"),
        ("%r = OpBitcast %i64 %x", "Bitcast", "of one size"),
        ("%r = OpSelect %f32 %n %x %x", "Select", "must be a Boolean"),
        ("%r = OpAccessChain %p_i32 %p %c0", "AccessChain", "not a vector, an array or a struct"),
        ("%r = OpFunctionCall %void %f %n", "FunctionCall", "passes 1 arguments"),
        ("%r = OpFunctionCall %void %n", "FunctionCall", "is not a function"),
        ("%r = OpLoad %i32 %p Aligned 3", "Load", "not a power of two"),
        ("%r = OpVariable %g_i32 CrossWorkgroup", "Variable", "storage class Function"),
        ("%r = OpTypeSampler", "TypeSampler", "cannot stand inside a block"),
        ("OpBranch %c1", "Branch", "is not a block"),
        ("OpBranch %entry", "Branch", "first block"),
        ("OpReturnValue %n", "ReturnValue", "must be void"),
        ("OpSwitch %n %end 1 %end 1 %end\n%end = OpLabel", "Switch", "two cases for 1"),
        ("OpBranch %end\n%end = OpLabel\n%r = OpPhi %i32 %n %end", "Phi", "not a block that branches here"),
        ("OpBranch %end\n%end = OpLabel\n%r = OpPhi %i32", "Phi", "values for 0 blocks, but 1"),
    ],
)
def test_a_broken_instruction_is_named(body, instruction, cause):
    with pytest.raises(mapdb.InputError, match=rf"function f: (%\d+ = )?Op{instruction}: .*{cause}"):
        converted(body, PARAMETERS)


@pytest.mark.parametrize(
    ("declaration", "cause"),
    [
        ("%t = OpTypeArray %i32 %i32", "not an integer constant"),
        ("%t = OpTypeArray %void %c1", "void has no size"),
        ("%t = OpTypeVector %v2f32 2", "must be a scalar"),
        ("%t = OpTypeStruct %c1", "is not a type"),
        ("%k = OpConstantTrue %i32", "must be i1"),
        ("%k = OpConstantComposite %v2f32 %c1 %c2", "constituent 0 is i32"),
        ("%v = OpVariable %i32 CrossWorkgroup", "must be a pointer"),
        ("%v = OpVariable %g_f32 CrossWorkgroup %c1", "is i32, but must be float"),
    ],
)
def test_a_broken_declaration_is_named(declaration, cause):
    with pytest.raises(mapdb.InputError, match=rf"%\d+ = {declaration.split()[2]}: .*{cause}"):
        converted("", declarations=declaration)


def test_a_changed_word_gives_a_translation_or_a_message():
    body = """%local = OpVariable %p_s Function %constant
        %member = OpInBoundsAccessChain %p_v2f32 %local %c1
        OpStore %member %v Aligned 8
        OpCopyMemory %member %member
        %sum = OpFMod %v2f32 %v %v
        %mixed = OpVectorShuffle %v3f32 %sum %v 0 3 1
        %root = OpExtInst %f32 %std sqrt %x
        %old = OpAtomicIAdd %i32 %p %c1 %c0 %twice
        OpSwitch %old %end 4 %loop
        %loop = OpLabel
        %count = OpPhi %i32 %n %entry %next %loop
        %next = OpShiftLeftLogical %i32 %count %c1
        %again = OpFunctionCall %void %f %next %root %p %sum %b
        OpLoopMerge %end %loop PartialCount 2
        OpBranchConditional %b %loop %end
        %end = OpLabel"""
    declarations = """%s = OpTypeStruct %i32 %v2f32
        %p_s = OpTypePointer Function %s
        %zeros = OpConstantNull %v2f32
        %twice = OpSpecConstantOp %i32 IMul %c2 %c3
        %constant = OpSpecConstantComposite %s %twice %zeros"""
    data = function(body, PARAMETERS, declarations=declarations)
    words = list(struct.unpack(f"<{len(data) // 4}I", data))
    chance, outcomes = random.Random(1), set()
    for _ in range(400):
        changed = words.copy()
        changed[-chance.randrange(1, 160)] = chance.randrange(words[3])
        try:
            options = Options()
            module = convert_module(Index(read_binary(struct.pack(f"<{len(words)}I", *changed))), options)
            raise_spv_ir(module, options)
            outcomes.add("define" in print_module(module, options.dialect))
        except mapdb.MapdbError as error:
            outcomes.add(type(error))
    assert {True, mapdb.InputError} <= outcomes
