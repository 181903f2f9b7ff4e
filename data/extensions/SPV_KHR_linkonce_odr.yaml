format: 2
spirv_extension: SPV_KHR_linkonce_odr
about: "`linkonce_odr` linkage."
