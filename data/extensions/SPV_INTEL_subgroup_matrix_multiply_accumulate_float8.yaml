format: 2
spirv_extension: SPV_INTEL_subgroup_matrix_multiply_accumulate_float8
about: Packed 8-bit floats in a sub-group's matrix multiplication.
enumerants:
  MatrixMultiplyAccumulateOperands:
    MatrixAPackedFloat8E4M3INTEL: 0x4000
    MatrixBPackedFloat8E4M3INTEL: 0x8000
    MatrixAPackedFloat8E5M2INTEL: 0x10000
    MatrixBPackedFloat8E5M2INTEL: 0x20000
