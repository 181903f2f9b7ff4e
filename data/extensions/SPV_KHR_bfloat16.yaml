format: 2
spirv_extension: SPV_KHR_bfloat16
about: The `bfloat` type, its conversions and its dot product.
requirements:
- {what: a dot product of bfloats, of: Dot, when: {result: {encoding: BFloat16KHR}}, capability: BFloat16DotProductKHR}
- what: a matrix of bfloats
  of: TypeCooperativeMatrixKHR
  when: {Component Type: {encoding: BFloat16KHR}}
  capability: BFloat16CooperativeMatrixKHR
