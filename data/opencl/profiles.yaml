# How device profiles are read.
format: 2
correspondences:
  minimum_spirv:
    about: The SPIR-V that a device of each version of OpenCL takes, if it takes any.
    keys: text
    values: text
    forward: {"1.2": "1.0", "2.0": "1.0", "2.1": "1.0", "2.2": "1.2", "3.0": "1.0", "3.1": "1.4"}
  clinfo_labels:
    about: The device query behind each line that clinfo prints.
    keys: text
    values: text
    forward:
      Device Name: CL_DEVICE_NAME
      Device Version: CL_DEVICE_VERSION
      Device Profile: CL_DEVICE_PROFILE
      Device OpenCL C features: CL_DEVICE_OPENCL_C_FEATURES
      Device Extensions: CL_DEVICE_EXTENSIONS
      IL version: CL_DEVICE_IL_VERSION
      Address bits: CL_DEVICE_ADDRESS_BITS
      Max work group size: CL_DEVICE_MAX_WORK_GROUP_SIZE
      Max sub-groups per work group: CL_DEVICE_MAX_NUM_SUB_GROUPS
      Sub-group sizes (Intel): CL_DEVICE_SUB_GROUP_SIZES_INTEL
      Local memory size: CL_DEVICE_LOCAL_MEM_SIZE
      Double-precision Floating-point support: CL_DEVICE_DOUBLE_FP_CONFIG
      Atomic memory capabilities: CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES
      Atomic fence capabilities: CL_DEVICE_ATOMIC_FENCE_CAPABILITIES
      Max size for global variable: CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE
      Image support: CL_DEVICE_IMAGE_SUPPORT
      Max number of read/write image args: CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS
      Pipe support: CL_DEVICE_PIPE_SUPPORT
      Generic address space support: CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT
      Device enqueue capabilities: CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES
      Work-group collective functions: CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT
  clinfo_bits:
    about: The bit behind each phrase in clinfo's lists of atomic capabilities.
    keys: text
    values: text
    forward:
      acquire/release: CL_DEVICE_ATOMIC_ORDER_ACQ_REL
      sequentially-consistent: CL_DEVICE_ATOMIC_ORDER_SEQ_CST
      work-item scope: CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM
      device scope: CL_DEVICE_ATOMIC_SCOPE_DEVICE
      all-devices scope: CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES
  profile_keys:
    about: The device query that each key of a YAML profile answers.
    keys: text
    values: text
    forward:
      name: CL_DEVICE_NAME
      opencl: CL_DEVICE_VERSION
      spirv: CL_DEVICE_IL_VERSION
      profile: CL_DEVICE_PROFILE
      address_bits: CL_DEVICE_ADDRESS_BITS
      extensions: CL_DEVICE_EXTENSIONS
      features: CL_DEVICE_OPENCL_C_FEATURES
      spirv_extensions: CL_DEVICE_SPIRV_EXTENSIONS_KHR
      spirv_capabilities: CL_DEVICE_SPIRV_CAPABILITIES_KHR
      instruction_sets: CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR
      max_work_group_size: CL_DEVICE_MAX_WORK_GROUP_SIZE
      sub_group_sizes: CL_DEVICE_SUB_GROUP_SIZES_INTEL
      local_memory_size: CL_DEVICE_LOCAL_MEM_SIZE
