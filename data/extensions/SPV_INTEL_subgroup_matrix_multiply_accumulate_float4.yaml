format: 2
spirv_extension: SPV_INTEL_subgroup_matrix_multiply_accumulate_float4
about: Packed 4-bit floats in a sub-group's matrix multiplication.
enumerants:
  MatrixMultiplyAccumulateOperands:
    MatrixAPackedFloat4E2M1INTEL: 0x40000
    MatrixBPackedFloat4E2M1INTEL: 0x80000
