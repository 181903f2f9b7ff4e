format: 2
spirv_extension: SPV_INTEL_runtime_aligned
about: Pointer arguments that the runtime has aligned.
other_names: [SPV_ALTERA_runtime_aligned]
