format: 2
spirv_extension: SPV_INTEL_ternary_bitwise_function
about: Any bitwise function of three operands, given by its truth table.
