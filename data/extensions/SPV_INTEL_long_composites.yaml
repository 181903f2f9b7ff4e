format: 2
spirv_extension: SPV_INTEL_long_composites
about: Structures and composites of more than 65,535 words.
other_names: [SPV_INTEL_long_constant_composite]
