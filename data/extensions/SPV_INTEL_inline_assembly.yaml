format: 2
spirv_extension: SPV_INTEL_inline_assembly
about: Inline assembly.
