# Written by `mapdb import grammar` from spirv.core.grammar.json (SPIR-V 1.6 revision 7); do not edit.
# The grammar is copyright The Khronos Group Inc., under the MIT licence.
format: 1
kinds:
  ImageOperands:
    category: BitEnum
    entries:
      None: {number: 0, version: '1.0'}
      Bias: {number: 1, version: '1.0', operands: [IdRef], capabilities: [Shader]}
      Lod: {number: 2, version: '1.0', operands: [IdRef]}
      Grad: {number: 4, version: '1.0', operands: [IdRef, IdRef]}
      ConstOffset: {number: 8, version: '1.0', operands: [IdRef]}
      Offset: {number: 16, version: '1.0', operands: [IdRef], capabilities: [ImageGatherExtended]}
      ConstOffsets: {number: 32, version: '1.0', operands: [IdRef], capabilities: [ImageGatherExtended]}
      Sample: {number: 64, version: '1.0', operands: [IdRef]}
      MinLod: {number: 128, version: '1.0', operands: [IdRef], capabilities: [MinLod]}
      MakeTexelAvailable: {number: 256, version: '1.5', operands: [IdScope], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [MakeTexelAvailableKHR]}
      MakeTexelVisible: {number: 512, version: '1.5', operands: [IdScope], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [MakeTexelVisibleKHR]}
      NonPrivateTexel: {number: 1024, version: '1.5', capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [NonPrivateTexelKHR]}
      VolatileTexel: {number: 2048, version: '1.5', capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [VolatileTexelKHR]}
      SignExtend: {number: 4096, version: '1.4'}
      ZeroExtend: {number: 8192, version: '1.4'}
      Nontemporal: {number: 16384, version: '1.6'}
      Offsets: {number: 65536, version: '1.0', operands: [IdRef]}
  FPFastMathMode:
    category: BitEnum
    entries:
      None: {number: 0, version: '1.0'}
      NotNaN: {number: 1, version: '1.0'}
      NotInf: {number: 2, version: '1.0'}
      NSZ: {number: 4, version: '1.0'}
      AllowRecip: {number: 8, version: '1.0'}
      Fast: {number: 16, version: '1.0'}
      AllowContract: {number: 65536, capabilities: [FloatControls2, FPFastMathModeINTEL], aliases: [AllowContractFastINTEL]}
      AllowReassoc: {number: 131072, capabilities: [FloatControls2, FPFastMathModeINTEL], aliases: [AllowReassocINTEL]}
      AllowTransform: {number: 262144, capabilities: [FloatControls2]}
  SelectionControl:
    category: BitEnum
    entries:
      None: {number: 0, version: '1.0'}
      Flatten: {number: 1, version: '1.0'}
      DontFlatten: {number: 2, version: '1.0'}
  LoopControl:
    category: BitEnum
    entries:
      None: {number: 0, version: '1.0'}
      Unroll: {number: 1, version: '1.0'}
      DontUnroll: {number: 2, version: '1.0'}
      DependencyInfinite: {number: 4, version: '1.1'}
      DependencyLength: {number: 8, version: '1.1', operands: [LiteralInteger]}
      MinIterations: {number: 16, version: '1.4', operands: [LiteralInteger]}
      MaxIterations: {number: 32, version: '1.4', operands: [LiteralInteger]}
      IterationMultiple: {number: 64, version: '1.4', operands: [LiteralInteger]}
      PeelCount: {number: 128, version: '1.4', operands: [LiteralInteger]}
      PartialCount: {number: 256, version: '1.4', operands: [LiteralInteger]}
      InitiationIntervalALTERA: {number: 65536, operands: [LiteralInteger], capabilities: [FPGALoopControlsALTERA], aliases: [InitiationIntervalINTEL]}
      MaxConcurrencyALTERA: {number: 131072, operands: [LiteralInteger], capabilities: [FPGALoopControlsALTERA], aliases: [MaxConcurrencyINTEL]}
      DependencyArrayALTERA: {number: 262144, operands: [LiteralInteger], capabilities: [FPGALoopControlsALTERA], aliases: [DependencyArrayINTEL]}
      PipelineEnableALTERA: {number: 524288, operands: [LiteralInteger], capabilities: [FPGALoopControlsALTERA], aliases: [PipelineEnableINTEL]}
      LoopCoalesceALTERA: {number: 1048576, operands: [LiteralInteger], capabilities: [FPGALoopControlsALTERA], aliases: [LoopCoalesceINTEL]}
      MaxInterleavingALTERA: {number: 2097152, operands: [LiteralInteger], capabilities: [FPGALoopControlsALTERA], aliases: [MaxInterleavingINTEL]}
      SpeculatedIterationsALTERA: {number: 4194304, operands: [LiteralInteger], capabilities: [FPGALoopControlsALTERA], aliases: [SpeculatedIterationsINTEL]}
      NoFusionALTERA: {number: 8388608, capabilities: [FPGALoopControlsALTERA], aliases: [NoFusionINTEL]}
      LoopCountALTERA: {number: 16777216, operands: [LiteralInteger], capabilities: [FPGALoopControlsALTERA], aliases: [LoopCountINTEL]}
      MaxReinvocationDelayALTERA: {number: 33554432, operands: [LiteralInteger], capabilities: [FPGALoopControlsALTERA], aliases: [MaxReinvocationDelayINTEL]}
      MultipleWaitQueuesQCOM: {number: 268435456, version: '1.0', operands: [LiteralInteger]}
  FunctionControl:
    category: BitEnum
    entries:
      None: {number: 0, version: '1.0'}
      Inline: {number: 1, version: '1.0'}
      DontInline: {number: 2, version: '1.0'}
      Pure: {number: 4, version: '1.0'}
      Const: {number: 8, version: '1.0'}
      OptNoneEXT: {number: 65536, capabilities: [OptNoneEXT], aliases: [OptNoneINTEL]}
  MemorySemantics:
    category: BitEnum
    entries:
      Relaxed: {number: 0, version: '1.0', aliases: [None]}
      Acquire: {number: 2, version: '1.0'}
      Release: {number: 4, version: '1.0'}
      AcquireRelease: {number: 8, version: '1.0'}
      SequentiallyConsistent: {number: 16, version: '1.0'}
      UniformMemory: {number: 64, version: '1.0', capabilities: [Shader]}
      SubgroupMemory: {number: 128, version: '1.0'}
      WorkgroupMemory: {number: 256, version: '1.0'}
      CrossWorkgroupMemory: {number: 512, version: '1.0'}
      AtomicCounterMemory: {number: 1024, version: '1.0', capabilities: [AtomicStorage]}
      ImageMemory: {number: 2048, version: '1.0'}
      OutputMemory: {number: 4096, version: '1.5', capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [OutputMemoryKHR]}
      MakeAvailable: {number: 8192, version: '1.5', capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [MakeAvailableKHR]}
      MakeVisible: {number: 16384, version: '1.5', capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [MakeVisibleKHR]}
      Volatile: {number: 32768, version: '1.5', capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model]}
  MemoryAccess:
    category: BitEnum
    entries:
      None: {number: 0, version: '1.0'}
      Volatile: {number: 1, version: '1.0'}
      Aligned: {number: 2, version: '1.0', operands: [LiteralInteger]}
      Nontemporal: {number: 4, version: '1.0'}
      MakePointerAvailable: {number: 8, version: '1.5', operands: [IdScope], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [MakePointerAvailableKHR]}
      MakePointerVisible: {number: 16, version: '1.5', operands: [IdScope], capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [MakePointerVisibleKHR]}
      NonPrivatePointer: {number: 32, version: '1.5', capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [NonPrivatePointerKHR]}
      AliasScopeINTELMask: {number: 65536, operands: [IdRef], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
      NoAliasINTELMask: {number: 131072, operands: [IdRef], capabilities: [MemoryAccessAliasingINTEL], extensions: [SPV_INTEL_memory_access_aliasing]}
  KernelProfilingInfo:
    category: BitEnum
    entries:
      None: {number: 0, version: '1.0'}
      CmdExecTime: {number: 1, version: '1.0', capabilities: [Kernel]}
  RayFlags:
    category: BitEnum
    entries:
      NoneKHR: {number: 0, capabilities: [RayQueryKHR, RayTracingKHR]}
      OpaqueKHR: {number: 1, capabilities: [RayQueryKHR, RayTracingKHR]}
      NoOpaqueKHR: {number: 2, capabilities: [RayQueryKHR, RayTracingKHR]}
      TerminateOnFirstHitKHR: {number: 4, capabilities: [RayQueryKHR, RayTracingKHR]}
      SkipClosestHitShaderKHR: {number: 8, capabilities: [RayQueryKHR, RayTracingKHR]}
      CullBackFacingTrianglesKHR: {number: 16, capabilities: [RayQueryKHR, RayTracingKHR]}
      CullFrontFacingTrianglesKHR: {number: 32, capabilities: [RayQueryKHR, RayTracingKHR]}
      CullOpaqueKHR: {number: 64, capabilities: [RayQueryKHR, RayTracingKHR]}
      CullNoOpaqueKHR: {number: 128, capabilities: [RayQueryKHR, RayTracingKHR]}
      SkipTrianglesKHR: {number: 256, capabilities: [RayTraversalPrimitiveCullingKHR], aliases: [SkipBuiltinPrimitivesNV]}
      SkipAABBsKHR: {number: 512, capabilities: [RayTraversalPrimitiveCullingKHR]}
      ForceOpacityMicromap2StateKHR: {number: 1024, capabilities: [RayTracingOpacityMicromapKHR], aliases: [ForceOpacityMicromap2StateEXT]}
  FragmentShadingRate:
    category: BitEnum
    entries:
      Vertical2Pixels: {number: 1, capabilities: [FragmentShadingRateKHR]}
      Vertical4Pixels: {number: 2, capabilities: [FragmentShadingRateKHR]}
      Horizontal2Pixels: {number: 4, capabilities: [FragmentShadingRateKHR]}
      Horizontal4Pixels: {number: 8, capabilities: [FragmentShadingRateKHR]}
  RawAccessChainOperands:
    category: BitEnum
    entries:
      None: {number: 0, version: '1.0'}
      RobustnessPerComponentNV: {number: 1, capabilities: [RawAccessChainsNV]}
      RobustnessPerElementNV: {number: 2, capabilities: [RawAccessChainsNV]}
  SourceLanguage:
    category: ValueEnum
    entries:
      Unknown: {number: 0, version: '1.0'}
      ESSL: {number: 1, version: '1.0'}
      GLSL: {number: 2, version: '1.0'}
      OpenCL_C: {number: 3, version: '1.0'}
      OpenCL_CPP: {number: 4, version: '1.0'}
      HLSL: {number: 5, version: '1.0'}
      CPP_for_OpenCL: {number: 6, version: '1.0'}
      SYCL: {number: 7, version: '1.0'}
      HERO_C: {number: 8, version: '1.0'}
      NZSL: {number: 9, version: '1.0'}
      WGSL: {number: 10, version: '1.0'}
      Slang: {number: 11, version: '1.0'}
      Zig: {number: 12, version: '1.0'}
      Rust: {number: 13, version: '1.0'}
      Pred: {number: 14, version: '1.0'}
      ApilaJai: {number: 15, version: '1.0'}
  ExecutionModel:
    category: ValueEnum
    entries:
      Vertex: {number: 0, version: '1.0', capabilities: [Shader]}
      TessellationControl: {number: 1, version: '1.0', capabilities: [Tessellation]}
      TessellationEvaluation: {number: 2, version: '1.0', capabilities: [Tessellation]}
      Geometry: {number: 3, version: '1.0', capabilities: [Geometry]}
      Fragment: {number: 4, version: '1.0', capabilities: [Shader]}
      GLCompute: {number: 5, version: '1.0', capabilities: [Shader]}
      Kernel: {number: 6, version: '1.0', capabilities: [Kernel]}
      TaskNV: {number: 5267, capabilities: [MeshShadingNV]}
      MeshNV: {number: 5268, capabilities: [MeshShadingNV]}
      RayGenerationKHR: {number: 5313, capabilities: [RayTracingNV, RayTracingKHR], aliases: [RayGenerationNV]}
      IntersectionKHR: {number: 5314, capabilities: [RayTracingNV, RayTracingKHR], aliases: [IntersectionNV]}
      AnyHitKHR: {number: 5315, capabilities: [RayTracingNV, RayTracingKHR], aliases: [AnyHitNV]}
      ClosestHitKHR: {number: 5316, capabilities: [RayTracingNV, RayTracingKHR], aliases: [ClosestHitNV]}
      MissKHR: {number: 5317, capabilities: [RayTracingNV, RayTracingKHR], aliases: [MissNV]}
      CallableKHR: {number: 5318, capabilities: [RayTracingNV, RayTracingKHR], aliases: [CallableNV]}
      TaskEXT: {number: 5364, capabilities: [MeshShadingEXT]}
      MeshEXT: {number: 5365, capabilities: [MeshShadingEXT]}
  AddressingModel:
    category: ValueEnum
    entries:
      Logical: {number: 0, version: '1.0'}
      Physical32: {number: 1, version: '1.0', capabilities: [Addresses]}
      Physical64: {number: 2, version: '1.0', capabilities: [Addresses]}
      PhysicalStorageBuffer64: {number: 5348, version: '1.5', capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], aliases: [PhysicalStorageBuffer64EXT]}
  MemoryModel:
    category: ValueEnum
    entries:
      Simple: {number: 0, version: '1.0', capabilities: [Shader]}
      GLSL450: {number: 1, version: '1.0', capabilities: [Shader]}
      OpenCL: {number: 2, version: '1.0', capabilities: [Kernel]}
      Vulkan: {number: 3, version: '1.5', capabilities: [VulkanMemoryModel], extensions: [SPV_KHR_vulkan_memory_model], aliases: [VulkanKHR]}
  ExecutionMode:
    category: ValueEnum
    entries:
      Invocations: {number: 0, version: '1.0', operands: ['LiteralInteger Number of <<Invocation,invocations>>'], capabilities: [Geometry]}
      SpacingEqual: {number: 1, version: '1.0', capabilities: [Tessellation]}
      SpacingFractionalEven: {number: 2, version: '1.0', capabilities: [Tessellation]}
      SpacingFractionalOdd: {number: 3, version: '1.0', capabilities: [Tessellation]}
      VertexOrderCw: {number: 4, version: '1.0', capabilities: [Tessellation]}
      VertexOrderCcw: {number: 5, version: '1.0', capabilities: [Tessellation]}
      PixelCenterInteger: {number: 6, version: '1.0', capabilities: [Shader]}
      OriginUpperLeft: {number: 7, version: '1.0', capabilities: [Shader]}
      OriginLowerLeft: {number: 8, version: '1.0', capabilities: [Shader]}
      EarlyFragmentTests: {number: 9, version: '1.0', capabilities: [Shader]}
      PointMode: {number: 10, version: '1.0', capabilities: [Tessellation]}
      Xfb: {number: 11, version: '1.0', capabilities: [TransformFeedback]}
      DepthReplacing: {number: 12, version: '1.0', capabilities: [Shader]}
      DepthGreater: {number: 14, version: '1.0', capabilities: [Shader]}
      DepthLess: {number: 15, version: '1.0', capabilities: [Shader]}
      DepthUnchanged: {number: 16, version: '1.0', capabilities: [Shader]}
      LocalSize: {number: 17, version: '1.0', operands: [LiteralInteger x size, LiteralInteger y size, LiteralInteger z size]}
      LocalSizeHint: {number: 18, version: '1.0', operands: [LiteralInteger x size, LiteralInteger y size, LiteralInteger z size], capabilities: [Kernel]}
      InputPoints: {number: 19, version: '1.0', capabilities: [Geometry]}
      InputLines: {number: 20, version: '1.0', capabilities: [Geometry]}
      InputLinesAdjacency: {number: 21, version: '1.0', capabilities: [Geometry]}
      Triangles: {number: 22, version: '1.0', capabilities: [Geometry, Tessellation]}
      InputTrianglesAdjacency: {number: 23, version: '1.0', capabilities: [Geometry]}
      Quads: {number: 24, version: '1.0', capabilities: [Tessellation]}
      Isolines: {number: 25, version: '1.0', capabilities: [Tessellation]}
      OutputVertices: {number: 26, version: '1.0', operands: [LiteralInteger Vertex count], capabilities: [Geometry, Tessellation, MeshShadingNV, MeshShadingEXT]}
      OutputPoints: {number: 27, version: '1.0', capabilities: [Geometry, MeshShadingNV, MeshShadingEXT]}
      OutputLineStrip: {number: 28, version: '1.0', capabilities: [Geometry]}
      OutputTriangleStrip: {number: 29, version: '1.0', capabilities: [Geometry]}
      VecTypeHint: {number: 30, version: '1.0', operands: [LiteralInteger Vector type], capabilities: [Kernel]}
      ContractionOff: {number: 31, version: '1.0', capabilities: [Kernel]}
      Initializer: {number: 33, version: '1.1', capabilities: [Kernel]}
      Finalizer: {number: 34, version: '1.1', capabilities: [Kernel]}
      SubgroupSize: {number: 35, version: '1.1', operands: [LiteralInteger Subgroup Size], capabilities: [SubgroupDispatch]}
      SubgroupsPerWorkgroup: {number: 36, version: '1.1', operands: [LiteralInteger Subgroups Per Workgroup], capabilities: [SubgroupDispatch]}
      SubgroupsPerWorkgroupId: {number: 37, version: '1.2', operands: [IdRef Subgroups Per Workgroup], capabilities: [SubgroupDispatch]}
      LocalSizeId: {number: 38, version: '1.2', operands: [IdRef x size, IdRef y size, IdRef z size]}
      LocalSizeHintId: {number: 39, version: '1.2', operands: [IdRef x size hint, IdRef y size hint, IdRef z size hint], capabilities: [Kernel]}
      NonCoherentColorAttachmentReadEXT: {number: 4169, capabilities: [TileImageColorReadAccessEXT]}
      NonCoherentDepthAttachmentReadEXT: {number: 4170, capabilities: [TileImageDepthReadAccessEXT]}
      NonCoherentStencilAttachmentReadEXT: {number: 4171, capabilities: [TileImageStencilReadAccessEXT]}
      SubgroupUniformControlFlowKHR: {number: 4421, capabilities: [Shader], extensions: [SPV_KHR_subgroup_uniform_control_flow]}
      PostDepthCoverage: {number: 4446, capabilities: [SampleMaskPostDepthCoverage], extensions: [SPV_KHR_post_depth_coverage]}
      DenormPreserve: {number: 4459, version: '1.4', operands: [LiteralInteger Target Width], capabilities: [DenormPreserve], extensions: [SPV_KHR_float_controls]}
      DenormFlushToZero: {number: 4460, version: '1.4', operands: [LiteralInteger Target Width], capabilities: [DenormFlushToZero], extensions: [SPV_KHR_float_controls]}
      SignedZeroInfNanPreserve: {number: 4461, version: '1.4', operands: [LiteralInteger Target Width], capabilities: [SignedZeroInfNanPreserve], extensions: [SPV_KHR_float_controls]}
      RoundingModeRTE: {number: 4462, version: '1.4', operands: [LiteralInteger Target Width], capabilities: [RoundingModeRTE], extensions: [SPV_KHR_float_controls]}
      RoundingModeRTZ: {number: 4463, version: '1.4', operands: [LiteralInteger Target Width], capabilities: [RoundingModeRTZ], extensions: [SPV_KHR_float_controls]}
      NonCoherentTileAttachmentReadQCOM: {number: 4489, capabilities: [TileShadingQCOM]}
      TileShadingRateQCOM: {number: 4490, operands: [LiteralInteger x rate, LiteralInteger y rate, LiteralInteger z rate], capabilities: [TileShadingQCOM]}
      EarlyAndLateFragmentTestsAMD: {number: 5017, capabilities: [Shader], extensions: [SPV_AMD_shader_early_and_late_fragment_tests]}
      StencilRefReplacingEXT: {number: 5027, capabilities: [StencilExportEXT], extensions: [SPV_EXT_shader_stencil_export]}
      CoalescingAMDX: {number: 5069, capabilities: [ShaderEnqueueAMDX]}
      IsApiEntryAMDX: {number: 5070, operands: [IdRef Is Entry], capabilities: [ShaderEnqueueAMDX]}
      MaxNodeRecursionAMDX: {number: 5071, operands: [IdRef Number of recursions], capabilities: [ShaderEnqueueAMDX]}
      StaticNumWorkgroupsAMDX: {number: 5072, operands: [IdRef x size, IdRef y size, IdRef z size], capabilities: [ShaderEnqueueAMDX]}
      ShaderIndexAMDX: {number: 5073, operands: [IdRef Shader Index], capabilities: [ShaderEnqueueAMDX]}
      MaxNumWorkgroupsAMDX: {number: 5077, operands: [IdRef x size, IdRef y size, IdRef z size], capabilities: [ShaderEnqueueAMDX]}
      StencilRefUnchangedFrontAMD: {number: 5079, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
      StencilRefGreaterFrontAMD: {number: 5080, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
      StencilRefLessFrontAMD: {number: 5081, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
      StencilRefUnchangedBackAMD: {number: 5082, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
      StencilRefGreaterBackAMD: {number: 5083, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
      StencilRefLessBackAMD: {number: 5084, capabilities: [StencilExportEXT], extensions: [SPV_AMD_shader_early_and_late_fragment_tests, SPV_EXT_shader_stencil_export]}
      QuadDerivativesKHR: {number: 5088, capabilities: [QuadControlKHR]}
      RequireFullQuadsKHR: {number: 5089, capabilities: [QuadControlKHR]}
      SharesInputWithAMDX: {number: 5102, operands: [IdRef Node Name, IdRef Shader Index], capabilities: [ShaderEnqueueAMDX]}
      ArithmeticPoisonKHR: {number: 5157, capabilities: [PoisonFreezeKHR]}
      OutputLinesEXT: {number: 5269, capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader], aliases: [OutputLinesNV]}
      OutputPrimitivesEXT: {number: 5270, operands: [LiteralInteger Primitive count], capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader], aliases: [OutputPrimitivesNV]}
      DerivativeGroupQuadsKHR: {number: 5289, capabilities: [ComputeDerivativeGroupQuadsKHR], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives], aliases: [DerivativeGroupQuadsNV]}
      DerivativeGroupLinearKHR: {number: 5290, capabilities: [ComputeDerivativeGroupLinearKHR], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives], aliases: [DerivativeGroupLinearNV]}
      OutputTrianglesEXT: {number: 5298, capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader], aliases: [OutputTrianglesNV]}
      PixelInterlockOrderedEXT: {number: 5366, capabilities: [FragmentShaderPixelInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
      PixelInterlockUnorderedEXT: {number: 5367, capabilities: [FragmentShaderPixelInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
      SampleInterlockOrderedEXT: {number: 5368, capabilities: [FragmentShaderSampleInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
      SampleInterlockUnorderedEXT: {number: 5369, capabilities: [FragmentShaderSampleInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
      ShadingRateInterlockOrderedEXT: {number: 5370, capabilities: [FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
      ShadingRateInterlockUnorderedEXT: {number: 5371, capabilities: [FragmentShaderShadingRateInterlockEXT], extensions: [SPV_EXT_fragment_shader_interlock]}
      Shader64BitIndexingEXT: {number: 5427, capabilities: [Shader64BitIndexingEXT]}
      SharedLocalMemorySizeINTEL: {number: 5618, operands: [LiteralInteger Size], capabilities: [VectorComputeINTEL]}
      RoundingModeRTPINTEL: {number: 5620, operands: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL]}
      RoundingModeRTNINTEL: {number: 5621, operands: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL]}
      FloatingPointModeALTINTEL: {number: 5622, operands: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL]}
      FloatingPointModeIEEEINTEL: {number: 5623, operands: [LiteralInteger Target Width], capabilities: [RoundToInfinityINTEL]}
      MaxWorkgroupSizeINTEL: {number: 5893, operands: [LiteralInteger max_x_size, LiteralInteger max_y_size, LiteralInteger max_z_size], capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
      MaxWorkDimINTEL: {number: 5894, operands: [LiteralInteger max_dimensions], capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
      NoGlobalOffsetINTEL: {number: 5895, capabilities: [KernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
      NumSIMDWorkitemsINTEL: {number: 5896, operands: [LiteralInteger vector_width], capabilities: [FPGAKernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
      SchedulerTargetFmaxMhzINTEL: {number: 5903, operands: [LiteralInteger target_fmax], capabilities: [FPGAKernelAttributesINTEL]}
      MaximallyReconvergesKHR: {number: 6023, capabilities: [Shader], extensions: [SPV_KHR_maximal_reconvergence]}
      FPFastMathDefault: {number: 6028, operands: [IdRef Target Type, IdRef Fast-Math Mode], capabilities: [FloatControls2]}
      OpacityMicromapIdKHR: {number: 6031, operands: [IdRef Enable], capabilities: [RayTracingOpacityMicromapExecutionModeKHR]}
      StreamingInterfaceINTEL: {number: 6154, operands: [LiteralInteger StallFreeReturn], capabilities: [FPGAKernelAttributesINTEL]}
      RegisterMapInterfaceINTEL: {number: 6160, operands: [LiteralInteger WaitForDoneWrite], capabilities: [FPGAKernelAttributesv2INTEL]}
      NamedBarrierCountINTEL: {number: 6417, operands: [LiteralInteger Barrier Count], capabilities: [VectorComputeINTEL]}
      MaximumRegistersINTEL: {number: 6461, operands: [LiteralInteger Number of Registers], capabilities: [RegisterLimitsINTEL]}
      MaximumRegistersIdINTEL: {number: 6462, operands: [IdRef Number of Registers], capabilities: [RegisterLimitsINTEL]}
      NamedMaximumRegistersINTEL: {number: 6463, operands: [NamedMaximumNumberOfRegisters Named Maximum Number of Registers], capabilities: [RegisterLimitsINTEL]}
  StorageClass:
    category: ValueEnum
    entries:
      UniformConstant: {number: 0, version: '1.0'}
      Input: {number: 1, version: '1.0'}
      Uniform: {number: 2, version: '1.0', capabilities: [Shader]}
      Output: {number: 3, version: '1.0', capabilities: [Shader]}
      Workgroup: {number: 4, version: '1.0'}
      CrossWorkgroup: {number: 5, version: '1.0'}
      Private: {number: 6, version: '1.0', capabilities: [Shader, VectorComputeINTEL]}
      Function: {number: 7, version: '1.0'}
      Generic: {number: 8, version: '1.0', capabilities: [GenericPointer]}
      PushConstant: {number: 9, version: '1.0', capabilities: [Shader]}
      AtomicCounter: {number: 10, version: '1.0', capabilities: [AtomicStorage]}
      Image: {number: 11, version: '1.0'}
      StorageBuffer: {number: 12, version: '1.3', capabilities: [Shader], extensions: [SPV_KHR_storage_buffer_storage_class, SPV_KHR_variable_pointers]}
      TileImageEXT: {number: 4172, capabilities: [TileImageColorReadAccessEXT]}
      TileAttachmentQCOM: {number: 4491, capabilities: [TileShadingQCOM]}
      NodePayloadAMDX: {number: 5068, capabilities: [ShaderEnqueueAMDX]}
      CallableDataKHR: {number: 5328, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [CallableDataNV]}
      IncomingCallableDataKHR: {number: 5329, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [IncomingCallableDataNV]}
      RayPayloadKHR: {number: 5338, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [RayPayloadNV]}
      HitAttributeKHR: {number: 5339, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [HitAttributeNV]}
      IncomingRayPayloadKHR: {number: 5342, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [IncomingRayPayloadNV]}
      ShaderRecordBufferKHR: {number: 5343, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [ShaderRecordBufferNV]}
      PhysicalStorageBuffer: {number: 5349, version: '1.5', capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], aliases: [PhysicalStorageBufferEXT]}
      HitObjectAttributeNV: {number: 5385, capabilities: [ShaderInvocationReorderNV]}
      TaskPayloadWorkgroupEXT: {number: 5402, version: '1.4', capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}
      HitObjectAttributeEXT: {number: 5411, capabilities: [ShaderInvocationReorderEXT]}
      CodeSectionINTEL: {number: 5605, capabilities: [FunctionPointersINTEL], extensions: [SPV_INTEL_function_pointers]}
      DeviceOnlyALTERA: {number: 5936, capabilities: [USMStorageClassesALTERA], aliases: [DeviceOnlyINTEL]}
      HostOnlyALTERA: {number: 5937, capabilities: [USMStorageClassesALTERA], aliases: [HostOnlyINTEL]}
  Dim:
    category: ValueEnum
    entries:
      1D: {number: 0, version: '1.0', capabilities: [Sampled1D]}
      2D: {number: 1, version: '1.0'}
      3D: {number: 2, version: '1.0'}
      Cube: {number: 3, version: '1.0', capabilities: [Shader]}
      Rect: {number: 4, version: '1.0', capabilities: [SampledRect]}
      Buffer: {number: 5, version: '1.0', capabilities: [SampledBuffer]}
      SubpassData: {number: 6, version: '1.0', capabilities: [InputAttachment]}
      TileImageDataEXT: {number: 4173, capabilities: [TileImageColorReadAccessEXT]}
  SamplerAddressingMode:
    category: ValueEnum
    entries:
      None: {number: 0, version: '1.0'}
      ClampToEdge: {number: 1, version: '1.0'}
      Clamp: {number: 2, version: '1.0'}
      Repeat: {number: 3, version: '1.0'}
      RepeatMirrored: {number: 4, version: '1.0'}
  SamplerFilterMode:
    category: ValueEnum
    entries:
      Nearest: {number: 0, version: '1.0'}
      Linear: {number: 1, version: '1.0'}
  ImageFormat:
    category: ValueEnum
    entries:
      Unknown: {number: 0, version: '1.0'}
      Rgba32f: {number: 1, version: '1.0', capabilities: [Shader]}
      Rgba16f: {number: 2, version: '1.0', capabilities: [Shader]}
      R32f: {number: 3, version: '1.0', capabilities: [Shader]}
      Rgba8: {number: 4, version: '1.0', capabilities: [Shader]}
      Rgba8Snorm: {number: 5, version: '1.0', capabilities: [Shader]}
      Rg32f: {number: 6, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg16f: {number: 7, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R11fG11fB10f: {number: 8, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R16f: {number: 9, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rgba16: {number: 10, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rgb10A2: {number: 11, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg16: {number: 12, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg8: {number: 13, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R16: {number: 14, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R8: {number: 15, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rgba16Snorm: {number: 16, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg16Snorm: {number: 17, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg8Snorm: {number: 18, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R16Snorm: {number: 19, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R8Snorm: {number: 20, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rgba32i: {number: 21, version: '1.0', capabilities: [Shader]}
      Rgba16i: {number: 22, version: '1.0', capabilities: [Shader]}
      Rgba8i: {number: 23, version: '1.0', capabilities: [Shader]}
      R32i: {number: 24, version: '1.0', capabilities: [Shader]}
      Rg32i: {number: 25, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg16i: {number: 26, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg8i: {number: 27, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R16i: {number: 28, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R8i: {number: 29, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rgba32ui: {number: 30, version: '1.0', capabilities: [Shader]}
      Rgba16ui: {number: 31, version: '1.0', capabilities: [Shader]}
      Rgba8ui: {number: 32, version: '1.0', capabilities: [Shader]}
      R32ui: {number: 33, version: '1.0', capabilities: [Shader]}
      Rgb10a2ui: {number: 34, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg32ui: {number: 35, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg16ui: {number: 36, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      Rg8ui: {number: 37, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R16ui: {number: 38, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R8ui: {number: 39, version: '1.0', capabilities: [StorageImageExtendedFormats]}
      R64ui: {number: 40, version: '1.0', capabilities: [Int64ImageEXT]}
      R64i: {number: 41, version: '1.0', capabilities: [Int64ImageEXT]}
  ImageChannelOrder:
    category: ValueEnum
    entries:
      R: {number: 0, version: '1.0'}
      A: {number: 1, version: '1.0'}
      RG: {number: 2, version: '1.0'}
      RA: {number: 3, version: '1.0'}
      RGB: {number: 4, version: '1.0'}
      RGBA: {number: 5, version: '1.0'}
      BGRA: {number: 6, version: '1.0'}
      ARGB: {number: 7, version: '1.0'}
      Intensity: {number: 8, version: '1.0'}
      Luminance: {number: 9, version: '1.0'}
      Rx: {number: 10, version: '1.0'}
      RGx: {number: 11, version: '1.0'}
      RGBx: {number: 12, version: '1.0'}
      Depth: {number: 13, version: '1.0'}
      DepthStencil: {number: 14, version: '1.0'}
      sRGB: {number: 15, version: '1.0'}
      sRGBx: {number: 16, version: '1.0'}
      sRGBA: {number: 17, version: '1.0'}
      sBGRA: {number: 18, version: '1.0'}
      ABGR: {number: 19, version: '1.0'}
  ImageChannelDataType:
    category: ValueEnum
    entries:
      SnormInt8: {number: 0, version: '1.0'}
      SnormInt16: {number: 1, version: '1.0'}
      UnormInt8: {number: 2, version: '1.0'}
      UnormInt16: {number: 3, version: '1.0'}
      UnormShort565: {number: 4, version: '1.0'}
      UnormShort555: {number: 5, version: '1.0'}
      UnormInt101010: {number: 6, version: '1.0'}
      SignedInt8: {number: 7, version: '1.0'}
      SignedInt16: {number: 8, version: '1.0'}
      SignedInt32: {number: 9, version: '1.0'}
      UnsignedInt8: {number: 10, version: '1.0'}
      UnsignedInt16: {number: 11, version: '1.0'}
      UnsignedInt32: {number: 12, version: '1.0'}
      HalfFloat: {number: 13, version: '1.0'}
      Float: {number: 14, version: '1.0'}
      UnormInt24: {number: 15, version: '1.0'}
      UnormInt101010_2: {number: 16, version: '1.0'}
      UnormInt10X6EXT: {number: 17, version: '1.0'}
      UnsignedIntRaw10EXT: {number: 19, version: '1.0'}
      UnsignedIntRaw12EXT: {number: 20, version: '1.0'}
      UnormInt2_101010EXT: {number: 21, version: '1.0'}
      UnsignedInt10X6EXT: {number: 22, version: '1.0'}
      UnsignedInt12X4EXT: {number: 23, version: '1.0'}
      UnsignedInt14X2EXT: {number: 24, version: '1.0'}
      UnormInt12X4EXT: {number: 25, version: '1.0'}
      UnormInt14X2EXT: {number: 26, version: '1.0'}
  FPRoundingMode:
    category: ValueEnum
    entries:
      RTE: {number: 0, version: '1.0'}
      RTZ: {number: 1, version: '1.0'}
      RTP: {number: 2, version: '1.0'}
      RTN: {number: 3, version: '1.0'}
  FPDenormMode:
    category: ValueEnum
    entries:
      Preserve: {number: 0, capabilities: [FunctionFloatControlINTEL]}
      FlushToZero: {number: 1, capabilities: [FunctionFloatControlINTEL]}
  QuantizationModes:
    category: ValueEnum
    entries:
      TRN: {number: 0, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      TRN_ZERO: {number: 1, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      RND: {number: 2, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      RND_ZERO: {number: 3, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      RND_INF: {number: 4, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      RND_MIN_INF: {number: 5, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      RND_CONV: {number: 6, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      RND_CONV_ODD: {number: 7, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
  FPOperationMode:
    category: ValueEnum
    entries:
      IEEE: {number: 0, capabilities: [FunctionFloatControlINTEL]}
      ALT: {number: 1, capabilities: [FunctionFloatControlINTEL]}
  OverflowModes:
    category: ValueEnum
    entries:
      WRAP: {number: 0, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      SAT: {number: 1, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      SAT_ZERO: {number: 2, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
      SAT_SYM: {number: 3, capabilities: [ArbitraryPrecisionFixedPointALTERA]}
  LinkageType:
    category: ValueEnum
    entries:
      Export: {number: 0, version: '1.0', capabilities: [Linkage]}
      Import: {number: 1, version: '1.0', capabilities: [Linkage]}
      LinkOnceODR: {number: 2, capabilities: [Linkage], extensions: [SPV_KHR_linkonce_odr]}
      WeakAMD: {number: 3, capabilities: [WeakLinkageAMD]}
  AccessQualifier:
    category: ValueEnum
    entries:
      ReadOnly: {number: 0, version: '1.0', capabilities: [Kernel]}
      WriteOnly: {number: 1, version: '1.0', capabilities: [Kernel]}
      ReadWrite: {number: 2, version: '1.0', capabilities: [Kernel]}
  HostAccessQualifier:
    category: ValueEnum
    entries:
      NoneINTEL: {number: 0, capabilities: [GlobalVariableHostAccessINTEL]}
      ReadINTEL: {number: 1, capabilities: [GlobalVariableHostAccessINTEL]}
      WriteINTEL: {number: 2, capabilities: [GlobalVariableHostAccessINTEL]}
      ReadWriteINTEL: {number: 3, capabilities: [GlobalVariableHostAccessINTEL]}
  FunctionParameterAttribute:
    category: ValueEnum
    entries:
      Zext: {number: 0, version: '1.0', capabilities: [Kernel]}
      Sext: {number: 1, version: '1.0', capabilities: [Kernel]}
      ByVal: {number: 2, version: '1.0', capabilities: [Kernel]}
      Sret: {number: 3, version: '1.0', capabilities: [Kernel]}
      NoAlias: {number: 4, version: '1.0', capabilities: [Kernel]}
      NoCapture: {number: 5, version: '1.0', capabilities: [Kernel]}
      NoWrite: {number: 6, version: '1.0', capabilities: [Kernel]}
      NoReadWrite: {number: 7, version: '1.0', capabilities: [Kernel]}
      RuntimeAlignedALTERA: {number: 5940, version: '1.0', capabilities: [RuntimeAlignedAttributeALTERA], aliases: [RuntimeAlignedINTEL]}
  Decoration:
    category: ValueEnum
    entries:
      RelaxedPrecision: {number: 0, version: '1.0', capabilities: [Shader]}
      SpecId: {number: 1, version: '1.0', operands: [LiteralInteger Specialization Constant ID], capabilities: [Shader, Kernel]}
      Block: {number: 2, version: '1.0', capabilities: [Shader]}
      BufferBlock: {number: 3, version: '1.0', capabilities: [Shader]}
      RowMajor: {number: 4, version: '1.0', capabilities: [Matrix]}
      ColMajor: {number: 5, version: '1.0', capabilities: [Matrix]}
      ArrayStride: {number: 6, version: '1.0', operands: [LiteralInteger Array Stride], capabilities: [Shader]}
      MatrixStride: {number: 7, version: '1.0', operands: [LiteralInteger Matrix Stride], capabilities: [Matrix]}
      GLSLShared: {number: 8, version: '1.0', capabilities: [Shader]}
      GLSLPacked: {number: 9, version: '1.0', capabilities: [Shader]}
      CPacked: {number: 10, version: '1.0', capabilities: [Kernel]}
      BuiltIn: {number: 11, version: '1.0', operands: [BuiltIn]}
      NoPerspective: {number: 13, version: '1.0', capabilities: [Shader]}
      Flat: {number: 14, version: '1.0', capabilities: [Shader]}
      Patch: {number: 15, version: '1.0', capabilities: [Tessellation]}
      Centroid: {number: 16, version: '1.0', capabilities: [Shader]}
      Sample: {number: 17, version: '1.0', capabilities: [SampleRateShading]}
      Invariant: {number: 18, version: '1.0', capabilities: [Shader]}
      Restrict: {number: 19, version: '1.0'}
      Aliased: {number: 20, version: '1.0'}
      Volatile: {number: 21, version: '1.0'}
      Constant: {number: 22, version: '1.0', capabilities: [Kernel]}
      Coherent: {number: 23, version: '1.0'}
      NonWritable: {number: 24, version: '1.0'}
      NonReadable: {number: 25, version: '1.0'}
      Uniform: {number: 26, version: '1.0', capabilities: [Shader, UniformDecoration]}
      UniformId: {number: 27, version: '1.4', operands: [IdScope Execution], capabilities: [Shader, UniformDecoration]}
      SaturatedConversion: {number: 28, version: '1.0', capabilities: [Kernel]}
      Stream: {number: 29, version: '1.0', operands: [LiteralInteger Stream Number], capabilities: [GeometryStreams]}
      Location: {number: 30, version: '1.0', operands: [LiteralInteger Location], capabilities: [Shader]}
      Component: {number: 31, version: '1.0', operands: [LiteralInteger Component], capabilities: [Shader]}
      Index: {number: 32, version: '1.0', operands: [LiteralInteger Index], capabilities: [Shader]}
      Binding: {number: 33, version: '1.0', operands: [LiteralInteger Binding Point], capabilities: [Shader]}
      DescriptorSet: {number: 34, version: '1.0', operands: [LiteralInteger Descriptor Set], capabilities: [Shader]}
      Offset: {number: 35, version: '1.0', operands: [LiteralInteger Byte Offset], capabilities: [Shader]}
      XfbBuffer: {number: 36, version: '1.0', operands: [LiteralInteger XFB Buffer Number], capabilities: [TransformFeedback]}
      XfbStride: {number: 37, version: '1.0', operands: [LiteralInteger XFB Stride], capabilities: [TransformFeedback]}
      FuncParamAttr: {number: 38, version: '1.0', operands: [FunctionParameterAttribute Function Parameter Attribute], capabilities: [Kernel]}
      FPRoundingMode: {number: 39, version: '1.0', operands: [FPRoundingMode Floating-Point Rounding Mode]}
      FPFastMathMode: {number: 40, version: '1.0', operands: [FPFastMathMode Fast-Math Mode], capabilities: [Kernel, FloatControls2]}
      LinkageAttributes: {number: 41, version: '1.0', operands: [LiteralString Name, LinkageType Linkage Type], capabilities: [Linkage]}
      NoContraction: {number: 42, version: '1.0', capabilities: [Shader]}
      InputAttachmentIndex: {number: 43, version: '1.0', operands: [LiteralInteger Attachment Index], capabilities: [InputAttachment]}
      Alignment: {number: 44, version: '1.0', operands: [LiteralInteger Alignment], capabilities: [Kernel]}
      MaxByteOffset: {number: 45, version: '1.1', operands: [LiteralInteger Max Byte Offset], capabilities: [Addresses]}
      AlignmentId: {number: 46, version: '1.2', operands: [IdRef Alignment], capabilities: [Kernel]}
      MaxByteOffsetId: {number: 47, version: '1.2', operands: [IdRef Max Byte Offset], capabilities: [Addresses]}
      SaturatedToLargestFloat8NormalConversionEXT: {number: 4216, capabilities: [Float8EXT]}
      NoSignedWrap: {number: 4469, version: '1.4', extensions: [SPV_KHR_no_integer_wrap_decoration]}
      NoUnsignedWrap: {number: 4470, version: '1.4', extensions: [SPV_KHR_no_integer_wrap_decoration]}
      WeightTextureQCOM: {number: 4487, extensions: [SPV_QCOM_image_processing]}
      BlockMatchTextureQCOM: {number: 4488, extensions: [SPV_QCOM_image_processing]}
      BlockMatchSamplerQCOM: {number: 4499, extensions: [SPV_QCOM_image_processing2]}
      ExplicitInterpAMD: {number: 4999, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
      NodeSharesPayloadLimitsWithAMDX: {number: 5019, operands: [IdRef Payload Type], capabilities: [ShaderEnqueueAMDX]}
      NodeMaxPayloadsAMDX: {number: 5020, operands: [IdRef Max number of payloads], capabilities: [ShaderEnqueueAMDX]}
      TrackFinishWritingAMDX: {number: 5078, capabilities: [ShaderEnqueueAMDX]}
      PayloadNodeNameAMDX: {number: 5091, operands: [IdRef Node Name], capabilities: [ShaderEnqueueAMDX]}
      PayloadNodeBaseIndexAMDX: {number: 5098, operands: [IdRef Base Index], capabilities: [ShaderEnqueueAMDX]}
      PayloadNodeSparseArrayAMDX: {number: 5099, capabilities: [ShaderEnqueueAMDX]}
      PayloadNodeArraySizeAMDX: {number: 5100, operands: [IdRef Array Size], capabilities: [ShaderEnqueueAMDX]}
      PayloadDispatchIndirectAMDX: {number: 5105, capabilities: [ShaderEnqueueAMDX]}
      ArrayStrideIdEXT: {number: 5124, operands: [IdRef Array Stride], capabilities: [DescriptorHeapEXT]}
      OffsetIdEXT: {number: 5125, operands: [IdRef Byte Offset], capabilities: [DescriptorHeapEXT]}
      UTFEncodedKHR: {number: 5145, capabilities: [ConstantDataKHR]}
      OverrideCoverageNV: {number: 5248, capabilities: [SampleMaskOverrideCoverageNV], extensions: [SPV_NV_sample_mask_override_coverage]}
      PassthroughNV: {number: 5250, capabilities: [GeometryShaderPassthroughNV], extensions: [SPV_NV_geometry_shader_passthrough]}
      ViewportRelativeNV: {number: 5252, capabilities: [ShaderViewportMaskNV]}
      SecondaryViewportRelativeNV: {number: 5256, operands: [LiteralInteger Offset], capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering]}
      PerPrimitiveEXT: {number: 5271, capabilities: [MeshShadingNV, MeshShadingEXT], extensions: [SPV_NV_mesh_shader, SPV_EXT_mesh_shader], aliases: [PerPrimitiveNV]}
      PerViewNV: {number: 5272, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      PerTaskNV: {number: 5273, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      PerVertexKHR: {number: 5285, capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric], aliases: [PerVertexNV]}
      NonUniform: {number: 5300, version: '1.5', capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], aliases: [NonUniformEXT]}
      RestrictPointer: {number: 5355, version: '1.5', capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], aliases: [RestrictPointerEXT]}
      AliasedPointer: {number: 5356, version: '1.5', capabilities: [PhysicalStorageBufferAddresses], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], aliases: [AliasedPointerEXT]}
      MemberOffsetNV: {number: 5358, operands: [LiteralInteger memberOffset], capabilities: [PushConstantBanksNV]}
      HitObjectShaderRecordBufferNV: {number: 5386, capabilities: [ShaderInvocationReorderNV]}
      HitObjectShaderRecordBufferEXT: {number: 5389, capabilities: [ShaderInvocationReorderEXT]}
      BankNV: {number: 5397, operands: [LiteralInteger Bank], capabilities: [PushConstantBanksNV]}
      BindlessSamplerNV: {number: 5398, capabilities: [BindlessTextureNV]}
      BindlessImageNV: {number: 5399, capabilities: [BindlessTextureNV]}
      BoundSamplerNV: {number: 5400, capabilities: [BindlessTextureNV]}
      BoundImageNV: {number: 5401, capabilities: [BindlessTextureNV]}
      CooperativeMatrixTransposeEXT: {number: 5440, capabilities: [CooperativeMatrixConversionsEXT]}
      SIMTCallINTEL: {number: 5599, operands: [LiteralInteger N], capabilities: [VectorComputeINTEL]}
      ReferencedIndirectlyINTEL: {number: 5602, capabilities: [IndirectReferencesINTEL], extensions: [SPV_INTEL_function_pointers]}
      ClobberINTEL: {number: 5607, operands: [LiteralString Register], capabilities: [AsmINTEL]}
      SideEffectsINTEL: {number: 5608, capabilities: [AsmINTEL]}
      VectorComputeVariableINTEL: {number: 5624, capabilities: [VectorComputeINTEL]}
      FuncParamIOKindINTEL: {number: 5625, operands: [LiteralInteger Kind], capabilities: [VectorComputeINTEL]}
      VectorComputeFunctionINTEL: {number: 5626, capabilities: [VectorComputeINTEL]}
      StackCallINTEL: {number: 5627, capabilities: [VectorComputeINTEL]}
      GlobalVariableOffsetINTEL: {number: 5628, operands: [LiteralInteger Offset], capabilities: [VectorComputeINTEL]}
      CounterBuffer: {number: 5634, version: '1.4', operands: [IdRef Counter Buffer], extensions: [SPV_GOOGLE_hlsl_functionality1], aliases: [HlslCounterBufferGOOGLE]}
      UserSemantic: {number: 5635, version: '1.4', operands: [LiteralString Semantic], extensions: [SPV_GOOGLE_hlsl_functionality1], aliases: [HlslSemanticGOOGLE]}
      UserTypeGOOGLE: {number: 5636, operands: [LiteralString User Type], extensions: [SPV_GOOGLE_user_type]}
      FunctionRoundingModeINTEL: {number: 5822, operands: [LiteralInteger Target Width, FPRoundingMode FP Rounding Mode], capabilities: [FunctionFloatControlINTEL]}
      FunctionDenormModeINTEL: {number: 5823, operands: [LiteralInteger Target Width, FPDenormMode FP Denorm Mode], capabilities: [FunctionFloatControlINTEL]}
      RegisterALTERA: {number: 5825, capabilities: [FPGAMemoryAttributesALTERA], aliases: [RegisterINTEL]}
      MemoryALTERA: {number: 5826, operands: [LiteralString Memory Type], capabilities: [FPGAMemoryAttributesALTERA], aliases: [MemoryINTEL]}
      NumbanksALTERA: {number: 5827, operands: [LiteralInteger Banks], capabilities: [FPGAMemoryAttributesALTERA], aliases: [NumbanksINTEL]}
      BankwidthALTERA: {number: 5828, operands: [LiteralInteger Bank Width], capabilities: [FPGAMemoryAttributesALTERA], aliases: [BankwidthINTEL]}
      MaxPrivateCopiesALTERA: {number: 5829, operands: [LiteralInteger Maximum Copies], capabilities: [FPGAMemoryAttributesALTERA], aliases: [MaxPrivateCopiesINTEL]}
      SinglepumpALTERA: {number: 5830, capabilities: [FPGAMemoryAttributesALTERA], aliases: [SinglepumpINTEL]}
      DoublepumpALTERA: {number: 5831, capabilities: [FPGAMemoryAttributesALTERA], aliases: [DoublepumpINTEL]}
      MaxReplicatesALTERA: {number: 5832, operands: [LiteralInteger Maximum Replicates], capabilities: [FPGAMemoryAttributesALTERA], aliases: [MaxReplicatesINTEL]}
      SimpleDualPortALTERA: {number: 5833, capabilities: [FPGAMemoryAttributesALTERA], aliases: [SimpleDualPortINTEL]}
      MergeALTERA: {number: 5834, operands: [LiteralString Merge Key, LiteralString Merge Type], capabilities: [FPGAMemoryAttributesALTERA], aliases: [MergeINTEL]}
      BankBitsALTERA: {number: 5835, operands: [LiteralInteger* Bank Bits], capabilities: [FPGAMemoryAttributesALTERA], aliases: [BankBitsINTEL]}
      ForcePow2DepthALTERA: {number: 5836, operands: [LiteralInteger Force Key], capabilities: [FPGAMemoryAttributesALTERA], aliases: [ForcePow2DepthINTEL]}
      StridesizeALTERA: {number: 5883, operands: [LiteralInteger Stride Size], capabilities: [FPGAMemoryAttributesALTERA], aliases: [StridesizeINTEL]}
      WordsizeALTERA: {number: 5884, operands: [LiteralInteger Word Size], capabilities: [FPGAMemoryAttributesALTERA], aliases: [WordsizeINTEL]}
      TrueDualPortALTERA: {number: 5885, capabilities: [FPGAMemoryAttributesALTERA], aliases: [TrueDualPortINTEL]}
      BurstCoalesceALTERA: {number: 5899, capabilities: [FPGAMemoryAccessesALTERA], aliases: [BurstCoalesceINTEL]}
      CacheSizeALTERA: {number: 5900, operands: [LiteralInteger Cache Size in bytes], capabilities: [FPGAMemoryAccessesALTERA], aliases: [CacheSizeINTEL]}
      DontStaticallyCoalesceALTERA: {number: 5901, capabilities: [FPGAMemoryAccessesALTERA], aliases: [DontStaticallyCoalesceINTEL]}
      PrefetchALTERA: {number: 5902, operands: [LiteralInteger Prefetcher Size in bytes], capabilities: [FPGAMemoryAccessesALTERA], aliases: [PrefetchINTEL]}
      StallEnableALTERA: {number: 5905, capabilities: [FPGAClusterAttributesALTERA], aliases: [StallEnableINTEL]}
      FuseLoopsInFunctionALTERA: {number: 5907, capabilities: [LoopFuseALTERA], aliases: [FuseLoopsInFunctionINTEL]}
      MathOpDSPModeALTERA: {number: 5909, operands: [LiteralInteger Mode, LiteralInteger Propagate], capabilities: [FPGADSPControlALTERA], aliases: [MathOpDSPModeINTEL]}
      AliasScopeINTEL: {number: 5914, operands: [IdRef Aliasing Scopes List], capabilities: [MemoryAccessAliasingINTEL]}
      NoAliasINTEL: {number: 5915, operands: [IdRef Aliasing Scopes List], capabilities: [MemoryAccessAliasingINTEL]}
      InitiationIntervalALTERA: {number: 5917, operands: [LiteralInteger Cycles], capabilities: [FPGAInvocationPipeliningAttributesALTERA], aliases: [InitiationIntervalINTEL]}
      MaxConcurrencyALTERA: {number: 5918, operands: [LiteralInteger Invocations], capabilities: [FPGAInvocationPipeliningAttributesALTERA], aliases: [MaxConcurrencyINTEL]}
      PipelineEnableALTERA: {number: 5919, operands: [LiteralInteger Enable], capabilities: [FPGAInvocationPipeliningAttributesALTERA], aliases: [PipelineEnableINTEL]}
      BufferLocationALTERA: {number: 5921, operands: [LiteralInteger Buffer Location ID], capabilities: [FPGABufferLocationALTERA], aliases: [BufferLocationINTEL]}
      IOPipeStorageALTERA: {number: 5944, operands: [LiteralInteger IO Pipe ID], capabilities: [IOPipesALTERA], aliases: [IOPipeStorageINTEL]}
      FunctionFloatingPointModeINTEL: {number: 6080, operands: [LiteralInteger Target Width, FPOperationMode FP Operation Mode], capabilities: [FunctionFloatControlINTEL]}
      SingleElementVectorINTEL: {number: 6085, capabilities: [VectorComputeINTEL]}
      VectorComputeCallableFunctionINTEL: {number: 6087, capabilities: [VectorComputeINTEL]}
      MediaBlockIOINTEL: {number: 6140, capabilities: [VectorComputeINTEL]}
      StallFreeALTERA: {number: 6151, capabilities: [FPGAClusterAttributesV2ALTERA], aliases: [StallFreeINTEL]}
      FPMaxErrorDecorationINTEL: {number: 6170, operands: [LiteralFloat Max Error], capabilities: [FPMaxErrorINTEL]}
      LatencyControlLabelALTERA: {number: 6172, operands: [LiteralInteger Latency Label], capabilities: [FPGALatencyControlALTERA], aliases: [LatencyControlLabelINTEL]}
      LatencyControlConstraintALTERA: {number: 6173, operands: [LiteralInteger Relative To, LiteralInteger Control Type, LiteralInteger Relative Cycle], capabilities: [FPGALatencyControlALTERA], aliases: [LatencyControlConstraintINTEL]}
      ConduitKernelArgumentALTERA: {number: 6175, capabilities: [FPGAArgumentInterfacesALTERA], aliases: [ConduitKernelArgumentINTEL]}
      RegisterMapKernelArgumentALTERA: {number: 6176, capabilities: [FPGAArgumentInterfacesALTERA], aliases: [RegisterMapKernelArgumentINTEL]}
      MMHostInterfaceAddressWidthALTERA: {number: 6177, operands: [LiteralInteger AddressWidth], capabilities: [FPGAArgumentInterfacesALTERA], aliases: [MMHostInterfaceAddressWidthINTEL]}
      MMHostInterfaceDataWidthALTERA: {number: 6178, operands: [LiteralInteger DataWidth], capabilities: [FPGAArgumentInterfacesALTERA], aliases: [MMHostInterfaceDataWidthINTEL]}
      MMHostInterfaceLatencyALTERA: {number: 6179, operands: [LiteralInteger Latency], capabilities: [FPGAArgumentInterfacesALTERA], aliases: [MMHostInterfaceLatencyINTEL]}
      MMHostInterfaceReadWriteModeALTERA: {number: 6180, operands: [AccessQualifier ReadWriteMode], capabilities: [FPGAArgumentInterfacesALTERA], aliases: [MMHostInterfaceReadWriteModeINTEL]}
      MMHostInterfaceMaxBurstALTERA: {number: 6181, operands: [LiteralInteger MaxBurstCount], capabilities: [FPGAArgumentInterfacesALTERA], aliases: [MMHostInterfaceMaxBurstINTEL]}
      MMHostInterfaceWaitRequestALTERA: {number: 6182, operands: [LiteralInteger Waitrequest], capabilities: [FPGAArgumentInterfacesALTERA], aliases: [MMHostInterfaceWaitRequestINTEL]}
      StableKernelArgumentALTERA: {number: 6183, capabilities: [FPGAArgumentInterfacesALTERA], aliases: [StableKernelArgumentINTEL]}
      HostAccessINTEL: {number: 6188, operands: [HostAccessQualifier Access, LiteralString Name], capabilities: [GlobalVariableHostAccessINTEL]}
      InitModeALTERA: {number: 6190, operands: [InitializationModeQualifier Trigger], capabilities: [GlobalVariableFPGADecorationsALTERA], aliases: [InitModeINTEL]}
      ImplementInRegisterMapALTERA: {number: 6191, operands: [LiteralInteger Value], capabilities: [GlobalVariableFPGADecorationsALTERA], aliases: [ImplementInRegisterMapINTEL]}
      ConditionalINTEL: {number: 6247, operands: [IdRef Condition], capabilities: [SpecConditionalINTEL]}
      CacheControlLoadINTEL: {number: 6442, operands: [LiteralInteger Cache Level, LoadCacheControl Cache Control], capabilities: [CacheControlsINTEL]}
      CacheControlStoreINTEL: {number: 6443, operands: [LiteralInteger Cache Level, StoreCacheControl Cache Control], capabilities: [CacheControlsINTEL]}
      IntrinsicSAMSUNG: {number: 7040, operands: [LiteralInteger Intrinsic ID], capabilities: [IntrinsicSAMSUNG]}
  BuiltIn:
    category: ValueEnum
    entries:
      Position: {number: 0, version: '1.0', capabilities: [Shader]}
      PointSize: {number: 1, version: '1.0', capabilities: [Shader]}
      ClipDistance: {number: 3, version: '1.0', capabilities: [ClipDistance]}
      CullDistance: {number: 4, version: '1.0', capabilities: [CullDistance]}
      VertexId: {number: 5, version: '1.0', capabilities: [Shader]}
      InstanceId: {number: 6, version: '1.0', capabilities: [Shader]}
      PrimitiveId: {number: 7, version: '1.0', capabilities: [Geometry, Tessellation, RayTracingNV, RayTracingKHR, MeshShadingNV, MeshShadingEXT]}
      InvocationId: {number: 8, version: '1.0', capabilities: [Geometry, Tessellation]}
      Layer: {number: 9, version: '1.0', capabilities: [Geometry, ShaderLayer, ShaderViewportIndexLayerEXT, MeshShadingNV, MeshShadingEXT]}
      ViewportIndex: {number: 10, version: '1.0', capabilities: [MultiViewport, ShaderViewportIndex, ShaderViewportIndexLayerEXT, MeshShadingNV, MeshShadingEXT]}
      TessLevelOuter: {number: 11, version: '1.0', capabilities: [Tessellation]}
      TessLevelInner: {number: 12, version: '1.0', capabilities: [Tessellation]}
      TessCoord: {number: 13, version: '1.0', capabilities: [Tessellation]}
      PatchVertices: {number: 14, version: '1.0', capabilities: [Tessellation]}
      FragCoord: {number: 15, version: '1.0', capabilities: [Shader]}
      PointCoord: {number: 16, version: '1.0', capabilities: [Shader]}
      FrontFacing: {number: 17, version: '1.0', capabilities: [Shader]}
      SampleId: {number: 18, version: '1.0', capabilities: [SampleRateShading]}
      SamplePosition: {number: 19, version: '1.0', capabilities: [SampleRateShading]}
      SampleMask: {number: 20, version: '1.0', capabilities: [Shader]}
      FragDepth: {number: 22, version: '1.0', capabilities: [Shader]}
      HelperInvocation: {number: 23, version: '1.0', capabilities: [Shader]}
      NumWorkgroups: {number: 24, version: '1.0'}
      WorkgroupSize: {number: 25, version: '1.0'}
      WorkgroupId: {number: 26, version: '1.0'}
      LocalInvocationId: {number: 27, version: '1.0'}
      GlobalInvocationId: {number: 28, version: '1.0'}
      LocalInvocationIndex: {number: 29, version: '1.0'}
      WorkDim: {number: 30, version: '1.0', capabilities: [Kernel]}
      GlobalSize: {number: 31, version: '1.0', capabilities: [Kernel]}
      EnqueuedWorkgroupSize: {number: 32, version: '1.0', capabilities: [Kernel]}
      GlobalOffset: {number: 33, version: '1.0', capabilities: [Kernel]}
      GlobalLinearId: {number: 34, version: '1.0', capabilities: [Kernel]}
      SubgroupSize: {number: 36, version: '1.0', capabilities: [Kernel, GroupNonUniform, SubgroupBallotKHR]}
      SubgroupMaxSize: {number: 37, version: '1.0', capabilities: [Kernel]}
      NumSubgroups: {number: 38, version: '1.0', capabilities: [Kernel, GroupNonUniform]}
      NumEnqueuedSubgroups: {number: 39, version: '1.0', capabilities: [Kernel]}
      SubgroupId: {number: 40, version: '1.0', capabilities: [Kernel, GroupNonUniform]}
      SubgroupLocalInvocationId: {number: 41, version: '1.0', capabilities: [Kernel, GroupNonUniform, SubgroupBallotKHR]}
      VertexIndex: {number: 42, version: '1.0', capabilities: [Shader]}
      InstanceIndex: {number: 43, version: '1.0', capabilities: [Shader]}
      CoreIDARM: {number: 4160, version: '1.0', capabilities: [CoreBuiltinsARM]}
      CoreCountARM: {number: 4161, version: '1.0', capabilities: [CoreBuiltinsARM]}
      CoreMaxIDARM: {number: 4162, version: '1.0', capabilities: [CoreBuiltinsARM]}
      WarpIDARM: {number: 4163, version: '1.0', capabilities: [CoreBuiltinsARM]}
      WarpMaxIDARM: {number: 4164, version: '1.0', capabilities: [CoreBuiltinsARM]}
      SubgroupEqMask: {number: 4416, version: '1.3', capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], aliases: [SubgroupEqMaskKHR]}
      SubgroupGeMask: {number: 4417, version: '1.3', capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], aliases: [SubgroupGeMaskKHR]}
      SubgroupGtMask: {number: 4418, version: '1.3', capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], aliases: [SubgroupGtMaskKHR]}
      SubgroupLeMask: {number: 4419, version: '1.3', capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], aliases: [SubgroupLeMaskKHR]}
      SubgroupLtMask: {number: 4420, version: '1.3', capabilities: [SubgroupBallotKHR, GroupNonUniformBallot], extensions: [SPV_KHR_shader_ballot], aliases: [SubgroupLtMaskKHR]}
      BaseVertex: {number: 4424, version: '1.3', capabilities: [DrawParameters], extensions: [SPV_KHR_shader_draw_parameters]}
      BaseInstance: {number: 4425, version: '1.3', capabilities: [DrawParameters], extensions: [SPV_KHR_shader_draw_parameters]}
      DrawIndex: {number: 4426, version: '1.3', capabilities: [DrawParameters, MeshShadingNV, MeshShadingEXT], extensions: [SPV_KHR_shader_draw_parameters, SPV_NV_mesh_shader, SPV_EXT_mesh_shader]}
      PrimitiveShadingRateKHR: {number: 4432, capabilities: [FragmentShadingRateKHR], extensions: [SPV_KHR_fragment_shading_rate]}
      DeviceIndex: {number: 4438, version: '1.3', capabilities: [DeviceGroup], extensions: [SPV_KHR_device_group]}
      ViewIndex: {number: 4440, version: '1.3', capabilities: [MultiView], extensions: [SPV_KHR_multiview]}
      ShadingRateKHR: {number: 4444, capabilities: [FragmentShadingRateKHR], extensions: [SPV_KHR_fragment_shading_rate]}
      TileOffsetQCOM: {number: 4492, capabilities: [TileShadingQCOM]}
      TileDimensionQCOM: {number: 4493, capabilities: [TileShadingQCOM]}
      TileApronSizeQCOM: {number: 4494, capabilities: [TileShadingQCOM]}
      BaryCoordNoPerspAMD: {number: 4992, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
      BaryCoordNoPerspCentroidAMD: {number: 4993, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
      BaryCoordNoPerspSampleAMD: {number: 4994, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
      BaryCoordSmoothAMD: {number: 4995, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
      BaryCoordSmoothCentroidAMD: {number: 4996, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
      BaryCoordSmoothSampleAMD: {number: 4997, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
      BaryCoordPullModelAMD: {number: 4998, extensions: [SPV_AMD_shader_explicit_vertex_parameter]}
      FragStencilRefEXT: {number: 5014, capabilities: [StencilExportEXT], extensions: [SPV_EXT_shader_stencil_export]}
      RemainingRecursionLevelsAMDX: {number: 5021, capabilities: [ShaderEnqueueAMDX]}
      ShaderIndexAMDX: {number: 5073, capabilities: [ShaderEnqueueAMDX]}
      SamplerHeapEXT: {number: 5122, capabilities: [DescriptorHeapEXT]}
      ResourceHeapEXT: {number: 5123, capabilities: [DescriptorHeapEXT]}
      ViewportMaskNV: {number: 5253, capabilities: [ShaderViewportMaskNV, MeshShadingNV], extensions: [SPV_NV_viewport_array2, SPV_NV_mesh_shader]}
      SecondaryPositionNV: {number: 5257, capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering]}
      SecondaryViewportMaskNV: {number: 5258, capabilities: [ShaderStereoViewNV], extensions: [SPV_NV_stereo_view_rendering]}
      PositionPerViewNV: {number: 5261, capabilities: [PerViewAttributesNV, MeshShadingNV], extensions: [SPV_NVX_multiview_per_view_attributes, SPV_NV_mesh_shader]}
      ViewportMaskPerViewNV: {number: 5262, capabilities: [PerViewAttributesNV, MeshShadingNV], extensions: [SPV_NVX_multiview_per_view_attributes, SPV_NV_mesh_shader]}
      FullyCoveredEXT: {number: 5264, capabilities: [FragmentFullyCoveredEXT], extensions: [SPV_EXT_fragment_fully_covered]}
      TaskCountNV: {number: 5274, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      PrimitiveCountNV: {number: 5275, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      PrimitiveIndicesNV: {number: 5276, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      ClipDistancePerViewNV: {number: 5277, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      CullDistancePerViewNV: {number: 5278, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      LayerPerViewNV: {number: 5279, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      MeshViewCountNV: {number: 5280, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      MeshViewIndicesNV: {number: 5281, capabilities: [MeshShadingNV], extensions: [SPV_NV_mesh_shader]}
      BaryCoordKHR: {number: 5286, capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric], aliases: [BaryCoordNV]}
      BaryCoordNoPerspKHR: {number: 5287, capabilities: [FragmentBarycentricKHR], extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric], aliases: [BaryCoordNoPerspNV]}
      FragSizeEXT: {number: 5292, capabilities: [FragmentDensityEXT], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate], aliases: [FragmentSizeNV]}
      FragInvocationCountEXT: {number: 5293, capabilities: [FragmentDensityEXT], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate], aliases: [InvocationsPerPixelNV]}
      PrimitivePointIndicesEXT: {number: 5294, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}
      PrimitiveLineIndicesEXT: {number: 5295, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}
      PrimitiveTriangleIndicesEXT: {number: 5296, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}
      CullPrimitiveEXT: {number: 5299, capabilities: [MeshShadingEXT], extensions: [SPV_EXT_mesh_shader]}
      LaunchIdKHR: {number: 5319, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [LaunchIdNV]}
      LaunchSizeKHR: {number: 5320, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [LaunchSizeNV]}
      WorldRayOriginKHR: {number: 5321, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [WorldRayOriginNV]}
      WorldRayDirectionKHR: {number: 5322, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [WorldRayDirectionNV]}
      ObjectRayOriginKHR: {number: 5323, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [ObjectRayOriginNV]}
      ObjectRayDirectionKHR: {number: 5324, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [ObjectRayDirectionNV]}
      RayTminKHR: {number: 5325, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [RayTminNV]}
      RayTmaxKHR: {number: 5326, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [RayTmaxNV]}
      InstanceCustomIndexKHR: {number: 5327, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [InstanceCustomIndexNV]}
      ObjectToWorldKHR: {number: 5330, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [ObjectToWorldNV]}
      WorldToObjectKHR: {number: 5331, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [WorldToObjectNV]}
      HitTNV: {number: 5332, capabilities: [RayTracingNV], extensions: [SPV_NV_ray_tracing]}
      HitKindKHR: {number: 5333, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [HitKindNV]}
      CurrentRayTimeNV: {number: 5334, capabilities: [RayTracingMotionBlurNV], extensions: [SPV_NV_ray_tracing_motion_blur]}
      HitTriangleVertexPositionsKHR: {number: 5335, capabilities: [RayTracingPositionFetchKHR]}
      HitMicroTriangleVertexPositionsNV: {number: 5337, capabilities: [RayTracingDisplacementMicromapNV]}
      HitMicroTriangleVertexBarycentricsNV: {number: 5344, capabilities: [RayTracingDisplacementMicromapNV]}
      IncomingRayFlagsKHR: {number: 5351, capabilities: [RayTracingNV, RayTracingKHR], extensions: [SPV_NV_ray_tracing, SPV_KHR_ray_tracing], aliases: [IncomingRayFlagsNV]}
      RayGeometryIndexKHR: {number: 5352, capabilities: [RayTracingKHR], extensions: [SPV_KHR_ray_tracing]}
      HitIsSphereNV: {number: 5359, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
      HitIsLSSNV: {number: 5360, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
      HitSpherePositionNV: {number: 5361, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
      WarpsPerSMNV: {number: 5374, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}
      SMCountNV: {number: 5375, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}
      WarpIDNV: {number: 5376, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}
      SMIDNV: {number: 5377, capabilities: [ShaderSMBuiltinsNV], extensions: [SPV_NV_shader_sm_builtins]}
      HitLSSPositionsNV: {number: 5396, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
      HitKindFrontFacingMicroTriangleNV: {number: 5405, capabilities: [RayTracingDisplacementMicromapNV]}
      HitKindBackFacingMicroTriangleNV: {number: 5406, capabilities: [RayTracingDisplacementMicromapNV]}
      HitSphereRadiusNV: {number: 5420, capabilities: [RayTracingSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
      HitLSSRadiiNV: {number: 5421, capabilities: [RayTracingLinearSweptSpheresGeometryNV], extensions: [SPV_NV_linear_swept_spheres]}
      ClusterIDNV: {number: 5436, capabilities: [RayTracingClusterAccelerationStructureNV], extensions: [SPV_NV_cluster_acceleration_structure]}
      CullMaskKHR: {number: 6021, capabilities: [RayCullMaskKHR], extensions: [SPV_KHR_ray_cull_mask]}
  Scope:
    category: ValueEnum
    entries:
      CrossDevice: {number: 0, version: '1.0'}
      Device: {number: 1, version: '1.0'}
      Workgroup: {number: 2, version: '1.0'}
      Subgroup: {number: 3, version: '1.0'}
      Invocation: {number: 4, version: '1.0'}
      QueueFamily: {number: 5, version: '1.5', capabilities: [VulkanMemoryModel], aliases: [QueueFamilyKHR]}
      ShaderCallKHR: {number: 6, capabilities: [RayTracingKHR]}
  GroupOperation:
    category: ValueEnum
    entries:
      Reduce: {number: 0, version: '1.0', capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot]}
      InclusiveScan: {number: 1, version: '1.0', capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot]}
      ExclusiveScan: {number: 2, version: '1.0', capabilities: [Kernel, GroupNonUniformArithmetic, GroupNonUniformBallot]}
      ClusteredReduce: {number: 3, version: '1.3', capabilities: [GroupNonUniformClustered]}
      PartitionedReduceEXT: {number: 6, capabilities: [GroupNonUniformPartitionedEXT], aliases: [PartitionedReduceNV]}
      PartitionedInclusiveScanEXT: {number: 7, capabilities: [GroupNonUniformPartitionedEXT], aliases: [PartitionedInclusiveScanNV]}
      PartitionedExclusiveScanEXT: {number: 8, capabilities: [GroupNonUniformPartitionedEXT], aliases: [PartitionedExclusiveScanNV]}
  KernelEnqueueFlags:
    category: ValueEnum
    entries:
      NoWait: {number: 0, version: '1.0', capabilities: [Kernel]}
      WaitKernel: {number: 1, version: '1.0', capabilities: [Kernel]}
      WaitWorkGroup: {number: 2, version: '1.0', capabilities: [Kernel]}
  Capability:
    category: ValueEnum
    entries:
      Matrix: {number: 0, version: '1.0'}
      Shader: {number: 1, version: '1.0', capabilities: [Matrix]}
      Geometry: {number: 2, version: '1.0', capabilities: [Shader]}
      Tessellation: {number: 3, version: '1.0', capabilities: [Shader]}
      Addresses: {number: 4, version: '1.0'}
      Linkage: {number: 5, version: '1.0'}
      Kernel: {number: 6, version: '1.0'}
      Vector16: {number: 7, version: '1.0', capabilities: [Kernel]}
      Float16Buffer: {number: 8, version: '1.0', capabilities: [Kernel]}
      Float16: {number: 9, version: '1.0'}
      Float64: {number: 10, version: '1.0'}
      Int64: {number: 11, version: '1.0'}
      Int64Atomics: {number: 12, version: '1.0', capabilities: [Int64]}
      ImageBasic: {number: 13, version: '1.0', capabilities: [Kernel]}
      ImageReadWrite: {number: 14, version: '1.0', capabilities: [ImageBasic]}
      ImageMipmap: {number: 15, version: '1.0', capabilities: [ImageBasic]}
      Pipes: {number: 17, version: '1.0', capabilities: [Kernel]}
      Groups: {number: 18, version: '1.0', extensions: [SPV_AMD_shader_ballot]}
      DeviceEnqueue: {number: 19, version: '1.0', capabilities: [Kernel]}
      LiteralSampler: {number: 20, version: '1.0', capabilities: [Kernel]}
      AtomicStorage: {number: 21, version: '1.0', capabilities: [Shader]}
      Int16: {number: 22, version: '1.0'}
      TessellationPointSize: {number: 23, version: '1.0', capabilities: [Tessellation]}
      GeometryPointSize: {number: 24, version: '1.0', capabilities: [Geometry]}
      ImageGatherExtended: {number: 25, version: '1.0', capabilities: [Shader]}
      StorageImageMultisample: {number: 27, version: '1.0', capabilities: [Shader]}
      UniformBufferArrayDynamicIndexing: {number: 28, version: '1.0', capabilities: [Shader]}
      SampledImageArrayDynamicIndexing: {number: 29, version: '1.0', capabilities: [Shader]}
      StorageBufferArrayDynamicIndexing: {number: 30, version: '1.0', capabilities: [Shader]}
      StorageImageArrayDynamicIndexing: {number: 31, version: '1.0', capabilities: [Shader]}
      ClipDistance: {number: 32, version: '1.0', capabilities: [Shader]}
      CullDistance: {number: 33, version: '1.0', capabilities: [Shader]}
      ImageCubeArray: {number: 34, version: '1.0', capabilities: [SampledCubeArray]}
      SampleRateShading: {number: 35, version: '1.0', capabilities: [Shader]}
      ImageRect: {number: 36, version: '1.0', capabilities: [SampledRect]}
      SampledRect: {number: 37, version: '1.0', capabilities: [Shader]}
      GenericPointer: {number: 38, version: '1.0', capabilities: [Addresses]}
      Int8: {number: 39, version: '1.0'}
      InputAttachment: {number: 40, version: '1.0', capabilities: [Shader]}
      SparseResidency: {number: 41, version: '1.0', capabilities: [Shader]}
      MinLod: {number: 42, version: '1.0', capabilities: [Shader]}
      Sampled1D: {number: 43, version: '1.0'}
      Image1D: {number: 44, version: '1.0', capabilities: [Sampled1D]}
      SampledCubeArray: {number: 45, version: '1.0', capabilities: [Shader]}
      SampledBuffer: {number: 46, version: '1.0'}
      ImageBuffer: {number: 47, version: '1.0', capabilities: [SampledBuffer]}
      ImageMSArray: {number: 48, version: '1.0', capabilities: [Shader]}
      StorageImageExtendedFormats: {number: 49, version: '1.0', capabilities: [Shader]}
      ImageQuery: {number: 50, version: '1.0', capabilities: [Shader]}
      DerivativeControl: {number: 51, version: '1.0', capabilities: [Shader]}
      InterpolationFunction: {number: 52, version: '1.0', capabilities: [Shader]}
      TransformFeedback: {number: 53, version: '1.0', capabilities: [Shader]}
      GeometryStreams: {number: 54, version: '1.0', capabilities: [Geometry]}
      StorageImageReadWithoutFormat: {number: 55, version: '1.0', capabilities: [Shader]}
      StorageImageWriteWithoutFormat: {number: 56, version: '1.0', capabilities: [Shader]}
      MultiViewport: {number: 57, version: '1.0', capabilities: [Geometry]}
      SubgroupDispatch: {number: 58, version: '1.1', capabilities: [DeviceEnqueue]}
      NamedBarrier: {number: 59, version: '1.1', capabilities: [Kernel]}
      PipeStorage: {number: 60, version: '1.1', capabilities: [Pipes]}
      GroupNonUniform: {number: 61, version: '1.3'}
      GroupNonUniformVote: {number: 62, version: '1.3', capabilities: [GroupNonUniform]}
      GroupNonUniformArithmetic: {number: 63, version: '1.3', capabilities: [GroupNonUniform]}
      GroupNonUniformBallot: {number: 64, version: '1.3', capabilities: [GroupNonUniform]}
      GroupNonUniformShuffle: {number: 65, version: '1.3', capabilities: [GroupNonUniform]}
      GroupNonUniformShuffleRelative: {number: 66, version: '1.3', capabilities: [GroupNonUniform]}
      GroupNonUniformClustered: {number: 67, version: '1.3', capabilities: [GroupNonUniform]}
      GroupNonUniformQuad: {number: 68, version: '1.3', capabilities: [GroupNonUniform]}
      ShaderLayer: {number: 69, version: '1.5'}
      ShaderViewportIndex: {number: 70, version: '1.5'}
      UniformDecoration: {number: 71, version: '1.6'}
      CoreBuiltinsARM: {number: 4165, extensions: [SPV_ARM_core_builtins]}
      TileImageColorReadAccessEXT: {number: 4166, extensions: [SPV_EXT_shader_tile_image]}
      TileImageDepthReadAccessEXT: {number: 4167, extensions: [SPV_EXT_shader_tile_image]}
      TileImageStencilReadAccessEXT: {number: 4168, extensions: [SPV_EXT_shader_tile_image]}
      TensorsARM: {number: 4174, extensions: [SPV_ARM_tensors]}
      StorageTensorArrayDynamicIndexingARM: {number: 4175, extensions: [SPV_ARM_tensors]}
      StorageTensorArrayNonUniformIndexingARM: {number: 4176, extensions: [SPV_ARM_tensors]}
      GraphARM: {number: 4191, extensions: [SPV_ARM_graph]}
      CooperativeMatrixLayoutsARM: {number: 4201, extensions: [SPV_ARM_cooperative_matrix_layouts]}
      Float8EXT: {number: 4212, extensions: [SPV_EXT_float8]}
      Float8CooperativeMatrixEXT: {number: 4213, capabilities: [Float8EXT, CooperativeMatrixKHR], extensions: [SPV_EXT_float8]}
      Float6EXT: {number: 4228, extensions: [SPV_EXT_ocp_microscaling_types]}
      Float4EXT: {number: 4229, extensions: [SPV_EXT_ocp_microscaling_types]}
      Float8UnsignedE8M0EXT: {number: 4230, extensions: [SPV_EXT_ocp_microscaling_types]}
      MXInt8EXT: {number: 4231, extensions: [SPV_EXT_ocp_microscaling_types]}
      BitcastExtractEXT: {number: 4232, extensions: [SPV_EXT_ocp_microscaling_types]}
      FragmentShadingRateKHR: {number: 4422, capabilities: [Shader], extensions: [SPV_KHR_fragment_shading_rate]}
      SubgroupBallotKHR: {number: 4423, extensions: [SPV_KHR_shader_ballot]}
      DrawParameters: {number: 4427, version: '1.3', capabilities: [Shader], extensions: [SPV_KHR_shader_draw_parameters]}
      WorkgroupMemoryExplicitLayoutKHR: {number: 4428, capabilities: [Shader], extensions: [SPV_KHR_workgroup_memory_explicit_layout]}
      WorkgroupMemoryExplicitLayout8BitAccessKHR: {number: 4429, capabilities: [WorkgroupMemoryExplicitLayoutKHR], extensions: [SPV_KHR_workgroup_memory_explicit_layout]}
      WorkgroupMemoryExplicitLayout16BitAccessKHR: {number: 4430, capabilities: [WorkgroupMemoryExplicitLayoutKHR], extensions: [SPV_KHR_workgroup_memory_explicit_layout]}
      SubgroupVoteKHR: {number: 4431, extensions: [SPV_KHR_subgroup_vote]}
      StorageBuffer16BitAccess: {number: 4433, version: '1.3', extensions: [SPV_KHR_16bit_storage], aliases: [StorageUniformBufferBlock16]}
      UniformAndStorageBuffer16BitAccess: {number: 4434, version: '1.3', capabilities: [StorageBuffer16BitAccess], extensions: [SPV_KHR_16bit_storage], aliases: [StorageUniform16]}
      StoragePushConstant16: {number: 4435, version: '1.3', extensions: [SPV_KHR_16bit_storage]}
      StorageInputOutput16: {number: 4436, version: '1.3', extensions: [SPV_KHR_16bit_storage]}
      DeviceGroup: {number: 4437, version: '1.3', extensions: [SPV_KHR_device_group]}
      MultiView: {number: 4439, version: '1.3', capabilities: [Shader], extensions: [SPV_KHR_multiview]}
      VariablePointersStorageBuffer: {number: 4441, version: '1.3', capabilities: [Shader], extensions: [SPV_KHR_variable_pointers]}
      VariablePointers: {number: 4442, version: '1.3', capabilities: [VariablePointersStorageBuffer], extensions: [SPV_KHR_variable_pointers]}
      AtomicStorageOps: {number: 4445, capabilities: [AtomicStorage], extensions: [SPV_KHR_shader_atomic_counter_ops]}
      SampleMaskPostDepthCoverage: {number: 4447, extensions: [SPV_KHR_post_depth_coverage]}
      StorageBuffer8BitAccess: {number: 4448, version: '1.5', extensions: [SPV_KHR_8bit_storage]}
      UniformAndStorageBuffer8BitAccess: {number: 4449, version: '1.5', capabilities: [StorageBuffer8BitAccess], extensions: [SPV_KHR_8bit_storage]}
      StoragePushConstant8: {number: 4450, version: '1.5', extensions: [SPV_KHR_8bit_storage]}
      DenormPreserve: {number: 4464, version: '1.4', extensions: [SPV_KHR_float_controls]}
      DenormFlushToZero: {number: 4465, version: '1.4', extensions: [SPV_KHR_float_controls]}
      SignedZeroInfNanPreserve: {number: 4466, version: '1.4', extensions: [SPV_KHR_float_controls]}
      RoundingModeRTE: {number: 4467, version: '1.4', extensions: [SPV_KHR_float_controls]}
      RoundingModeRTZ: {number: 4468, version: '1.4', extensions: [SPV_KHR_float_controls]}
      RayQueryProvisionalKHR: {number: 4471, capabilities: [Shader], extensions: [SPV_KHR_ray_query]}
      RayQueryKHR: {number: 4472, capabilities: [Shader], extensions: [SPV_KHR_ray_query]}
      UntypedPointersKHR: {number: 4473, extensions: [SPV_KHR_untyped_pointers]}
      RayTraversalPrimitiveCullingKHR: {number: 4478, capabilities: [RayQueryKHR, RayTracingKHR], extensions: [SPV_KHR_ray_query, SPV_KHR_ray_tracing]}
      RayTracingKHR: {number: 4479, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing]}
      TextureSampleWeightedQCOM: {number: 4484, extensions: [SPV_QCOM_image_processing]}
      TextureBoxFilterQCOM: {number: 4485, extensions: [SPV_QCOM_image_processing]}
      TextureBlockMatchQCOM: {number: 4486, extensions: [SPV_QCOM_image_processing]}
      TileShadingQCOM: {number: 4495, capabilities: [Shader], extensions: [SPV_QCOM_tile_shading]}
      CooperativeMatrixConversionQCOM: {number: 4496, capabilities: [CooperativeMatrixKHR], extensions: [SPV_QCOM_cooperative_matrix_conversion]}
      TextureBlockMatch2QCOM: {number: 4498, extensions: [SPV_QCOM_image_processing2]}
      MultipleWaitQueuesQCOM: {number: 4539, extensions: [SPV_QCOM_multiple_wait_queues]}
      ImageGatherLinearQCOM: {number: 4543, extensions: [SPV_QCOM_image_processing3]}
      ImageGatherExtendedModesQCOM: {number: 4544, extensions: [SPV_QCOM_image_processing3]}
      Float16ImageAMD: {number: 5008, capabilities: [Shader], extensions: [SPV_AMD_gpu_shader_half_float_fetch]}
      ImageGatherBiasLodAMD: {number: 5009, capabilities: [Shader], extensions: [SPV_AMD_texture_gather_bias_lod]}
      FragmentMaskAMD: {number: 5010, capabilities: [Shader], extensions: [SPV_AMD_shader_fragment_mask]}
      StencilExportEXT: {number: 5013, capabilities: [Shader], extensions: [SPV_EXT_shader_stencil_export]}
      ImageReadWriteLodAMD: {number: 5015, capabilities: [Shader], extensions: [SPV_AMD_shader_image_load_store_lod]}
      Int64ImageEXT: {number: 5016, capabilities: [Int64], extensions: [SPV_EXT_shader_image_int64]}
      ShaderClockKHR: {number: 5055, extensions: [SPV_KHR_shader_clock]}
      ShaderEnqueueAMDX: {number: 5067, capabilities: [Shader], extensions: [SPV_AMDX_shader_enqueue]}
      QuadControlKHR: {number: 5087, extensions: [SPV_KHR_quad_control]}
      Int4TypeINTEL: {number: 5112, extensions: [SPV_INTEL_int4]}
      Int4CooperativeMatrixINTEL: {number: 5114, capabilities: [Int4TypeINTEL, CooperativeMatrixKHR], extensions: [SPV_INTEL_int4]}
      BFloat16TypeKHR: {number: 5116, extensions: [SPV_KHR_bfloat16]}
      BFloat16DotProductKHR: {number: 5117, capabilities: [BFloat16TypeKHR], extensions: [SPV_KHR_bfloat16]}
      BFloat16CooperativeMatrixKHR: {number: 5118, capabilities: [BFloat16TypeKHR, CooperativeMatrixKHR], extensions: [SPV_KHR_bfloat16]}
      AbortKHR: {number: 5120, extensions: [SPV_KHR_abort]}
      DescriptorHeapEXT: {number: 5128, capabilities: [UntypedPointersKHR], extensions: [SPV_EXT_descriptor_heap]}
      ConstantDataKHR: {number: 5146, extensions: [SPV_KHR_constant_data]}
      PoisonFreezeKHR: {number: 5156, extensions: [SPV_KHR_poison_freeze]}
      WeakLinkageAMD: {number: 5181, capabilities: [Linkage], extensions: [SPV_AMD_weak_linkage]}
      SampleMaskOverrideCoverageNV: {number: 5249, capabilities: [SampleRateShading], extensions: [SPV_NV_sample_mask_override_coverage]}
      GeometryShaderPassthroughNV: {number: 5251, capabilities: [Geometry], extensions: [SPV_NV_geometry_shader_passthrough]}
      ShaderViewportIndexLayerEXT: {number: 5254, capabilities: [MultiViewport], extensions: [SPV_EXT_shader_viewport_index_layer, SPV_NV_viewport_array2], aliases: [ShaderViewportIndexLayerNV]}
      ShaderViewportMaskNV: {number: 5255, capabilities: [ShaderViewportIndexLayerEXT], extensions: [SPV_NV_viewport_array2]}
      ShaderStereoViewNV: {number: 5259, capabilities: [ShaderViewportMaskNV], extensions: [SPV_NV_stereo_view_rendering]}
      PerViewAttributesNV: {number: 5260, capabilities: [MultiView], extensions: [SPV_NVX_multiview_per_view_attributes]}
      FragmentFullyCoveredEXT: {number: 5265, capabilities: [Shader], extensions: [SPV_EXT_fragment_fully_covered]}
      MeshShadingNV: {number: 5266, capabilities: [Shader], extensions: [SPV_NV_mesh_shader]}
      ImageFootprintNV: {number: 5282, extensions: [SPV_NV_shader_image_footprint]}
      MeshShadingEXT: {number: 5283, capabilities: [Shader], extensions: [SPV_EXT_mesh_shader]}
      FragmentBarycentricKHR: {number: 5284, extensions: [SPV_NV_fragment_shader_barycentric, SPV_KHR_fragment_shader_barycentric], aliases: [FragmentBarycentricNV]}
      ComputeDerivativeGroupQuadsKHR: {number: 5288, capabilities: [Shader], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives], aliases: [ComputeDerivativeGroupQuadsNV]}
      FragmentDensityEXT: {number: 5291, capabilities: [Shader], extensions: [SPV_EXT_fragment_invocation_density, SPV_NV_shading_rate], aliases: [ShadingRateNV]}
      GroupNonUniformPartitionedEXT: {number: 5297, extensions: [SPV_NV_shader_subgroup_partitioned, SPV_EXT_shader_subgroup_partitioned], aliases: [GroupNonUniformPartitionedNV]}
      ShaderNonUniform: {number: 5301, version: '1.5', capabilities: [Shader], extensions: [SPV_EXT_descriptor_indexing], aliases: [ShaderNonUniformEXT]}
      RuntimeDescriptorArray: {number: 5302, version: '1.5', capabilities: [Shader], extensions: [SPV_EXT_descriptor_indexing], aliases: [RuntimeDescriptorArrayEXT]}
      InputAttachmentArrayDynamicIndexing: {number: 5303, version: '1.5', capabilities: [InputAttachment], extensions: [SPV_EXT_descriptor_indexing], aliases: [InputAttachmentArrayDynamicIndexingEXT]}
      UniformTexelBufferArrayDynamicIndexing: {number: 5304, version: '1.5', capabilities: [SampledBuffer], extensions: [SPV_EXT_descriptor_indexing], aliases: [UniformTexelBufferArrayDynamicIndexingEXT]}
      StorageTexelBufferArrayDynamicIndexing: {number: 5305, version: '1.5', capabilities: [ImageBuffer], extensions: [SPV_EXT_descriptor_indexing], aliases: [StorageTexelBufferArrayDynamicIndexingEXT]}
      UniformBufferArrayNonUniformIndexing: {number: 5306, version: '1.5', capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], aliases: [UniformBufferArrayNonUniformIndexingEXT]}
      SampledImageArrayNonUniformIndexing: {number: 5307, version: '1.5', capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], aliases: [SampledImageArrayNonUniformIndexingEXT]}
      StorageBufferArrayNonUniformIndexing: {number: 5308, version: '1.5', capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], aliases: [StorageBufferArrayNonUniformIndexingEXT]}
      StorageImageArrayNonUniformIndexing: {number: 5309, version: '1.5', capabilities: [ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], aliases: [StorageImageArrayNonUniformIndexingEXT]}
      InputAttachmentArrayNonUniformIndexing: {number: 5310, version: '1.5', capabilities: [InputAttachment, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], aliases: [InputAttachmentArrayNonUniformIndexingEXT]}
      UniformTexelBufferArrayNonUniformIndexing: {number: 5311, version: '1.5', capabilities: [SampledBuffer, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], aliases: [UniformTexelBufferArrayNonUniformIndexingEXT]}
      StorageTexelBufferArrayNonUniformIndexing: {number: 5312, version: '1.5', capabilities: [ImageBuffer, ShaderNonUniform], extensions: [SPV_EXT_descriptor_indexing], aliases: [StorageTexelBufferArrayNonUniformIndexingEXT]}
      RayTracingPositionFetchKHR: {number: 5336, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing_position_fetch]}
      RayTracingNV: {number: 5340, capabilities: [Shader], extensions: [SPV_NV_ray_tracing]}
      RayTracingMotionBlurNV: {number: 5341, capabilities: [Shader], extensions: [SPV_NV_ray_tracing_motion_blur]}
      VulkanMemoryModel: {number: 5345, version: '1.5', extensions: [SPV_KHR_vulkan_memory_model], aliases: [VulkanMemoryModelKHR]}
      VulkanMemoryModelDeviceScope: {number: 5346, version: '1.5', extensions: [SPV_KHR_vulkan_memory_model], aliases: [VulkanMemoryModelDeviceScopeKHR]}
      PhysicalStorageBufferAddresses: {number: 5347, version: '1.5', capabilities: [Shader], extensions: [SPV_EXT_physical_storage_buffer, SPV_KHR_physical_storage_buffer], aliases: [PhysicalStorageBufferAddressesEXT]}
      ComputeDerivativeGroupLinearKHR: {number: 5350, capabilities: [Shader], extensions: [SPV_NV_compute_shader_derivatives, SPV_KHR_compute_shader_derivatives], aliases: [ComputeDerivativeGroupLinearNV]}
      RayTracingProvisionalKHR: {number: 5353, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing]}
      CooperativeMatrixNV: {number: 5357, capabilities: [Shader], extensions: [SPV_NV_cooperative_matrix]}
      FragmentShaderSampleInterlockEXT: {number: 5363, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock]}
      FragmentShaderShadingRateInterlockEXT: {number: 5372, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock]}
      ShaderSMBuiltinsNV: {number: 5373, capabilities: [Shader], extensions: [SPV_NV_shader_sm_builtins]}
      FragmentShaderPixelInterlockEXT: {number: 5378, capabilities: [Shader], extensions: [SPV_EXT_fragment_shader_interlock]}
      DemoteToHelperInvocation: {number: 5379, version: '1.6', capabilities: [Shader], extensions: [SPV_EXT_demote_to_helper_invocation], aliases: [DemoteToHelperInvocationEXT]}
      DisplacementMicromapNV: {number: 5380, capabilities: [Shader], extensions: [SPV_NV_displacement_micromap]}
      RayTracingOpacityMicromapKHR: {number: 5381, capabilities: [Shader], extensions: [SPV_KHR_opacity_micromap, SPV_EXT_opacity_micromap], aliases: [RayTracingOpacityMicromapEXT]}
      ShaderInvocationReorderNV: {number: 5383, capabilities: [RayTracingKHR], extensions: [SPV_NV_shader_invocation_reorder]}
      ShaderInvocationReorderEXT: {number: 5388, capabilities: [RayTracingKHR], extensions: [SPV_EXT_shader_invocation_reorder]}
      BindlessTextureNV: {number: 5390, extensions: [SPV_NV_bindless_texture]}
      RayQueryPositionFetchKHR: {number: 5391, capabilities: [Shader], extensions: [SPV_KHR_ray_tracing_position_fetch]}
      CooperativeVectorNV: {number: 5394, extensions: [SPV_NV_cooperative_vector]}
      AtomicFloat16VectorNV: {number: 5404, extensions: [SPV_NV_shader_atomic_fp16_vector]}
      RayTracingDisplacementMicromapNV: {number: 5409, capabilities: [RayTracingKHR], extensions: [SPV_NV_displacement_micromap]}
      RawAccessChainsNV: {number: 5414, extensions: [SPV_NV_raw_access_chains]}
      RayTracingSpheresGeometryNV: {number: 5418, extensions: [SPV_NV_linear_swept_spheres]}
      RayTracingLinearSweptSpheresGeometryNV: {number: 5419, extensions: [SPV_NV_linear_swept_spheres]}
      PushConstantBanksNV: {number: 5423, capabilities: [Shader], extensions: [SPV_NV_push_constant_bank]}
      LongVectorEXT: {number: 5425, extensions: [SPV_EXT_long_vector]}
      Shader64BitIndexingEXT: {number: 5426, extensions: [SPV_EXT_shader_64bit_indexing]}
      CooperativeMatrixConversionsEXT: {number: 5429, extensions: [SPV_EXT_cooperative_matrix_maintenance1]}
      CooperativeMatrixReductionsEXT: {number: 5430, extensions: [SPV_EXT_cooperative_matrix_maintenance1, SPV_NV_cooperative_matrix2], aliases: [CooperativeMatrixReductionsNV]}
      CooperativeMatrixConversionsNV: {number: 5431, extensions: [SPV_NV_cooperative_matrix2]}
      CooperativeMatrixPerElementOperationsEXT: {number: 5432, extensions: [SPV_EXT_cooperative_matrix_maintenance1, SPV_NV_cooperative_matrix2], aliases: [CooperativeMatrixPerElementOperationsNV]}
      CooperativeMatrixTensorAddressingNV: {number: 5433, extensions: [SPV_NV_cooperative_matrix2]}
      CooperativeMatrixBlockLoadsNV: {number: 5434, extensions: [SPV_NV_cooperative_matrix2]}
      CooperativeVectorTrainingNV: {number: 5435, extensions: [SPV_NV_cooperative_vector]}
      RayTracingClusterAccelerationStructureNV: {number: 5437, capabilities: [RayTracingKHR], extensions: [SPV_NV_cluster_acceleration_structure]}
      CooperativeMatrixGetCoordinateEXT: {number: 5438, extensions: [SPV_EXT_cooperative_matrix_maintenance1]}
      TensorAddressingNV: {number: 5439, extensions: [SPV_NV_tensor_addressing]}
      CooperativeMatrixDecodeVectorNV: {number: 5447, capabilities: [CooperativeMatrixBlockLoadsNV], extensions: [SPV_NV_cooperative_matrix_decode_vector]}
      SubgroupShuffleINTEL: {number: 5568, extensions: [SPV_INTEL_subgroups]}
      SubgroupBufferBlockIOINTEL: {number: 5569, extensions: [SPV_INTEL_subgroups]}
      SubgroupImageBlockIOINTEL: {number: 5570, extensions: [SPV_INTEL_subgroups]}
      SubgroupImageMediaBlockIOINTEL: {number: 5579, extensions: [SPV_INTEL_media_block_io]}
      RoundToInfinityINTEL: {number: 5582, extensions: [SPV_INTEL_float_controls2]}
      FloatingPointModeINTEL: {number: 5583, extensions: [SPV_INTEL_float_controls2]}
      IntegerFunctions2INTEL: {number: 5584, extensions: [SPV_INTEL_shader_integer_functions2]}
      FunctionPointersINTEL: {number: 5603, extensions: [SPV_INTEL_function_pointers]}
      IndirectReferencesINTEL: {number: 5604, extensions: [SPV_INTEL_function_pointers]}
      AsmINTEL: {number: 5606, extensions: [SPV_INTEL_inline_assembly]}
      AtomicFloat32MinMaxEXT: {number: 5612, extensions: [SPV_EXT_shader_atomic_float_min_max]}
      AtomicFloat64MinMaxEXT: {number: 5613, extensions: [SPV_EXT_shader_atomic_float_min_max]}
      AtomicFloat16MinMaxEXT: {number: 5616, extensions: [SPV_EXT_shader_atomic_float_min_max]}
      VectorComputeINTEL: {number: 5617, capabilities: [VectorAnyINTEL], extensions: [SPV_INTEL_vector_compute]}
      VectorAnyINTEL: {number: 5619, extensions: [SPV_INTEL_vector_compute]}
      ExpectAssumeKHR: {number: 5629, extensions: [SPV_KHR_expect_assume]}
      SubgroupAvcMotionEstimationINTEL: {number: 5696, extensions: [SPV_INTEL_device_side_avc_motion_estimation]}
      SubgroupAvcMotionEstimationIntraINTEL: {number: 5697, extensions: [SPV_INTEL_device_side_avc_motion_estimation]}
      SubgroupAvcMotionEstimationChromaINTEL: {number: 5698, extensions: [SPV_INTEL_device_side_avc_motion_estimation]}
      VariableLengthArrayINTEL: {number: 5817, extensions: [SPV_INTEL_variable_length_array]}
      FunctionFloatControlINTEL: {number: 5821, extensions: [SPV_INTEL_float_controls2]}
      FPGAMemoryAttributesALTERA: {number: 5824, extensions: [SPV_ALTERA_fpga_memory_attributes, SPV_INTEL_fpga_memory_attributes], aliases: [FPGAMemoryAttributesINTEL]}
      FPFastMathModeINTEL: {number: 5837, capabilities: [Kernel], extensions: [SPV_INTEL_fp_fast_math_mode]}
      ArbitraryPrecisionIntegersALTERA: {number: 5844, extensions: [SPV_ALTERA_arbitrary_precision_integers, SPV_INTEL_arbitrary_precision_integers], aliases: [ArbitraryPrecisionIntegersINTEL]}
      ArbitraryPrecisionFloatingPointALTERA: {number: 5845, extensions: [SPV_ALTERA_arbitrary_precision_floating_point, SPV_INTEL_arbitrary_precision_floating_point], aliases: [ArbitraryPrecisionFloatingPointINTEL]}
      UnstructuredLoopControlsINTEL: {number: 5886, extensions: [SPV_INTEL_unstructured_loop_controls]}
      FPGALoopControlsALTERA: {number: 5888, extensions: [SPV_ALTERA_fpga_loop_controls, SPV_INTEL_fpga_loop_controls], aliases: [FPGALoopControlsINTEL]}
      KernelAttributesINTEL: {number: 5892, extensions: [SPV_INTEL_kernel_attributes]}
      FPGAKernelAttributesINTEL: {number: 5897, extensions: [SPV_INTEL_kernel_attributes]}
      FPGAMemoryAccessesALTERA: {number: 5898, extensions: [SPV_ALTERA_fpga_memory_accesses, SPV_INTEL_fpga_memory_accesses], aliases: [FPGAMemoryAccessesINTEL]}
      FPGAClusterAttributesALTERA: {number: 5904, extensions: [SPV_ALTERA_fpga_cluster_attributes, SPV_INTEL_fpga_cluster_attributes], aliases: [FPGAClusterAttributesINTEL]}
      LoopFuseALTERA: {number: 5906, extensions: [SPV_ALTERA_loop_fuse, SPV_INTEL_loop_fuse], aliases: [LoopFuseINTEL]}
      FPGADSPControlALTERA: {number: 5908, extensions: [SPV_ALTERA_fpga_dsp_control, SPV_INTEL_fpga_dsp_control], aliases: [FPGADSPControlINTEL]}
      MemoryAccessAliasingINTEL: {number: 5910, extensions: [SPV_INTEL_memory_access_aliasing]}
      FPGAInvocationPipeliningAttributesALTERA: {number: 5916, extensions: [SPV_ALTERA_fpga_invocation_pipelining_attributes, SPV_INTEL_fpga_invocation_pipelining_attributes], aliases: [FPGAInvocationPipeliningAttributesINTEL]}
      FPGABufferLocationALTERA: {number: 5920, extensions: [SPV_ALTERA_fpga_buffer_location, SPV_INTEL_fpga_buffer_location], aliases: [FPGABufferLocationINTEL]}
      ArbitraryPrecisionFixedPointALTERA: {number: 5922, extensions: [SPV_ALTERA_arbitrary_precision_fixed_point, SPV_INTEL_arbitrary_precision_fixed_point], aliases: [ArbitraryPrecisionFixedPointINTEL]}
      USMStorageClassesALTERA: {number: 5935, extensions: [SPV_ALTERA_usm_storage_classes, SPV_INTEL_usm_storage_classes], aliases: [USMStorageClassesINTEL]}
      RuntimeAlignedAttributeALTERA: {number: 5939, extensions: [SPV_ALTERA_runtime_aligned, SPV_INTEL_runtime_aligned], aliases: [RuntimeAlignedAttributeINTEL]}
      IOPipesALTERA: {number: 5943, extensions: [SPV_ALTERA_io_pipes, SPV_INTEL_io_pipes], aliases: [IOPipesINTEL]}
      BlockingPipesALTERA: {number: 5945, extensions: [SPV_ALTERA_blocking_pipes, SPV_INTEL_blocking_pipes], aliases: [BlockingPipesINTEL]}
      FPGARegALTERA: {number: 5948, extensions: [SPV_ALTERA_fpga_reg, SPV_INTEL_fpga_reg], aliases: [FPGARegINTEL]}
      DotProductInputAll: {number: 6016, version: '1.6', extensions: [SPV_KHR_integer_dot_product], aliases: [DotProductInputAllKHR]}
      DotProductInput4x8Bit: {number: 6017, version: '1.6', capabilities: [Int8], extensions: [SPV_KHR_integer_dot_product], aliases: [DotProductInput4x8BitKHR]}
      DotProductInput4x8BitPacked: {number: 6018, version: '1.6', extensions: [SPV_KHR_integer_dot_product], aliases: [DotProductInput4x8BitPackedKHR]}
      DotProduct: {number: 6019, version: '1.6', extensions: [SPV_KHR_integer_dot_product], aliases: [DotProductKHR]}
      RayCullMaskKHR: {number: 6020, extensions: [SPV_KHR_ray_cull_mask]}
      CooperativeMatrixKHR: {number: 6022, extensions: [SPV_KHR_cooperative_matrix]}
      ReplicatedCompositesEXT: {number: 6024, extensions: [SPV_EXT_replicated_composites]}
      BitInstructions: {number: 6025, extensions: [SPV_KHR_bit_instructions]}
      GroupNonUniformRotateKHR: {number: 6026, capabilities: [GroupNonUniform], extensions: [SPV_KHR_subgroup_rotate]}
      FloatControls2: {number: 6029, extensions: [SPV_KHR_float_controls2]}
      FMAKHR: {number: 6030, extensions: [SPV_KHR_fma]}
      RayTracingOpacityMicromapExecutionModeKHR: {number: 6032, capabilities: [Shader], extensions: [SPV_KHR_opacity_micromap]}
      AtomicFloat32AddEXT: {number: 6033, extensions: [SPV_EXT_shader_atomic_float_add]}
      AtomicFloat64AddEXT: {number: 6034, extensions: [SPV_EXT_shader_atomic_float_add]}
      LongCompositesINTEL: {number: 6089, extensions: [SPV_INTEL_long_composites]}
      OptNoneEXT: {number: 6094, extensions: [SPV_EXT_optnone, SPV_INTEL_optnone], aliases: [OptNoneINTEL]}
      AtomicFloat16AddEXT: {number: 6095, extensions: [SPV_EXT_shader_atomic_float16_add]}
      DebugInfoModuleINTEL: {number: 6114, extensions: [SPV_INTEL_debug_module]}
      BFloat16ConversionINTEL: {number: 6115, extensions: [SPV_INTEL_bfloat16_conversion]}
      SplitBarrierEXT: {number: 6141, extensions: [SPV_EXT_split_barrier, SPV_INTEL_split_barrier], aliases: [SplitBarrierINTEL]}
      ArithmeticFenceEXT: {number: 6144, extensions: [SPV_EXT_arithmetic_fence]}
      FPGAClusterAttributesV2ALTERA: {number: 6150, capabilities: [FPGAClusterAttributesALTERA], extensions: [SPV_ALTERA_fpga_cluster_attributes, SPV_INTEL_fpga_cluster_attributes], aliases: [FPGAClusterAttributesV2INTEL]}
      FPGAKernelAttributesv2INTEL: {number: 6161, capabilities: [FPGAKernelAttributesINTEL], extensions: [SPV_INTEL_kernel_attributes]}
      TaskSequenceALTERA: {number: 6162, extensions: [SPV_ALTERA_task_sequence, SPV_INTEL_task_sequence], aliases: [TaskSequenceINTEL]}
      FPMaxErrorINTEL: {number: 6169, extensions: [SPV_INTEL_fp_max_error]}
      FPGALatencyControlALTERA: {number: 6171, extensions: [SPV_ALTERA_fpga_latency_control, SPV_INTEL_fpga_latency_control], aliases: [FPGALatencyControlINTEL]}
      FPGAArgumentInterfacesALTERA: {number: 6174, extensions: [SPV_ALTERA_fpga_argument_interfaces, SPV_INTEL_fpga_argument_interfaces], aliases: [FPGAArgumentInterfacesINTEL]}
      GlobalVariableHostAccessINTEL: {number: 6187, extensions: [SPV_INTEL_global_variable_host_access]}
      GlobalVariableFPGADecorationsALTERA: {number: 6189, extensions: [SPV_ALTERA_global_variable_fpga_decorations, SPV_INTEL_global_variable_fpga_decorations], aliases: [GlobalVariableFPGADecorationsINTEL]}
      SubgroupBufferPrefetchINTEL: {number: 6220, extensions: [SPV_INTEL_subgroup_buffer_prefetch]}
      Subgroup2DBlockIOINTEL: {number: 6228, extensions: [SPV_INTEL_2d_block_io]}
      Subgroup2DBlockTransformINTEL: {number: 6229, capabilities: [Subgroup2DBlockIOINTEL], extensions: [SPV_INTEL_2d_block_io]}
      Subgroup2DBlockTransposeINTEL: {number: 6230, capabilities: [Subgroup2DBlockIOINTEL], extensions: [SPV_INTEL_2d_block_io]}
      SubgroupMatrixMultiplyAccumulateINTEL: {number: 6236, extensions: [SPV_INTEL_subgroup_matrix_multiply_accumulate]}
      TernaryBitwiseFunctionINTEL: {number: 6241, extensions: [SPV_INTEL_ternary_bitwise_function]}
      UntypedVariableLengthArrayINTEL: {number: 6243, capabilities: [VariableLengthArrayINTEL, UntypedPointersKHR], extensions: [SPV_INTEL_variable_length_array]}
      SpecConditionalINTEL: {number: 6245, extensions: [SPV_INTEL_function_variants]}
      FunctionVariantsINTEL: {number: 6246, capabilities: [SpecConditionalINTEL], extensions: [SPV_INTEL_function_variants]}
      PredicatedIOINTEL: {number: 6257, extensions: [SPV_INTEL_predicated_io]}
      RoundedDivideSqrtINTEL: {number: 6265, extensions: [SPV_INTEL_rounded_divide_sqrt]}
      GroupUniformArithmeticKHR: {number: 6400, extensions: [SPV_KHR_uniform_group_instructions]}
      TensorFloat32RoundingINTEL: {number: 6425, extensions: [SPV_INTEL_tensor_float32_conversion]}
      MaskedGatherScatterINTEL: {number: 6427, extensions: [SPV_INTEL_masked_gather_scatter]}
      CacheControlsINTEL: {number: 6441, extensions: [SPV_INTEL_cache_controls]}
      RegisterLimitsINTEL: {number: 6460, extensions: [SPV_INTEL_maximum_registers]}
      BindlessImagesINTEL: {number: 6528, extensions: [SPV_INTEL_bindless_images]}
      DotProductFloat16AccFloat32VALVE: {number: 6912, capabilities: [Float16], extensions: [SPV_VALVE_mixed_float_dot_product]}
      DotProductFloat16AccFloat16VALVE: {number: 6913, capabilities: [Float16], extensions: [SPV_VALVE_mixed_float_dot_product]}
      DotProductBFloat16AccVALVE: {number: 6914, capabilities: [BFloat16TypeKHR], extensions: [SPV_VALVE_mixed_float_dot_product]}
      DotProductFloat8AccFloat32VALVE: {number: 6915, capabilities: [Float8EXT], extensions: [SPV_VALVE_mixed_float_dot_product]}
      IntrinsicSAMSUNG: {number: 7041, extensions: [SPV_SAMSUNG_intrinsic]}
  RayQueryIntersection:
    category: ValueEnum
    entries:
      RayQueryCandidateIntersectionKHR: {number: 0, capabilities: [RayQueryKHR]}
      RayQueryCommittedIntersectionKHR: {number: 1, capabilities: [RayQueryKHR]}
  RayQueryCommittedIntersectionType:
    category: ValueEnum
    entries:
      RayQueryCommittedIntersectionNoneKHR: {number: 0, capabilities: [RayQueryKHR]}
      RayQueryCommittedIntersectionTriangleKHR: {number: 1, capabilities: [RayQueryKHR]}
      RayQueryCommittedIntersectionGeneratedKHR: {number: 2, capabilities: [RayQueryKHR]}
  RayQueryCandidateIntersectionType:
    category: ValueEnum
    entries:
      RayQueryCandidateIntersectionTriangleKHR: {number: 0, capabilities: [RayQueryKHR]}
      RayQueryCandidateIntersectionAABBKHR: {number: 1, capabilities: [RayQueryKHR]}
  PackedVectorFormat:
    category: ValueEnum
    entries:
      PackedVectorFormat4x8Bit: {number: 0, version: '1.6', extensions: [SPV_KHR_integer_dot_product], aliases: [PackedVectorFormat4x8BitKHR]}
  CooperativeMatrixOperands:
    category: BitEnum
    entries:
      NoneKHR: {number: 0}
      MatrixASignedComponentsKHR: {number: 1}
      MatrixBSignedComponentsKHR: {number: 2}
      MatrixCSignedComponentsKHR: {number: 4}
      MatrixResultSignedComponentsKHR: {number: 8}
      SaturatingAccumulationKHR: {number: 16}
  CooperativeMatrixLayout:
    category: ValueEnum
    entries:
      RowMajorKHR: {number: 0}
      ColumnMajorKHR: {number: 1}
      RowBlockedInterleavedARM: {number: 4202, capabilities: [CooperativeMatrixLayoutsARM]}
      ColumnBlockedInterleavedARM: {number: 4203, capabilities: [CooperativeMatrixLayoutsARM]}
  CooperativeMatrixUse:
    category: ValueEnum
    entries:
      MatrixAKHR: {number: 0}
      MatrixBKHR: {number: 1}
      MatrixAccumulatorKHR: {number: 2}
  CooperativeMatrixReduce:
    category: BitEnum
    entries:
      Row: {number: 1}
      Column: {number: 2}
      2x2: {number: 4}
  TensorClampMode:
    category: ValueEnum
    entries:
      Undefined: {number: 0}
      Constant: {number: 1}
      ClampToEdge: {number: 2}
      Repeat: {number: 3}
      RepeatMirrored: {number: 4}
  TensorAddressingOperands:
    category: BitEnum
    entries:
      None: {number: 0}
      TensorView: {number: 1, operands: [IdRef], capabilities: [CooperativeMatrixTensorAddressingNV]}
      DecodeFunc: {number: 2, operands: [IdRef], capabilities: [CooperativeMatrixBlockLoadsNV]}
      DecodeVectorFunc: {number: 4, operands: [IdRef], capabilities: [CooperativeMatrixDecodeVectorNV]}
  InitializationModeQualifier:
    category: ValueEnum
    entries:
      InitOnDeviceReprogramALTERA: {number: 0, capabilities: [GlobalVariableFPGADecorationsALTERA], aliases: [InitOnDeviceReprogramINTEL]}
      InitOnDeviceResetALTERA: {number: 1, capabilities: [GlobalVariableFPGADecorationsALTERA], aliases: [InitOnDeviceResetINTEL]}
  LoadCacheControl:
    category: ValueEnum
    entries:
      UncachedINTEL: {number: 0, capabilities: [CacheControlsINTEL]}
      CachedINTEL: {number: 1, capabilities: [CacheControlsINTEL]}
      StreamingINTEL: {number: 2, capabilities: [CacheControlsINTEL]}
      InvalidateAfterReadINTEL: {number: 3, capabilities: [CacheControlsINTEL]}
      ConstCachedINTEL: {number: 4, capabilities: [CacheControlsINTEL]}
  StoreCacheControl:
    category: ValueEnum
    entries:
      UncachedINTEL: {number: 0, capabilities: [CacheControlsINTEL]}
      WriteThroughINTEL: {number: 1, capabilities: [CacheControlsINTEL]}
      WriteBackINTEL: {number: 2, capabilities: [CacheControlsINTEL]}
      StreamingINTEL: {number: 3, capabilities: [CacheControlsINTEL]}
  NamedMaximumNumberOfRegisters:
    category: ValueEnum
    entries:
      AutoINTEL: {number: 0, capabilities: [RegisterLimitsINTEL]}
  MatrixMultiplyAccumulateOperands:
    category: BitEnum
    entries:
      None: {number: 0}
      MatrixASignedComponentsINTEL: {number: 1}
      MatrixBSignedComponentsINTEL: {number: 2}
      MatrixCBFloat16INTEL: {number: 4}
      MatrixResultBFloat16INTEL: {number: 8}
      MatrixAPackedInt8INTEL: {number: 16}
      MatrixBPackedInt8INTEL: {number: 32}
      MatrixAPackedInt4INTEL: {number: 64}
      MatrixBPackedInt4INTEL: {number: 128}
      MatrixATF32INTEL: {number: 256}
      MatrixBTF32INTEL: {number: 512}
      MatrixAPackedFloat16INTEL: {number: 1024}
      MatrixBPackedFloat16INTEL: {number: 2048}
      MatrixAPackedBFloat16INTEL: {number: 4096}
      MatrixBPackedBFloat16INTEL: {number: 8192}
  FPEncoding:
    category: ValueEnum
    entries:
      BFloat16KHR: {number: 0, capabilities: [BFloat16TypeKHR]}
      Float8E4M3EXT: {number: 4214, capabilities: [Float8EXT]}
      Float8E5M2EXT: {number: 4215, capabilities: [Float8EXT]}
      Float6E2M3EXT: {number: 4223, capabilities: [Float6EXT]}
      Float6E3M2EXT: {number: 4224, capabilities: [Float6EXT]}
      Float4E2M1EXT: {number: 4225, capabilities: [Float4EXT]}
      Float8UnsignedE8M0EXT: {number: 4226, capabilities: [Float8UnsignedE8M0EXT]}
      MXInt8EXT: {number: 4227, capabilities: [MXInt8EXT]}
  CooperativeVectorMatrixLayout:
    category: ValueEnum
    entries:
      RowMajorNV: {number: 0}
      ColumnMajorNV: {number: 1}
      InferencingOptimalNV: {number: 2}
      TrainingOptimalNV: {number: 3}
  ComponentType:
    category: ValueEnum
    entries:
      Float16NV: {number: 0}
      Float32NV: {number: 1}
      Float64NV: {number: 2}
      SignedInt8NV: {number: 3}
      SignedInt16NV: {number: 4}
      SignedInt32NV: {number: 5}
      SignedInt64NV: {number: 6}
      UnsignedInt8NV: {number: 7}
      UnsignedInt16NV: {number: 8}
      UnsignedInt32NV: {number: 9}
      UnsignedInt64NV: {number: 10}
      SignedInt8PackedNV: {number: 1000491000}
      UnsignedInt8PackedNV: {number: 1000491001}
      FloatE4M3NV: {number: 1000491002}
      FloatE5M2NV: {number: 1000491003}
  GatherModes:
    category: ValueEnum
    entries:
      Gather4x1QCOM: {number: 0}
      GatherDQCOM: {number: 1}
      GatherH2QCOM: {number: 2}
      GatherV2QCOM: {number: 3}
  IdResultType:
    category: Id
  IdResult:
    category: Id
  IdMemorySemantics:
    category: Id
  IdScope:
    category: Id
  IdRef:
    category: Id
  LiteralInteger:
    category: Literal
  LiteralString:
    category: Literal
  LiteralFloat:
    category: Literal
  LiteralContextDependentNumber:
    category: Literal
  LiteralExtInstInteger:
    category: Literal
  LiteralSpecConstantOpInteger:
    category: Literal
  PairLiteralIntegerIdRef:
    category: Composite
    bases:
    - LiteralInteger
    - IdRef
  PairIdRefLiteralInteger:
    category: Composite
    bases:
    - IdRef
    - LiteralInteger
  PairIdRefIdRef:
    category: Composite
    bases:
    - IdRef
    - IdRef
  TensorOperands:
    category: BitEnum
    entries:
      NoneARM: {number: 0, capabilities: [TensorsARM]}
      NontemporalARM: {number: 1, capabilities: [TensorsARM]}
      OutOfBoundsValueARM: {number: 2, operands: [IdRef], capabilities: [TensorsARM]}
      MakeElementAvailableARM: {number: 4, operands: [IdRef], capabilities: [TensorsARM]}
      MakeElementVisibleARM: {number: 8, operands: [IdRef], capabilities: [TensorsARM]}
      NonPrivateElementARM: {number: 16, capabilities: [TensorsARM]}
