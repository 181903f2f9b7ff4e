format: 2
spirv_extension: SPV_INTEL_2d_block_io
about: Loads, stores and prefetches of a two-dimensional block by a sub-group.

# A name gives the bits of an element, and the rows, columns and number of the blocks. E is the element's type,
# and D is what each work-item gets of a row.
chapter: Intel block I/O
section: Sub-Group 2D Block IO Functions
extension: cl_intel_subgroup_2d_block_io
builtins:
- cl: >-
    void intel_sub_group_2d_block_read{layout}_{size}b_{rows}r{columns}x{count}c(global void *base, int width,
    int height, int pitch, int2 at, private D *destination)
  spv: >-
    if_allowed(Subgroup2DBlockLoad{layout}INTEL({size}, {columns}, {rows}, {count}, bitcast<global E *>(base),
    width, height, pitch, at, destination))
  cases:
  - {layout: "", size: {8: 1}, E: uchar, D: ushort, columns: 32, rows: &any [1, 2, 4, 8, 16, 32], count: [1, 2]}
  - {layout: "", size: {8: 1}, E: uchar, D: uchar, columns: 16, rows: [8, 16, 32], count: 4}
  - {layout: "", size: {16: 2}, E: ushort, D: ushort, columns: 16, rows: *any, count: [1, 2]}
  - {layout: "", size: {32: 4}, E: uint, D: uint, columns: 8, rows: *any, count: [1, 2]}
  - {layout: "", size: {32: 4}, E: uint, D: uint, columns: 16, rows: *any, count: 1}
  - {layout: {_transform: Transform}, size: {8: 1}, E: uchar, D: uint, columns: 16, rows: 32, count: [1, 2, 4]}
  - {layout: {_transform: Transform}, size: {16: 2}, E: ushort, D: uint, columns: 16, rows: [16, 32], count: [1, 2]}
  - {layout: {_transpose: Transpose}, size: {32: 4}, E: uint, D: uint, columns: 8, rows: [16, 32], count: 1}

- cl: >-
    void intel_sub_group_2d_block_write_{size}b_{rows}r{columns}x1c(global void *base, int width, int height,
    int pitch, int2 at, private D *source)
  for: {rows: [1, 2, 4, 8]}
  spv: >-
    if_allowed(Subgroup2DBlockStoreINTEL({size}, {columns}, {rows}, 1, source, bitcast<global E *>(base),
    width, height, pitch, at))
  cases:
  - {size: {8: 1}, E: uchar, D: uchar, columns: 16}
  - {size: {8: 1}, E: uchar, D: ushort, columns: 32}
  - {size: {16: 2}, E: ushort, D: ushort, columns: 16}
  - {size: {32: 4}, E: uint, D: uint, columns: 16}

- cl: >-
    void intel_sub_group_2d_block_prefetch_{size}b_{rows}r{columns}x{count}c(global void *base, int width,
    int height, int pitch, int2 at)
  spv: >-
    if_allowed(Subgroup2DBlockPrefetchINTEL({size}, {columns}, {rows}, {count}, bitcast<global E *>(base),
    width, height, pitch, at))
  cases:
  - {size: {8: 1}, E: uchar, columns: 32, rows: *any, count: [1, 2]}
  - {size: {8: 1}, E: uchar, columns: 16, rows: 32, count: [1, 2]}
  - {size: {8: 1}, E: uchar, columns: 16, rows: [8, 16, 32], count: 4}
  - {size: {16: 2}, E: ushort, columns: 16, rows: *any, count: [1, 2]}
  - {size: {32: 4}, E: uint, columns: 8, rows: *any, count: [1, 2]}
  - {size: {32: 4}, E: uint, columns: 16, rows: *any, count: 1}
