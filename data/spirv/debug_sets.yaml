# Written by `mapdb import grammar` from extinst.*debuginfo*.grammar.json (SPIR-V 1.6 revision 7); do not edit.
# The grammar is copyright The Khronos Group Inc., under the MIT licence.
format: 1
kinds:
  NonSemantic.Shader.DebugInfo.100:
    category: Instructions
    entries:
      DebugInfoNone: {number: 0, version: '1.0'}
      DebugCompilationUnit: {number: 1, version: '1.0', operands: [IdRef Version, IdRef DWARF Version, IdRef Source, IdRef Language]}
      DebugTypeBasic: {number: 2, version: '1.0', operands: [IdRef Name, IdRef Size, IdRef Encoding, IdRef Flags]}
      DebugTypePointer: {number: 3, version: '1.0', operands: [IdRef Base Type, IdRef Storage Class, IdRef Flags]}
      DebugTypeQualifier: {number: 4, version: '1.0', operands: [IdRef Base Type, IdRef Type Qualifier]}
      DebugTypeArray: {number: 5, version: '1.0', operands: [IdRef Base Type, IdRef* Component Counts]}
      DebugTypeVector: {number: 6, version: '1.0', operands: [IdRef Base Type, IdRef Component Count]}
      DebugTypedef: {number: 7, version: '1.0', operands: [IdRef Name, IdRef Base Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent]}
      DebugTypeFunction: {number: 8, version: '1.0', operands: [IdRef Flags, IdRef Return Type, IdRef* Parameter Types]}
      DebugTypeEnum: {number: 9, version: '1.0', operands: [IdRef Name, IdRef Underlying Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Size, IdRef Flags, 'PairIdRefIdRef* Value, Name, Value, Name, ...']}
      DebugTypeComposite: {number: 10, version: '1.0', operands: [IdRef Name, IdRef Tag, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Linkage Name, IdRef Size, IdRef Flags, IdRef* Members]}
      DebugTypeMember: {number: 11, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Offset, IdRef Size, IdRef Flags, 'IdRef? Value']}
      DebugTypeInheritance: {number: 12, version: '1.0', operands: [IdRef Parent, IdRef Offset, IdRef Size, IdRef Flags]}
      DebugTypePtrToMember: {number: 13, version: '1.0', operands: [IdRef Member Type, IdRef Parent]}
      DebugTypeTemplate: {number: 14, version: '1.0', operands: [IdRef Target, IdRef* Parameters]}
      DebugTypeTemplateParameter: {number: 15, version: '1.0', operands: [IdRef Name, IdRef Actual Type, IdRef Value, IdRef Source, IdRef Line, IdRef Column]}
      DebugTypeTemplateTemplateParameter: {number: 16, version: '1.0', operands: [IdRef Name, IdRef Template Name, IdRef Source, IdRef Line, IdRef Column]}
      DebugTypeTemplateParameterPack: {number: 17, version: '1.0', operands: [IdRef Name, IdRef Source, IdRef Line, IdRef Column, IdRef* Template Parameters]}
      DebugGlobalVariable: {number: 18, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Linkage Name, IdRef Variable, IdRef Flags, 'IdRef? Static Member Declaration']}
      DebugFunctionDeclaration: {number: 19, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Linkage Name, IdRef Flags]}
      DebugFunction: {number: 20, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Linkage Name, IdRef Flags, IdRef Scope Line, 'IdRef? Declaration']}
      DebugLexicalBlock: {number: 21, version: '1.0', operands: [IdRef Source, IdRef Line, IdRef Column, IdRef Parent, 'IdRef? Name']}
      DebugLexicalBlockDiscriminator: {number: 22, version: '1.0', operands: [IdRef Source, IdRef Discriminator, IdRef Parent]}
      DebugScope: {number: 23, version: '1.0', operands: [IdRef Scope, 'IdRef? Inlined At']}
      DebugNoScope: {number: 24, version: '1.0'}
      DebugInlinedAt: {number: 25, version: '1.0', operands: [IdRef Line, IdRef Scope, 'IdRef? Inlined']}
      DebugLocalVariable: {number: 26, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Flags, 'IdRef? Arg Number']}
      DebugInlinedVariable: {number: 27, version: '1.0', operands: [IdRef Variable, IdRef Inlined]}
      DebugDeclare: {number: 28, version: '1.0', operands: [IdRef Local Variable, IdRef Variable, IdRef Expression, IdRef* Indexes]}
      DebugValue: {number: 29, version: '1.0', operands: [IdRef Local Variable, IdRef Value, IdRef Expression, IdRef* Indexes]}
      DebugOperation: {number: 30, version: '1.0', operands: [IdRef OpCode, IdRef* Operands ...]}
      DebugExpression: {number: 31, version: '1.0', operands: [IdRef* Operands ...]}
      DebugMacroDef: {number: 32, version: '1.0', operands: [IdRef Source, IdRef Line, IdRef Name, 'IdRef? Value']}
      DebugMacroUndef: {number: 33, version: '1.0', operands: [IdRef Source, IdRef Line, IdRef Macro]}
      DebugImportedEntity: {number: 34, version: '1.0', operands: [IdRef Name, IdRef Tag, IdRef Source, IdRef Entity, IdRef Line, IdRef Column, IdRef Parent]}
      DebugSource: {number: 35, version: '1.0', operands: [IdRef File, 'IdRef? Text']}
      DebugFunctionDefinition: {number: 101, version: '1.0', operands: [IdRef Function, IdRef Definition]}
      DebugSourceContinued: {number: 102, version: '1.0', operands: [IdRef Text]}
      DebugLine: {number: 103, version: '1.0', operands: [IdRef Source, IdRef Line Start, IdRef Line End, IdRef Column Start, IdRef Column End]}
      DebugNoLine: {number: 104, version: '1.0'}
      DebugBuildIdentifier: {number: 105, version: '1.0', operands: [IdRef Identifier, IdRef Flags]}
      DebugStoragePath: {number: 106, version: '1.0', operands: [IdRef Path]}
      DebugEntryPoint: {number: 107, version: '1.0', operands: [IdRef Entry Point, IdRef Compilation Unit, IdRef Compiler Signature, IdRef Command-line Arguments]}
      DebugTypeMatrix: {number: 108, version: '1.0', operands: [IdRef Vector Type, IdRef Vector Count, IdRef Column Major]}
  OpenCL.DebugInfo.100:
    category: Instructions
    entries:
      DebugInfoNone: {number: 0, version: '1.0'}
      DebugCompilationUnit: {number: 1, version: '1.0', operands: [LiteralInteger Version, LiteralInteger DWARF Version, IdRef Source, SourceLanguage Language]}
      DebugTypeBasic: {number: 2, version: '1.0', operands: [IdRef Name, IdRef Size, DebugBaseTypeAttributeEncoding Encoding]}
      DebugTypePointer: {number: 3, version: '1.0', operands: [IdRef Base Type, StorageClass Storage Class, DebugInfoFlags Flags]}
      DebugTypeQualifier: {number: 4, version: '1.0', operands: [IdRef Base Type, DebugTypeQualifier Type Qualifier]}
      DebugTypeArray: {number: 5, version: '1.0', operands: [IdRef Base Type, IdRef* Component Counts]}
      DebugTypeVector: {number: 6, version: '1.0', operands: [IdRef Base Type, LiteralInteger Component Count]}
      DebugTypedef: {number: 7, version: '1.0', operands: [IdRef Name, IdRef Base Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent]}
      DebugTypeFunction: {number: 8, version: '1.0', operands: [DebugInfoFlags Flags, IdRef Return Type, IdRef* Parameter Types]}
      DebugTypeEnum: {number: 9, version: '1.0', operands: [IdRef Name, IdRef Underlying Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Size, DebugInfoFlags Flags, 'PairIdRefIdRef* Value, Name, Value, Name, ...']}
      DebugTypeComposite: {number: 10, version: '1.0', operands: [IdRef Name, DebugCompositeType Tag, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Linkage Name, IdRef Size, DebugInfoFlags Flags, IdRef* Members]}
      DebugTypeMember: {number: 11, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Offset, IdRef Size, DebugInfoFlags Flags, 'IdRef? Value']}
      DebugTypeInheritance: {number: 12, version: '1.0', operands: [IdRef Child, IdRef Parent, IdRef Offset, IdRef Size, DebugInfoFlags Flags]}
      DebugTypePtrToMember: {number: 13, version: '1.0', operands: [IdRef Member Type, IdRef Parent]}
      DebugTypeTemplate: {number: 14, version: '1.0', operands: [IdRef Target, IdRef* Parameters]}
      DebugTypeTemplateParameter: {number: 15, version: '1.0', operands: [IdRef Name, IdRef Actual Type, IdRef Value, IdRef Source, LiteralInteger Line, LiteralInteger Column]}
      DebugTypeTemplateTemplateParameter: {number: 16, version: '1.0', operands: [IdRef Name, IdRef Template Name, IdRef Source, LiteralInteger Line, LiteralInteger Column]}
      DebugTypeTemplateParameterPack: {number: 17, version: '1.0', operands: [IdRef Name, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef* Template Parameters]}
      DebugGlobalVariable: {number: 18, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Linkage Name, IdRef Variable, DebugInfoFlags Flags, 'IdRef? Static Member Declaration']}
      DebugFunctionDeclaration: {number: 19, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Linkage Name, DebugInfoFlags Flags]}
      DebugFunction: {number: 20, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Linkage Name, DebugInfoFlags Flags, LiteralInteger Scope Line, IdRef Function, 'IdRef? Declaration']}
      DebugLexicalBlock: {number: 21, version: '1.0', operands: [IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, 'IdRef? Name']}
      DebugLexicalBlockDiscriminator: {number: 22, version: '1.0', operands: [IdRef Source, LiteralInteger Discriminator, IdRef Parent]}
      DebugScope: {number: 23, version: '1.0', operands: [IdRef Scope, 'IdRef? Inlined At']}
      DebugNoScope: {number: 24, version: '1.0'}
      DebugInlinedAt: {number: 25, version: '1.0', operands: [LiteralInteger Line, IdRef Scope, 'IdRef? Inlined']}
      DebugLocalVariable: {number: 26, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, DebugInfoFlags Flags, 'LiteralInteger? Arg Number']}
      DebugInlinedVariable: {number: 27, version: '1.0', operands: [IdRef Variable, IdRef Inlined]}
      DebugDeclare: {number: 28, version: '1.0', operands: [IdRef Local Variable, IdRef Variable, IdRef Expression]}
      DebugValue: {number: 29, version: '1.0', operands: [IdRef Local Variable, IdRef Value, IdRef Expression, IdRef* Indexes]}
      DebugOperation: {number: 30, version: '1.0', operands: [DebugOperation OpCode, LiteralInteger* Operands ...]}
      DebugExpression: {number: 31, version: '1.0', operands: [IdRef* Operands ...]}
      DebugMacroDef: {number: 32, version: '1.0', operands: [IdRef Source, LiteralInteger Line, IdRef Name, 'IdRef? Value']}
      DebugMacroUndef: {number: 33, version: '1.0', operands: [IdRef Source, LiteralInteger Line, IdRef Macro]}
      DebugImportedEntity: {number: 34, version: '1.0', operands: [IdRef Name, DebugImportedEntity Tag, IdRef Source, IdRef Entity, LiteralInteger Line, LiteralInteger Column, IdRef Parent]}
      DebugSource: {number: 35, version: '1.0', operands: [IdRef File, 'IdRef? Text']}
      DebugModuleINTEL: {number: 36, version: '1.0', operands: [IdRef Name, IdRef Source, IdRef Parent, LiteralInteger Line, IdRef ConfigurationMacros, IdRef IncludePath, IdRef APINotesFile, LiteralInteger IsDeclaration], capabilities: [DebugInfoModuleINTEL]}
  DebugInfo:
    category: Instructions
    entries:
      DebugInfoNone: {number: 0, version: '1.0'}
      DebugCompilationUnit: {number: 1, version: '1.0', operands: [IdRef Source, LiteralInteger Version, LiteralInteger DWARF Version]}
      DebugTypeBasic: {number: 2, version: '1.0', operands: [IdRef Name, IdRef Size, EarlyDebugBaseTypeAttributeEncoding Encoding]}
      DebugTypePointer: {number: 3, version: '1.0', operands: [IdRef Base Type, StorageClass Storage Class, DebugInfoFlags Literal Flags]}
      DebugTypeQualifier: {number: 4, version: '1.0', operands: [IdRef Base Type, DebugTypeQualifier Type Qualifier]}
      DebugTypeArray: {number: 5, version: '1.0', operands: [IdRef Base Type, IdRef* Component Counts]}
      DebugTypeVector: {number: 6, version: '1.0', operands: [IdRef Base Type, LiteralInteger Component Count]}
      DebugTypedef: {number: 7, version: '1.0', operands: [IdRef Name, IdRef Base Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent]}
      DebugTypeFunction: {number: 8, version: '1.0', operands: [IdRef Return Type, IdRef* Paramter Types]}
      DebugTypeEnum: {number: 9, version: '1.0', operands: [IdRef Name, IdRef Underlying Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Size, DebugInfoFlags Flags, 'PairIdRefIdRef* Value, Name, Value, Name, ...']}
      DebugTypeComposite: {number: 10, version: '1.0', operands: [IdRef Name, DebugCompositeType Tag, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Size, DebugInfoFlags Flags, IdRef* Members]}
      DebugTypeMember: {number: 11, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Offset, IdRef Size, DebugInfoFlags Flags, 'IdRef? Value']}
      DebugTypeInheritance: {number: 12, version: '1.0', operands: [IdRef Child, IdRef Parent, IdRef Offset, IdRef Size, DebugInfoFlags Flags]}
      DebugTypePtrToMember: {number: 13, version: '1.0', operands: [IdRef Member Type, IdRef Parent]}
      DebugTypeTemplate: {number: 14, version: '1.0', operands: [IdRef Target, IdRef* Parameters]}
      DebugTypeTemplateParameter: {number: 15, version: '1.0', operands: [IdRef Name, IdRef Actual Type, IdRef Value, IdRef Source, LiteralInteger Line, LiteralInteger Column]}
      DebugTypeTemplateTemplateParameter: {number: 16, version: '1.0', operands: [IdRef Name, IdRef Template Name, IdRef Source, LiteralInteger Line, LiteralInteger Column]}
      DebugTypeTemplateParameterPack: {number: 17, version: '1.0', operands: [IdRef Name, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef* Template Parameters]}
      DebugGlobalVariable: {number: 18, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Linkage Name, IdRef Variable, DebugInfoFlags Flags, 'IdRef? Static Member Declaration']}
      DebugFunctionDeclaration: {number: 19, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Linkage Name, DebugInfoFlags Flags]}
      DebugFunction: {number: 20, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, IdRef Linkage Name, DebugInfoFlags Flags, LiteralInteger Scope Line, IdRef Function, 'IdRef? Declaration']}
      DebugLexicalBlock: {number: 21, version: '1.0', operands: [IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, 'IdRef? Name']}
      DebugLexicalBlockDiscriminator: {number: 22, version: '1.0', operands: [IdRef Scope, LiteralInteger Discriminator, IdRef Parent]}
      DebugScope: {number: 23, version: '1.0', operands: [IdRef Scope, 'IdRef? Inlined At']}
      DebugNoScope: {number: 24, version: '1.0'}
      DebugInlinedAt: {number: 25, version: '1.0', operands: [LiteralInteger Line, IdRef Scope, 'IdRef? Inlined']}
      DebugLocalVariable: {number: 26, version: '1.0', operands: [IdRef Name, IdRef Type, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef Parent, 'LiteralInteger? Arg Number']}
      DebugInlinedVariable: {number: 27, version: '1.0', operands: [IdRef Variable, IdRef Inlined]}
      DebugDeclare: {number: 28, version: '1.0', operands: [IdRef Local Variable, IdRef Variable, IdRef Expression]}
      DebugValue: {number: 29, version: '1.0', operands: [IdRef Value, IdRef Expression, IdRef* Indexes]}
      DebugOperation: {number: 30, version: '1.0', operands: [DebugOperation OpCode, LiteralInteger* Operands ...]}
      DebugExpression: {number: 31, version: '1.0', operands: [IdRef* Operands ...]}
      DebugMacroDef: {number: 32, version: '1.0', operands: [IdRef Source, LiteralInteger Line, IdRef Name, 'IdRef? Value']}
      DebugMacroUndef: {number: 33, version: '1.0', operands: [IdRef Source, LiteralInteger Line, IdRef Macro]}
  DebugInfoFlags:
    category: BitEnum
    entries:
      None: {number: 0, version: '1.0'}
      FlagIsProtected: {number: 1, version: '1.0'}
      FlagIsPrivate: {number: 2, version: '1.0'}
      FlagIsPublic: {number: 3, version: '1.0'}
      FlagIsLocal: {number: 4, version: '1.0'}
      FlagIsDefinition: {number: 8, version: '1.0'}
      FlagFwdDecl: {number: 16, version: '1.0'}
      FlagArtificial: {number: 32, version: '1.0'}
      FlagExplicit: {number: 64, version: '1.0'}
      FlagPrototyped: {number: 128, version: '1.0'}
      FlagObjectPointer: {number: 256, version: '1.0'}
      FlagStaticMember: {number: 512, version: '1.0'}
      FlagIndirectVariable: {number: 1024, version: '1.0'}
      FlagLValueReference: {number: 2048, version: '1.0'}
      FlagRValueReference: {number: 4096, version: '1.0'}
      FlagIsOptimized: {number: 8192, version: '1.0'}
      FlagIsEnumClass: {number: 16384, version: '1.0'}
      FlagTypePassByValue: {number: 32768, version: '1.0'}
      FlagTypePassByReference: {number: 65536, version: '1.0'}
      FlagUnknownPhysicalLayout: {number: 131072, version: '1.0'}
  BuildIdentifierFlags:
    category: BitEnum
    entries:
      IdentifierPossibleDuplicates: {number: 1, version: '1.0'}
  DebugBaseTypeAttributeEncoding:
    category: ValueEnum
    entries:
      Unspecified: {number: 0, version: '1.0'}
      Address: {number: 1, version: '1.0'}
      Boolean: {number: 2, version: '1.0'}
      Float: {number: 3, version: '1.0'}
      Signed: {number: 4, version: '1.0'}
      SignedChar: {number: 5, version: '1.0'}
      Unsigned: {number: 6, version: '1.0'}
      UnsignedChar: {number: 7, version: '1.0'}
  DebugCompositeType:
    category: ValueEnum
    entries:
      Class: {number: 0, version: '1.0'}
      Structure: {number: 1, version: '1.0'}
      Union: {number: 2, version: '1.0'}
  DebugTypeQualifier:
    category: ValueEnum
    entries:
      ConstType: {number: 0, version: '1.0'}
      VolatileType: {number: 1, version: '1.0'}
      RestrictType: {number: 2, version: '1.0'}
      AtomicType: {number: 3, version: '1.0'}
  DebugOperation:
    category: ValueEnum
    entries:
      Deref: {number: 0, version: '1.0'}
      Plus: {number: 1, version: '1.0'}
      Minus: {number: 2, version: '1.0'}
      PlusUconst: {number: 3, version: '1.0', operands: [LiteralInteger]}
      BitPiece: {number: 4, version: '1.0', operands: [LiteralInteger, LiteralInteger]}
      Swap: {number: 5, version: '1.0'}
      Xderef: {number: 6, version: '1.0'}
      StackValue: {number: 7, version: '1.0'}
      Constu: {number: 8, version: '1.0', operands: [LiteralInteger]}
      Fragment: {number: 9, version: '1.0', operands: [LiteralInteger, LiteralInteger]}
  DebugImportedEntity:
    category: ValueEnum
    entries:
      ImportedModule: {number: 0, version: '1.0'}
      ImportedDeclaration: {number: 1, version: '1.0'}
  EarlyDebugBaseTypeAttributeEncoding:
    category: ValueEnum
    entries:
      Unspecified: {number: 0, version: '1.0'}
      Address: {number: 1, version: '1.0'}
      Boolean: {number: 2, version: '1.0'}
      Float: {number: 4, version: '1.0'}
      Signed: {number: 5, version: '1.0'}
      SignedChar: {number: 6, version: '1.0'}
      Unsigned: {number: 7, version: '1.0'}
      UnsignedChar: {number: 8, version: '1.0'}
