# The fields of LLVM's debug nodes, in the order in which LLVM prints them.
#
# A field is a type alone, or has these keys:
#   type      unsigned, signed, bool, string, metadata, enum, flags,
#             bound (a signed number or a node) or size (an unsigned number or a node)
#   names     for an enum or flags, the table of dwarf.yaml that names the values
#   default   what a field that is left out stands for, if not 0, "" or null; `none` where 0 differs from no value
#   always    the field is printed even at its default
#   since     the first version of LLVM that has it, if later than 14
format: 2
debug_nodes:
  DILocation:
    fields:
      line: &always_unsigned {type: unsigned, always: true}
      column: unsigned
      scope: &always_metadata {type: metadata, always: true}
      inlinedAt: metadata
      isImplicitCode: bool
      atomGroup: {type: unsigned, since: 21}
      atomRank: {type: unsigned, since: 21}
  DIExpression: {}
  DIArgList: {}
  DIAssignID: {since: 16}
  GenericDINode:
    fields:
      tag: &tag {type: enum, names: dw_tag, always: true}
      header: string

  DIFile:
    fields:
      filename: &always_string {type: string, always: true}
      directory: *always_string
      checksumkind: {type: enum, names: checksum_kind}
      checksum: string
      source: {type: string, default: none}
  DICompileUnit:
    fields:
      language: &language {type: enum, names: dw_lang}
      sourceLanguageName: {type: enum, names: dw_lname, since: 22}
      sourceLanguageVersion: {type: unsigned, since: 22}
      file: *always_metadata
      producer: string
      isOptimized: &always_bool {type: bool, always: true}
      flags: string
      runtimeVersion: *always_unsigned
      splitDebugFilename: string
      emissionKind: {type: enum, names: emission_kind, always: true}
      enums: metadata
      retainedTypes: metadata
      globals: metadata
      imports: metadata
      macros: metadata
      dwoId: unsigned
      splitDebugInlining: {type: bool, default: 1}
      debugInfoForProfiling: bool
      nameTableKind: {type: enum, names: name_table_kind}
      rangesBaseAddress: bool
      sysroot: string
      sdk: string
  DISubprogram:
    fields:
      name: string
      linkageName: string
      scope: *always_metadata
      file: metadata
      line: unsigned
      type: metadata
      scopeLine: unsigned
      containingType: metadata
      virtualIndex: unsigned
      thisAdjustment: signed
      flags: &flags {type: flags, names: di_flag}
      spFlags: {type: flags, names: di_sp_flag, always: true}
      unit: metadata
      templateParams: metadata
      declaration: metadata
      retainedNodes: metadata
      thrownTypes: metadata
      annotations: metadata
      targetFuncName: {type: string, since: 15}
      keyInstructions: {type: bool, since: 21}
  DILexicalBlock:
    fields: {scope: *always_metadata, file: metadata, line: unsigned, column: unsigned}
  DILexicalBlockFile:
    fields: {scope: *always_metadata, file: metadata, discriminator: *always_unsigned}
  DINamespace:
    fields: {name: string, scope: *always_metadata, exportSymbols: bool}
  DICommonBlock:
    fields: {scope: *always_metadata, declaration: *always_metadata, name: string, file: metadata, line: unsigned}
  DIModule:
    fields:
      scope: *always_metadata
      name: *always_string
      configMacros: string
      includePath: string
      apinotes: string
      file: metadata
      line: unsigned
      isDecl: bool
  DIImportedEntity:
    fields:
      tag: *tag
      name: string
      scope: *always_metadata
      entity: metadata
      file: metadata
      line: unsigned
      elements: metadata

  DIBasicType:
    fields:
      tag: &base_tag {type: enum, names: dw_tag, default: DW_TAG_base_type}
      name: string
      size: size
      align: unsigned
      dataSize: {type: unsigned, since: 22}
      encoding: &encoding {type: enum, names: dw_ate}
      num_extra_inhabitants: {type: unsigned, since: 20}
      flags: *flags
  DIFixedPointType:
    since: 21
    fields:
      tag: *base_tag
      name: string
      size: size
      align: unsigned
      encoding: *encoding
      flags: *flags
      kind: {type: enum, names: fixed_point_kind, always: true}
      factor: signed
      numerator: signed
      denominator: signed
  DIStringType:
    fields:
      tag: {type: enum, names: dw_tag, default: DW_TAG_string_type}
      name: string
      stringLength: metadata
      stringLengthExpression: metadata
      stringLocationExpression: metadata
      size: size
      align: unsigned
      encoding: *encoding
  DIDerivedType:
    fields:
      tag: *tag
      name: string
      scope: metadata
      file: metadata
      line: unsigned
      baseType: *always_metadata
      size: size
      align: unsigned
      offset: size
      flags: *flags
      extraData: metadata
      dwarfAddressSpace: {type: unsigned, default: none}
      annotations: metadata
      ptrAuthKey: {type: unsigned, since: 19}
      ptrAuthIsAddressDiscriminated: {type: bool, since: 19}
      ptrAuthExtraDiscriminator: {type: unsigned, since: 19}
      ptrAuthIsaPointer: {type: bool, since: 19}
      ptrAuthAuthenticatesNullValues: {type: bool, since: 19}
  DISubrangeType:
    since: 21
    fields:
      name: string
      scope: metadata
      file: metadata
      line: unsigned
      size: size
      align: unsigned
      flags: *flags
      baseType: metadata
      lowerBound: metadata
      upperBound: metadata
      stride: metadata
      bias: metadata
  DICompositeType:
    fields:
      tag: *tag
      name: string
      scope: metadata
      file: metadata
      line: unsigned
      baseType: metadata
      size: size
      align: unsigned
      offset: size
      num_extra_inhabitants: {type: unsigned, since: 20}
      flags: *flags
      elements: metadata
      runtimeLang: *language
      vtableHolder: metadata
      templateParams: metadata
      identifier: string
      discriminator: metadata
      dataLocation: metadata
      associated: metadata
      allocated: metadata
      rank: bound
      annotations: metadata
      specification: {type: metadata, since: 20}
      enumKind: {type: enum, names: dw_enum_kind, default: none, since: 21}
      bitStride: {type: metadata, since: 21}
  DISubroutineType:
    fields: {flags: *flags, cc: {type: enum, names: dw_cc}, types: *always_metadata}
  DISubrange:
    fields: {count: bound, lowerBound: bound, upperBound: bound, stride: bound}
  DIGenericSubrange:
    fields: {count: bound, lowerBound: bound, upperBound: bound, stride: bound}
  DIEnumerator:
    fields: {name: *always_string, value: {type: signed, always: true}, isUnsigned: bool}
  DITemplateTypeParameter:
    fields: {name: string, type: *always_metadata, defaulted: bool}
  DITemplateValueParameter:
    fields:
      tag: {type: enum, names: dw_tag, default: DW_TAG_template_value_parameter}
      name: string
      type: metadata
      defaulted: bool
      value: *always_metadata

  DIGlobalVariableExpression:
    fields: {var: *always_metadata, expr: *always_metadata}
  DIGlobalVariable:
    fields:
      name: string
      linkageName: string
      scope: *always_metadata
      file: metadata
      line: unsigned
      type: metadata
      isLocal: *always_bool
      isDefinition: {type: bool, default: 1, always: true}
      declaration: metadata
      templateParams: metadata
      align: unsigned
      annotations: metadata
  DILocalVariable:
    fields:
      name: string
      arg: unsigned
      scope: *always_metadata
      file: metadata
      line: unsigned
      type: metadata
      flags: *flags
      align: unsigned
      annotations: metadata
  DILabel:
    fields:
      scope: *always_metadata
      name: *always_string
      file: *always_metadata
      line: *always_unsigned
      column: {type: unsigned, since: 21}
      isArtificial: {type: bool, since: 21}
      coroSuspendIdx: {type: unsigned, default: none, since: 21}
  DIObjCProperty:
    fields:
      name: string
      file: metadata
      line: unsigned
      setter: string
      getter: string
      attributes: unsigned
      type: metadata
  DIMacro:
    fields: {type: {type: enum, names: dw_macinfo, always: true}, line: unsigned, name: *always_string, value: string}
  DIMacroFile:
    fields:
      type: {type: enum, names: dw_macinfo, default: DW_MACINFO_start_file}
      line: unsigned
      file: *always_metadata
      nodes: metadata
