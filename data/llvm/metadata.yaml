# Metadata of LLVM kernels, instructions and loops.
format: 2
bindings:
- {kernel_metadata: "reqd_work_group_size(x, y=1, z=1)", spv: "ExecutionMode.LocalSize(x, y, z)", effect: meaning}
- {kernel_metadata: "work_group_size_hint(x, y=1, z=1)", spv: "ExecutionMode.LocalSizeHint(x, y, z)"}
- {kernel_metadata: "vec_type_hint(vector_type(type), is_signed=1)", spv: ExecutionMode.VecTypeHint(type)}
- {kernel_metadata: intel_reqd_sub_group_size(size), spv: ExecutionMode.SubgroupSize(size), effect: meaning}

# Without SPV_INTEL_maximum_registers, Intel's GPU driver reads these texts. Fewer threads have more registers each.
- {function_metadata: RegisterAllocMode(0), spv: "Decoration.UserSemantic('num-thread-per-eu 0')", only: forward}
- {function_metadata: RegisterAllocMode(1), spv: "Decoration.UserSemantic('num-thread-per-eu 8')", only: forward}
- {function_metadata: RegisterAllocMode(2), spv: "Decoration.UserSemantic('num-thread-per-eu 4')", only: forward}
- {function_metadata: RegisterAllocMode(3)}
- {listed: spirv.Decorations, spv: Decoration.UserSemantic}

- {loop_metadata: llvm.loop.unroll.enable, spv: LoopControl.Unroll}
- {loop_metadata: llvm.loop.unroll.disable, spv: LoopControl.DontUnroll}
- {loop_metadata: llvm.loop.unroll.count(count), spv: LoopControl.PartialCount(count), quiet: true}
- {loop_metadata: llvm.loop.unroll.count(1), spv: LoopControl.DontUnroll, only: forward}
# Drivers built on llvm-spirv read Unroll with a count of 1 as a request to unroll in full.
- {loop_metadata: llvm.loop.unroll.full, spv: LoopControl.Unroll, only: forward}
- {loop_metadata: llvm.loop.unroll.full, spv: LoopControl.PartialCount(1), back_with: LoopControl.Unroll, quiet: true}
- {loop_metadata: llvm.loop.ivdep.enable, spv: LoopControl.DependencyInfinite, quiet: true}
- {loop_metadata: llvm.loop.ivdep.safelen(count), spv: LoopControl.DependencyLength(count), quiet: true}

correspondences:
  translated_metadata:
    about: Attachments that are translated by code, not by a binding.
    keys: text
    members: [dbg, kernel_arg_access_qual, kernel_arg_addr_space, kernel_arg_base_type, kernel_arg_name,
      kernel_arg_type, kernel_arg_type_qual, llvm.index.group, llvm.loop, nontemporal, spirv.Decorations,
      spirv.ParameterDecorations]
  passed_over_metadata:
    about: >-
      Attachments and loop properties that speak only to the front end, the optimiser or a processor's back end.
      They are left out without a warning. A * stands for any ending.
    keys: text
    members: [
      absolute_symbol, alias.scope, align, alloc_token, amdgpu.*, annotation, callback, callee_type, callees, captures,
      clang.*, dereferenceable, dereferenceable_or_null, DIAssignID, heapallocsite, inline_history, intel-tbaa,
      intel_used_aspects, invariant.*, irr_loop,
      kernel_arg_accessor_ptr, kernel_arg_exclusive_ptr, llvm.access.group, llvm.loop.disable_nonforced,
      llvm.loop.distribute.*, llvm.loop.estimated_trip_count, llvm.loop.interleave.*, llvm.loop.isvectorized,
      llvm.loop.licm_versioning.*, llvm.loop.mustprogress, llvm.loop.parallel_accesses, llvm.loop.peeled.count,
      llvm.loop.unroll.followup*, llvm.loop.unroll.runtime.disable, llvm.loop.unswitch.*, llvm.loop.vectorize.*,
      llvm.mem.parallel_loop_access, make.implicit, mmra, noalias, noalias.addrspace, nofpclass, nofree, nonnull,
      nosanitize, noundef, omp_*, prof, range, srcloc, SYCL_*, sycl_*, tbaa, tbaa.struct, type,
      unpredictable, vcall_visibility, work_group_num_dim, work_group_scope, work_item_scope]
  annotated_decorations:
    about: The decorations of core SPIR-V that an annotation may give by number, as it may those of any extension.
    keys: Decoration
    members: [Aliased, Alignment, MaxByteOffset, NonReadable, NonWritable, Restrict]
  hinted_types:
    about: The scalar type in vec_type_hint, as the low half of VecTypeHint's operand. The high half counts lanes.
    keys: text
    values: number
    pairs: {i8: 0, i16: 1, i32: 2, i64: 3, half: 4, float: 5, double: 6}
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
    about: Decorations that one target may have several times, with different first operands.
    keys: Decoration
    members: [CacheControlLoadINTEL, CacheControlStoreINTEL, FuncParamAttr, FunctionDenormModeINTEL,
      FunctionFloatingPointModeINTEL, FunctionRoundingModeINTEL, UserSemantic]
