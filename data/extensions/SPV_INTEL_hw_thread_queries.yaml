format: 2
spirv_extension: SPV_INTEL_hw_thread_queries
about: The variables that name the sub-device and the hardware thread.
capabilities: {HWThreadQueryINTEL: 6134}
builtin_variables:
  SubDeviceIDINTEL: {number: 6135, capability: HWThreadQueryINTEL}
  GlobalHWThreadIDINTEL: {number: 6136, capability: HWThreadQueryINTEL}
