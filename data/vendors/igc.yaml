# The image builtins of Intel's graphics compiler, and what `mapdb lower --target igc` makes of them.
format: 1
correspondences:
  bindless_lanes:
    about: The lane of the resource's size that a query becomes in bindless mode. Other queries are kept.
    keys: text
    values: number
    forward:
      __builtin_IB_get_image_width: 0
      __builtin_IB_get_image_height: 1
      __builtin_IB_get_image_depth: 2
      __builtin_IB_get_image1d_array_size: 1
      __builtin_IB_get_image2d_array_size: 2
  opencl_builtins:
    about: The OpenCL builtin that each of Intel's image queries implements.
    keys: text
    values: text
    forward:
      __builtin_IB_get_image_width: get_image_width
      __builtin_IB_get_image_height: get_image_height
      __builtin_IB_get_image_depth: get_image_depth
      __builtin_IB_get_image1d_array_size: get_image_array_size
      __builtin_IB_get_image2d_array_size: get_image_array_size
      __builtin_IB_get_image_num_mip_levels: get_image_num_mip_levels
      __builtin_IB_get_image_num_samples: get_image_num_samples
      __builtin_IB_get_image_channel_data_type: get_image_channel_data_type
      __builtin_IB_get_image_channel_order: get_image_channel_order
  spirv_instructions:
    about: The instruction that each query implements. Those for ImageQuerySizeLod serve ImageQuerySize too.
    keys: text
    values: Op
    forward:
      __builtin_IB_get_image_width: ImageQuerySizeLod
      __builtin_IB_get_image_height: ImageQuerySizeLod
      __builtin_IB_get_image_depth: ImageQuerySizeLod
      __builtin_IB_get_image1d_array_size: ImageQuerySizeLod
      __builtin_IB_get_image2d_array_size: ImageQuerySizeLod
      __builtin_IB_get_image_num_mip_levels: ImageQueryLevels
      __builtin_IB_get_image_num_samples: ImageQuerySamples
      __builtin_IB_get_image_channel_data_type: ImageQueryFormat
      __builtin_IB_get_image_channel_order: ImageQueryOrder
  access_builtins:
    about: Patterns for the builtins that read, sample or write an image, which are not lowered.
    keys: text
    members:
      - __builtin_IB_OCL_[123]d*_ld*
      - __builtin_IB_OCL_[123]d*_sample_*
      - __builtin_IB_write_[123]d*
  bindless_image:
    about: How a bindless image is addressed and asked for its size. Its space is (kind 5 + 1) * 65536 + 252.
    keys: text
    values: text
    forward:
      address_space: 393468
      pointee: float
      size_intrinsic: llvm.genx.GenISA.resinfoptr
  metadata_names:
    about: Where a module says which mode it is in, and which of its functions are compiled.
    keys: text
    values: text
    forward:
      root: IGCMetadata
      module: ModuleMD
      bindless: UseBindlessImage
      function_list: igc.functions
      function_map: FuncMD
