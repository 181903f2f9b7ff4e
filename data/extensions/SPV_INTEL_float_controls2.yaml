format: 2
spirv_extension: SPV_INTEL_float_controls2
about: Rounding, denormal and IEEE modes for a kernel or a single function.
