# LLVM intrinsics, named without "llvm." and without type suffixes. Those that take more than a row
# to say are expanded in mapdb/translate/legalise.
format: 1
correspondences:
  math_intrinsics:
    about: Floating-point intrinsics that are one OpenCL.std instruction with the same operands.
    keys: text
    values: OpenCL.std
    forward:
      acos: acos
      asin: asin
      atan: atan
      atan2: atan2
      ceil: ceil
      copysign: copysign
      cos: cos
      cosh: cosh
      exp: exp
      exp10: exp10
      exp2: exp2
      fabs: fabs
      floor: floor
      fma: fma
      log: log
      log10: log10
      log2: log2
      maxnum: fmax
      minnum: fmin
      # A kernel always rounds to the nearest even, and has no exception flags.
      nearbyint: rint
      pow: pow
      rint: rint
      round: round
      roundeven: rint
      sin: sin
      sinh: sinh
      sqrt: sqrt
      tan: tan
      tanh: tanh
      trunc: trunc

  approximate_intrinsics:
    about: What an intrinsic on `float` becomes when its call has the `afn` flag.
    keys: text
    values: OpenCL.std
    forward:
      cos: native_cos
      exp: native_exp
      exp10: native_exp10
      exp2: native_exp2
      log: native_log
      log10: native_log10
      log2: native_log2
      sin: native_sin
      sqrt: native_sqrt
      tan: native_tan

  rounding_intrinsics:
    about: Intrinsics that round with this instruction and then convert to a signed integer.
    keys: text
    values: OpenCL.std
    forward: {llrint: rint, llround: round, lrint: rint, lround: round}

  two_result_intrinsics:
    about: Intrinsics that return a pair, whose second half the instruction writes through a pointer.
    keys: text
    values: OpenCL.std
    forward: {frexp: frexp, modf: modf, sincos: sincos}

  integer_intrinsics:
    about: Integer intrinsics that are one OpenCL.std instruction at 8, 16, 32 and 64 bits.
    keys: text
    values: OpenCL.std
    forward:
      abs: s_abs
      ctlz: clz
      cttz: ctz
      sadd.sat: s_add_sat
      ssub.sat: s_sub_sat
      uadd.sat: u_add_sat
      usub.sat: u_sub_sat

  extreme_intrinsics:
    about: Intrinsics that give their first operand when this comparison holds, and else the second.
    keys: text
    values: text
    forward: {smax: sgt, smin: slt, umax: ugt, umin: ult}

  reduction_steps:
    about: The instruction or intrinsic with which a reduction combines two lanes.
    keys: text
    values: text
    forward:
      vector.reduce.add: add
      vector.reduce.and: and
      vector.reduce.fadd: fadd
      vector.reduce.fmax: maxnum
      vector.reduce.fmaximum: maximum
      vector.reduce.fmin: minnum
      vector.reduce.fminimum: minimum
      vector.reduce.fmul: fmul
      vector.reduce.mul: mul
      vector.reduce.or: or
      vector.reduce.smax: smax
      vector.reduce.smin: smin
      vector.reduce.umax: umax
      vector.reduce.umin: umin
      vector.reduce.xor: xor

  rounded_conversions:
    about: Conversions that can carry a rounding mode.
    keys: text
    values: Op
    forward: {fptrunc: FConvert, sitofp: ConvertSToF, uitofp: ConvertUToF}

  rounding_modes:
    about: The rounding argument of a constrained intrinsic.
    keys: text
    values: FPRoundingMode
    forward: {round.tonearest: RTE, round.towardzero: RTZ, round.upward: RTP, round.downward: RTN}

  hint_intrinsics:
    about: Intrinsics that only advise an optimiser, and are left out.
    keys: text
    members:
      - codeview.annotation
      - donothing
      - experimental.noalias.scope.decl
      - fake.use
      - invariant.end
      - invariant.start
      - prefetch
      - pseudoprobe
      - sideeffect

  identity_intrinsics:
    about: Intrinsics whose value is their first operand.
    keys: text
    members: [launder.invariant.group, ssa.copy, strip.invariant.group]

  host_intrinsics:
    about: Intrinsics that need a debugger, a profiler or a way to stop. They are left out with a warning.
    keys: text
    members:
      - debugtrap
      - instrprof.cover
      - instrprof.increment
      - instrprof.increment.step
      - instrprof.value.profile
      - trap
      - ubsantrap

  target_variables:
    about: Intrinsics of LLVM's SPIR-V target that read a builtin variable, or the lane of it that their operand names.
    keys: text
    values: BuiltIn
    forward:
      spv.global.offset: GlobalOffset
      spv.global.size: GlobalSize
      spv.group.id: WorkgroupId
      spv.num.subgroups: NumSubgroups
      spv.num.workgroups: NumWorkgroups
      spv.subgroup.id: SubgroupId
      spv.subgroup.local.invocation.id: SubgroupLocalInvocationId
      spv.subgroup.max.size: SubgroupMaxSize
      spv.subgroup.size: SubgroupSize
      spv.thread.id: GlobalInvocationId
      spv.thread.id.in.group: LocalInvocationId
      spv.workgroup.size: WorkgroupSize

  target_subgroup_intrinsics:
    about: Intrinsics of that target that are this instruction over a subgroup, with the same operands.
    keys: text
    values: Op
    forward: {spv.wave.ballot: GroupNonUniformBallot, spv.wave.readlane: GroupNonUniformShuffle}

  target_math_intrinsics:
    about: Intrinsics of that target that are one OpenCL.std instruction with the same operands.
    keys: text
    values: OpenCL.std
    forward: {spv.distance: distance, spv.length: length, spv.normalize: normalize}
