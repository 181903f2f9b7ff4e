format: 2
spirv_extension: SPV_INTEL_fp_max_error
about: The largest error that a floating-point result may have.
bindings:
# clang gives it to every division of floats, where it allows no more than OpenCL does anyway.
- {instruction_metadata: fpmath(ulps), spv: Decoration.FPMaxErrorDecorationINTEL(ulps), only: forward, quiet: true}
- {instruction_metadata: fpbuiltin-max-error(decimal(ulps)), spv: Decoration.FPMaxErrorDecorationINTEL(ulps)}
- {call_attribute: fpbuiltin-max-error(ulps), spv: Decoration.FPMaxErrorDecorationINTEL(ulps)}
