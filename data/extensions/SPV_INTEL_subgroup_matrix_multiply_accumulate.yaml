format: 2
spirv_extension: SPV_INTEL_subgroup_matrix_multiply_accumulate
about: Multiplication and addition of matrices that a sub-group holds.

# M is the number of rows. A is what a work-item holds of one: an int in a sub-group of 8, a short in one of 16.
chapter: Intel matrices
section: Sub-Group Matrix Multiply Accumulate Functions
extension: cl_intel_subgroup_matrix_multiply_accumulate
builtins:
- cl: >-
    vec(int, M) intel_sub_group_{left}8_{right}8_matrix_mad_k32(vec(A, M) a, B b, vec(int, M) acc)
  for: &rows {M: [1, 2, 4, 8]}
  spv: >-
    if_allowed(SubgroupMatrixMultiplyAccumulateINTEL(32, a, b, acc,
    MatrixAPackedInt8INTEL | MatrixBPackedInt8INTEL | $signed_a | $signed_b))
  cases: &signs
  - {left: i, right: i, A: [int, short], B: int8, signed_a: &a MatrixASignedComponentsINTEL,
     signed_b: &b MatrixBSignedComponentsINTEL}
  - {left: i, right: u, A: [int, short], B: uint8, signed_a: *a, signed_b: none}
  - {left: u, right: i, A: [uint, ushort], B: int8, signed_a: none, signed_b: *b}
  - {left: u, right: u, A: [uint, ushort], B: uint8, signed_a: none, signed_b: none}

- cl: >-
    vec(int, M) intel_sub_group_{left}4_{right}4_matrix_mad_k64(vec(A, M) a, B b, vec(int, M) acc)
  for: *rows
  spv: >-
    if_allowed(SubgroupMatrixMultiplyAccumulateINTEL(64, a, b, acc,
    MatrixAPackedInt4INTEL | MatrixBPackedInt4INTEL | $signed_a | $signed_b))
  cases: *signs

- cl: vec(C, M) intel_sub_group_{format}_{format}_matrix_mad_k16(vec(A, M) a, int8 b, vec(C, M) acc)
  for: *rows
  spv: >-
    if_allowed(SubgroupMatrixMultiplyAccumulateINTEL(16, a, b, acc,
    MatrixAPacked{format}INTEL | MatrixBPacked{format}INTEL | $sums))
  cases:
  - {format: {f16: Float16, bf16: BFloat16}, A: [int, short], C: float, sums: none}
  - {format: {f16: Float16}, A: short, C: half, sums: none}
  - {format: {bf16: BFloat16}, A: short, C: short, sums: MatrixCBFloat16INTEL | MatrixResultBFloat16INTEL}

- cl: C intel_sub_group_tf32_tf32_matrix_mad_k8(A a, float8 b, C acc)
  spv: if_allowed(SubgroupMatrixMultiplyAccumulateINTEL(8, a, b, acc, MatrixATF32INTEL | MatrixBTF32INTEL))
  extension: cl_intel_subgroup_matrix_multiply_accumulate_tf32
  cases: [{A: float, C: [float, float2]}, {A: float2, C: float4}, {A: float4, C: float8}]
imports:
- names: intel_sub_group_*_split_matrix_mad_*
  extension: cl_intel_subgroup_split_matrix_multiply_accumulate
  why: SPIR-V has no instruction for a product that two sub-groups share.
