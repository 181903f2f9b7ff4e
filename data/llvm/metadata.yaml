# Metadata of LLVM kernels and loops.
format: 1
correspondences:
  kernel_modes:
    about: Attachments of a kernel whose operands are those of an execution mode.
    keys: text
    values: ExecutionMode
    pairs:
      reqd_work_group_size: LocalSize
      work_group_size_hint: LocalSizeHint
      intel_reqd_sub_group_size: SubgroupSize
      vec_type_hint: VecTypeHint
  ignored_attachments:
    about: Attachments of functions that Intel's drivers would read, and that are left out with a warning.
    keys: text
    members: [disable_loop_pipelining, initiation_interval, ip_interface, kernel_arg_buffer_location,
      kernel_arg_runtime_aligned, loop_fuse, max_concurrency, max_global_work_dim, max_work_group_size,
      no_global_work_offset, num_simd_work_items, pipeline_kernel, prefer_dsp, propagate_dsp_preference,
      RegisterAllocMode, scheduler_target_fmax_mhz, stall_enable, stall_free]
  hinted_types:
    about: The scalar type in vec_type_hint, as the low half of VecTypeHint's operand. The high half counts lanes.
    keys: text
    values: number
    pairs: {i8: 0, i16: 1, i32: 2, i64: 3, half: 4, float: 5, double: 6}
  access_qualifiers:
    about: Strings in kernel_arg_access_qual.
    keys: text
    values: AccessQualifier
    pairs: {read_only: ReadOnly, write_only: WriteOnly, read_write: ReadWrite}
  qualifier_decorations:
    about: Words in kernel_arg_type_qual that decorate the parameter.
    keys: text
    values: Decoration
    pairs: {volatile: Volatile}
  qualifier_attributes:
    about: Words in kernel_arg_type_qual that are attributes of the parameter.
    keys: text
    values: FunctionParameterAttribute
    pairs: {restrict: NoAlias}
  loop_hints:
    about: Properties in llvm.loop that have no operand.
    keys: text
    values: LoopControl
    pairs:
      llvm.loop.unroll.enable: Unroll
      llvm.loop.unroll.disable: DontUnroll
      llvm.loop.ivdep.enable: DependencyInfinite
    forward:
      llvm.loop.unroll.full: Unroll
  loop_counts:
    about: Properties in llvm.loop that have one number.
    keys: text
    values: LoopControl
    pairs:
      llvm.loop.ivdep.safelen: DependencyLength
      llvm.loop.unroll.count: PartialCount
  startup_lists:
    about: Global arrays of functions that run when a program is loaded or unloaded.
    keys: text
    values: ExecutionMode
    pairs: {llvm.global_ctors: Initializer, llvm.global_dtors: Finalizer}
  extension_capabilities:
    about: Names in opencl.used.extensions that declare a capability.
    keys: text
    values: Capability
    forward: {cl_khr_fp16: Float16}
  repeatable_decorations:
    about: Decorations that one target may have several times, with different operands.
    keys: Decoration
    members: [FuncParamAttr, UserSemantic]
