# OpenCL C's enums and flags beside SPIR-V's: each value is [its number in OpenCL C, its enumerant].
# A map folds a constant. For a run-time value it calls __translate_ocl_HELPER, or on the way back
# __translate_spirv_HELPER.
format: 1
enums:
  scope:
    kind: Scope
    helper: memory_scope
    values:
      memory_scope_work_item: [0, Invocation]
      memory_scope_work_group: [1, Workgroup]
      memory_scope_device: [2, Device]
      memory_scope_all_svm_devices: [3, CrossDevice]
      memory_scope_sub_group: [4, Subgroup]
  order:
    kind: MemorySemantics
    helper: memory_order
    values:
      memory_order_relaxed: [0, Relaxed]
      memory_order_acquire: [2, Acquire]
      memory_order_release: [3, Release]
      memory_order_acq_rel: [4, AcquireRelease]
      memory_order_seq_cst: [5, SequentiallyConsistent]
  sampler_addressing:
    kind: SamplerAddressingMode
    field: 0x0E
    values:
      CLK_ADDRESS_NONE: [0, None]
      CLK_ADDRESS_CLAMP_TO_EDGE: [2, ClampToEdge]
      CLK_ADDRESS_CLAMP: [4, Clamp]
      CLK_ADDRESS_REPEAT: [6, Repeat]
      CLK_ADDRESS_MIRRORED_REPEAT: [8, RepeatMirrored]
  sampler_coordinates:
    kind: LiteralInteger
    field: 0x01
    values:
      CLK_NORMALIZED_COORDS_FALSE: [0, 0]
      CLK_NORMALIZED_COORDS_TRUE: [1, 1]
  sampler_filter:
    kind: SamplerFilterMode
    field: 0x30
    values:
      CLK_FILTER_NEAREST: [0x10, Nearest]
      CLK_FILTER_LINEAR: [0x20, Linear]
    forward:
      no filter given: [0, Nearest]
masks:
  fence:
    kind: MemorySemantics
    helper: memory_fence
    values:
      CLK_LOCAL_MEM_FENCE: [1, WorkgroupMemory]
      CLK_GLOBAL_MEM_FENCE: [2, CrossWorkgroupMemory]
      CLK_IMAGE_MEM_FENCE: [4, ImageMemory]
