format: 2
spirv_extension: SPV_INTEL_subgroup_requirements
about: A kernel's sub-group size given by name.
capabilities: {SubgroupRequirementsINTEL: 6445}
execution_modes:
  NamedSubgroupSizeINTEL: {number: 6446, operands: [LiteralInteger Name], capability: SubgroupRequirementsINTEL}
bindings:
# -1 asks for the device's primary size.
- {kernel_metadata: intel_reqd_sub_group_size(-1), spv: ExecutionMode.NamedSubgroupSizeINTEL(0), effect: meaning}
