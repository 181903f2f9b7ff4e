format: 2
spirv_extension: SPV_INTEL_kernel_attributes
about: Limits on a kernel's work-groups, and its attributes for an FPGA.
bindings:
# clang gives it to every HIP kernel.
- kernel_metadata: max_work_group_size(x, y=1, z=1)
  spv: ExecutionMode.MaxWorkgroupSizeINTEL(x, y, z)
  quiet: true
- {kernel_metadata: no_global_work_offset, spv: ExecutionMode.NoGlobalOffsetINTEL}
- {kernel_metadata: max_global_work_dim(dimensions), spv: ExecutionMode.MaxWorkDimINTEL(dimensions)}
- {kernel_metadata: num_simd_work_items(width), spv: ExecutionMode.NumSIMDWorkitemsINTEL(width)}
- {kernel_metadata: scheduler_target_fmax_mhz(mhz), spv: ExecutionMode.SchedulerTargetFmaxMhzINTEL(mhz)}
- {kernel_metadata: ip_interface('streaming'), spv: ExecutionMode.StreamingInterfaceINTEL(0)}
- {kernel_metadata: "ip_interface('streaming', 'stall_free_return')", spv: ExecutionMode.StreamingInterfaceINTEL(1)}
- {kernel_metadata: ip_interface('csr'), spv: ExecutionMode.RegisterMapInterfaceINTEL(0)}
- {kernel_metadata: "ip_interface('csr', 'wait_for_done_write')", spv: ExecutionMode.RegisterMapInterfaceINTEL(1)}
