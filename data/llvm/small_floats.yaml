# Floating-point formats that LLVM has no type for. It holds their bits in integers, and converts them by
# calling __builtin_spirv_Convert<format>To<format>EXT.
format: 1
correspondences:
  encodings:
    about: The encoding of each small format, by its name in a conversion.
    keys: text
    values: FPEncoding
    pairs: {E4M3: Float8E4M3EXT, E5M2: Float8E5M2EXT, E2M1: Float4E2M1EXT, E2M1INTEL: Float4E2M1INTEL}
  widths:
    about: The bits of each small format.
    keys: text
    values: number
    forward: {E4M3: 8, E5M2: 8, E2M1: 4, E2M1INTEL: 4}
  ordinary_formats:
    about: The LLVM type of each other format that a conversion can name.
    keys: text
    values: text
    pairs: {FP16: half, BF16: bfloat, FP32: float, FP64: double}
