# What SPIR-V friendly IR (`__spirv_*` calls) adds to the grammar. Operands are counted from 0, after the result.
format: 1
correspondences:
  structural_classes:
    about: Classes of instruction that no call can stand for.
    keys: text
    members: [Debug, Extension, Mode-Setting, Type-Declaration, Annotation, Function, Control-Flow, Constant-Creation]
  callable_constants:
    about: The instructions of those classes that are calls all the same.
    keys: Op
    members: [ConstantSampler, ConstantPipeStorage, SpecConstant, SpecConstantComposite]
  convergent_classes:
    about: Classes of instruction that work-items execute together.
    keys: text
    members: [Barrier, Group, Non-Uniform]
  convergent_instructions:
    about: Instructions of other classes that work-items execute together.
    keys: Op
    members:
    - GroupReserveReadPipePackets
    - GroupReserveWritePipePackets
    - GroupCommitReadPipe
    - GroupCommitWritePipe
    - CooperativeMatrixLoadKHR
    - CooperativeMatrixStoreKHR
    - CooperativeMatrixMulAddKHR

  rounding_postfixes:
    about: Postfixes that stand for an FPRoundingMode decoration.
    keys: text
    values: FPRoundingMode
    pairs: {rte: RTE, rtz: RTZ, rtp: RTP, rtn: RTN}
  storage_postfixes:
    about: Postfixes of GenericCastToPtrExplicit.
    keys: text
    values: StorageClass
    pairs: {ToGlobal: CrossWorkgroup, ToLocal: Workgroup, ToPrivate: Function}
  access_postfixes:
    about: Postfixes of an instruction that makes a pipe.
    keys: text
    values: AccessQualifier
    pairs: {read: ReadOnly, write: WriteOnly, readwrite: ReadWrite}
  dimension_postfixes:
    about: Postfixes of BuildNDRange.
    keys: text
    values: number
    pairs: {1D: 1, 2D: 2, 3D: 3}
  result_postfixes:
    about: Instructions whose name ends in `_R` and the result type, and whether that is spelt signed.
    keys: Op
    values: text
    forward:
      ConvertFToS: signed
      ConvertFToU: unsigned
      ConvertSToF: signed
      ConvertUToF: signed
      SConvert: signed
      UConvert: unsigned
      FConvert: signed
      SatConvertSToU: unsigned
      SatConvertUToS: signed
      ConvertPtrToU: signed
      ConvertUToPtr: signed
      Bitcast: signed
      ImageRead: signed
      ImageSampleExplicitLod: signed
      ImageQuerySize: signed
      ImageQuerySizeLod: signed
      SDot: signed
      UDot: unsigned
      SUDot: signed
      SDotAccSat: signed
      UDotAccSat: unsigned
      SUDotAccSat: signed
      ReadClockKHR: unsigned
      CooperativeMatrixLoadKHR: signed
      SubgroupBlockReadINTEL: signed
      SubgroupImageBlockReadINTEL: signed
      SubgroupImageMediaBlockReadINTEL: signed
  extended_result_postfixes:
    about: The same in OpenCL.std, where all are signed.
    keys: OpenCL.std
    members: [vloadn, vload_half, vload_halfn, vloada_halfn]
  other_names:
    about: Instructions that keep the name that their extension gave them, or take that of their equal.
    keys: Op
    values: text
    forward:
      AtomicCompareExchangeWeak: AtomicCompareExchange
      SDot: SDotKHR
      UDot: UDotKHR
      SUDot: SUDotKHR
      SDotAccSat: SDotAccSatKHR
      UDotAccSat: UDotAccSatKHR
      SUDotAccSat: SUDotAccSatKHR

  signedness:
    about: A letter for each operand, s for signed and u for unsigned, in capitals if it points to const. The last repeats.
    keys: Op
    values: text
    forward:
      ConvertUToF: u
      UConvert: u
      SatConvertUToS: u
      UMulExtended: u
      UDot: u
      UDotAccSat: u
      SUDot: sus
      SUDotAccSat: sus
      BitFieldInsert: ssu
      BitFieldSExtract: su
      BitFieldUExtract: u
      AtomicUMin: ussu
      AtomicUMax: ussu
      EnqueueMarker: sus
      GroupAsyncCopy: ssSuus
      GroupBroadcast: ssu
      GroupUMin: ssu
      GroupUMax: ssu
      GroupNonUniformBroadcast: ssu
      GroupNonUniformInverseBallot: su
      GroupNonUniformBallotBitExtract: su
      GroupNonUniformBallotBitCount: ssu
      GroupNonUniformBallotFindLSB: su
      GroupNonUniformBallotFindMSB: su
      GroupNonUniformShuffle: ssu
      GroupNonUniformShuffleXor: ssu
      GroupNonUniformShuffleUp: ssu
      GroupNonUniformShuffleDown: ssu
      GroupNonUniformRotateKHR: ssu
      GroupNonUniformUMin: ssu
      GroupNonUniformUMax: ssu
      GroupNonUniformIAdd: sssu
      GroupNonUniformFAdd: sssu
      GroupNonUniformIMul: sssu
      GroupNonUniformFMul: sssu
      GroupNonUniformSMin: sssu
      GroupNonUniformFMin: sssu
      GroupNonUniformSMax: sssu
      GroupNonUniformFMax: sssu
      GroupNonUniformBitwiseAnd: sssu
      GroupNonUniformBitwiseOr: sssu
      GroupNonUniformBitwiseXor: sssu
      GroupNonUniformLogicalAnd: sssu
      GroupNonUniformLogicalOr: sssu
      GroupNonUniformLogicalXor: sssu
      SubgroupShuffleINTEL: su
      SubgroupShuffleXorINTEL: su
      SubgroupShuffleDownINTEL: ssu
      SubgroupShuffleUpINTEL: ssu
      SubgroupBlockReadINTEL: U
      SubgroupBlockWriteINTEL: u
      SubgroupImageBlockWriteINTEL: ssu
      SubgroupBlockPrefetchINTEL: Uu
  extended_signedness:
    about: The same in OpenCL.std, where an instruction named `u_*` is unsigned throughout.
    keys: OpenCL.std
    values: text
    forward:
      s_upsample: su
      nan: u
      shuffle: su
      shuffle2: ssu
      prefetch: Su
      vloadn: uSs
      vload_half: uS
      vload_halfn: uSs
      vloada_halfn: uSs
      vstoren: sus
      vstore_half: sus
      vstore_half_r: sus
      vstore_halfn: sus
      vstore_halfn_r: sus
      vstorea_halfn: sus
      vstorea_halfn_r: sus

  boolean_results:
    about: Instructions that give a bool, which a call may return as an integer. Relational ones do too.
    keys: Op
    members:
    - AtomicFlagTestAndSet
    - PtrEqual
    - PtrNotEqual
    - IsValidEvent
    - IsValidReserveId
    - GroupAll
    - GroupAny
    - GroupLogicalAndKHR
    - GroupLogicalOrKHR
    - GroupLogicalXorKHR
    - GroupNonUniformElect
    - GroupNonUniformAll
    - GroupNonUniformAny
    - GroupNonUniformAllEqual
    - GroupNonUniformInverseBallot
    - GroupNonUniformBallotBitExtract
    - GroupNonUniformLogicalAnd
    - GroupNonUniformLogicalOr
    - GroupNonUniformLogicalXor
    - SubgroupAllKHR
    - SubgroupAnyKHR
    - SubgroupAllEqualKHR
  boolean_operands:
    about: The operands that are bools, which a call may pass as integers. Any named Predicate is one too.
    keys: Op
    values: text
    forward:
      Any: 0
      All: 0
      Select: 0
      AssumeTrueKHR: 0
      LogicalNot: 0
      LogicalAnd: 0 1
      LogicalOr: 0 1
      LogicalEqual: 0 1
      LogicalNotEqual: 0 1
      GroupLogicalAndKHR: 2
      GroupLogicalOrKHR: 2
      GroupLogicalXorKHR: 2
      GroupNonUniformLogicalAnd: 2
      GroupNonUniformLogicalOr: 2
      GroupNonUniformLogicalXor: 2

  pointees:
    about: What an instruction's first pointer must point to, whatever the mangled name says.
    keys: Op
    values: text
    forward:
      Load: result
      Store: data
      AtomicLoad: result
      AtomicStore: data
      AtomicExchange: result
      AtomicCompareExchange: result
      AtomicCompareExchangeWeak: result
      AtomicIIncrement: result
      AtomicIDecrement: result
      AtomicIAdd: result
      AtomicISub: result
      AtomicSMin: result
      AtomicUMin: result
      AtomicSMax: result
      AtomicUMax: result
      AtomicAnd: result
      AtomicOr: result
      AtomicXor: result
      AtomicFAddEXT: result
      AtomicFMinEXT: result
      AtomicFMaxEXT: result
      AtomicFlagTestAndSet: int
      AtomicFlagClear: int
      SubgroupBlockReadINTEL: result lane
      SubgroupBlockWriteINTEL: data lane
  extended_pointees:
    about: The same in OpenCL.std.
    keys: OpenCL.std
    values: text
    forward:
      fract: result
      modf: result
      sincos: result
      frexp: result ints
      lgamma_r: result ints
      remquo: result ints
      printf: char
      vloadn: result lane
      vstoren: data lane
      vload_half: half
      vload_halfn: half
      vloada_halfn: half
      vstore_half: half
      vstore_half_r: half
      vstore_halfn: half
      vstore_halfn_r: half
      vstorea_halfn: half
      vstorea_halfn_r: half
  paired_pointers:
    about: Instructions with two pointers that must have one pointee, and the position of the first.
    keys: Op
    values: number
    forward: {PtrEqual: 0, PtrNotEqual: 0, PtrDiff: 0, CopyMemory: 0, GroupAsyncCopy: 1}
  handle_operands:
    about: The handle that an operand of this name is, where a call passes it as a plain pointer.
    keys: text
    values: Op
    forward: {Sampler: TypeSampler, Queue: TypeQueue, Reserve Id: TypeReserveId, Pipe Storage: TypePipeStorage}
  handle_list_operands:
    about: The handle that an operand of this name points to.
    keys: text
    values: Op
    forward: {Events List: TypeEvent, Wait Events: TypeDeviceEvent, Ret Event: TypeDeviceEvent}
  handle_results:
    about: The handle that an instruction makes, where a call returns it as a plain pointer.
    keys: Op
    values: Op
    forward:
      ConstantSampler: TypeSampler
      ConstantPipeStorage: TypePipeStorage
      CreatePipeFromPipeStorage: TypePipe
      GroupAsyncCopy: TypeEvent
      CreateUserEvent: TypeDeviceEvent
      GetDefaultQueue: TypeQueue
      NamedBarrierInitialize: TypeNamedBarrier
      ReserveReadPipePackets: TypeReserveId
      ReserveWritePipePackets: TypeReserveId
      GroupReserveReadPipePackets: TypeReserveId
      GroupReserveWritePipePackets: TypeReserveId
  derived_handles:
    about: Instructions that make a handle with the parameters of their first operand.
    keys: Op
    values: Op
    forward: {SampledImage: TypeSampledImage, Image: TypeImage}
  initialisers:
    about: The function that makes a constant handle from OpenCL C's bits.
    keys: Op
    values: text
    forward: {ConstantSampler: __translate_sampler_initializer}
  mask_variables:
    about: Builtin variables that a function returns whole. Any other vector is read by lane.
    keys: BuiltIn
    members: [SubgroupEqMask, SubgroupGeMask, SubgroupGtMask, SubgroupLeMask, SubgroupLtMask]
  carrying_intrinsics:
    about: What comes back for the OpenCL targets, whose consumers need not know SPV-IR.
    keys: Op
    values: text
    forward: {IAddCarry: llvm.uadd.with.overflow, ISubBorrow: llvm.usub.with.overflow}
