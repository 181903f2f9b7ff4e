format: 2
spirv_extension: SPV_INTEL_unstructured_loop_controls
about: Loop controls on a loop that has no merge block.
