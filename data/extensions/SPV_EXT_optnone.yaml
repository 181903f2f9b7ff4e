format: 2
spirv_extension: SPV_EXT_optnone
about: The `optnone` attribute of a function.
