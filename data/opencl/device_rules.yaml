# What the OpenCL SPIR-V Environment Specification asks of a device beyond capabilities.
#
# A rule holds for an instruction that has each trait under `when`, with one of the values given. The device must
# then have one of the features under `needs`, or be of a version under `core`. With neither, no device will do.
format: 2
device_rules:
- what: a capability that every device has
  when: {capability: [Addresses, Float16Buffer, Int8, Int16, Kernel, Linkage, Vector16]}
  core: &every_version ["1.2", "2.0", "2.1", "2.2", "3.0", "3.1"]
- {what: the OpenCL.std instructions, when: {instruction_set: OpenCL.std}, core: *every_version}
- {what: capability PipeStorage, when: {capability: PipeStorage}, core: "2.2"}
- {what: a shader, when: {capability: Shader}}
- {what: recursion, when: {form: recursive}}
- {what: an integer type that is marked as signed, when: {instruction: TypeInt, form: signed}}
- {what: an image operand ConstOffset, when: {form: offset}}
- what: a program-scope variable in global memory
  when: {instruction: [Variable, UntypedVariableKHR], storage: CrossWorkgroup}
  needs: __opencl_c_program_scope_global_variables

# Images.
- {what: a depth image, when: {instruction: TypeImage, form: depth}, needs: cl_khr_depth_images}
- {what: a multi-sampled image, when: {instruction: TypeImage, form: multisampled}, needs: cl_khr_gl_msaa_sharing}
- what: a write to a 3D image
  when: {instruction: ImageWrite, dim: 3D}
  needs: [cl_khr_3d_image_writes, __opencl_c_3d_image_writes]
- {what: a write to a level of a mipmap, when: {instruction: ImageWrite, form: level}, needs: cl_khr_mipmap_image_writes}

# Work-groups and sub-groups.
- what: a work-group collective
  when:
    instruction: &collectives
      [GroupAll, GroupAny, GroupBroadcast, GroupIAdd, GroupFAdd, GroupSMin, GroupUMin, GroupFMin, GroupSMax, GroupUMax,
       GroupFMax]
    execution_scope: Workgroup
  needs: __opencl_c_work_group_collective_functions
- what: an instruction of Subgroup scope
  when: {execution_scope: Subgroup}
  needs: &sub_groups [cl_khr_subgroups, __opencl_c_subgroups, cl_intel_spirv_subgroups]
- what: a variable of the sub-group
  when:
    builtin: [SubgroupSize, SubgroupMaxSize, NumSubgroups, NumEnqueuedSubgroups, SubgroupId, SubgroupLocalInvocationId]
  needs: *sub_groups
- {what: an execution scope that is no group, when: {execution_scope: [CrossDevice, Invocation]}}
- what: an asynchronous copy by a sub-group
  when: {instruction: [GroupAsyncCopy, GroupWaitEvents], execution_scope: Subgroup}
- {what: a non-uniform instruction of Workgroup scope, when: {class: Non-Uniform, execution_scope: Workgroup}}
- what: a sub-group collective of chars
  when: {instruction: *collectives, execution_scope: Subgroup, scalar: char}
  needs: [cl_khr_subgroup_extended_types, cl_intel_subgroups_char]
- what: a sub-group collective of shorts
  when: {instruction: *collectives, execution_scope: Subgroup, scalar: short}
  needs: [cl_khr_subgroup_extended_types, cl_intel_subgroups_short]
- what: a sub-group broadcast of a vector
  when: {instruction: GroupBroadcast, execution_scope: Subgroup, form: vector, scalar: [int, long, half, float, double]}
  needs: cl_khr_subgroup_extended_types
- what: a sub-group shuffle or block of chars
  when:
    capability: &intel_sub_groups [SubgroupShuffleINTEL, SubgroupBufferBlockIOINTEL, SubgroupImageBlockIOINTEL]
    scalar: char
  needs: cl_intel_subgroups_char
- what: a sub-group shuffle or block of shorts
  when: {capability: *intel_sub_groups, scalar: short}
  needs: cl_intel_subgroups_short
- what: a sub-group block of longs
  when: {capability: [SubgroupBufferBlockIOINTEL, SubgroupImageBlockIOINTEL], scalar: long}
  needs: cl_intel_subgroups_long
- what: a sub-group block in local memory
  when: {capability: SubgroupBufferBlockIOINTEL, storage: Workgroup}
  needs: cl_intel_subgroup_local_block_io

# Barriers and fences. In OpenCL 1.2 they are sequentially consistent, with Workgroup scope.
- what: a barrier or fence that is not sequentially consistent
  when: {class: Barrier, order: [Relaxed, Acquire, Release, AcquireRelease]}
  core: &since_2 ["2.0", "2.1", "2.2", "3.0", "3.1"]
- what: a sequentially consistent barrier or fence
  when: {class: Barrier, order: SequentiallyConsistent}
  needs: fence_order_seq_cst
- {what: a fence of Invocation scope, when: {class: Barrier, memory_scope: Invocation}, needs: fence_scope_work_item}
- {what: a barrier or fence of Subgroup scope, when: {class: Barrier, memory_scope: Subgroup}, needs: *sub_groups}
- {what: a barrier or fence of Device scope, when: {class: Barrier, memory_scope: Device}, needs: fence_scope_device}
- what: a barrier or fence of CrossDevice scope
  when: {class: Barrier, memory_scope: CrossDevice}
  needs: fence_scope_all_devices

# Atomics. In OpenCL 1.2 they are relaxed, with Device scope.
- what: an atomic that acquires or releases
  when: {class: Atomic, order: [Acquire, Release, AcquireRelease]}
  needs: __opencl_c_atomic_order_acq_rel
- what: a sequentially consistent atomic
  when: {class: Atomic, order: SequentiallyConsistent}
  needs: __opencl_c_atomic_order_seq_cst
- {what: an atomic of Invocation scope, when: {class: Atomic, memory_scope: Invocation}}
- {what: an atomic of Subgroup scope, when: {class: Atomic, memory_scope: Subgroup}, needs: *sub_groups}
- {what: an atomic narrower than the device, when: {class: Atomic, memory_scope: [Subgroup, Workgroup]}, core: *since_2}
- what: an atomic of Device scope
  when: {class: Atomic, memory_scope: Device}
  needs: __opencl_c_atomic_scope_device
  core: "1.2"
- what: an atomic of CrossDevice scope
  when: {class: Atomic, memory_scope: CrossDevice}
  needs: __opencl_c_atomic_scope_all_devices
- {what: an atomic in constant memory, when: {class: Atomic, storage: UniformConstant}}
- what: an atomic on a double
  when: {instruction: &moves [AtomicLoad, AtomicStore, AtomicExchange], scalar: double}
  needs: [cl_khr_int64_base_atomics, cl_khr_int64_extended_atomics]

# A generic pointer needs the feature for each of the two memories.
- what: an atomic load, store or exchange of a half in global memory
  when: {instruction: *moves, scalar: half, storage: &global [CrossWorkgroup, Generic]}
  needs: __opencl_c_ext_fp16_global_atomic_load_store
- what: an atomic load, store or exchange of a half in local memory
  when: {instruction: *moves, scalar: half, storage: &local [Workgroup, Generic]}
  needs: __opencl_c_ext_fp16_local_atomic_load_store
- what: an atomic addition of a half in global memory
  when: {instruction: AtomicFAddEXT, scalar: half, storage: *global}
  needs: __opencl_c_ext_fp16_global_atomic_add
- what: an atomic addition of a half in local memory
  when: {instruction: AtomicFAddEXT, scalar: half, storage: *local}
  needs: __opencl_c_ext_fp16_local_atomic_add
- what: an atomic minimum or maximum of a half in global memory
  when: {instruction: &min_max [AtomicFMinEXT, AtomicFMaxEXT], scalar: half, storage: *global}
  needs: __opencl_c_ext_fp16_global_atomic_min_max
- what: an atomic minimum or maximum of a half in local memory
  when: {instruction: *min_max, scalar: half, storage: *local}
  needs: __opencl_c_ext_fp16_local_atomic_min_max
- what: an atomic addition of a float in global memory
  when: {instruction: AtomicFAddEXT, scalar: float, storage: *global}
  needs: __opencl_c_ext_fp32_global_atomic_add
- what: an atomic addition of a float in local memory
  when: {instruction: AtomicFAddEXT, scalar: float, storage: *local}
  needs: __opencl_c_ext_fp32_local_atomic_add
- what: an atomic minimum or maximum of a float in global memory
  when: {instruction: *min_max, scalar: float, storage: *global}
  needs: __opencl_c_ext_fp32_global_atomic_min_max
- what: an atomic minimum or maximum of a float in local memory
  when: {instruction: *min_max, scalar: float, storage: *local}
  needs: __opencl_c_ext_fp32_local_atomic_min_max
- what: an atomic addition of a double in global memory
  when: {instruction: AtomicFAddEXT, scalar: double, storage: *global}
  needs: __opencl_c_ext_fp64_global_atomic_add
- what: an atomic addition of a double in local memory
  when: {instruction: AtomicFAddEXT, scalar: double, storage: *local}
  needs: __opencl_c_ext_fp64_local_atomic_add
- what: an atomic minimum or maximum of a double in global memory
  when: {instruction: *min_max, scalar: double, storage: *global}
  needs: __opencl_c_ext_fp64_global_atomic_min_max
- what: an atomic minimum or maximum of a double in local memory
  when: {instruction: *min_max, scalar: double, storage: *local}
  needs: __opencl_c_ext_fp64_local_atomic_min_max

# Clocks.
- what: a clock of Device scope
  when: {instruction: ReadClockKHR, scope: Device}
  needs: __opencl_c_kernel_clock_scope_device
- what: a clock of Workgroup scope
  when: {instruction: ReadClockKHR, scope: Workgroup}
  needs: __opencl_c_kernel_clock_scope_work_group
- what: a clock of Subgroup scope
  when: {instruction: ReadClockKHR, scope: Subgroup}
  needs: __opencl_c_kernel_clock_scope_sub_group
