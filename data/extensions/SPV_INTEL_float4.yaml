format: 2
spirv_extension: SPV_INTEL_float4
about: Intel's earlier form of the 4-bit float E2M1.
# Its float is that of SPV_EXT_ocp_microscaling_types, and modules mix the two.
capabilities:
  Float4E2M1INTEL: 6212
  Float4E2M1CooperativeMatrixINTEL: {number: 6213, implies: [Float4E2M1INTEL, CooperativeMatrixKHR]}
enumerants:
  FPEncoding:
    Float4E2M1INTEL: {number: 6214, capability: Float4E2M1INTEL}
requirements:
- what: a matrix of 4-bit floats
  of: TypeCooperativeMatrixKHR
  when: {Component Type: {encoding: Float4E2M1INTEL}}
  capability: Float4E2M1CooperativeMatrixINTEL
- what: a matrix of 4-bit floats
  of: TypeCooperativeMatrixKHR
  when: {Component Type: {encoding: Float4E2M1EXT}}
  capability: Float4E2M1CooperativeMatrixINTEL
  where_allowed: true
