# LLVM's flags, tags, encodings, languages and operations beside SPIR-V's.
# A table of extra values holds what only NonSemantic.Shader.DebugInfo.200 has.
format: 2
correspondences:
  node_flags:
    about: The field flags. Public is both private and protected, on each side.
    keys: text
    values: DebugInfoFlags
    pairs:
      DIFlagPrivate: FlagIsPrivate
      DIFlagProtected: FlagIsProtected
      DIFlagFwdDecl: FlagFwdDecl
      DIFlagArtificial: FlagArtificial
      DIFlagExplicit: FlagExplicit
      DIFlagPrototyped: FlagPrototyped
      DIFlagObjectPointer: FlagObjectPointer
      DIFlagStaticMember: FlagStaticMember
      DIFlagLValueReference: FlagLValueReference
      DIFlagRValueReference: FlagRValueReference
      DIFlagEnumClass: FlagIsEnumClass
      DIFlagTypePassByValue: FlagTypePassByValue
      DIFlagTypePassByReference: FlagTypePassByReference
  extra_node_flags:
    about: More of them.
    keys: text
    values: DebugInfoFlags
    pairs: {DIFlagBitField: FlagBitField}
  function_flags:
    about: The field spFlags.
    keys: text
    values: DebugInfoFlags
    pairs: {DISPFlagLocalToUnit: FlagIsLocal, DISPFlagDefinition: FlagIsDefinition, DISPFlagOptimized: FlagIsOptimized}
  field_flags:
    about: Boolean fields that are flags in SPIR-V.
    keys: text
    values: DebugInfoFlags
    forward: {isLocal: FlagIsLocal, isDefinition: FlagIsDefinition}
  reference_flags:
    about: A reference is a pointer with a flag.
    keys: text
    values: DebugInfoFlags
    forward: {DW_TAG_reference_type: FlagLValueReference, DW_TAG_rvalue_reference_type: FlagRValueReference}
  composite_tags:
    about: The kinds of composite type.
    keys: text
    values: DebugCompositeType
    pairs: {DW_TAG_class_type: Class, DW_TAG_structure_type: Structure, DW_TAG_union_type: Union}
  qualifier_tags:
    about: The qualifiers of types.
    keys: text
    values: DebugTypeQualifier
    pairs:
      DW_TAG_const_type: ConstType
      DW_TAG_volatile_type: VolatileType
      DW_TAG_restrict_type: RestrictType
      DW_TAG_atomic_type: AtomicType
  import_tags:
    about: The kinds of import.
    keys: text
    values: DebugImportedEntity
    pairs: {DW_TAG_imported_module: ImportedModule, DW_TAG_imported_declaration: ImportedDeclaration}
  encodings:
    about: How a basic type is read. Any other becomes Unspecified.
    keys: text
    values: DebugBaseTypeAttributeEncoding
    pairs:
      DW_ATE_address: Address
      DW_ATE_boolean: Boolean
      DW_ATE_float: Float
      DW_ATE_signed: Signed
      DW_ATE_signed_char: SignedChar
      DW_ATE_unsigned: Unsigned
      DW_ATE_unsigned_char: UnsignedChar
    forward: {DW_ATE_UTF: Unsigned, DW_ATE_UCS: Unsigned, DW_ATE_ASCII: UnsignedChar}
  extra_encodings:
    about: More of them.
    keys: text
    values: DebugBaseTypeAttributeEncoding
    pairs: {DW_ATE_complex_float: Complex}
  early_encodings:
    about: The same in the first set, DebugInfo, which is only read.
    keys: text
    values: EarlyDebugBaseTypeAttributeEncoding
    reverse:
      DW_ATE_address: Address
      DW_ATE_boolean: Boolean
      DW_ATE_float: Float
      DW_ATE_signed: Signed
      DW_ATE_signed_char: SignedChar
      DW_ATE_unsigned: Unsigned
      DW_ATE_unsigned_char: UnsignedChar
  checksum_kinds:
    about: How a file's checksum was made.
    keys: text
    values: number
    pairs: {CSK_MD5: 0, CSK_SHA1: 1, CSK_SHA256: 2}
  languages:
    about: The language of a compile unit. Any other becomes OpenCL C.
    keys: text
    values: SourceLanguage
    pairs: {DW_LANG_OpenCL: OpenCL_C, DW_LANG_C_plus_plus_17: CPP_for_OpenCL}
    forward: {
      DW_LANG_C_plus_plus: CPP_for_OpenCL, DW_LANG_C_plus_plus_03: CPP_for_OpenCL,
      DW_LANG_C_plus_plus_11: CPP_for_OpenCL, DW_LANG_C_plus_plus_14: CPP_for_OpenCL,
      DW_LANG_C_plus_plus_20: CPP_for_OpenCL, DW_LANG_HIP: CPP_for_OpenCL, DW_LANG_SYCL: CPP_for_OpenCL,
      DW_LANG_OpenCL_CPP: CPP_for_OpenCL, DW_LANG_CPP_for_OpenCL: CPP_for_OpenCL}
    reverse: {DW_LANG_C_plus_plus_14: [OpenCL_CPP, SYCL]}
  extra_languages:
    about: More of them, which come first.
    keys: text
    values: number
    pairs: {
      DW_LANG_Python: 200, DW_LANG_Julia: 201, DW_LANG_Rust: 202, DW_LANG_D: 203, DW_LANG_Fortran77: 204,
      DW_LANG_Fortran90: 205, DW_LANG_Fortran95: 206, DW_LANG_Fortran03: 207, DW_LANG_Fortran08: 208,
      DW_LANG_Fortran18: 209, DW_LANG_C: 210, DW_LANG_C99: 211, DW_LANG_C11: 212, DW_LANG_C17: 213,
      DW_LANG_C_plus_plus: 214, DW_LANG_C_plus_plus_03: 215, DW_LANG_C_plus_plus_11: 216,
      DW_LANG_C_plus_plus_14: 217, DW_LANG_C_plus_plus_17: 218, DW_LANG_C_plus_plus_20: 219}
    forward: {DW_LANG_C89: 210}
  operations:
    about: The operations of an expression. Early producers wrote a fragment as a BitPiece.
    keys: text
    values: DebugOperation
    pairs:
      DW_OP_deref: Deref
      DW_OP_plus: Plus
      DW_OP_minus: Minus
      DW_OP_plus_uconst: PlusUconst
      DW_OP_swap: Swap
      DW_OP_xderef: Xderef
      DW_OP_stack_value: StackValue
      DW_OP_constu: Constu
      DW_OP_LLVM_fragment: Fragment
    reverse: {DW_OP_LLVM_fragment: BitPiece}
  extra_operations:
    about: More of them, which --spirv-allow-extra-diexpressions also allows in the other sets.
    keys: text
    values: DebugOperation
    pairs: {
      DW_OP_LLVM_convert: Convert, DW_OP_addr: Addr, DW_OP_const1u: Const1u, DW_OP_const1s: Const1s,
      DW_OP_const2u: Const2u, DW_OP_const2s: Const2s, DW_OP_const4u: Const4u, DW_OP_const4s: Const4s,
      DW_OP_const8u: Const8u, DW_OP_const8s: Const8s, DW_OP_consts: Consts, DW_OP_dup: Dup, DW_OP_drop: Drop,
      DW_OP_over: Over, DW_OP_pick: Pick, DW_OP_rot: Rot, DW_OP_abs: Abs, DW_OP_and: And, DW_OP_div: Div,
      DW_OP_mod: Mod, DW_OP_mul: Mul, DW_OP_neg: Neg, DW_OP_not: Not, DW_OP_or: Or, DW_OP_shl: Shl,
      DW_OP_shr: Shr, DW_OP_shra: Shra, DW_OP_xor: Xor, DW_OP_bra: Bra, DW_OP_eq: Eq, DW_OP_ge: Ge, DW_OP_gt: Gt,
      DW_OP_le: Le, DW_OP_lt: Lt, DW_OP_ne: Ne, DW_OP_skip: Skip, DW_OP_lit0: Lit0, DW_OP_lit1: Lit1,
      DW_OP_lit2: Lit2, DW_OP_lit3: Lit3, DW_OP_lit4: Lit4, DW_OP_lit5: Lit5, DW_OP_lit6: Lit6, DW_OP_lit7: Lit7,
      DW_OP_lit8: Lit8, DW_OP_lit9: Lit9, DW_OP_lit10: Lit10, DW_OP_lit11: Lit11, DW_OP_lit12: Lit12,
      DW_OP_lit13: Lit13, DW_OP_lit14: Lit14, DW_OP_lit15: Lit15, DW_OP_lit16: Lit16, DW_OP_lit17: Lit17,
      DW_OP_lit18: Lit18, DW_OP_lit19: Lit19, DW_OP_lit20: Lit20, DW_OP_lit21: Lit21, DW_OP_lit22: Lit22,
      DW_OP_lit23: Lit23, DW_OP_lit24: Lit24, DW_OP_lit25: Lit25, DW_OP_lit26: Lit26, DW_OP_lit27: Lit27,
      DW_OP_lit28: Lit28, DW_OP_lit29: Lit29, DW_OP_lit30: Lit30, DW_OP_lit31: Lit31, DW_OP_reg0: Reg0,
      DW_OP_reg1: Reg1, DW_OP_reg2: Reg2, DW_OP_reg3: Reg3, DW_OP_reg4: Reg4, DW_OP_reg5: Reg5, DW_OP_reg6: Reg6,
      DW_OP_reg7: Reg7, DW_OP_reg8: Reg8, DW_OP_reg9: Reg9, DW_OP_reg10: Reg10, DW_OP_reg11: Reg11,
      DW_OP_reg12: Reg12, DW_OP_reg13: Reg13, DW_OP_reg14: Reg14, DW_OP_reg15: Reg15, DW_OP_reg16: Reg16,
      DW_OP_reg17: Reg17, DW_OP_reg18: Reg18, DW_OP_reg19: Reg19, DW_OP_reg20: Reg20, DW_OP_reg21: Reg21,
      DW_OP_reg22: Reg22, DW_OP_reg23: Reg23, DW_OP_reg24: Reg24, DW_OP_reg25: Reg25, DW_OP_reg26: Reg26,
      DW_OP_reg27: Reg27, DW_OP_reg28: Reg28, DW_OP_reg29: Reg29, DW_OP_reg30: Reg30, DW_OP_reg31: Reg31,
      DW_OP_breg0: Breg0, DW_OP_breg1: Breg1, DW_OP_breg2: Breg2, DW_OP_breg3: Breg3, DW_OP_breg4: Breg4,
      DW_OP_breg5: Breg5, DW_OP_breg6: Breg6, DW_OP_breg7: Breg7, DW_OP_breg8: Breg8, DW_OP_breg9: Breg9,
      DW_OP_breg10: Breg10, DW_OP_breg11: Breg11, DW_OP_breg12: Breg12, DW_OP_breg13: Breg13,
      DW_OP_breg14: Breg14, DW_OP_breg15: Breg15, DW_OP_breg16: Breg16, DW_OP_breg17: Breg17,
      DW_OP_breg18: Breg18, DW_OP_breg19: Breg19, DW_OP_breg20: Breg20, DW_OP_breg21: Breg21,
      DW_OP_breg22: Breg22, DW_OP_breg23: Breg23, DW_OP_breg24: Breg24, DW_OP_breg25: Breg25,
      DW_OP_breg26: Breg26, DW_OP_breg27: Breg27, DW_OP_breg28: Breg28, DW_OP_breg29: Breg29,
      DW_OP_breg30: Breg30, DW_OP_breg31: Breg31, DW_OP_regx: Regx, DW_OP_fbreg: Fbreg, DW_OP_bregx: Bregx,
      DW_OP_piece: Piece, DW_OP_deref_size: DerefSize, DW_OP_xderef_size: XderefSize, DW_OP_nop: Nop,
      DW_OP_push_object_address: PushObjectAddress, DW_OP_call2: Call2, DW_OP_call4: Call4,
      DW_OP_call_ref: CallRef, DW_OP_form_tls_address: FormTlsAddress, DW_OP_call_frame_cfa: CallFrameCfa,
      DW_OP_implicit_value: ImplicitValue, DW_OP_implicit_pointer: ImplicitPointer, DW_OP_addrx: Addrx,
      DW_OP_constx: Constx, DW_OP_LLVM_entry_value: EntryValue, DW_OP_const_type: ConstTypeOp,
      DW_OP_regval_type: RegvalType, DW_OP_deref_type: DerefType, DW_OP_xderef_type: XderefType,
      DW_OP_reinterpret: Reinterpret, DW_OP_LLVM_arg: LLVMArg, DW_OP_LLVM_implicit_pointer: ImplicitPointerTag,
      DW_OP_LLVM_tag_offset: TagOffset}
  llvm_operations:
    about: The operations that LLVM accepts in an expression, beside those for registers.
    keys: text
    members: [
      DW_OP_LLVM_fragment, DW_OP_stack_value, DW_OP_swap, DW_OP_LLVM_implicit_pointer, DW_OP_LLVM_convert,
      DW_OP_LLVM_arg, DW_OP_LLVM_tag_offset, DW_OP_constu, DW_OP_plus_uconst, DW_OP_plus, DW_OP_minus, DW_OP_mul,
      DW_OP_div, DW_OP_mod, DW_OP_or, DW_OP_and, DW_OP_xor, DW_OP_shl, DW_OP_shr, DW_OP_shra, DW_OP_deref,
      DW_OP_deref_size, DW_OP_xderef, DW_OP_lit0, DW_OP_not, DW_OP_dup, DW_OP_regx, DW_OP_bregx,
      DW_OP_push_object_address, DW_OP_over, DW_OP_consts, DW_OP_eq, DW_OP_ne, DW_OP_gt, DW_OP_ge, DW_OP_lt,
      DW_OP_le]
