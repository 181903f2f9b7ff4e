format: 2
chapter: Khronos extensions
builtins:
- cl: T bitfield_insert(T base, T insert, uint offset, uint count)
  for: {T: integern}
  spv: BitFieldInsert(base, insert, offset, count)
  section: Extended Bit Operations
  extension: cl_khr_extended_bit_ops

- cl: "{sign}(T) bitfield_extract_{sign}(T base, uint offset, uint count)"
  for: {T: integern, sign: {signed: S, unsigned: U}}
  spv: BitField{sign}Extract(base, offset, count)
  section: Extended Bit Operations
  extension: cl_khr_extended_bit_ops

# This comes back as llvm.bitreverse.
- cl: T bit_reverse(T base)
  for: {T: integern}
  spv: BitReverse(base)
  only: forward
  section: Extended Bit Operations
  extension: cl_khr_extended_bit_ops

# In a mixed product SPIR-V has the signed vector first.
- cl: R dot(A a, B b)
  spv: "{sign}Dot({left}, {right})"
  section: Integer Dot Product
  extension: cl_khr_integer_dot_product
  cases: &signs
  - {R: uint, A: uchar4, B: uchar4, sign: U, left: a, right: b}
  - {R: int, A: char4, B: char4, sign: S, left: a, right: b}
  - {R: int, A: char4, B: uchar4, sign: SU, left: a, right: b}
  - {R: int, A: uchar4, B: char4, sign: SU, left: b, right: a, only: forward}

- cl: __bf16 dot(vec(__bf16, N) p, vec(__bf16, N) q)
  for: {N: [2, 3, 4]}
  spv: Dot(p, q)
  section: Geometric Functions
  extension: SPV_KHR_bfloat16

- cl: R dot_acc_sat(A a, B b, R sum)
  spv: "{sign}DotAccSat({left}, {right}, sum)"
  section: Integer Dot Product
  extension: cl_khr_integer_dot_product
  cases: *signs

- cl: R dot_4x8packed_{sign}_{R}(uint a, uint b)
  spv: "{sign}Dot({left}, {right}, PackedVectorFormat4x8Bit)"
  section: Integer Dot Product
  extension: cl_khr_integer_dot_product
  cases: &packed
  - {R: uint, sign: {uu: U}, left: a, right: b}
  - {R: int, sign: {ss: S, su: SU}, left: a, right: b}
  - {R: int, sign: {us: SU}, left: b, right: a, only: forward}

- cl: R dot_acc_sat_4x8packed_{sign}_{R}(uint a, uint b, R sum)
  spv: "{sign}DotAccSat({left}, {right}, sum, PackedVectorFormat4x8Bit)"
  section: Integer Dot Product
  extension: cl_khr_integer_dot_product
  cases: *packed

- cl: R clock_read_{halves}{scope}()
  for: {scope: {device: Device, work_group: Workgroup, sub_group: Subgroup}}
  spv: ReadClockKHR({scope})
  section: Kernel Clock Functions
  extension: cl_khr_kernel_clock
  cases: [{R: ulong, halves: ""}, {R: uint2, halves: hilo_}]
