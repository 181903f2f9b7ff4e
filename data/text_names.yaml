# Names in llvm-spirv's text form (.spt) that the core grammar lacks or spells differently.
format: 1
correspondences:
  debug_sets:
    about: The extended instruction sets that hold debug information.
    keys: text
    members: [SPIRV.debug, OpenCL.DebugInfo.100, NonSemantic.Shader.DebugInfo.100, NonSemantic.Shader.DebugInfo.200]
  debug_instructions:
    about: The instructions of the debug sets, which llvm-spirv numbers alike in all. Khronos swaps 16 and 17.
    keys: text
    values: number
    pairs:
      DebugInfoNone: 0
      DebugCompilationUnit: 1
      DebugTypeBasic: 2
      DebugTypePointer: 3
      DebugTypeQualifier: 4
      DebugTypeArray: 5
      DebugTypeVector: 6
      DebugTypedef: 7
      DebugTypeFunction: 8
      DebugTypeEnum: 9
      DebugTypeComposite: 10
      DebugTypeMember: 11
      DebugTypeInheritance: 12
      DebugTypePtrToMember: 13
      DebugTypeTemplate: 14
      DebugTypeTemplateParameter: 15
      DebugTypeTemplateParameterPack: 16
      DebugTypeTemplateTemplateParameter: 17
      DebugGlobalVariable: 18
      DebugFunctionDeclaration: 19
      DebugFunction: 20
      DebugLexicalBlock: 21
      DebugLexicalBlockDiscriminator: 22
      DebugScope: 23
      DebugNoScope: 24
      DebugInlinedAt: 25
      DebugLocalVariable: 26
      DebugInlinedVariable: 27
      DebugDeclare: 28
      DebugValue: 29
      DebugOperation: 30
      DebugExpression: 31
      DebugMacroDef: 32
      DebugMacroUndef: 33
      DebugImportedEntity: 34
      DebugSource: 35
      DebugModuleINTEL: 36
      DebugFunctionDefinition: 101
      DebugSourceContinued: 102
      DebugLine: 103
      DebugNoLine: 104
      DebugBuildIdentifier: 105
      DebugStoragePath: 106
      DebugEntryPoint: 107
      DebugTypeMatrix: 108
      DebugModule: 200
      DebugTypeSubrange: 201
      DebugTypeArrayDynamic: 202
      DebugTypeString: 203
