format: 2
spirv_extension: SPV_INTEL_int4
about: Integers of 4 bits, and cooperative matrices of them.
requirements:
- what: a 4-bit integer
  of: TypeInt
  when: {Width: {value: 4}}
  capability: [ArbitraryPrecisionIntegersINTEL, Int4TypeINTEL]
- what: a matrix of 4-bit integers
  of: TypeCooperativeMatrixKHR
  when: {Component Type: {type: TypeInt, width: 4}}
  capability: Int4CooperativeMatrixINTEL
