format: 2
spirv_extension: SPV_INTEL_arbitrary_precision_floating_point
about: Arithmetic on floats with any widths of exponent and mantissa.
other_names: [SPV_ALTERA_arbitrary_precision_floating_point]
