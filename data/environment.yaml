# What the SPIR-V and OpenCL environment specifications require, where the grammar does not say it.
format: 1
correspondences:
  integer_capabilities:
    about: The capability that an integer type of each width needs. 32 bits need none.
    keys: number
    values: Capability
    forward: {8: Int8, 16: Int16, 64: Int64}
  float_capabilities:
    about: The capability that an IEEE type of each width needs. Computing with halves needs Float16 as well.
    keys: number
    values: Capability
    forward: {16: Float16Buffer, 64: Float64}
  vector_capabilities:
    about: The capability that a vector of each length needs. 2, 3 and 4 need none.
    keys: number
    values: Capability
    forward: {8: Vector16, 16: Vector16}
  atomic_add_capabilities:
    about: The capability of OpAtomicFAddEXT, by width.
    keys: number
    values: Capability
    forward: {16: AtomicFloat16AddEXT, 32: AtomicFloat32AddEXT, 64: AtomicFloat64AddEXT}
  atomic_min_max_capabilities:
    about: The capability of OpAtomicFMinEXT and OpAtomicFMaxEXT, by width.
    keys: number
    values: Capability
    forward: {16: AtomicFloat16MinMaxEXT, 32: AtomicFloat32MinMaxEXT, 64: AtomicFloat64MinMaxEXT}
  matrix_capabilities:
    about: The capability of a cooperative matrix, by the encoding of its components.
    keys: FPEncoding
    values: Capability
    forward:
      BFloat16KHR: BFloat16CooperativeMatrixKHR
      Float8E4M3EXT: Float8CooperativeMatrixEXT
      Float8E5M2EXT: Float8CooperativeMatrixEXT
      Float4E2M1INTEL: Float4E2M1CooperativeMatrixINTEL
  instruction_capabilities:
    about: Capabilities that OpenCL asks of an instruction, beyond those in the grammar.
    keys: Op
    values: Capability
    forward: {TypeImage: ImageBasic, ImageQueryLevels: ImageMipmap}
  preferred_capabilities:
    about: Where any of several capabilities enables something, the ones that OpenCL devices have.
    keys: Capability
    members: [Kernel, Addresses, GroupNonUniformBallot, GroupNonUniformArithmetic]
  integer_dot_products:
    about: Instructions that need a capability for the type of their inputs.
    keys: Op
    members: [SDot, UDot, SUDot, SDotAccSat, UDotAccSat, SUDotAccSat]
  channel_type_extensions:
    about: The extension that a module needs if it tests an image's channel type for this value.
    keys: ImageChannelDataType
    values: text
    forward: {UnsignedIntRaw10EXT: SPV_EXT_image_raw10_raw12, UnsignedIntRaw12EXT: SPV_EXT_image_raw10_raw12}
  continuations:
    about: The instruction that holds the rest of one too long for a word count.
    keys: Op
    values: Op
    pairs:
      TypeStruct: TypeStructContinuedINTEL
      ConstantComposite: ConstantCompositeContinuedINTEL
      SpecConstantComposite: SpecConstantCompositeContinuedINTEL
      CompositeConstruct: CompositeConstructContinuedINTEL
  terminators:
    about: The instructions that end a block.
    keys: Op
    members:
      [Branch, BranchConditional, Switch, Return, ReturnValue, Unreachable, AbortKHR, Kill, TerminateInvocation,
       IgnoreIntersectionKHR, TerminateRayKHR, EmitMeshTasksEXT]
  base_extensions:
    about: The extension that another one builds on, and so allows too.
    keys: text
    values: text
    forward: {SPV_EXT_shader_atomic_float16_add: SPV_EXT_shader_atomic_float_add}
  kernel_extensions:
    about: The extensions for kernels, which `--spirv-ext=+all` allows. The grammar lacks some of the names.
    keys: text
    members:
      - SPV_EXT_arithmetic_fence
      - SPV_EXT_float8
      - SPV_EXT_image_raw10_raw12
      - SPV_EXT_long_vector
      - SPV_EXT_ocp_microscaling_types
      - SPV_EXT_optnone
      - SPV_EXT_relaxed_printf_string_address_space
      - SPV_EXT_replicated_composites
      - SPV_EXT_shader_atomic_float16_add
      - SPV_EXT_shader_atomic_float_add
      - SPV_EXT_shader_atomic_float_min_max
      - SPV_EXT_split_barrier
      - SPV_INTEL_16bit_atomics
      - SPV_INTEL_2d_block_io
      - SPV_INTEL_arbitrary_precision_fixed_point
      - SPV_INTEL_arbitrary_precision_floating_point
      - SPV_INTEL_arbitrary_precision_integers
      - SPV_INTEL_arithmetic_fence
      - SPV_INTEL_bfloat16_arithmetic
      - SPV_INTEL_bfloat16_conversion
      - SPV_INTEL_bindless_images
      - SPV_INTEL_blocking_pipes
      - SPV_INTEL_cache_controls
      - SPV_INTEL_complex_float_mul_div
      - SPV_INTEL_debug_module
      - SPV_INTEL_device_barrier
      - SPV_INTEL_device_side_avc_motion_estimation
      - SPV_INTEL_fast_composite
      - SPV_INTEL_float4
      - SPV_INTEL_float_controls2
      - SPV_INTEL_fp_conversions
      - SPV_INTEL_fp_fast_math_mode
      - SPV_INTEL_fp_max_error
      - SPV_INTEL_fpga_argument_interfaces
      - SPV_INTEL_fpga_buffer_location
      - SPV_INTEL_fpga_cluster_attributes
      - SPV_INTEL_fpga_dsp_control
      - SPV_INTEL_fpga_invocation_pipelining_attributes
      - SPV_INTEL_fpga_latency_control
      - SPV_INTEL_fpga_loop_controls
      - SPV_INTEL_fpga_memory_accesses
      - SPV_INTEL_fpga_memory_attributes
      - SPV_INTEL_fpga_reg
      - SPV_INTEL_function_pointers
      - SPV_INTEL_function_variants
      - SPV_INTEL_global_variable_decorations
      - SPV_INTEL_global_variable_fpga_decorations
      - SPV_INTEL_global_variable_host_access
      - SPV_INTEL_hw_thread_queries
      - SPV_INTEL_inline_assembly
      - SPV_INTEL_int4
      - SPV_INTEL_io_pipes
      - SPV_INTEL_joint_matrix
      - SPV_INTEL_kernel_attributes
      - SPV_INTEL_long_composites
      - SPV_INTEL_long_constant_composite
      - SPV_INTEL_loop_fuse
      - SPV_INTEL_masked_gather_scatter
      - SPV_INTEL_maximum_registers
      - SPV_INTEL_media_block_io
      - SPV_INTEL_memory_access_aliasing
      - SPV_INTEL_optimization_hints
      - SPV_INTEL_optnone
      - SPV_INTEL_predicated_io
      - SPV_INTEL_rounded_divide_sqrt
      - SPV_INTEL_runtime_aligned
      - SPV_INTEL_shader_atomic_bfloat16
      - SPV_INTEL_sigmoid
      - SPV_INTEL_split_barrier
      - SPV_INTEL_subgroup_buffer_prefetch
      - SPV_INTEL_subgroup_matrix_multiply_accumulate
      - SPV_INTEL_subgroup_matrix_multiply_accumulate_float4
      - SPV_INTEL_subgroup_matrix_multiply_accumulate_float8
      - SPV_INTEL_subgroup_requirements
      - SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate
      - SPV_INTEL_subgroups
      - SPV_INTEL_task_sequence
      - SPV_INTEL_tensor_float32_conversion
      - SPV_INTEL_tensor_float32_rounding
      - SPV_INTEL_ternary_bitwise_function
      - SPV_INTEL_token_type
      - SPV_INTEL_unstructured_loop_controls
      - SPV_INTEL_usm_storage_classes
      - SPV_INTEL_variable_length_array
      - SPV_INTEL_vector_compute
      - SPV_KHR_abort
      - SPV_KHR_bfloat16
      - SPV_KHR_bit_instructions
      - SPV_KHR_cooperative_matrix
      - SPV_KHR_expect_assume
      - SPV_KHR_float_controls
      - SPV_KHR_float_controls2
      - SPV_KHR_fma
      - SPV_KHR_integer_dot_product
      - SPV_KHR_linkonce_odr
      - SPV_KHR_no_integer_wrap_decoration
      - SPV_KHR_non_semantic_info
      - SPV_KHR_poison_freeze
      - SPV_KHR_shader_clock
      - SPV_KHR_subgroup_rotate
      - SPV_KHR_uniform_group_instructions
      - SPV_KHR_untyped_pointers
