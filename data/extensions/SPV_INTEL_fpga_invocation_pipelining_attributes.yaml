format: 2
spirv_extension: SPV_INTEL_fpga_invocation_pipelining_attributes
about: How calls of a kernel are pipelined on an FPGA.
other_names: [SPV_ALTERA_fpga_invocation_pipelining_attributes]
