format: 2
spirv_extension: SPV_INTEL_bfloat16_conversion
about: Conversions between floats and bfloats that are held in 16-bit integers.
capabilities:
  BFloat16ConversionINTEL: {written_as: Bfloat16ConversionINTEL}

chapter: Intel conversions
section: bfloat16 Conversions
extension: cl_intel_bfloat16_conversions
builtins:
- cl: vec(ushort, N) intel_convert_bfloat16{N}_as_ushort{N}(vec(float, N) source)
  for: {N: any_lanes}
  spv: if_allowed(ConvertFToBF16INTEL(source))

- cl: vec(float, N) intel_convert_as_bfloat16{N}_float{N}(vec(ushort, N) source)
  for: {N: any_lanes}
  spv: if_allowed(ConvertBF16ToFINTEL(source))
