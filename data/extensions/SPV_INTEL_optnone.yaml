format: 2
spirv_extension: SPV_INTEL_optnone
about: Intel's earlier form of SPV_EXT_optnone.
