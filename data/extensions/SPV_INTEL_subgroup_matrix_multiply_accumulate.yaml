format: 2
spirv_extension: SPV_INTEL_subgroup_matrix_multiply_accumulate
about: Multiplication and addition of matrices that a sub-group holds.
