format: 2
spirv_extension: SPV_EXT_float8
about: The 8-bit floats E4M3 and E5M2, and their conversions.
requirements:
- what: a matrix of 8-bit floats
  of: TypeCooperativeMatrixKHR
  when: {Component Type: {encoding: [Float8E4M3EXT, Float8E5M2EXT]}}
  capability: Float8CooperativeMatrixEXT
