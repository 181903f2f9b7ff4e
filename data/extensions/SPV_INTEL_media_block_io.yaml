format: 2
spirv_extension: SPV_INTEL_media_block_io
about: Reads and writes of a block of an image by a sub-group.
instructions:
  SubgroupImageMediaBlockReadINTEL: {postfix: result}
