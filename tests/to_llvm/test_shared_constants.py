"""A small module may name one constant very many times."""

import pytest

import mapdb
from mapdb.translate.options import Options
from mapdb.translate.pipeline import spirv_to_bitcode
from support.assembly import module


def test_bitcode_shares_what_text_refuses_to_repeat():
    doublings = "\n".join(
        f"%t{n + 1} = OpTypeArray %t{n} %c2\n%v{n + 1} = OpConstantComposite %t{n + 1} %v{n} %v{n}"
        for n in range(20)
    )
    start = "%t0 = OpTypeVector %i32 8\n%v0 = OpConstantComposite %t0" + " %c1" * 8
    end = "%p = OpTypePointer CrossWorkgroup %t20\n%g = OpVariable %p CrossWorkgroup %v20"
    spirv = module(declarations=f"{start}\n{doublings}\n{end}")
    assert len(spirv_to_bitcode(spirv, Options())) < 10_000
    with pytest.raises(mapdb.LimitError, match="write bitcode"):
        mapdb.to_llvm(spirv)
