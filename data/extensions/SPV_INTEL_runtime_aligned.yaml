format: 2
spirv_extension: SPV_INTEL_runtime_aligned
about: Pointer arguments that the runtime has aligned.
other_names: [SPV_ALTERA_runtime_aligned]
decorations:
  # llvm-spirv writes this in place of the parameter attribute that the specification defines.
  RuntimeAlignedINTEL: {number: 5940, operands: [LiteralInteger Value], capability: RuntimeAlignedAttributeALTERA}
bindings:
# SYCL compilers give it to every accessor.
- argument_metadata: kernel_arg_runtime_aligned(true)
  spv: Decoration.FuncParamAttr(RuntimeAlignedALTERA)
  applies_to: pointer
  quiet: true
- {argument_metadata: kernel_arg_runtime_aligned(false), quiet: true}
- {argument_metadata: kernel_arg_runtime_aligned(true), spv: Decoration.RuntimeAlignedINTEL(1), only: reverse}
