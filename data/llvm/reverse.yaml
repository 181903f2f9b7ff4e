# What only the way from SPIR-V to LLVM needs.
format: 1
correspondences:
  data_layouts:
    about: The data layout of each pointer width.
    keys: number
    values: text
    forward:
      32: e-p:32:32:32-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-f32:32:32-f64:64:64-v16:16:16-v24:32:32-v32:32:32-v48:64:64-v64:64:64-v96:128:128-v128:128:128-v192:256:256-v256:256:256-v512:512:512-v1024:1024:1024-G1
      64: e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-f32:32:32-f64:64:64-v16:16:16-v24:32:32-v32:32:32-v48:64:64-v64:64:64-v96:128:128-v128:128:128-v192:256:256-v256:256:256-v512:512:512-v1024:1024:1024-G1
  triples:
    about: The target triple of each pointer width.
    keys: number
    values: text
    forward: {32: spir-unknown-unknown, 64: spir64-unknown-unknown}
  pointer_widths:
    about: The pointer width of each addressing model. Logical leaves it open.
    keys: AddressingModel
    values: number
    forward: {Logical: 32, Physical32: 32, Physical64: 64}
  space_casts:
    about: The instructions that are an addrspacecast.
    keys: Op
    members: [PtrCastToGeneric, GenericCastToPtr, PtrCastToCrossWorkgroupINTEL, CrossWorkgroupCastToPtrINTEL]
  literal_decorations:
    about: The decoration that says with a literal what another says with the id of a constant.
    keys: Decoration
    values: Decoration
    forward: {AlignmentId: Alignment, MaxByteOffsetId: MaxByteOffset}
  literal_modes:
    about: The execution mode that says with literals what another says with the ids of constants.
    keys: ExecutionMode
    values: ExecutionMode
    forward: {LocalSizeId: LocalSize, LocalSizeHintId: LocalSizeHint}
  converted_decorations:
    about: Decorations that become LLVM's own syntax where they have an effect, so no metadata need keep them.
    keys: Decoration
    members:
      - Alignment
      - ArgumentAttributeINTEL
      - BuiltIn
      - CPacked
      - Constant
      - FPFastMathMode
      - FuncParamAttr
      - LinkageAttributes
      - NoSignedWrap
      - NoUnsignedWrap
      - SpecId
      - UserSemantic
      - Volatile
  hint_decorations:
    about: Decorations that only permit or describe, so a program means the same without them.
    keys: Decoration
    members:
      - Aliased
      - NonReadable
      - NonUniform
      - NonWritable
      - RelaxedPrecision
      - Restrict
      - Uniform
      - UniformId
      - UserTypeGOOGLE
      - UTFEncodedKHR
  rounding_decorations:
    about: Decorations that change an instruction's result, so that no LLVM instruction serves for it.
    keys: Decoration
    members: [FPRoundingMode, SaturatedConversion, SaturatedToLargestFloat8NormalConversionEXT]
  float_modes:
    about: Execution modes that change floating-point results, which then are not worked out ahead of time.
    keys: ExecutionMode
    members: [DenormFlushToZero, FloatingPointModeALTINTEL, RoundingModeRTNINTEL, RoundingModeRTPINTEL, RoundingModeRTZ]
  default_function_modes:
    about: Decorations that set such a mode for one function, and the last operand with which it is LLVM's own.
    keys: Decoration
    values: number
    forward: {FunctionDenormModeINTEL: 0, FunctionFloatingPointModeINTEL: 0, FunctionRoundingModeINTEL: 0}
  argument_type_names:
    about: How kernel_arg_type spells scalars and handles. An unsigned integer is led by "u".
    keys: text
    values: text
    forward:
      void: void
      i1: bool
      i8: char
      i16: short
      i32: int
      i64: long
      half: half
      bfloat: bfloat
      float: float
      double: double
      spirv.DeviceEvent: clk_event_t
      spirv.Event: event_t
      spirv.Pipe: pipe
      spirv.Queue: queue_t
      spirv.ReserveId: reserve_id_t
      spirv.Sampler: sampler_t
  image_type_names:
    about: How the name of an image type begins in kernel_arg_type.
    keys: Dim
    values: text
    forward: {1D: image1d, 2D: image2d, 3D: image3d, Buffer: image1d_buffer}
  optional_core_features:
    about: Source extensions that are listed in opencl.used.optional.core.features.
    keys: text
    members: [cl_doubles, cl_images]
  restored_intrinsics:
    about: >-
      Intrinsics that travel as a helper function named spirv.llvm_NAME_TYPE, with the number of their operands.
    keys: text
    values: number
    forward: {bswap: 1, fshl: 3, fshr: 3, smul.with.overflow: 2, umul.with.overflow: 2}
  keyword_attributes:
    about: >-
      The function attributes that LLVM spells without quotes. NonSemantic.AuxData does not mark them, so any
      other is a string attribute.
    keys: text
    members: [
      alignstack, allocsize, alwaysinline, builtin, cold, convergent, hot, inlinehint, jumptable, memory, minsize,
      mustprogress, naked, nobuiltin, nocallback, nocf_check, nocreateundeforpoison, nodivergencesource,
      noduplicate, nofree, noimplicitfloat, noinline, nomerge, nonlazybind, noprofile, norecurse, noredzone,
      noreturn, nosync, nounwind, null_pointer_is_valid, optdebug, optnone, optsize, returns_twice, safestack,
      sanitize_address, sanitize_memory, sanitize_thread, speculatable, ssp, sspreq, sspstrong, strictfp, uwtable,
      vscale_range, willreturn]
