# Entries that the grammar in spirv/ does not have yet. When a newer one does, `mapdb check` reports the
# repeated number, and the entry here goes.
format: 1
kinds:
  # SPV_INTEL_float4 has the same 4-bit float as SPV_EXT_ocp_microscaling_types, and modules mix the two.
  Capability:
    category: ValueEnum
    entries:
      Float4E2M1INTEL: {number: 6212, extensions: [SPV_INTEL_float4]}
      Float4E2M1CooperativeMatrixINTEL:
        {number: 6213, capabilities: [Float4E2M1INTEL, CooperativeMatrixKHR], extensions: [SPV_INTEL_float4]}
  FPEncoding:
    category: ValueEnum
    entries:
      Float4E2M1INTEL: {number: 6214, capabilities: [Float4E2M1INTEL]}
