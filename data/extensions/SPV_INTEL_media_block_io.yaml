format: 2
spirv_extension: SPV_INTEL_media_block_io
about: Reads and writes of a block of an image by a sub-group.
instructions:
  SubgroupImageMediaBlockReadINTEL: {postfix: result}

chapter: Intel block I/O
section: Media Block Read and Write Functions
extension: cl_intel_media_block_io
builtins:
- cl: vec(S, N) intel_sub_group_media_block_read_{suffix}{N}(int2 at, int width, int height, {Q} image2d_t image)
  for: {Q: [read_only, read_write]}
  spv: if_allowed(SubgroupImageMediaBlockReadINTEL(image, at, width, height))
  cases: &elements
  - {suffix: uc, S: uchar, N: [1, 2, 4, 8, 16]}
  - {suffix: us, S: ushort, N: [1, 2, 4, 8, 16]}
  - {suffix: ui, S: uint, N: [1, 2, 4, 8]}

- cl: >-
    void intel_sub_group_media_block_write_{suffix}{N}(int2 at, int width, int height, vec(S, N) pixels,
    {Q} image2d_t image)
  for: {Q: [write_only, read_write]}
  spv: if_allowed(SubgroupImageMediaBlockWriteINTEL(image, at, width, height, pixels))
  cases: *elements
