# Floating-point formats that LLVM has no type for. It holds their bits in integers, and converts them by
# calling functions such as __builtin_spirv_Convert<format>To<format>EXT.
format: 1
correspondences:
  encodings:
    about: The encoding of each small format, by its name in a conversion.
    keys: text
    values: FPEncoding
    pairs:
      E4M3: Float8E4M3EXT
      E5M2: Float8E5M2EXT
      E2M1: Float4E2M1EXT
      E2M1INTEL: Float4E2M1INTEL
      E2M3: Float6E2M3EXT
      E3M2: Float6E3M2EXT
      E8M0: Float8UnsignedE8M0EXT
      MXInt8: MXInt8EXT
  widths:
    about: The bits of each small format.
    keys: text
    values: number
    forward: {E4M3: 8, E5M2: 8, E2M1: 4, E2M1INTEL: 4, E2M3: 6, E3M2: 6, E8M0: 8, MXInt8: 8}
  ordinary_formats:
    about: The LLVM type of each other float that a conversion can name. An integer is named as Int4 or UInt8.
    keys: text
    values: text
    reverse: {FP16: half, BF16: bfloat, FP32: float, FP64: double}
  conversion_verbs:
    about: How the function's name begins. A float that saturates adds Clamp in front.
    keys: Op
    values: text
    forward:
      FConvert: Convert
      SConvert: Convert
      ConvertSToF: Convert
      ConvertUToF: Convert
      ConvertFToS: Convert
      ConvertFToU: Convert
      StochasticRoundFToFINTEL: StochasticRound
      ClampConvertFToFINTEL: ClampConvert
      ClampConvertFToSINTEL: ClampConvert
      ClampStochasticRoundFToFINTEL: ClampStochasticRound
      ClampStochasticRoundFToSINTEL: ClampStochasticRound
