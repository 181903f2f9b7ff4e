format: 2
spirv_extension: SPV_INTEL_fp_fast_math_mode
about: The `contract` and `reassoc` flags.
