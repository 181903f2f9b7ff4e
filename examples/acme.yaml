# yaml-language-server: $schema=tables.schema.json
format: 1
chapter: Acme
extension: cl_acme_math
builtins:
# 1 / sqrt(|x|). This asks more of the instruction than rsqrt's own row does, so it wins on the way back.
- cl: T acme_abs_rsqrt(T x)
  for: {T: floatn}
  spv: std.rsqrt(std.fabs(x))

# How many bits differ.
- cl: T acme_hamming(T a, T b)
  for: {T: [uintn, ulongn]}
  spv: BitCount(BitwiseXor(a, b))
