format: 2
spirv_extension: SPV_INTEL_maximum_registers
about: The most registers that a kernel may use.
