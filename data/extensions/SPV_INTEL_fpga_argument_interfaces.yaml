format: 2
spirv_extension: SPV_INTEL_fpga_argument_interfaces
about: How a kernel's arguments are wired on an FPGA.
other_names: [SPV_ALTERA_fpga_argument_interfaces]
bindings:
# An argument has these in !spirv.ParameterDecorations.
- listed: spirv.Decorations
  spv: Decoration.{name}ALTERA
  for:
    name: [ConduitKernelArgument, RegisterMapKernelArgument, StableKernelArgument, MMHostInterfaceAddressWidth,
      MMHostInterfaceDataWidth, MMHostInterfaceLatency, MMHostInterfaceReadWriteMode, MMHostInterfaceMaxBurst,
      MMHostInterfaceWaitRequest]
