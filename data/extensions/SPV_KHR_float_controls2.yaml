format: 2
spirv_extension: SPV_KHR_float_controls2
about: The `contract` and `reassoc` flags, and a kernel's default fast-math mode.
