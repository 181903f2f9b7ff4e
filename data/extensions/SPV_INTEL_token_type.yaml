format: 2
spirv_extension: SPV_INTEL_token_type
about: LLVM's `token` type.
capabilities: {TokenTypeINTEL: 6112}
types:
  TypeTokenINTEL: {number: 6113, capability: TokenTypeINTEL}
