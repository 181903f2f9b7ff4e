format: 2
spirv_extension: SPV_INTEL_io_pipes
about: Pipes that are wired to a device's inputs and outputs.
other_names: [SPV_ALTERA_io_pipes]
capabilities:
  IOPipesALTERA: {written_as: IOPipeINTEL}
bindings:
# Without it the pipe would no longer lead to the hardware.
- {global_metadata: io_pipe_id(id), spv: Decoration.IOPipeStorageALTERA(id), effect: meaning}
