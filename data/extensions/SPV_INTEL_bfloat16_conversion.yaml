format: 2
spirv_extension: SPV_INTEL_bfloat16_conversion
about: Conversions between floats and bfloats that are held in 16-bit integers.
capabilities:
  BFloat16ConversionINTEL: {written_as: Bfloat16ConversionINTEL}
