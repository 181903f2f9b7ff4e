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
