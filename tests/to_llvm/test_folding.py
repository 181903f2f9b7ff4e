"""Constants are folded where specialisation asks for it, and nowhere else."""

from to_spirv.emitting import binary, function

import mapdb

SPECIALISED = "declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)\n"


def test_arithmetic_on_plain_constants_comes_back_as_it_went():
    body = """%sum = add i32 1, 2
    %less = icmp ult i32 3, 4
    %lane = extractelement <2 x i32> <i32 5, i32 6>, i32 1
    %chosen = select i1 %less, i32 %sum, i32 %lane
    ret i32 %chosen"""
    text = mapdb.to_llvm(binary(function(body, result="i32")))
    assert all(line.strip() in text for line in body.splitlines())


def test_what_follows_from_a_specialisation_constant_is_worked_out():
    body = """%n = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 7, i32 1)
    %sum = add i32 %n, 2
    %twice = mul i32 %sum, 2
    ret i32 %twice"""
    spirv = binary(SPECIALISED + function(body, result="i32"))
    assert "ret i32 6" in mapdb.to_llvm(spirv)
    assert "ret i32 24" in mapdb.to_llvm(spirv, spec_constants={7: 10})
