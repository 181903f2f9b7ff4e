format: 2
spirv_extension: SPV_INTEL_vector_compute
about: "Intel's explicit SIMD: its attributes, surfaces and vectors of any length."
