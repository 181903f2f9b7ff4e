format: 2
spirv_extension: SPV_KHR_float_controls
about: Rounding and denormal modes of a kernel, below SPIR-V 1.4.
