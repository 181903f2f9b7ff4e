format: 2
spirv_extension: SPV_KHR_cooperative_matrix
about: Matrices that a group of work-items holds together.
instructions:
  CooperativeMatrixLoadKHR: {convergent: true, postfix: result}
  CooperativeMatrixStoreKHR: {convergent: true}
  CooperativeMatrixMulAddKHR: {convergent: true}
