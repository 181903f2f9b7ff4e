format: 2
spirv_extension: SPV_EXT_replicated_composites
about: Composites whose members are all the same.
