format: 2
chapter: Intel sub-groups
section: Sub-Group Functions
extension: cl_intel_subgroups
sets:
  shuffled: [charn, shortn, intn, ucharn, ushortn, uintn, floatn, long, ulong, double, half]
builtins:
- cl: T intel_sub_group_shuffle{f}(T data, uint id)
  for: {T: shuffled, f: {"": "", _xor: Xor}}
  spv: SubgroupShuffle{f}INTEL(data, id)

- cl: T intel_sub_group_shuffle_{f}(T first, T second, uint delta)
  for: {T: shuffled, f: {down: Down, up: Up}}
  spv: SubgroupShuffle{f}INTEL(first, second, delta)

- cl: vec(S, N) intel_sub_group_block_read{suffix}{N}(const {A} S *p)
  for: {A: [global, local]}
  spv: SubgroupBlockReadINTEL(p)
  cases: &blocks
  - {suffix: "", S: uint, N: [1, 2, 4, 8]}
  - {suffix: _ui, S: uint, N: [1, 2, 4, 8], only: forward, extension: cl_intel_subgroups_short}
  - {suffix: _us, S: ushort, N: [1, 2, 4, 8, 16], extension: cl_intel_subgroups_short}
  - {suffix: _uc, S: uchar, N: [1, 2, 4, 8, 16], extension: cl_intel_subgroups_char}
  - {suffix: _ul, S: ulong, N: [1, 2, 4, 8], extension: cl_intel_subgroups_long}

- cl: void intel_sub_group_block_write{suffix}{N}({A} S *p, vec(S, N) data)
  for: {A: [global, local]}
  spv: SubgroupBlockWriteINTEL(p, data)
  cases: *blocks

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
  for: {T: [charn, ucharn, shortn, ushortn]}
  spv: GroupBroadcast(Subgroup, x, id)
  only: forward
  extension: cl_intel_subgroups_short

- cl: T intel_sub_group_{operation}_{f}(T x)
  for: {operation: {reduce: Reduce, scan_inclusive: InclusiveScan, scan_exclusive: ExclusiveScan}}
  spv: Group{f}(Subgroup, {operation}, x)
  only: forward
  extension: cl_intel_subgroups_short
  cases:
  - {T: [char, short, uchar, ushort], f: {add: IAdd}}
  - {T: [char, short], f: {min: SMin, max: SMax}}
  - {T: [uchar, ushort], f: {min: UMin, max: UMax}}
