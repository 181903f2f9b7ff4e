format: 2
spirv_extension: SPV_INTEL_subgroup_buffer_prefetch
about: Prefetches of a block of a buffer by a sub-group.
instructions:
  SubgroupBlockPrefetchINTEL: {unsigned: [Ptr, NumBytes, MemoryAccess], const: Ptr}

chapter: Intel sub-groups
section: Sub-Group Functions
extension: cl_intel_subgroup_buffer_prefetch
builtins:
# The builtin counts elements, and the instruction bytes.
- cl: void intel_sub_group_block_prefetch_{suffix}{size}(const global S *p)
  spv: if_allowed(SubgroupBlockPrefetchINTEL(p, {size}))
  cases:
  - {suffix: uc, S: uchar, size: {"": 1, 2: 2, 4: 4, 8: 8, 16: 16}}
  - {suffix: us, S: ushort, size: {"": 2, 2: 4, 4: 8, 8: 16, 16: 32}}
  - {suffix: ui, S: uint, size: {"": 4, 2: 8, 4: 16, 8: 32}}
  - {suffix: ul, S: ulong, size: {"": 8, 2: 16, 4: 32, 8: 64}}
