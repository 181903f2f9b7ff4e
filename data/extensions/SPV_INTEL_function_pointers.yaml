format: 2
spirv_extension: SPV_INTEL_function_pointers
about: Pointers to functions, and calls through them.
decorations:
  ArgumentAttributeINTEL:
    number: 6409
    operands: [LiteralInteger Argument, FunctionParameterAttribute Attribute]
    capability: FunctionPointersINTEL
bindings:
- {function_attribute: referenced-indirectly, spv: Decoration.ReferencedIndirectlyINTEL}
