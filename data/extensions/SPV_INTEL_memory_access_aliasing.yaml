format: 2
spirv_extension: SPV_INTEL_memory_access_aliasing
about: The `alias.scope` and `noalias` lists of memory accesses.
