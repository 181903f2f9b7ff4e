format: 2
spirv_extension: SPV_INTEL_joint_matrix
about: Checked and offset accesses, prefetches and per-element functions of cooperative matrices.
capabilities:
  CooperativeMatrixCheckedInstructionsINTEL: {number: 6192, implies: CooperativeMatrixKHR}
  CooperativeMatrixOffsetInstructionsINTEL: {number: 6238, implies: CooperativeMatrixKHR}
  CooperativeMatrixPrefetchINTEL: {number: 6411, implies: CooperativeMatrixKHR}
  CooperativeMatrixInvocationInstructionsINTEL:
    {number: 6435, implies: CooperativeMatrixKHR, aliases: JointMatrixWIInstructionsINTEL}
  CooperativeMatrixTF32ComponentTypeINTEL: {number: 6436, implies: CooperativeMatrixKHR}
  CooperativeMatrixBFloat16ComponentTypeINTEL: {number: 6437, implies: CooperativeMatrixKHR}
instructions:
  CooperativeMatrixLoadCheckedINTEL:
    number: 6193
    class: Memory
    result: true
    operands:
      [IdRef Pointer, IdRef X Offset, IdRef Y Offset, IdRef MemoryLayout, IdRef Height, IdRef Width,
       "IdRef? Stride", "MemoryAccess?"]
    capability: CooperativeMatrixCheckedInstructionsINTEL
    convergent: true
    postfix: result
  CooperativeMatrixStoreCheckedINTEL:
    number: 6194
    class: Memory
    operands:
      [IdRef Pointer, IdRef X Offset, IdRef Y Offset, IdRef Object, IdRef MemoryLayout, IdRef Height, IdRef Width,
       "IdRef? Stride", "MemoryAccess?"]
    capability: CooperativeMatrixCheckedInstructionsINTEL
    convergent: true
  CooperativeMatrixConstructCheckedINTEL:
    number: 6195
    class: Composite
    result: true
    operands: [IdRef X Offset, IdRef Y Offset, IdRef Height, IdRef Width, IdRef Value]
    capability: CooperativeMatrixCheckedInstructionsINTEL
    convergent: true
  CooperativeMatrixLoadOffsetINTEL:
    number: 6239
    class: Memory
    result: true
    operands: [IdRef Pointer, IdRef Rows Offset, IdRef Columns Offset, IdRef MemoryLayout, IdRef Stride, "MemoryAccess?"]
    capability: CooperativeMatrixOffsetInstructionsINTEL
    convergent: true
    postfix: result
  CooperativeMatrixStoreOffsetINTEL:
    number: 6240
    class: Memory
    operands:
      [IdRef Pointer, IdRef Rows Offset, IdRef Columns Offset, IdRef Object, IdRef MemoryLayout, IdRef Stride,
       "MemoryAccess?"]
    capability: CooperativeMatrixOffsetInstructionsINTEL
    convergent: true
  JointMatrixGetElementCoordINTEL:
    number: 6440
    class: Composite
    result: true
    operands: [IdRef Matrix, IdRef Index]
    capability: CooperativeMatrixInvocationInstructionsINTEL
    aliases: CooperativeMatrixGetElementCoordINTEL
    convergent: true
  CooperativeMatrixApplyFunctionINTEL:
    number: 6448
    class: Composite
    result: true
    operands: [IdRef Function Object, IdRef Matrix]
    capability: CooperativeMatrixInvocationInstructionsINTEL
    convergent: true
  CooperativeMatrixPrefetchINTEL:
    number: 6449
    class: Memory
    operands: [IdRef Pointer, IdRef Rows, IdRef Columns, LiteralInteger Cache Level, IdRef MemoryLayout, "IdRef? Stride"]
    capability: CooperativeMatrixPrefetchINTEL
    convergent: true
enumerants:
  CooperativeMatrixLayout:
    PackedINTEL: 2
  CooperativeMatrixOperands:
    MatrixAAndBTF32ComponentsINTEL: {number: 0x20, capability: CooperativeMatrixTF32ComponentTypeINTEL}
    MatrixAAndBBFloat16ComponentsINTEL: {number: 0x40, capability: CooperativeMatrixBFloat16ComponentTypeINTEL}
    MatrixCBFloat16ComponentsINTEL: {number: 0x80, capability: CooperativeMatrixBFloat16ComponentTypeINTEL}
    MatrixResultBFloat16ComponentsINTEL: {number: 0x100, capability: CooperativeMatrixBFloat16ComponentTypeINTEL}
requirements:
- what: a conversion of a matrix to or from bfloats
  of: [ConvertFToBF16INTEL, ConvertBF16ToFINTEL]
  when: {result: {type: TypeCooperativeMatrixKHR}}
  capability: CooperativeMatrixBFloat16ComponentTypeINTEL
- what: rounding of a matrix to TF32
  of: RoundFToTF32INTEL
  when: {result: {type: TypeCooperativeMatrixKHR}}
  capability: CooperativeMatrixTF32ComponentTypeINTEL
