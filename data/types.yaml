# OpenCL C's types, and what they are in LLVM and SPIR-V.
format: 1
correspondences:
  handle_opcodes:
    about: The instruction that declares each of LLVM's target types.
    keys: text
    values: Op
    pairs:
      spirv.Image: TypeImage
      spirv.SampledImage: TypeSampledImage
      spirv.Sampler: TypeSampler
      spirv.Event: TypeEvent
      spirv.DeviceEvent: TypeDeviceEvent
      spirv.Queue: TypeQueue
      spirv.ReserveId: TypeReserveId
      spirv.Pipe: TypePipe
      spirv.PipeStorage: TypePipeStorage
      spirv.NamedBarrier: TypeNamedBarrier
      spirv.CooperativeMatrixKHR: TypeCooperativeMatrixKHR
  handle_spaces:
    about: The address space of a handle that is spelt as a pointer. For any other it is 0.
    keys: text
    values: number
    forward:
      spirv.Image: 1
      spirv.SampledImage: 1
      spirv.Pipe: 1
      spirv.PipeStorage: 1
      spirv.CooperativeMatrixKHR: 1
      spirv.Sampler: 2
  opencl_handles:
    about: OpenCL C's handles other than images, beside their struct names in SPV-IR.
    keys: text
    values: text
    pairs:
      sampler_t: spirv.Sampler
      event_t: spirv.Event
      clk_event_t: spirv.DeviceEvent
      queue_t: spirv.Queue
      reserve_id_t: spirv.ReserveId
      read_only pipe: spirv.Pipe._0
      write_only pipe: spirv.Pipe._1
  image_shapes:
    about: Each image's Dim, Depth, Arrayed and MS operands.
    keys: text
    values: text
    pairs:
      image1d_t: "0_0_0_0"
      image1d_array_t: "0_0_1_0"
      image1d_buffer_t: "5_0_0_0"
      image2d_t: "1_0_0_0"
      image2d_array_t: "1_0_1_0"
      image2d_depth_t: "1_1_0_0"
      image2d_array_depth_t: "1_1_1_0"
      image2d_msaa_t: "1_0_0_1"
      image2d_array_msaa_t: "1_0_1_1"
      image2d_msaa_depth_t: "1_1_0_1"
      image2d_array_msaa_depth_t: "1_1_1_1"
      image3d_t: "2_0_0_0"
  access_qualifiers:
    about: How an image or a pipe may be used.
    keys: text
    values: AccessQualifier
    pairs: {read_only: ReadOnly, write_only: WriteOnly, read_write: ReadWrite}
  enum_types:
    about: OpenCL C's enums, which are ints that keep their own name when mangled.
    keys: text
    members: [memory_order, memory_scope]
  typedefs:
    about: Other names for a type, which mangling does not see.
    keys: text
    values: text
    forward:
      cl_mem_fence_flags: uint
      kernel_enqueue_flags_t: int
      clk_profiling_info: int
      atomic_flag: atomic_int
  sized_typedefs:
    about: Types as wide as a pointer, beside what they are on 32-bit and on 64-bit targets.
    keys: text
    values: text
    forward: {size_t: uint ulong, uintptr_t: uint ulong, ptrdiff_t: int long, intptr_t: int long}
