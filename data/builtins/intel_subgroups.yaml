format: 2
chapter: Intel sub-groups
section: Sub-Group Functions
extension: cl_intel_subgroups
builtins:
- cl: T intel_sub_group_shuffle{f}(T data, uint id)
  for: {f: {"": "", _xor: Xor}}
  spv: SubgroupShuffle{f}INTEL(data, id)
  cases: &shuffled
  - {T: [intn, uintn, floatn, long, ulong, double, half]}
  - {T: [charn, ucharn], extension: cl_intel_subgroups_char}
  - {T: [shortn, ushortn], extension: cl_intel_subgroups_short}

- cl: T intel_sub_group_shuffle_{f}(T first, T second, uint delta)
  for: {f: {down: Down, up: Up}}
  spv: SubgroupShuffle{f}INTEL(first, second, delta)
  cases: *shuffled

- cl: vec(S, N) intel_sub_group_block_read{suffix}{N}(const global S *p)
  spv: SubgroupBlockReadINTEL(p)
  cases: &blocks
  - {suffix: "", S: uint, N: [1, 2, 4, 8]}
  - {suffix: _ui, S: uint, N: [1, 2, 4, 8], only: forward, extension: cl_intel_subgroups_short}
  - {suffix: _us, S: ushort, N: [1, 2, 4, 8, 16], extension: cl_intel_subgroups_short}
  - {suffix: _uc, S: uchar, N: [1, 2, 4, 8, 16], extension: cl_intel_subgroups_char}
  - {suffix: _ul, S: ulong, N: [1, 2, 4, 8], extension: cl_intel_subgroups_long}

- cl: void intel_sub_group_block_write{suffix}{N}(global S *p, vec(S, N) data)
  spv: SubgroupBlockWriteINTEL(p, data)
  cases: *blocks

- cl: vec(S, N) intel_sub_group_block_read{suffix}{N}(const local S *p)
  spv: SubgroupBlockReadINTEL(p)
  extension: cl_intel_subgroup_local_block_io
  cases: &local_blocks
  - {suffix: "", S: uint, N: [1, 2, 4, 8]}
  - {suffix: _ui, S: uint, N: [1, 2, 4, 8], only: forward}
  - {suffix: _us, S: ushort, N: [1, 2, 4, 8, 16]}
  - {suffix: _uc, S: uchar, N: [1, 2, 4, 8, 16]}
  - {suffix: _ul, S: ulong, N: [1, 2, 4, 8]}

- cl: void intel_sub_group_block_write{suffix}{N}(local S *p, vec(S, N) data)
  spv: SubgroupBlockWriteINTEL(p, data)
  extension: cl_intel_subgroup_local_block_io
  cases: *local_blocks

- cl: vec(S, N) intel_sub_group_block_read{suffix}{N}({Q} image2d_t image, int2 at)
  for: {Q: [read_only, read_write]}
  spv: SubgroupImageBlockReadINTEL(image, at)
  cases: *blocks

- cl: void intel_sub_group_block_write{suffix}{N}({Q} image2d_t image, int2 at, vec(S, N) data)
  for: {Q: [write_only, read_write]}
  spv: SubgroupImageBlockWriteINTEL(image, at, data)
  cases: *blocks

# Clang's header has these in place of the write-only forms.
- cl: void intel_sub_group_block_write_ui{N}(read_only image2d_t image, int2 at, vec(uint, N) data)
  for: {N: [1, 2, 4, 8]}
  spv: SubgroupImageBlockWriteINTEL(image, at, data)
  extension: cl_intel_subgroups_short

# Sixteen longs exist for images alone.
- cl: ulong16 intel_sub_group_block_read_ul16({Q} image2d_t image, int2 at)
  for: {Q: [read_only, read_write]}
  spv: SubgroupImageBlockReadINTEL(image, at)
  extension: cl_intel_subgroups_long

- cl: void intel_sub_group_block_write_ul16({Q} image2d_t image, int2 at, ulong16 data)
  for: {Q: [write_only, read_write]}
  spv: SubgroupImageBlockWriteINTEL(image, at, data)
  extension: cl_intel_subgroups_long

# Other names for the Khronos functions, which are what comes back.
- cl: T intel_sub_group_broadcast(T x, uint id)
  spv: GroupBroadcast(Subgroup, x, id)
  only: forward
  cases:
  - {T: [charn, ucharn], extension: cl_intel_subgroups_char}
  - {T: [shortn, ushortn], extension: cl_intel_subgroups_short}

- cl: T intel_sub_group_{operation}_{f}(T x)
  for: {operation: {reduce: Reduce, scan_inclusive: InclusiveScan, scan_exclusive: ExclusiveScan}}
  spv: Group{f}(Subgroup, {operation}, x)
  only: forward
  cases:
  - {T: [char, uchar], f: {add: IAdd}, extension: cl_intel_subgroups_char}
  - {T: char, f: {min: SMin, max: SMax}, extension: cl_intel_subgroups_char}
  - {T: uchar, f: {min: UMin, max: UMax}, extension: cl_intel_subgroups_char}
  - {T: [short, ushort], f: {add: IAdd}, extension: cl_intel_subgroups_short}
  - {T: short, f: {min: SMin, max: SMax}, extension: cl_intel_subgroups_short}
  - {T: ushort, f: {min: UMin, max: UMax}, extension: cl_intel_subgroups_short}
