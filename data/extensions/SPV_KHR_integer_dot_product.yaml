format: 2
spirv_extension: SPV_KHR_integer_dot_product
about: Dot products of integer vectors, below SPIR-V 1.6.
capabilities:
  DotProduct: {written_as: DotProductKHR}
  DotProductInputAll: {written_as: DotProductInputAllKHR}
  DotProductInput4x8Bit: {written_as: DotProductInput4x8BitKHR}
  DotProductInput4x8BitPacked: {written_as: DotProductInput4x8BitPackedKHR}
instructions:
  SDot: {written_as: SDotKHR, postfix: result}
  UDot: {written_as: UDotKHR, postfix: unsigned_result, unsigned: [Vector 1, Vector 2, Packed Vector Format]}
  SUDot: {written_as: SUDotKHR, postfix: result, unsigned: Vector 2}
  SDotAccSat: {written_as: SDotAccSatKHR, postfix: result}
  UDotAccSat:
    written_as: UDotAccSatKHR
    postfix: unsigned_result
    unsigned: [Vector 1, Vector 2, Accumulator, Packed Vector Format]
  SUDotAccSat: {written_as: SUDotAccSatKHR, postfix: result, unsigned: Vector 2}
requirements:
- what: a dot product of packed bytes
  of: &products [SDot, UDot, SUDot, SDotAccSat, UDotAccSat, SUDotAccSat]
  unless: {first: {type: TypeVector}}
  capability: DotProductInput4x8BitPacked
- what: a dot product of four bytes
  of: *products
  when: {first: {lanes: 4, width: 8}}
  capability: DotProductInput4x8Bit
- what: a dot product of integer vectors
  of: *products
  when: {first: {type: TypeVector}}
  unless: {first: {lanes: 4, width: 8}}
  capability: DotProductInputAll

# OpenCL C has the products of bytes, which are in data/builtins/. These of shorts are llvm-spirv's own.
chapter: Khronos extensions
section: Integer Dot Product
extension: SPV_KHR_integer_dot_product
builtins:
- cl: R dot(A a, B b)
  spv: "{sign}Dot({left}, {right})"
  warning: &unknown OpenCL C has no dot product of shorts, so the driver must define it for linking
  cases: &signs
  - {R: uint, A: ushort2, B: ushort2, sign: U, left: a, right: b}
  - {R: int, A: short2, B: short2, sign: S, left: a, right: b}
  - {R: int, A: short2, B: ushort2, sign: SU, left: a, right: b}
  - {R: int, A: ushort2, B: short2, sign: SU, left: b, right: a, only: forward}
- cl: R dot_acc_sat(A a, B b, R sum)
  spv: "{sign}DotAccSat({left}, {right}, sum)"
  warning: *unknown
  cases: *signs
