format: 2
spirv_extension: SPV_KHR_bfloat16
about: The `bfloat` type, its conversions and its dot product.
requirements:
- {what: a dot product of bfloats, of: Dot, when: {result: {encoding: BFloat16KHR}}, capability: BFloat16DotProductKHR}
- what: a matrix of bfloats
  of: TypeCooperativeMatrixKHR
  when: {Component Type: {encoding: BFloat16KHR}}
  capability: BFloat16CooperativeMatrixKHR
chapter: Vector load and store
section: Vector Data Load and Store Functions
extension: SPV_KHR_bfloat16
builtins:
- cl: vec(__bf16, N) vload{N}(size_t offset, const {A} __bf16 *p)
  for: {N: vector_lanes, A: readable}
  spv: std.vloadn(offset, p, N)
- cl: void vstore{N}(vec(__bf16, N) data, size_t offset, {A} __bf16 *p)
  for: {N: vector_lanes, A: writable}
  spv: std.vstoren(data, offset, p)
