format: 2
spirv_extension: SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate
about: A sub-group's matrix multiplication with a scale for each side.
capabilities:
  SubgroupScaledMatrixMultiplyAccumulateINTEL: 6263
instructions:
  SubgroupScaledMatrixMultiplyAccumulateINTEL:
    number: 6264
    class: Group
    result: true
    operands:
      [IdRef K Dim, IdRef Matrix A, IdRef Matrix B, IdRef Matrix C, IdRef Scale A, IdRef Scale B,
       "MatrixMultiplyAccumulateOperands?"]
    capability: SubgroupScaledMatrixMultiplyAccumulateINTEL
enumerants:
  MatrixMultiplyAccumulateOperands:
    ScaleAFloat8E8M0INTEL: {number: 0x100000, capability: SubgroupScaledMatrixMultiplyAccumulateINTEL}
    ScaleBFloat8E8M0INTEL: {number: 0x200000, capability: SubgroupScaledMatrixMultiplyAccumulateINTEL}
requirements:
- what: a scaled matrix multiplication
  of: SubgroupScaledMatrixMultiplyAccumulateINTEL
  capability: SubgroupMatrixMultiplyAccumulateINTEL
