format: 2
spirv_extension: SPV_INTEL_arithmetic_fence
about: Intel's earlier form of SPV_EXT_arithmetic_fence.
capabilities:
  ArithmeticFenceEXT: {aliases: FPArithmeticFenceINTEL}
instructions:
  ArithmeticFenceEXT: {aliases: ArithmeticFenceINTEL}
