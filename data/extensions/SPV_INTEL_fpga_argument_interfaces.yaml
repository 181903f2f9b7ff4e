format: 2
spirv_extension: SPV_INTEL_fpga_argument_interfaces
about: How a kernel's arguments are wired on an FPGA.
other_names: [SPV_ALTERA_fpga_argument_interfaces]
