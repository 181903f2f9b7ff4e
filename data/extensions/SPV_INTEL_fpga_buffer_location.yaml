format: 2
spirv_extension: SPV_INTEL_fpga_buffer_location
about: Which memory of an FPGA a pointer points into.
other_names: [SPV_ALTERA_fpga_buffer_location]
