format: 2
spirv_extension: SPV_INTEL_io_pipes
about: Pipes that are wired to a device's inputs and outputs.
other_names: [SPV_ALTERA_io_pipes]
