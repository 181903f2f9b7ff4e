format: 2
spirv_extension: SPV_INTEL_loop_fuse
about: Fusion of the loops in a function.
other_names: [SPV_ALTERA_loop_fuse]
decorations:
  # Khronos's grammar lacks the operands that the specification gives it.
  FuseLoopsInFunctionALTERA: {corrected_operands: [LiteralInteger Depth, LiteralInteger Independent]}
bindings:
- {function_metadata: "loop_fuse(depth, independent)", spv: "Decoration.FuseLoopsInFunctionALTERA(depth, independent)"}
