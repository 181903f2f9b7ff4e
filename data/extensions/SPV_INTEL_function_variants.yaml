format: 2
spirv_extension: SPV_INTEL_function_variants
about: Variants of a function for several devices; mapdb reads its text form and refuses to translate it.
decorations:
  ConditionalINTEL: {written_as: DecorationConditionalINTEL}
