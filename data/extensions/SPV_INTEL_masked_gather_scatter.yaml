format: 2
spirv_extension: SPV_INTEL_masked_gather_scatter
about: Vectors of pointers, and masked gathers and scatters through them.
requirements:
- what: a vector of pointers
  of: TypeVector
  when: {Component Type: {type: [TypePointer, TypeUntypedPointerKHR]}}
  capability: MaskedGatherScatterINTEL
