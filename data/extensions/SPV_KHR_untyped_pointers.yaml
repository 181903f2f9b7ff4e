format: 2
spirv_extension: SPV_KHR_untyped_pointers
about: Pointers with no pointee.
