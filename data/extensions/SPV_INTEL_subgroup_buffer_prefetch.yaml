format: 2
spirv_extension: SPV_INTEL_subgroup_buffer_prefetch
about: Prefetches of a block of a buffer by a sub-group.
instructions:
  SubgroupBlockPrefetchINTEL: {unsigned: [Ptr, NumBytes, MemoryAccess], const: Ptr}
