format: 2
spirv_extension: SPV_INTEL_fpga_buffer_location
about: Which memory of an FPGA a pointer points into.
other_names: [SPV_ALTERA_fpga_buffer_location]
bindings:
- {argument_metadata: kernel_arg_buffer_location(id), spv: Decoration.BufferLocationALTERA(id), applies_to: pointer}
- {argument_metadata: kernel_arg_buffer_location(-1)}
- {annotation: sycl-buffer-location(id), spv: Decoration.BufferLocationALTERA(id)}
