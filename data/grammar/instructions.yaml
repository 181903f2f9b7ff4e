# What is known of each core instruction beyond Khronos's grammar. docs/adding-an-extension.md explains the keys.
format: 2
# Drivers and llvm-spirv know these entries by the names that they had before the registry renamed them.
older_suffixes: {ALTERA: INTEL}
instruction_classes:
  Annotation: {callable: false}
  Barrier: {convergent: true}
  Constant-Creation: {callable: false}
  Control-Flow: {callable: false}
  Debug: {callable: false}
  Extension: {callable: false}
  Function: {callable: false}
  Group: {convergent: true}
  Mode-Setting: {callable: false}
  Non-Uniform: {convergent: true}
  Relational_and_Logical: {gives: bool}
  Type-Declaration: {callable: false}
instructions:
  TypeStruct: {continued_by: TypeStructContinuedINTEL}

  ConstantComposite: {continued_by: ConstantCompositeContinuedINTEL}
  ConstantSampler: {callable: true, gives: TypeSampler, llvm_function: __translate_sampler_initializer}
  SpecConstant: {callable: true}
  SpecConstantComposite: {callable: true, continued_by: SpecConstantCompositeContinuedINTEL}

  Load: {points_to: {Pointer: {type_of: result}}}
  Store: {points_to: {Pointer: {type_of: Object}}}
  CopyMemory: {points_to: {Source: {pointee_of: Target}}}
  PtrEqual: {gives: bool, points_to: {Operand 2: {pointee_of: Operand 1}}}
  PtrNotEqual: {gives: bool, points_to: {Operand 2: {pointee_of: Operand 1}}}
  PtrDiff: {points_to: {Operand 2: {pointee_of: Operand 1}}}

  CompositeConstruct: {continued_by: CompositeConstructContinuedINTEL}

  SampledImage: {derives: TypeSampledImage, handles: {Sampler: TypeSampler}}
  ImageSampleExplicitLod: {postfix: result}
  ImageRead: {postfix: result}
  Image: {derives: TypeImage}
  ImageQuerySizeLod: {postfix: result}
  ImageQuerySize: {postfix: result}

  ConvertFToU: {postfix: unsigned_result}
  ConvertFToS: {postfix: result}
  ConvertSToF: {postfix: result}
  ConvertUToF: {postfix: result, unsigned: Unsigned Value}
  UConvert: {postfix: unsigned_result, unsigned: Unsigned Value}
  SConvert: {postfix: result}
  FConvert: {postfix: result}
  ConvertPtrToU: {postfix: result}
  SatConvertSToU: {postfix: unsigned_result}
  SatConvertUToS: {postfix: result, unsigned: Unsigned Value}
  ConvertUToPtr: {postfix: result}
  GenericCastToPtrExplicit: {postfix: storage}
  Bitcast: {postfix: result}

  IAddCarry: {llvm_function: llvm.uadd.with.overflow}
  ISubBorrow: {llvm_function: llvm.usub.with.overflow}
  UMulExtended: {unsigned: [Operand 1, Operand 2]}

  Any: {bools: Vector}
  All: {bools: Vector}
  LogicalEqual: {bools: [Operand 1, Operand 2]}
  LogicalNotEqual: {bools: [Operand 1, Operand 2]}
  LogicalOr: {bools: [Operand 1, Operand 2]}
  LogicalAnd: {bools: [Operand 1, Operand 2]}
  LogicalNot: {bools: Operand}
  Select: {gives: any, bools: Condition}

  BitFieldInsert: {unsigned: [Offset, Count]}
  BitFieldSExtract: {unsigned: [Offset, Count]}
  BitFieldUExtract: {unsigned: [Base, Offset, Count]}

  AtomicLoad: {points_to: {Pointer: {type_of: result}}}
  AtomicStore: {points_to: {Pointer: {type_of: Value}}}
  AtomicExchange: {points_to: {Pointer: {type_of: result}}}
  AtomicCompareExchange: {points_to: {Pointer: {type_of: result}}}
  AtomicCompareExchangeWeak: {called_as: AtomicCompareExchange, points_to: {Pointer: {type_of: result}}}
  AtomicIIncrement: {points_to: {Pointer: {type_of: result}}}
  AtomicIDecrement: {points_to: {Pointer: {type_of: result}}}
  AtomicIAdd: {points_to: {Pointer: {type_of: result}}}
  AtomicISub: {points_to: {Pointer: {type_of: result}}}
  AtomicSMin: {points_to: {Pointer: {type_of: result}}}
  AtomicUMin: {unsigned: [Pointer, Value], points_to: {Pointer: {type_of: result}}}
  AtomicSMax: {points_to: {Pointer: {type_of: result}}}
  AtomicUMax: {unsigned: [Pointer, Value], points_to: {Pointer: {type_of: result}}}
  AtomicAnd: {points_to: {Pointer: {type_of: result}}}
  AtomicOr: {points_to: {Pointer: {type_of: result}}}
  AtomicXor: {points_to: {Pointer: {type_of: result}}}
  AtomicFlagTestAndSet: {gives: bool, points_to: {Pointer: int}}
  AtomicFlagClear: {points_to: {Pointer: int}}

  Branch: {terminator: true}
  BranchConditional: {terminator: true}
  Switch: {terminator: true}
  Kill: {terminator: true}
  Return: {terminator: true}
  ReturnValue: {terminator: true}
  Unreachable: {terminator: true}
  TerminateInvocation: {terminator: true}

  GroupAsyncCopy:
    gives: TypeEvent
    const: Source
    unsigned: [Num Elements, Stride]
    points_to: {Source: {pointee_of: Destination}}
  GroupWaitEvents: {points_to: {Events List: TypeEvent}}
  GroupAll: {gives: bool, bools: Predicate}
  GroupAny: {gives: bool, bools: Predicate}
  GroupBroadcast: {unsigned: LocalId}
  GroupUMin: {unsigned: X}
  GroupUMax: {unsigned: X}
  SubgroupBallotKHR: {bools: Predicate}
  SubgroupAllKHR: {gives: bool, bools: Predicate}
  SubgroupAnyKHR: {gives: bool, bools: Predicate}
  SubgroupAllEqualKHR: {gives: bool, bools: Predicate}

  ReservedReadPipe: {handles: {Reserve Id: TypeReserveId}}
  ReservedWritePipe: {handles: {Reserve Id: TypeReserveId}}
  ReserveReadPipePackets: {gives: TypeReserveId}
  ReserveWritePipePackets: {gives: TypeReserveId}
  CommitReadPipe: {handles: {Reserve Id: TypeReserveId}}
  CommitWritePipe: {handles: {Reserve Id: TypeReserveId}}
  IsValidReserveId: {gives: bool, handles: {Reserve Id: TypeReserveId}}
  GroupReserveReadPipePackets: {convergent: true, gives: TypeReserveId}
  GroupReserveWritePipePackets: {convergent: true, gives: TypeReserveId}
  GroupCommitReadPipe: {convergent: true, handles: {Reserve Id: TypeReserveId}}
  GroupCommitWritePipe: {convergent: true, handles: {Reserve Id: TypeReserveId}}
  ConstantPipeStorage: {callable: true, gives: TypePipeStorage}
  CreatePipeFromPipeStorage: {postfix: access, gives: TypePipe, handles: {Pipe Storage: TypePipeStorage}}

  EnqueueMarker:
    unsigned: Num Events
    handles: {Queue: TypeQueue}
    points_to: {Wait Events: TypeDeviceEvent, Ret Event: TypeDeviceEvent}
  EnqueueKernel:
    handles: {Queue: TypeQueue}
    points_to: {Wait Events: TypeDeviceEvent, Ret Event: TypeDeviceEvent, Param: char}
  GetKernelNDrangeSubGroupCount: {points_to: {Param: char}}
  GetKernelNDrangeMaxSubGroupSize: {points_to: {Param: char}}
  GetKernelWorkGroupSize: {points_to: {Param: char}}
  GetKernelPreferredWorkGroupSizeMultiple: {points_to: {Param: char}}
  CreateUserEvent: {gives: TypeDeviceEvent}
  IsValidEvent: {gives: bool}
  GetDefaultQueue: {gives: TypeQueue}
  BuildNDRange: {postfix: dimensions}
  GetKernelLocalSizeForSubgroupCount: {points_to: {Param: char}}
  GetKernelMaxNumSubgroups: {points_to: {Param: char}}

  NamedBarrierInitialize: {gives: TypeNamedBarrier}

  GroupNonUniformElect: {gives: bool}
  GroupNonUniformAll: {gives: bool, bools: Predicate}
  GroupNonUniformAny: {gives: bool, bools: Predicate}
  GroupNonUniformAllEqual: {gives: bool}
  GroupNonUniformBroadcast: {unsigned: Invocation Id}
  GroupNonUniformBallot: {bools: Predicate}
  GroupNonUniformInverseBallot: {gives: bool, unsigned: Value}
  GroupNonUniformBallotBitExtract: {gives: bool, unsigned: [Value, Index]}
  GroupNonUniformBallotBitCount: {unsigned: Value}
  GroupNonUniformBallotFindLSB: {unsigned: Value}
  GroupNonUniformBallotFindMSB: {unsigned: Value}
  GroupNonUniformShuffle: {unsigned: Invocation Id}
  GroupNonUniformShuffleXor: {unsigned: Mask}
  GroupNonUniformShuffleUp: {unsigned: Delta}
  GroupNonUniformShuffleDown: {unsigned: Delta}
  GroupNonUniformIAdd: {unsigned: ClusterSize}
  GroupNonUniformFAdd: {unsigned: ClusterSize}
  GroupNonUniformIMul: {unsigned: ClusterSize}
  GroupNonUniformFMul: {unsigned: ClusterSize}
  GroupNonUniformSMin: {unsigned: ClusterSize}
  GroupNonUniformUMin: {unsigned: [Value, ClusterSize]}
  GroupNonUniformFMin: {unsigned: ClusterSize}
  GroupNonUniformSMax: {unsigned: ClusterSize}
  GroupNonUniformUMax: {unsigned: [Value, ClusterSize]}
  GroupNonUniformFMax: {unsigned: ClusterSize}
  GroupNonUniformBitwiseAnd: {unsigned: ClusterSize}
  GroupNonUniformBitwiseOr: {unsigned: ClusterSize}
  GroupNonUniformBitwiseXor: {unsigned: ClusterSize}
  GroupNonUniformLogicalAnd: {gives: bool, unsigned: ClusterSize, bools: Value}
  GroupNonUniformLogicalOr: {gives: bool, unsigned: ClusterSize, bools: Value}
  GroupNonUniformLogicalXor: {gives: bool, unsigned: ClusterSize, bools: Value}

  IgnoreIntersectionKHR: {terminator: true}
  TerminateRayKHR: {terminator: true}
  EmitMeshTasksEXT: {terminator: true}
