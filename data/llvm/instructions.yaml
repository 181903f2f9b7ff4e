# LLVM instructions and their parts, where each has one counterpart in SPIR-V.
format: 1
correspondences:
  binary_operators:
    about: Arithmetic and bitwise instructions with two operands.
    keys: text
    values: Op
    pairs:
      add: IAdd
      sub: ISub
      mul: IMul
      udiv: UDiv
      sdiv: SDiv
      urem: UMod
      srem: SRem
      fadd: FAdd
      fsub: FSub
      fmul: FMul
      fdiv: FDiv
      frem: FRem
      shl: ShiftLeftLogical
      lshr: ShiftRightLogical
      ashr: ShiftRightArithmetic
      and: BitwiseAnd
      or: BitwiseOr
      xor: BitwiseXor
  logical_operators:
    about: Bitwise instructions on i1, which is SPIR-V's bool.
    keys: text
    values: Op
    pairs: {and: LogicalAnd, or: LogicalOr, xor: LogicalNotEqual}
  casts:
    about: Conversions. The widths tell trunc from zext and fptrunc from fpext on the way back.
    keys: text
    values: Op
    pairs:
      zext: UConvert
      sext: SConvert
      fpext: FConvert
      fptoui: ConvertFToU
      fptosi: ConvertFToS
      uitofp: ConvertUToF
      sitofp: ConvertSToF
      ptrtoint: ConvertPtrToU
      inttoptr: ConvertUToPtr
      bitcast: Bitcast
    forward: {trunc: UConvert, fptrunc: FConvert, ptrtoaddr: ConvertPtrToU}
  integer_predicates:
    about: Predicates of icmp.
    keys: text
    values: Op
    pairs:
      eq: IEqual
      ne: INotEqual
      ugt: UGreaterThan
      uge: UGreaterThanEqual
      ult: ULessThan
      ule: ULessThanEqual
      sgt: SGreaterThan
      sge: SGreaterThanEqual
      slt: SLessThan
      sle: SLessThanEqual
  logical_predicates:
    about: Predicates of icmp on i1.
    keys: text
    values: Op
    pairs: {eq: LogicalEqual, ne: LogicalNotEqual}
  pointer_predicates:
    about: Predicates of icmp on pointers.
    keys: text
    values: Op
    pairs: {eq: PtrEqual, ne: PtrNotEqual}
  float_predicates:
    about: Predicates of fcmp, other than true and false.
    keys: text
    values: Op
    pairs:
      oeq: FOrdEqual
      one: FOrdNotEqual
      ogt: FOrdGreaterThan
      oge: FOrdGreaterThanEqual
      olt: FOrdLessThan
      ole: FOrdLessThanEqual
      ord: Ordered
      ueq: FUnordEqual
      une: FUnordNotEqual
      ugt: FUnordGreaterThan
      uge: FUnordGreaterThanEqual
      ult: FUnordLessThan
      ule: FUnordLessThanEqual
      uno: Unordered
    reverse: {one: LessOrGreater}
  atomic_operators:
    about: Operations of atomicrmw. They come back as calls of builtins.
    keys: text
    values: Op
    forward:
      xchg: AtomicExchange
      add: AtomicIAdd
      sub: AtomicISub
      and: AtomicAnd
      or: AtomicOr
      xor: AtomicXor
      max: AtomicSMax
      min: AtomicSMin
      umax: AtomicUMax
      umin: AtomicUMin
      fadd: AtomicFAddEXT
      fmin: AtomicFMinEXT
      fmax: AtomicFMaxEXT
  orderings:
    about: Orderings of atomic instructions and fences.
    keys: text
    values: MemorySemantics
    forward:
      monotonic: Relaxed
      acquire: Acquire
      release: Release
      acq_rel: AcquireRelease
      seq_cst: SequentiallyConsistent
      unordered: Relaxed
  sync_scopes:
    about: Names in syncscope(...). Without one the scope is the whole system, CrossDevice.
    keys: text
    values: Scope
    forward:
      singlethread: Invocation
      subgroup: Subgroup
      workgroup: Workgroup
      device: Device
      work_item: Invocation
      sub_group: Subgroup
      work_group: Workgroup
      all_svm_devices: CrossDevice
  wrap_flags:
    about: Promises that integer arithmetic does not overflow.
    keys: text
    values: Decoration
    pairs: {nsw: NoSignedWrap, nuw: NoUnsignedWrap}
  wrapping_operators:
    about: The instructions that may carry a wrap decoration.
    keys: Op
    members: [IAdd, ISub, IMul, ShiftLeftLogical, SNegate]
  fast_math_flags:
    about: Fast-math flags that every version of SPIR-V has.
    keys: text
    values: FPFastMathMode
    pairs: {nnan: NotNaN, ninf: NotInf, nsz: NSZ, arcp: AllowRecip, fast: Fast}
  float_control_flags:
    about: Fast-math flags that SPV_KHR_float_controls2 adds.
    keys: text
    values: FPFastMathMode
    pairs: {contract: AllowContract, reassoc: AllowReassoc}
  untyped_instructions:
    about: What SPV_KHR_untyped_pointers puts in the place of an instruction that needs a pointee.
    keys: Op
    values: Op
    pairs:
      Variable: UntypedVariableKHR
      AccessChain: UntypedAccessChainKHR
      InBoundsAccessChain: UntypedInBoundsAccessChainKHR
      PtrAccessChain: UntypedPtrAccessChainKHR
      InBoundsPtrAccessChain: UntypedInBoundsPtrAccessChainKHR
  constant_opcodes:
    about: Instructions that LLVM spells as calls, and that SPIR-V declares outside functions.
    keys: Op
    members: [ConstantSampler, ConstantPipeStorage, ConstantComposite,
              SpecConstant, SpecConstantTrue, SpecConstantFalse, SpecConstantComposite]
  handle_constants:
    about: Structs whose global variables stand for a constant handle, with the members as its literals.
    keys: text
    values: Op
    forward: {spirv.ConstantPipeStorage: ConstantPipeStorage, spirv.ConstantSampler: ConstantSampler}
  untyped_pointer_users:
    about: Instructions that take an untyped pointer and mean the same. Others get a cast to a typed one.
    keys: Op
    members: [Load, Store, CopyMemorySized, PtrEqual, PtrNotEqual, ConvertPtrToU, Bitcast, EnqueueKernel,
              GenericPtrMemSemantics, UntypedPrefetchKHR, UntypedGroupAsyncCopyKHR,
              PredicatedLoadINTEL, PredicatedStoreINTEL, SubgroupBlockPrefetchINTEL,
              AtomicLoad, AtomicStore, AtomicExchange, AtomicCompareExchange, AtomicCompareExchangeWeak,
              AtomicIIncrement, AtomicIDecrement, AtomicIAdd, AtomicISub, AtomicSMin, AtomicUMin, AtomicSMax,
              AtomicUMax, AtomicAnd, AtomicOr, AtomicXor, AtomicFAddEXT, AtomicFMinEXT, AtomicFMaxEXT]
  typed_pointer_functions:
    about: The instructions of OpenCL.std that need a typed pointer.
    keys: OpenCL.std
    members: [prefetch, vloadn, vstoren]
