format: 2
spirv_extension: SPV_KHR_non_semantic_info
about: Instruction sets that do not change meaning, below SPIR-V 1.6.
instruction_sets:
  NonSemantic.AuxData:
    use: auxiliary
    instructions:
      NonSemanticAuxDataFunctionMetadata: {number: 0, operands: ["IdRef* Data"]}
      NonSemanticAuxDataFunctionAttribute: {number: 1, operands: ["IdRef* Data"]}
      NonSemanticAuxDataGlobalVariableMetadata: {number: 2, operands: ["IdRef* Data"]}
      NonSemanticAuxDataGlobalVariableAttribute: {number: 3, operands: ["IdRef* Data"]}
