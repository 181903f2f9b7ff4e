format: 2
spirv_extension: SPV_KHR_non_semantic_info
about: Instruction sets that do not change meaning, below SPIR-V 1.6.
