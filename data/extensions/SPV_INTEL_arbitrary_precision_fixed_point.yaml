format: 2
spirv_extension: SPV_INTEL_arbitrary_precision_fixed_point
about: Mathematical functions of fixed-point numbers of any width.
other_names: [SPV_ALTERA_arbitrary_precision_fixed_point]
