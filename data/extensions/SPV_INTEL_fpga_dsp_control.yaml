format: 2
spirv_extension: SPV_INTEL_fpga_dsp_control
about: Whether arithmetic on an FPGA should use its DSP blocks.
other_names: [SPV_ALTERA_fpga_dsp_control]
bindings:
- function_metadata: [prefer_dsp(mode), propagate_dsp_preference(propagate=0)]
  spv: Decoration.MathOpDSPModeALTERA(mode, propagate)
