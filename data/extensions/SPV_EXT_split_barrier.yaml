format: 2
spirv_extension: SPV_EXT_split_barrier
about: A barrier in two steps, arriving and waiting.
