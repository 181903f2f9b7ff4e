format: 2
spirv_extension: SPV_INTEL_fast_composite
about: The marks of kernels and functions for Intel's fast composition.
capabilities: {FastCompositeINTEL: 6093}
decorations:
  VectorComputeCallableFunctionINTEL: {aliases: CallableFunctionINTEL}
execution_modes:
  FastCompositeKernelINTEL: {number: 6088, capability: FastCompositeINTEL}
bindings:
- {function_attribute: VCCallable, spv: Decoration.VectorComputeCallableFunctionINTEL}
- {kernel_attribute: VCFCEntry, spv: ExecutionMode.FastCompositeKernelINTEL}
