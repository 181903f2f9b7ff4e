# llvm-spirv's set for the attributes and metadata that SPIR-V has no word for.
format: 2
instruction_sets:
  NonSemantic.AuxData:
    use: auxiliary
    instructions:
      NonSemanticAuxDataFunctionMetadata: {number: 0, operands: ["IdRef* Data"]}
      NonSemanticAuxDataFunctionAttribute: {number: 1, operands: ["IdRef* Data"]}
      NonSemanticAuxDataGlobalVariableMetadata: {number: 2, operands: ["IdRef* Data"]}
      NonSemanticAuxDataGlobalVariableAttribute: {number: 3, operands: ["IdRef* Data"]}
