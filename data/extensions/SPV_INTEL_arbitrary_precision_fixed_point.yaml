format: 2
spirv_extension: SPV_INTEL_arbitrary_precision_fixed_point
about: Mathematical functions of fixed-point numbers of any width.
other_names: [SPV_ALTERA_arbitrary_precision_fixed_point]
instructions:
  FixedSqrtALTERA: {llvm_function: intel_arbitrary_fixed_sqrt, bools: S}
  FixedRecipALTERA: {llvm_function: intel_arbitrary_fixed_recip, bools: S}
  FixedRsqrtALTERA: {llvm_function: intel_arbitrary_fixed_rsqrt, bools: S}
  FixedSinALTERA: {llvm_function: intel_arbitrary_fixed_sin, bools: S}
  FixedCosALTERA: {llvm_function: intel_arbitrary_fixed_cos, bools: S}
  FixedSinCosALTERA: {llvm_function: intel_arbitrary_fixed_sincos, bools: S}
  FixedSinPiALTERA: {llvm_function: intel_arbitrary_fixed_sinpi, bools: S}
  FixedCosPiALTERA: {llvm_function: intel_arbitrary_fixed_cospi, bools: S}
  FixedSinCosPiALTERA: {llvm_function: intel_arbitrary_fixed_sincospi, bools: S}
  FixedLogALTERA: {llvm_function: intel_arbitrary_fixed_log, bools: S}
  FixedExpALTERA: {llvm_function: intel_arbitrary_fixed_exp, bools: S}
