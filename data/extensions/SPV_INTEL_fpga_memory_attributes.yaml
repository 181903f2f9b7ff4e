format: 2
spirv_extension: SPV_INTEL_fpga_memory_attributes
about: How a variable's memory is built on an FPGA.
other_names: [SPV_ALTERA_fpga_memory_attributes]
