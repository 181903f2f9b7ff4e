# The instruction sets of debug information. data/spirv/ has the instructions of those that Khronos specifies.
# The rest are as llvm-spirv reads and writes them.
format: 2
instruction_sets:
  DebugInfo: {use: debug}
  OpenCL.DebugInfo.100: {use: debug}
  NonSemantic.Shader.DebugInfo.100: {use: debug}
  SPIRV.debug:
    use: debug
    builds_on: OpenCL.DebugInfo.100
    instructions:
      DebugTypeTemplateParameterPack:
        number: 16
        operands: [IdRef Name, IdRef Source, LiteralInteger Line, LiteralInteger Column, IdRef* Template Parameters]
      DebugTypeTemplateTemplateParameter:
        number: 17
        operands: [IdRef Name, IdRef Template Name, IdRef Source, LiteralInteger Line, LiteralInteger Column]
      DebugImportedEntity:
        number: 34
        operands: [
          IdRef Name, DebugImportedEntity Tag, LiteralInteger Unused, IdRef Source, IdRef Entity,
          LiteralInteger Line, LiteralInteger Column, IdRef Parent]
      DebugModuleINTEL:
        number: 36
        capability: DebugInfoModuleINTEL
        operands: [
          IdRef Name, IdRef Source, LiteralInteger Line, IdRef Parent, IdRef ConfigurationMacros, IdRef IncludePath,
          IdRef APINotesFile, LiteralInteger IsDeclaration]
  NonSemantic.Shader.DebugInfo.200:
    use: debug
    builds_on: NonSemantic.Shader.DebugInfo.100
    instructions:
      DebugCompilationUnit:
        number: 1
        operands: [IdRef Version, IdRef DWARF Version, IdRef Source, IdRef Language, 'IdRef? Producer']
      DebugTypeTemplateParameterPack:
        number: 16
        operands: [IdRef Name, IdRef Source, IdRef Line, IdRef Column, IdRef* Template Parameters]
      DebugTypeTemplateTemplateParameter:
        number: 17
        operands: [IdRef Name, IdRef Template Name, IdRef Source, IdRef Line, IdRef Column]
      DebugFunction:
        number: 20
        operands: [
          IdRef Name, IdRef Type, IdRef Source, IdRef Line, IdRef Column, IdRef Parent, IdRef Linkage Name,
          IdRef Flags, IdRef Scope Line, 'IdRef? Declaration', 'IdRef? Target Function Name']
      DebugLexicalBlock:
        number: 21
        operands: [IdRef Source, IdRef Line, IdRef Column, IdRef Parent, 'IdRef? Name', 'IdRef? Inline Namespace']
      DebugInlinedAt:
        number: 25
        operands: [IdRef Line, IdRef Column, IdRef Scope, 'IdRef? Inlined']
      DebugSource:
        number: 35
        operands: [IdRef File, 'IdRef? Checksum Kind', 'IdRef? Checksum', 'IdRef? Text']
      DebugModule:
        number: 200
        operands: [
          IdRef Name, IdRef Source, IdRef Line, IdRef Parent, IdRef ConfigurationMacros, IdRef IncludePath,
          IdRef APINotesFile, IdRef IsDeclaration]
      DebugTypeSubrange:
        number: 201
        operands: [IdRef Lower Bound, IdRef Upper Bound, IdRef Count, 'IdRef? Stride']
      DebugTypeArrayDynamic:
        number: 202
        operands: [
          IdRef Base Type, IdRef Data Location, IdRef Associated, IdRef Allocated, IdRef Rank, IdRef* Component Counts]
      DebugTypeString:
        number: 203
        operands: [
          IdRef Name, IdRef Base Type, IdRef Data Location, IdRef Size, IdRef Length Address, 'IdRef? Length Size']
enumerants:
  DebugInfoFlags: {FlagBitField: 0x40000}
  DebugBaseTypeAttributeEncoding: {Complex: 8}
  DebugOperation: {
    Convert: 10, Addr: 11, Const1u: 12, Const1s: 13, Const2u: 14, Const2s: 15, Const4u: 16, Const4s: 17,
    Const8u: 18, Const8s: 19, Consts: 20, Dup: 21, Drop: 22, Over: 23, Pick: 24, Rot: 25, Abs: 26, And: 27,
    Div: 28, Mod: 29, Mul: 30, Neg: 31, Not: 32, Or: 33, Shl: 34, Shr: 35, Shra: 36, Xor: 37, Bra: 38, Eq: 39,
    Ge: 40, Gt: 41, Le: 42, Lt: 43, Ne: 44, Skip: 45, Lit0: 46, Lit1: 47, Lit2: 48, Lit3: 49, Lit4: 50, Lit5: 51,
    Lit6: 52, Lit7: 53, Lit8: 54, Lit9: 55, Lit10: 56, Lit11: 57, Lit12: 58, Lit13: 59, Lit14: 60, Lit15: 61,
    Lit16: 62, Lit17: 63, Lit18: 64, Lit19: 65, Lit20: 66, Lit21: 67, Lit22: 68, Lit23: 69, Lit24: 70, Lit25: 71,
    Lit26: 72, Lit27: 73, Lit28: 74, Lit29: 75, Lit30: 76, Lit31: 77, Reg0: 78, Reg1: 79, Reg2: 80, Reg3: 81,
    Reg4: 82, Reg5: 83, Reg6: 84, Reg7: 85, Reg8: 86, Reg9: 87, Reg10: 88, Reg11: 89, Reg12: 90, Reg13: 91,
    Reg14: 92, Reg15: 93, Reg16: 94, Reg17: 95, Reg18: 96, Reg19: 97, Reg20: 98, Reg21: 99, Reg22: 100,
    Reg23: 101, Reg24: 102, Reg25: 103, Reg26: 104, Reg27: 105, Reg28: 106, Reg29: 107, Reg30: 108, Reg31: 109,
    Breg0: 110, Breg1: 111, Breg2: 112, Breg3: 113, Breg4: 114, Breg5: 115, Breg6: 116, Breg7: 117, Breg8: 118,
    Breg9: 119, Breg10: 120, Breg11: 121, Breg12: 122, Breg13: 123, Breg14: 124, Breg15: 125, Breg16: 126,
    Breg17: 127, Breg18: 128, Breg19: 129, Breg20: 130, Breg21: 131, Breg22: 132, Breg23: 133, Breg24: 134,
    Breg25: 135, Breg26: 136, Breg27: 137, Breg28: 138, Breg29: 139, Breg30: 140, Breg31: 141, Regx: 142,
    Fbreg: 143, Bregx: 144, Piece: 145, DerefSize: 146, XderefSize: 147, Nop: 148, PushObjectAddress: 149,
    Call2: 150, Call4: 151, CallRef: 152, FormTlsAddress: 153, CallFrameCfa: 154, ImplicitValue: 155,
    ImplicitPointer: 156, Addrx: 157, Constx: 158, EntryValue: 159, ConstTypeOp: 160, RegvalType: 161,
    DerefType: 162, XderefType: 163, Reinterpret: 164, LLVMArg: 165, ImplicitPointerTag: 166, TagOffset: 167}
correspondences:
  formats:
    about: The set that each value of --spirv-debug-info-version writes.
    keys: text
    values: text
    forward:
      legacy: SPIRV.debug
      ocl-100: OpenCL.DebugInfo.100
      nonsemantic-shader-100: NonSemantic.Shader.DebugInfo.100
      nonsemantic-shader-200: NonSemantic.Shader.DebugInfo.200
  llvm_spirv_sets:
    about: For a set that Khronos specifies, the set whose layouts llvm-spirv uses for the instructions below.
    keys: text
    values: text
    forward:
      OpenCL.DebugInfo.100: SPIRV.debug
      NonSemantic.Shader.DebugInfo.100: NonSemantic.Shader.DebugInfo.200
  llvm_spirv_instructions:
    about: The instructions that llvm-spirv numbers or lays out otherwise than Khronos.
    keys: text
    members: [DebugTypeTemplateParameterPack, DebugTypeTemplateTemplateParameter, DebugImportedEntity, DebugModuleINTEL]
  borrowed_instructions:
    about: spirv-val judges set 200 by the rules of set 100, so these are written in that set.
    keys: text
    members: [DebugTypeArray, DebugInlinedAt]
