format: 2
spirv_extension: SPV_INTEL_fpga_reg
about: A register that is placed explicitly on an FPGA.
other_names: [SPV_ALTERA_fpga_reg]
bindings:
- {value_annotation: __builtin_intel_fpga_reg(value), spv: FPGARegALTERA(value)}
