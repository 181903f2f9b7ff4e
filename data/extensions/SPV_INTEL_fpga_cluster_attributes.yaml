format: 2
spirv_extension: SPV_INTEL_fpga_cluster_attributes
about: How an FPGA's clusters stall.
other_names: [SPV_ALTERA_fpga_cluster_attributes]
bindings:
- {function_metadata: stall_enable(enable=1), spv: Decoration.StallEnableALTERA}
- {function_metadata: stall_enable(0)}
- {function_metadata: stall_free(enable=1), spv: Decoration.StallFreeALTERA}
- {function_metadata: stall_free(0)}
