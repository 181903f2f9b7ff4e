format: 2
spirv_extension: SPV_KHR_no_integer_wrap_decoration
about: The `nsw` and `nuw` flags, below SPIR-V 1.4.
