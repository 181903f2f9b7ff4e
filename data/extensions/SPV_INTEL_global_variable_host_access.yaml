format: 2
spirv_extension: SPV_INTEL_global_variable_host_access
about: Globals that the host may read or write by name.
