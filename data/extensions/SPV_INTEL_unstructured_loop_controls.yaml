format: 2
spirv_extension: SPV_INTEL_unstructured_loop_controls
about: Loop controls on a loop that has no merge block.
instructions:
  # Khronos's grammar has plain numbers here, and the specification a mask with its operands.
  LoopControlINTEL: {corrected_operands: [LoopControl]}
