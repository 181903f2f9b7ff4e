format: 2
spirv_extension: SPV_INTEL_complex_float_mul_div
about: Multiplication and division of complex numbers held in vectors.
capabilities: {ComplexFloatMulDivINTEL: 6414}
instructions:
  ComplexFMulINTEL:
    number: 6415
    class: Arithmetic
    result: true
    operands: [IdRef Operand 1, IdRef Operand 2]
    capability: ComplexFloatMulDivINTEL
  ComplexFDivINTEL:
    number: 6416
    class: Arithmetic
    result: true
    operands: [IdRef Operand 1, IdRef Operand 2]
    capability: ComplexFloatMulDivINTEL
