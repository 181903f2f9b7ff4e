format: 2
spirv_extension: SPV_INTEL_fpga_dsp_control
about: Whether arithmetic on an FPGA should use its DSP blocks.
other_names: [SPV_ALTERA_fpga_dsp_control]
