format: 2
spirv_extension: SPV_INTEL_2d_block_io
about: Loads, stores and prefetches of a two-dimensional block by a sub-group.
