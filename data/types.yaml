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
      spirv.BufferSurfaceINTEL: TypeBufferSurfaceINTEL
      spirv.CooperativeMatrixKHR: TypeCooperativeMatrixKHR
      spirv.TaskSequenceINTEL: TypeTaskSequenceINTEL
      spirv.VmeImageINTEL: TypeVmeImageINTEL
      spirv.AvcMcePayloadINTEL: TypeAvcMcePayloadINTEL
      spirv.AvcImePayloadINTEL: TypeAvcImePayloadINTEL
      spirv.AvcRefPayloadINTEL: TypeAvcRefPayloadINTEL
      spirv.AvcSicPayloadINTEL: TypeAvcSicPayloadINTEL
      spirv.AvcMceResultINTEL: TypeAvcMceResultINTEL
      spirv.AvcImeResultINTEL: TypeAvcImeResultINTEL
      spirv.AvcRefResultINTEL: TypeAvcRefResultINTEL
      spirv.AvcSicResultINTEL: TypeAvcSicResultINTEL
      spirv.AvcImeResultSingleReferenceStreamoutINTEL: TypeAvcImeResultSingleReferenceStreamoutINTEL
      spirv.AvcImeResultDualReferenceStreamoutINTEL: TypeAvcImeResultDualReferenceStreamoutINTEL
      spirv.AvcImeSingleReferenceStreaminINTEL: TypeAvcImeSingleReferenceStreaminINTEL
      spirv.AvcImeDualReferenceStreaminINTEL: TypeAvcImeDualReferenceStreaminINTEL
  handle_spaces:
    about: The address space of a handle that is spelt as a pointer. For any other it is 0.
    keys: text
    values: number
    forward:
      spirv.Image: 1
      spirv.SampledImage: 1
      spirv.VmeImageINTEL: 1
      spirv.Pipe: 1
      spirv.PipeStorage: 1
      spirv.CooperativeMatrixKHR: 1
      spirv.BufferSurfaceINTEL: 1
      spirv.TaskSequenceINTEL: 1
      spirv.Sampler: 2
  opencl_handles:
    about: OpenCL C's handles other than images, beside their struct names in SPV-IR.
    keys: text
    values: text
    forward:
      sampler_t: spirv.Sampler
      event_t: spirv.Event
      clk_event_t: spirv.DeviceEvent
      queue_t: spirv.Queue
      reserve_id_t: spirv.ReserveId
      read_only pipe: spirv.Pipe._0
      write_only pipe: spirv.Pipe._1
      intel_sub_group_avc_mce_payload_t: spirv.AvcMcePayloadINTEL
      intel_sub_group_avc_ime_payload_t: spirv.AvcImePayloadINTEL
      intel_sub_group_avc_ref_payload_t: spirv.AvcRefPayloadINTEL
      intel_sub_group_avc_sic_payload_t: spirv.AvcSicPayloadINTEL
      intel_sub_group_avc_mce_result_t: spirv.AvcMceResultINTEL
      intel_sub_group_avc_ime_result_t: spirv.AvcImeResultINTEL
      intel_sub_group_avc_ref_result_t: spirv.AvcRefResultINTEL
      intel_sub_group_avc_sic_result_t: spirv.AvcSicResultINTEL
      intel_sub_group_avc_ime_result_single_reference_streamout_t: spirv.AvcImeResultSingleReferenceStreamoutINTEL
      intel_sub_group_avc_ime_result_dual_reference_streamout_t: spirv.AvcImeResultDualReferenceStreamoutINTEL
      intel_sub_group_avc_ime_single_reference_streamin_t: spirv.AvcImeSingleReferenceStreaminINTEL
      intel_sub_group_avc_ime_dual_reference_streamin_t: spirv.AvcImeDualReferenceStreaminINTEL
  joined_images:
    about: The rule language's type functions for an image joined to a sampler, beside the handle that each gives.
    keys: text
    values: text
    forward: {sampled: spirv.SampledImage, vme: spirv.VmeImageINTEL}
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
  typedefs_32_bit:
    about: Types as wide as a pointer, on a 32-bit target.
    keys: text
    values: text
    forward: {size_t: uint, uintptr_t: uint, ptrdiff_t: int, intptr_t: int}
  typedefs_64_bit:
    about: Types as wide as a pointer, on a 64-bit target.
    keys: text
    values: text
    forward: {size_t: ulong, uintptr_t: ulong, ptrdiff_t: long, intptr_t: long}
  struct_types:
    about: OpenCL C's structs. The module defines their members, and a call returns them through memory.
    keys: text
    members: [ndrange_t]
  integer_handles:
    about: The handles that SPIR 1.2 passes as an i32, beside the builtin that makes one from that number.
    keys: text
    values: text
    forward: {sampler_t: __translate_sampler_initializer}
  value_names:
    about: What llvm-spirv's users know a value that has no counterpart in OpenCL C as.
    keys: Op
    values: text
    forward: {SampledImage: TempSampledImage, VmeImageINTEL: TempSampledImage}

# The operands of each image's OpTypeImage, and the lanes in its coordinate, its gradients and its size in SPIR-V.
images:
  image1d_t: {dim: 1D, lanes: {coordinate: 1, gradient: 1, size: 1}}
  image1d_array_t: {dim: 1D, is: [arrayed], lanes: {coordinate: 2, gradient: 1, size: 2}}
  image1d_buffer_t: {dim: Buffer, lanes: {coordinate: 1, gradient: 1, size: 1}}
  image2d_t: {dim: 2D, lanes: {coordinate: 2, gradient: 2, size: 2}}
  image2d_array_t: {dim: 2D, is: [arrayed], lanes: {coordinate: 4, gradient: 2, size: 3}}
  image2d_depth_t: {dim: 2D, is: [depth], lanes: {coordinate: 2, gradient: 2, size: 2}}
  image2d_array_depth_t: {dim: 2D, is: [depth, arrayed], lanes: {coordinate: 4, gradient: 2, size: 3}}
  image2d_msaa_t: {dim: 2D, is: [multisampled], lanes: {coordinate: 2, gradient: 2, size: 2}}
  image2d_array_msaa_t: {dim: 2D, is: [arrayed, multisampled], lanes: {coordinate: 4, gradient: 2, size: 3}}
  image2d_msaa_depth_t: {dim: 2D, is: [depth, multisampled], lanes: {coordinate: 2, gradient: 2, size: 2}}
  image2d_array_msaa_depth_t: {dim: 2D, is: [depth, arrayed, multisampled], lanes: {coordinate: 4, gradient: 2, size: 3}}
  image3d_t: {dim: 3D, lanes: {coordinate: 4, gradient: 4, size: 3}}

# A capitalised variable of a row may list sets among its values. Signed types come first, so they come
# back where SPIR-V does not say.
sets:
  signed: [char, short, int, long]
  unsigned: [uchar, ushort, uint, ulong]
  integer: [signed, unsigned]
  floating: [float, double, half]
  number: [integer, floating]
  charn: [char, char2, char3, char4, char8, char16]
  ucharn: [uchar, uchar2, uchar3, uchar4, uchar8, uchar16]
  shortn: [short, short2, short3, short4, short8, short16]
  ushortn: [ushort, ushort2, ushort3, ushort4, ushort8, ushort16]
  intn: [int, int2, int3, int4, int8, int16]
  uintn: [uint, uint2, uint3, uint4, uint8, uint16]
  longn: [long, long2, long3, long4, long8, long16]
  ulongn: [ulong, ulong2, ulong3, ulong4, ulong8, ulong16]
  halfn: [half, half2, half3, half4, half8, half16]
  floatn: [float, float2, float3, float4, float8, float16]
  doublen: [double, double2, double3, double4, double8, double16]
  signedn: [charn, shortn, intn, longn]
  unsignedn: [ucharn, ushortn, uintn, ulongn]
  integern: [signedn, unsignedn]
  floatingn: [floatn, doublen, halfn]
  numbern: [integern, floatingn]
  vector_lanes: [2, 3, 4, 8, 16]
  any_lanes: [1, vector_lanes]
  writable: [generic, global, local, private]
  readable: [writable, constant]
  any_access: [read_only, write_only, read_write]
