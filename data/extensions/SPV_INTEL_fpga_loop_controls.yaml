format: 2
spirv_extension: SPV_INTEL_fpga_loop_controls
about: How loops are pipelined on an FPGA.
other_names: [SPV_ALTERA_fpga_loop_controls]
