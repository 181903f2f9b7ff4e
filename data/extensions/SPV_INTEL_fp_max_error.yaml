format: 2
spirv_extension: SPV_INTEL_fp_max_error
about: The largest error that a floating-point result may have.
bindings:
# clang gives it to every division of floats, where it allows no more than OpenCL does anyway.
- {instruction_metadata: fpmath(ulps), spv: Decoration.FPMaxErrorDecorationINTEL(ulps), only: forward, quiet: true}
- {instruction_metadata: fpbuiltin-max-error(decimal(ulps)), spv: Decoration.FPMaxErrorDecorationINTEL(ulps)}
- {call_attribute: fpbuiltin-max-error(ulps), spv: Decoration.FPMaxErrorDecorationINTEL(ulps)}

- intrinsic: llvm.fpbuiltin.{f}(x)
  spv: std.{f}(x)
  for:
    f: [acos, acosh, asin, asinh, atan, atanh, cos, cosh, erf, erfc, exp, exp10, exp2, expm1, log, log10, log1p, log2,
      rsqrt, sin, sinh, sqrt, tan, tanh]
  only: forward
  effect: meaning
- intrinsic: llvm.fpbuiltin.{f}(x, y)
  spv: std.{f}(x, y)
  for: {f: [atan2, hypot, ldexp, pow]}
  only: forward
  effect: meaning
- {intrinsic: "llvm.fpbuiltin.fadd(x, y)", spv: "FAdd(x, y)", only: forward, effect: meaning}
- {intrinsic: "llvm.fpbuiltin.fsub(x, y)", spv: "FSub(x, y)", only: forward, effect: meaning}
- {intrinsic: "llvm.fpbuiltin.fmul(x, y)", spv: "FMul(x, y)", only: forward, effect: meaning}
- {intrinsic: "llvm.fpbuiltin.fdiv(x, y)", spv: "FDiv(x, y)", only: forward, effect: meaning}
- {intrinsic: "llvm.fpbuiltin.frem(x, y)", spv: "FRem(x, y)", only: forward, effect: meaning}
