format: 2
spirv_extension: SPV_INTEL_vector_compute
about: "Intel's explicit SIMD: its attributes, surfaces and vectors of any length."
decorations:
  FuncParamIOKindINTEL: {written_as: FuncParamIOKind}
  # The operand counts the pointers between the value and its vector.
  SingleElementVectorINTEL: {corrected_operands: ["LiteralInteger? Depth"]}
bindings:
- {function_attribute: VCFunction, spv: Decoration.VectorComputeFunctionINTEL}
- {function_attribute: VCStackCall, spv: Decoration.StackCallINTEL}
- {function_attribute: VCSIMTCall(width), spv: Decoration.SIMTCallINTEL(width)}
- {kernel_attribute: VCSLMSize(bytes), spv: ExecutionMode.SharedLocalMemorySizeINTEL(bytes)}
- {kernel_attribute: VCNamedBarrierCount(count), spv: ExecutionMode.NamedBarrierCountINTEL(count)}
- {argument_attribute: VCArgumentIOKind(kind), spv: Decoration.FuncParamIOKindINTEL(kind)}
- {argument_attribute: VCMediaBlockIO, spv: Decoration.MediaBlockIOINTEL}
- {global_attribute: VCGlobalVariable, spv: Decoration.VectorComputeVariableINTEL}
- {global_attribute: VCByteOffset(offset), spv: Decoration.GlobalVariableOffsetINTEL(offset)}
- {global_attribute: VCVolatile, spv: Decoration.Volatile, back_with: Decoration.VectorComputeVariableINTEL}
- {argument_attribute: VCSingleElementVector, spv: Decoration.SingleElementVectorINTEL, only: forward}
- {argument_attribute: VCSingleElementVector(0), spv: Decoration.SingleElementVectorINTEL, only: reverse}
- {argument_attribute: VCSingleElementVector(depth), spv: Decoration.SingleElementVectorINTEL(depth)}
- {result_attribute: VCSingleElementVector, spv: Decoration.SingleElementVectorINTEL, only: forward}
- {result_attribute: VCSingleElementVector(0), spv: Decoration.SingleElementVectorINTEL, only: reverse}
- {result_attribute: VCSingleElementVector(depth), spv: Decoration.SingleElementVectorINTEL(depth)}
- {global_attribute: VCSingleElementVector, spv: Decoration.SingleElementVectorINTEL, only: forward}
- {global_attribute: VCSingleElementVector(0), spv: Decoration.SingleElementVectorINTEL, only: reverse}
- {global_attribute: VCSingleElementVector(depth), spv: Decoration.SingleElementVectorINTEL(depth)}
