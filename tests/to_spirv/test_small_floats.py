import pytest

import mapdb


@pytest.mark.parametrize(
    ("symbol", "extension", "encoding"),
    [
        ("_Z36__builtin_spirv_ConvertE2M1ToFP16EXTi", "SPV_EXT_ocp_microscaling_types", 4225),
        ("_Z38__builtin_spirv_ConvertE2M1ToFP16INTELi", "SPV_INTEL_float4", 6214),
    ],
)
def test_each_encoding_of_four_bits_keeps_its_own_name(symbol, extension, encoding):
    module = f"""target triple = "spir64"
    declare spir_func half @{symbol}(i4)
    define spir_func half @f(i4 %x) {{ %r = call spir_func half @{symbol}(i4 %x)  ret half %r }}"""
    spirv = mapdb.to_spirv(module, extensions=[extension, "SPV_INTEL_int4"])
    assert f" 4 {encoding} " in mapdb.spirv_to_text(spirv)
    assert f"@{symbol}(i4 %x)" in mapdb.to_llvm(spirv)
