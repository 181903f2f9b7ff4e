format: 2
spirv_extension: SPV_INTEL_loop_fuse
about: Fusion of the loops in a function.
other_names: [SPV_ALTERA_loop_fuse]
