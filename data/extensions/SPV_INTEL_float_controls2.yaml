format: 2
spirv_extension: SPV_INTEL_float_controls2
about: Rounding, denormal and IEEE modes for a kernel or a single function.
requirements:
# Khronos's grammar has only the capability of the rounding modes for these.
- what: a floating-point mode
  of: [ExecutionMode.FloatingPointModeALTINTEL, ExecutionMode.FloatingPointModeIEEEINTEL]
  capability: FloatingPointModeINTEL
# The attribute "VCFloatControl" is a number whose bits choose the modes.
bindings:
# Kernels have execution modes. Bits 4 and 5 are the rounding.
- kernel_attribute: VCFloatControl(field(0x30, 0x00))
  spv: ExecutionMode.RoundingModeRTE({width})
  for: &widths {width: [16, 32, 64]}
  back_with: Decoration.VectorComputeFunctionINTEL
  quiet: true
- kernel_attribute: VCFloatControl(field(0x30, 0x10))
  spv: ExecutionMode.RoundingModeRTPINTEL({width})
  for: *widths
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
- kernel_attribute: VCFloatControl(field(0x30, 0x20))
  spv: ExecutionMode.RoundingModeRTNINTEL({width})
  for: *widths
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
- kernel_attribute: VCFloatControl(field(0x30, 0x30))
  spv: ExecutionMode.RoundingModeRTZ({width})
  for: *widths
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
# Bit 0 asks for the mode that has no infinities and no NaNs.
- kernel_attribute: VCFloatControl(field(0x1, 0))
  spv: ExecutionMode.FloatingPointModeIEEEINTEL({width})
  for: *widths
  back_with: Decoration.VectorComputeFunctionINTEL
  quiet: true
- kernel_attribute: VCFloatControl(field(0x1, 0x1))
  spv: ExecutionMode.FloatingPointModeALTINTEL({width})
  for: *widths
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
# Bits 6, 7 and 10 keep the denormals of double, float and half.
- kernel_attribute: VCFloatControl(field(0x40, 0))
  spv: ExecutionMode.DenormFlushToZero(64)
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
- kernel_attribute: VCFloatControl(field(0x40, 0x40))
  spv: ExecutionMode.DenormPreserve(64)
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
- kernel_attribute: VCFloatControl(field(0x80, 0))
  spv: ExecutionMode.DenormFlushToZero(32)
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
- kernel_attribute: VCFloatControl(field(0x80, 0x80))
  spv: ExecutionMode.DenormPreserve(32)
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
- kernel_attribute: VCFloatControl(field(0x400, 0))
  spv: ExecutionMode.DenormFlushToZero(16)
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
- kernel_attribute: VCFloatControl(field(0x400, 0x400))
  spv: ExecutionMode.DenormPreserve(16)
  back_with: Decoration.VectorComputeFunctionINTEL
  effect: meaning
# Other functions have decorations.
- function_attribute: VCFloatControl(field(0x30, 0x00))
  spv: Decoration.FunctionRoundingModeINTEL({width}, RTE)
  for: *widths
  quiet: true
- function_attribute: VCFloatControl(field(0x30, 0x10))
  spv: Decoration.FunctionRoundingModeINTEL({width}, RTP)
  for: *widths
  effect: meaning
- function_attribute: VCFloatControl(field(0x30, 0x20))
  spv: Decoration.FunctionRoundingModeINTEL({width}, RTN)
  for: *widths
  effect: meaning
- function_attribute: VCFloatControl(field(0x30, 0x30))
  spv: Decoration.FunctionRoundingModeINTEL({width}, RTZ)
  for: *widths
  effect: meaning
- function_attribute: VCFloatControl(field(0x1, 0))
  spv: Decoration.FunctionFloatingPointModeINTEL({width}, IEEE)
  for: *widths
  quiet: true
- function_attribute: VCFloatControl(field(0x1, 0x1))
  spv: Decoration.FunctionFloatingPointModeINTEL({width}, ALT)
  for: *widths
  effect: meaning
- function_attribute: VCFloatControl(field(0x40, 0))
  spv: Decoration.FunctionDenormModeINTEL(64, FlushToZero)
  effect: meaning
- function_attribute: VCFloatControl(field(0x40, 0x40))
  spv: Decoration.FunctionDenormModeINTEL(64, Preserve)
  effect: meaning
- function_attribute: VCFloatControl(field(0x80, 0))
  spv: Decoration.FunctionDenormModeINTEL(32, FlushToZero)
  effect: meaning
- function_attribute: VCFloatControl(field(0x80, 0x80))
  spv: Decoration.FunctionDenormModeINTEL(32, Preserve)
  effect: meaning
- function_attribute: VCFloatControl(field(0x400, 0))
  spv: Decoration.FunctionDenormModeINTEL(16, FlushToZero)
  effect: meaning
- function_attribute: VCFloatControl(field(0x400, 0x400))
  spv: Decoration.FunctionDenormModeINTEL(16, Preserve)
  effect: meaning
