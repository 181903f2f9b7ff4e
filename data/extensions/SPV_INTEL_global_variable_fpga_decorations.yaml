format: 2
spirv_extension: SPV_INTEL_global_variable_fpga_decorations
about: How a global is initialised and built on an FPGA.
other_names: [SPV_ALTERA_global_variable_fpga_decorations]
