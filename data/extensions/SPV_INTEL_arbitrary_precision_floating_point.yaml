format: 2
spirv_extension: SPV_INTEL_arbitrary_precision_floating_point
about: Arithmetic on floats with any widths of exponent and mantissa.
other_names: [SPV_ALTERA_arbitrary_precision_floating_point]
instructions:
  ArbitraryFloatSinCosPiALTERA: {llvm_function: intel_arbitrary_float_sincospi}
  ArbitraryFloatCastALTERA: {llvm_function: intel_arbitrary_float_cast}
  ArbitraryFloatCastFromIntALTERA: {llvm_function: intel_arbitrary_float_cast_from_int, bools: FromSign}
  ArbitraryFloatCastToIntALTERA: {llvm_function: intel_arbitrary_float_cast_to_int, bools: ToSign}
  ArbitraryFloatAddALTERA: {llvm_function: intel_arbitrary_float_add}
  ArbitraryFloatSubALTERA: {llvm_function: intel_arbitrary_float_sub}
  ArbitraryFloatMulALTERA: {llvm_function: intel_arbitrary_float_mul}
  ArbitraryFloatDivALTERA: {llvm_function: intel_arbitrary_float_div}
  ArbitraryFloatGTALTERA: {llvm_function: intel_arbitrary_float_gt}
  ArbitraryFloatGEALTERA: {llvm_function: intel_arbitrary_float_ge}
  ArbitraryFloatLTALTERA: {llvm_function: intel_arbitrary_float_lt}
  ArbitraryFloatLEALTERA: {llvm_function: intel_arbitrary_float_le}
  ArbitraryFloatEQALTERA: {llvm_function: intel_arbitrary_float_eq}
  ArbitraryFloatRecipALTERA: {llvm_function: intel_arbitrary_float_recip}
  ArbitraryFloatRSqrtALTERA: {llvm_function: intel_arbitrary_float_rsqrt}
  ArbitraryFloatCbrtALTERA: {llvm_function: intel_arbitrary_float_cbrt}
  ArbitraryFloatHypotALTERA: {llvm_function: intel_arbitrary_float_hypot}
  ArbitraryFloatSqrtALTERA: {llvm_function: intel_arbitrary_float_sqrt}
  ArbitraryFloatLogINTEL: {llvm_function: intel_arbitrary_float_log}
  ArbitraryFloatLog2INTEL: {llvm_function: intel_arbitrary_float_log2}
  ArbitraryFloatLog10INTEL: {llvm_function: intel_arbitrary_float_log10}
  ArbitraryFloatLog1pINTEL: {llvm_function: intel_arbitrary_float_log1p}
  ArbitraryFloatExpINTEL: {llvm_function: intel_arbitrary_float_exp}
  ArbitraryFloatExp2INTEL: {llvm_function: intel_arbitrary_float_exp2}
  ArbitraryFloatExp10INTEL: {llvm_function: intel_arbitrary_float_exp10}
  ArbitraryFloatExpm1INTEL: {llvm_function: intel_arbitrary_float_expm1}
  ArbitraryFloatSinINTEL: {llvm_function: intel_arbitrary_float_sin}
  ArbitraryFloatCosINTEL: {llvm_function: intel_arbitrary_float_cos}
  ArbitraryFloatSinCosINTEL: {llvm_function: intel_arbitrary_float_sincos}
  ArbitraryFloatSinPiINTEL: {llvm_function: intel_arbitrary_float_sinpi}
  ArbitraryFloatCosPiINTEL: {llvm_function: intel_arbitrary_float_cospi}
  ArbitraryFloatASinINTEL: {llvm_function: intel_arbitrary_float_asin}
  ArbitraryFloatASinPiINTEL: {llvm_function: intel_arbitrary_float_asinpi}
  ArbitraryFloatACosINTEL: {llvm_function: intel_arbitrary_float_acos}
  ArbitraryFloatACosPiINTEL: {llvm_function: intel_arbitrary_float_acospi}
  ArbitraryFloatATanINTEL: {llvm_function: intel_arbitrary_float_atan}
  ArbitraryFloatATanPiINTEL: {llvm_function: intel_arbitrary_float_atanpi}
  ArbitraryFloatATan2INTEL: {llvm_function: intel_arbitrary_float_atan2}
  ArbitraryFloatPowINTEL: {llvm_function: intel_arbitrary_float_pow}
  ArbitraryFloatPowRINTEL: {llvm_function: intel_arbitrary_float_powr}
  ArbitraryFloatPowNINTEL: {llvm_function: intel_arbitrary_float_pown, bools: SignOfB}
