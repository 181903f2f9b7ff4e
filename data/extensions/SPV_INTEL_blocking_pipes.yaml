format: 2
spirv_extension: SPV_INTEL_blocking_pipes
about: Reads and writes of a pipe that wait until they succeed.
other_names: [SPV_ALTERA_blocking_pipes]
