# What an OpenCL device may have, and the parts of SPIR-V that each thing lets a module use. The facts are from
# Khronos's OpenCL SPIR-V Environment Specification and from the vendors' extension specifications.
#
#   core        the versions of OpenCL in which every device has it
#   since       the first version in which a device can have it
#   query, bit  the device query that tells, by a true answer or by holding the bit
#   part_of     the extension that it is an optional part of
#   spirv_only  OpenCL C is the same without it, so a device may state it only through cl_khr_spirv_queries
format: 2
opencl_features:
  # Optional features of OpenCL C.
  __opencl_c_int64:
    about: 64-bit integers, which only an embedded device may lack.
    query: CL_DEVICE_PROFILE
    bit: FULL_PROFILE
    capabilities: Int64
  __opencl_c_fp64:
    about: Double precision.
    query: CL_DEVICE_DOUBLE_FP_CONFIG
    capabilities: Float64
  __opencl_c_images:
    about: Images and samplers.
    query: CL_DEVICE_IMAGE_SUPPORT
    capabilities: [ImageBasic, LiteralSampler, Sampled1D, Image1D, SampledBuffer, ImageBuffer]
  __opencl_c_read_write_images:
    about: Images that one kernel both reads and writes.
    core: &opencl_2 ["2.0", "2.1", "2.2"]
    since: "2.0"
    query: CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS
    capabilities: ImageReadWrite
  __opencl_c_3d_image_writes:
    about: Writing to three-dimensional images.
    core: *opencl_2
    since: "2.0"
  __opencl_c_generic_address_space:
    about: Pointers that may lead to global, local or private memory.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT
    capabilities: GenericPointer
  __opencl_c_program_scope_global_variables:
    about: Variables in global memory that last as long as the program.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE
  __opencl_c_device_enqueue:
    about: Kernels that enqueue kernels.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES
    capabilities: DeviceEnqueue
  __opencl_c_pipes:
    about: Pipes.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_PIPE_SUPPORT
    capabilities: Pipes
  __opencl_c_work_group_collective_functions:
    about: Votes, broadcasts, reductions and scans across a work-group.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT
    capabilities: Groups
  __opencl_c_subgroups:
    about: Sub-groups.
    core: ["2.1", "2.2", "3.1"]
    since: "2.1"
    query: CL_DEVICE_MAX_NUM_SUB_GROUPS
    capabilities: [Groups, SubgroupDispatch]
  __opencl_c_atomic_order_acq_rel:
    about: Atomics that acquire or release.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES
    bit: CL_DEVICE_ATOMIC_ORDER_ACQ_REL
  __opencl_c_atomic_order_seq_cst:
    about: Sequentially consistent atomics.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES
    bit: CL_DEVICE_ATOMIC_ORDER_SEQ_CST
  __opencl_c_atomic_scope_device:
    about: Atomics whose scope is the device.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES
    bit: CL_DEVICE_ATOMIC_SCOPE_DEVICE
  __opencl_c_atomic_scope_all_devices:
    about: Atomics whose scope is every device and the host.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES
    bit: CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES

  # OpenCL C has no names for the bits of CL_DEVICE_ATOMIC_FENCE_CAPABILITIES, so these are mapdb's.
  fence_order_seq_cst:
    about: Sequentially consistent barriers and fences.
    core: ["1.2", "2.0", "2.1", "2.2"]
    query: CL_DEVICE_ATOMIC_FENCE_CAPABILITIES
    bit: CL_DEVICE_ATOMIC_ORDER_SEQ_CST
  fence_scope_work_item:
    about: Fences whose scope is one work-item.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_ATOMIC_FENCE_CAPABILITIES
    bit: CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM
  fence_scope_device:
    about: Barriers and fences whose scope is the device.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_ATOMIC_FENCE_CAPABILITIES
    bit: CL_DEVICE_ATOMIC_SCOPE_DEVICE
  fence_scope_all_devices:
    about: Barriers and fences whose scope is every device and the host.
    core: *opencl_2
    since: "2.0"
    query: CL_DEVICE_ATOMIC_FENCE_CAPABILITIES
    bit: CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES

  # Khronos's extensions: types and images.
  cl_khr_fp16: {about: Half precision., capabilities: Float16}
  cl_khr_fp64: {about: Double precision., capabilities: Float64}
  cles_khr_int64: {about: 64-bit integers on an embedded device., capabilities: Int64}
  cl_khr_byte_addressable_store: {about: "Stores of under 32 bits, which every device has since OpenCL 1.1."}
  cl_khr_3d_image_writes: {about: Writing to three-dimensional images.}
  cl_khr_depth_images: {about: Depth images., core: *opencl_2}
  cl_khr_gl_depth_images: {about: Depth and stencil images that are shared with OpenGL.}
  cl_khr_gl_msaa_sharing: {about: Multi-sampled images that are shared with OpenGL.}
  cl_khr_mipmap_image: {about: Reading and querying the levels of a mipmap., capabilities: ImageMipmap}
  cl_khr_mipmap_image_writes: {about: Writing to the levels of a mipmap.}
  cl_khr_srgb_image_writes: {about: Writing to sRGB images.}
  cl_ext_image_raw10_raw12:
    about: Images of raw 10-bit and 12-bit values.
    spirv_extensions: SPV_EXT_image_raw10_raw12
  cl_ext_image_unorm_int_2_101010: {about: Images of one 2-bit and three 10-bit channels.}
  cl_ext_image_unsigned_10x6_12x4_14x2: {about: "Images of padded 10-bit, 12-bit and 14-bit channels."}

  # Atomics.
  cl_khr_global_int32_base_atomics: {about: "Basic atomics in global memory, which every device has since OpenCL 1.1."}
  cl_khr_local_int32_base_atomics: {about: "Basic atomics in local memory, which every device has since OpenCL 1.1."}
  cl_khr_global_int32_extended_atomics: {about: "Other atomics in global memory, which every device has since OpenCL 1.1."}
  cl_khr_local_int32_extended_atomics: {about: "Other atomics in local memory, which every device has since OpenCL 1.1."}
  cl_khr_int64_base_atomics: {about: Basic 64-bit atomics., capabilities: Int64Atomics}
  cl_khr_int64_extended_atomics: {about: "64-bit atomic minimum, maximum and bit operations.", capabilities: Int64Atomics}
  cl_ext_float_atomics:
    about: Atomic arithmetic on floating-point values.
    capabilities:
      [AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT, AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT,
       AtomicFloat64MinMaxEXT]
    spirv_extensions:
      [SPV_EXT_shader_atomic_float_add, SPV_EXT_shader_atomic_float16_add, SPV_EXT_shader_atomic_float_min_max]
  __opencl_c_ext_fp16_global_atomic_load_store:
    about: Atomic loads, stores and exchanges of a half in global memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT
  __opencl_c_ext_fp16_local_atomic_load_store:
    about: Atomic loads, stores and exchanges of a half in local memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT
  __opencl_c_ext_fp16_global_atomic_add:
    about: Atomic addition of a half in global memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT
  __opencl_c_ext_fp16_local_atomic_add:
    about: Atomic addition of a half in local memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT
  __opencl_c_ext_fp16_global_atomic_min_max:
    about: Atomic minimum and maximum of a half in global memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT
  __opencl_c_ext_fp16_local_atomic_min_max:
    about: Atomic minimum and maximum of a half in local memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT
  __opencl_c_ext_fp32_global_atomic_add:
    about: Atomic addition of a float in global memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT
  __opencl_c_ext_fp32_local_atomic_add:
    about: Atomic addition of a float in local memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT
  __opencl_c_ext_fp32_global_atomic_min_max:
    about: Atomic minimum and maximum of a float in global memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT
  __opencl_c_ext_fp32_local_atomic_min_max:
    about: Atomic minimum and maximum of a float in local memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT
  __opencl_c_ext_fp64_global_atomic_add:
    about: Atomic addition of a double in global memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT
  __opencl_c_ext_fp64_local_atomic_add:
    about: Atomic addition of a double in local memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT
  __opencl_c_ext_fp64_global_atomic_min_max:
    about: Atomic minimum and maximum of a double in global memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT
  __opencl_c_ext_fp64_local_atomic_min_max:
    about: Atomic minimum and maximum of a double in local memory.
    part_of: cl_ext_float_atomics
    query: CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT
    bit: CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT

  # Sub-groups and work-groups.
  cl_khr_subgroups: {about: Sub-groups., capabilities: [Groups, SubgroupDispatch]}
  cl_khr_subgroup_extended_types: {about: "Sub-group functions of chars, shorts and vectors.", core: "3.1"}
  cl_khr_subgroup_named_barrier: {about: Barriers for some of a work-group's sub-groups., capabilities: NamedBarrier}
  cl_khr_subgroup_non_uniform_vote:
    about: Votes among a sub-group's active work-items.
    capabilities: [GroupNonUniform, GroupNonUniformVote]
  cl_khr_subgroup_ballot: {about: Ballots and broadcasts among active work-items., capabilities: GroupNonUniformBallot}
  cl_khr_subgroup_non_uniform_arithmetic:
    about: Reductions and scans among active work-items.
    capabilities: GroupNonUniformArithmetic
  cl_khr_subgroup_clustered_reduce: {about: Reductions in clusters of work-items., capabilities: GroupNonUniformClustered}
  cl_khr_subgroup_shuffle: {about: Shuffles in a sub-group., core: "3.1", capabilities: GroupNonUniformShuffle}
  cl_khr_subgroup_shuffle_relative:
    about: Shuffles up and down a sub-group.
    core: "3.1"
    capabilities: GroupNonUniformShuffleRelative
  cl_khr_subgroup_rotate:
    about: Rotation of values around a sub-group.
    core: "3.1"
    capabilities: GroupNonUniformRotateKHR
    spirv_extensions: SPV_KHR_subgroup_rotate
  cl_khr_work_group_uniform_arithmetic:
    about: Products, and bitwise and logical reductions, across a work-group.
    capabilities: GroupUniformArithmeticKHR
    spirv_extensions: SPV_KHR_uniform_group_instructions

  # Other functions.
  cl_khr_extended_bit_ops:
    about: Inserting, extracting and reversing bits.
    core: "3.1"
    capabilities: BitInstructions
    spirv_extensions: SPV_KHR_bit_instructions
  cl_khr_integer_dot_product:
    about: Dot products of bytes.
    core: "3.1"
    capabilities: [DotProduct, DotProductInput4x8BitPacked]
    spirv_extensions: SPV_KHR_integer_dot_product
  __opencl_c_integer_dot_product_input_4x8bit:
    about: Dot products of vectors of four bytes.
    part_of: cl_khr_integer_dot_product
    query: CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR
    bit: CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR
    capabilities: DotProductInput4x8Bit
  __opencl_c_integer_dot_product_input_4x8bit_packed:
    about: Dot products of four bytes that are packed in an int.
    part_of: cl_khr_integer_dot_product
  cl_khr_expect_assume:
    about: Hints of likely values and of true conditions.
    capabilities: ExpectAssumeKHR
    spirv_extensions: SPV_KHR_expect_assume
  cl_khr_kernel_clock: {about: Reading a clock., capabilities: ShaderClockKHR, spirv_extensions: SPV_KHR_shader_clock}
  __opencl_c_kernel_clock_scope_device:
    about: A clock that the whole device shares.
    part_of: cl_khr_kernel_clock
    query: CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR
    bit: CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR
  __opencl_c_kernel_clock_scope_work_group:
    about: A clock that a work-group shares.
    part_of: cl_khr_kernel_clock
    query: CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR
    bit: CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR
  __opencl_c_kernel_clock_scope_sub_group:
    about: A clock that a sub-group shares.
    part_of: cl_khr_kernel_clock
    query: CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR
    bit: CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR
  cl_khr_async_work_group_copy_fence: {about: A fence between asynchronous copies. SPIR-V has no form for it.}
  cl_khr_extended_async_copies: {about: Asynchronous copies of 2D and 3D blocks. SPIR-V has no form for them.}
  cl_khr_device_enqueue_local_arg_types: {about: Enqueued blocks with local pointers of any type.}
  cl_khr_select_fprounding_mode: {about: "A pragma for the rounding mode, which OpenCL 1.1 deprecated."}
  __opencl_c_named_address_space_builtins:
    about: Clang's own macro for the overloads that take global, local and private pointers. Every device has them.
  __opencl_subgroup_builtins: {about: Clang's own macro for a device with any of the extensions for sub-groups.}

  # SPIR-V itself.
  cl_khr_il_program: {about: Programs in SPIR-V.}
  cl_khr_spirv_queries: {about: "Device queries that list SPIR-V's capabilities, extensions and instruction sets."}
  cl_khr_spirv_no_integer_wrap_decoration:
    about: Marks on integer arithmetic that does not overflow.
    spirv_only: true
    spirv_extensions: SPV_KHR_no_integer_wrap_decoration
  cl_khr_spirv_linkonce_odr:
    about: Definitions that several modules may repeat.
    spirv_only: true
    spirv_extensions: SPV_KHR_linkonce_odr
  cl_khr_spirv_extended_debug_info:
    about: Debug information.
    spirv_only: true
    instruction_sets: OpenCL.DebugInfo.100

  # Vendors' extensions.
  cl_amd_media_ops: {about: AMD's media operations.}
  cl_amd_media_ops2: {about: More of AMD's media operations.}
  cl_arm_integer_dot_product_int8: {about: Arm's dot products of bytes.}
  cl_arm_integer_dot_product_accumulate_int8: {about: Arm's accumulating dot products of bytes.}
  cl_arm_integer_dot_product_accumulate_int16: {about: Arm's accumulating dot products of shorts.}
  cl_arm_integer_dot_product_accumulate_saturate_int8: {about: Arm's saturating dot products of bytes.}
  cl_intel_subgroups: {about: "Intel's sub-groups, with shuffles and block reads and writes, in OpenCL C."}
  cl_intel_spirv_subgroups:
    about: The functions of cl_intel_subgroups in SPIR-V.
    spirv_only: true
    part_of: cl_intel_subgroups
    capabilities: [Groups, SubgroupShuffleINTEL, SubgroupBufferBlockIOINTEL, SubgroupImageBlockIOINTEL]
    spirv_extensions: SPV_INTEL_subgroups
  cl_intel_subgroups_char: {about: Intel's sub-group functions of chars.}
  cl_intel_subgroups_short: {about: Intel's sub-group functions of shorts.}
  cl_intel_subgroups_long: {about: Intel's block reads and writes of longs.}
  cl_intel_subgroup_local_block_io: {about: Intel's block reads and writes in local memory.}
  cl_intel_required_subgroup_size: {about: Kernels that ask for a size of sub-group.}
  cl_intel_subgroup_buffer_prefetch:
    about: Prefetching blocks for a sub-group.
    capabilities: SubgroupBufferPrefetchINTEL
    spirv_extensions: SPV_INTEL_subgroup_buffer_prefetch
  cl_intel_subgroup_2d_block_io:
    about: Loading and storing two-dimensional blocks.
    capabilities: [Subgroup2DBlockIOINTEL, Subgroup2DBlockTransformINTEL, Subgroup2DBlockTransposeINTEL]
    spirv_extensions: SPV_INTEL_2d_block_io
  cl_intel_subgroup_matrix_multiply_accumulate:
    about: Multiplying matrices across a sub-group.
    capabilities: SubgroupMatrixMultiplyAccumulateINTEL
    spirv_extensions: SPV_INTEL_subgroup_matrix_multiply_accumulate
  cl_intel_subgroup_matrix_multiply_accumulate_tf32:
    about: Multiplying matrices of TensorFloat-32 across a sub-group.
    capabilities: [SubgroupMatrixMultiplyAccumulateINTEL, TensorFloat32RoundingINTEL]
    spirv_extensions: [SPV_INTEL_subgroup_matrix_multiply_accumulate, SPV_INTEL_tensor_float32_conversion]
  cl_intel_subgroup_split_matrix_multiply_accumulate: {about: Multiplying matrices across two sub-groups.}
  cl_intel_split_work_group_barrier:
    about: A barrier in two halves, to arrive at and to wait for.
    capabilities: SplitBarrierINTEL
    spirv_extensions: SPV_INTEL_split_barrier
  cl_intel_bfloat16_conversions:
    about: Conversions between float and bfloat16.
    capabilities: BFloat16ConversionINTEL
    spirv_extensions: SPV_INTEL_bfloat16_conversion
  cl_intel_media_block_io: {about: Block reads and writes of images in OpenCL C.}
  cl_intel_spirv_media_block_io:
    about: The functions of cl_intel_media_block_io in SPIR-V.
    spirv_only: true
    part_of: cl_intel_media_block_io
    capabilities: SubgroupImageMediaBlockIOINTEL
    spirv_extensions: SPV_INTEL_media_block_io
  cl_intel_device_side_avc_motion_estimation: {about: Motion estimation in OpenCL C.}
  cl_intel_spirv_device_side_avc_motion_estimation:
    about: The functions of cl_intel_device_side_avc_motion_estimation in SPIR-V.
    spirv_only: true
    part_of: cl_intel_device_side_avc_motion_estimation
    capabilities:
      [SubgroupAvcMotionEstimationINTEL, SubgroupAvcMotionEstimationIntraINTEL, SubgroupAvcMotionEstimationChromaINTEL]
    spirv_extensions: SPV_INTEL_device_side_avc_motion_estimation

correspondences:
  host_extensions:
    about: Extensions of OpenCL's host API, which change nothing in a SPIR-V module.
    keys: text
    members:
      [cl_ext_buffer_device_address, cl_ext_cxx_for_opencl, cl_ext_device_fission, cl_ext_image_from_buffer,
       cl_ext_image_requirements_info, cl_ext_immutable_memory_objects, cl_ext_migrate_memobject,
       cl_intel_device_attribute_query, cl_intel_device_partition_by_names, cl_intel_exec_by_local_thread,
       cl_intel_packed_yuv, cl_intel_planar_yuv, cl_intel_unified_shared_memory, cl_khr_command_buffer,
       cl_khr_command_buffer_multi_device, cl_khr_command_buffer_mutable_dispatch, cl_khr_create_command_queue,
       cl_khr_d3d10_sharing, cl_khr_d3d11_sharing, cl_khr_device_uuid, cl_khr_dx9_media_sharing, cl_khr_egl_event,
       cl_khr_egl_image, cl_khr_extended_versioning, cl_khr_external_memory, cl_khr_external_memory_dma_buf,
       cl_khr_external_memory_opaque_fd, cl_khr_external_memory_win32, cl_khr_external_semaphore,
       cl_khr_external_semaphore_opaque_fd, cl_khr_external_semaphore_sync_fd, cl_khr_external_semaphore_win32,
       cl_khr_gl_event, cl_khr_gl_sharing, cl_khr_icd, cl_khr_image2d_from_buffer, cl_khr_initialize_memory,
       cl_khr_pci_bus_info, cl_khr_priority_hints, cl_khr_semaphore, cl_khr_spir, cl_khr_suggested_local_work_size,
       cl_khr_terminate_context, cl_khr_throttle_hints, cl_khr_unified_svm]
