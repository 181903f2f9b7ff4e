format: 2
spirv_extension: SPV_INTEL_fp_max_error
about: The largest error that a floating-point result may have.
