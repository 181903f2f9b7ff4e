# Each row pairs one of LLVM's debug nodes with an instruction, in every set that has that instruction.
#
#   node          its kind, from nodes.yaml
#   tags          the tags that the row takes. It comes back with the first, unless an operand says otherwise.
#   flag          a flag that the node must have, and has when it comes back
#   having        fields of which the node must have one
#   given         on the way back, an operand that the instruction must have
#   attached      the instruction only adds to a node that another row describes
#   operands      NAME: form(fields). debug_forms.yaml says what each form does. A set uses the operands that it has.
#
# In each direction, the first row that fits is taken.
format: 2
debug_rows:
  file:
    node: DIFile
    instruction: DebugSource
    operands:
      File: path(directory, filename)
      Text: optional_text(source)
      Checksum Kind: checksum_kind(checksumkind)
      Checksum: optional_text(checksum)
  compile unit:
    node: DICompileUnit
    instruction: DebugCompilationUnit
    operands:
      Version: format_version
      DWARF Version: dwarf_version
      Source: source(file)
      Language: language(language)
      Producer: text(producer)
  build identifier:
    node: DICompileUnit
    having: dwoId
    attached: true
    instruction: DebugBuildIdentifier
    operands: {Identifier: build_identifier(dwoId), Flags: zero}
  storage path:
    node: DICompileUnit
    having: splitDebugFilename
    attached: true
    instruction: DebugStoragePath
    operands: {Path: text(splitDebugFilename)}

  # Types
  basic type:
    node: DIBasicType
    instruction: DebugTypeBasic
    operands: &basic {Name: text(name), Size: size(size), Encoding: encoding(encoding), Flags: zero}
  fixed-point type:
    node: DIFixedPointType
    instruction: DebugTypeBasic
    operands: *basic
  pointer:
    node: DIDerivedType
    tags: [DW_TAG_pointer_type, DW_TAG_reference_type, DW_TAG_rvalue_reference_type]
    instruction: DebugTypePointer
    operands:
      Base Type: type_or_void(baseType)
      Storage Class: storage_class(dwarfAddressSpace)
      Flags: pointer_flags(flags, tag)
      Literal Flags: pointer_flags(flags, tag)
  qualifier:
    node: DIDerivedType
    tags: [DW_TAG_const_type, DW_TAG_volatile_type, DW_TAG_restrict_type, DW_TAG_atomic_type]
    instruction: DebugTypeQualifier
    operands: {Base Type: type_or_void(baseType), Type Qualifier: tag(tag)}
  typedef:
    node: DIDerivedType
    tags: [DW_TAG_typedef, DW_TAG_template_alias]
    instruction: DebugTypedef
    operands: &typedef
      Name: text(name)
      Base Type: type_or_void(baseType)
      Source: source(file)
      Line: number(line)
      Column: zero
      Parent: scope(scope)
  subrange type:
    node: DISubrangeType
    instruction: DebugTypedef
    operands: *typedef
  pointer to member:
    node: DIDerivedType
    tags: DW_TAG_ptr_to_member_type
    instruction: DebugTypePtrToMember
    operands: {Member Type: type(baseType), Parent: type(extraData)}
  member:
    node: DIDerivedType
    tags: [DW_TAG_member, DW_TAG_variable]
    instruction: DebugTypeMember
    operands:
      Name: text(name)
      Type: type(baseType)
      Source: source(file)
      Line: number(line)
      Column: zero
      Parent: scope(scope)
      Offset: size(offset)
      Size: size(size)
      Flags: member_flags(flags)
      Value: initial_value(extraData)
  inheritance:
    node: DIDerivedType
    tags: DW_TAG_inheritance
    instruction: DebugTypeInheritance
    operands:
      Child: scope(scope)
      Parent: type(baseType)
      Offset: size(offset)
      Size: size(size)
      Flags: flags(flags)
  structure:
    node: DICompositeType
    tags: [DW_TAG_structure_type, DW_TAG_class_type, DW_TAG_union_type]
    instruction: DebugTypeComposite
    operands:
      Name: text(name)
      Tag: tag(tag)
      Source: source(file)
      Line: number(line)
      Column: zero
      Parent: scope(scope)
      Linkage Name: text(identifier)
      Size: size(size)
      Flags: flags(flags)
      Members: members(elements)
  enumeration:
    node: DICompositeType
    tags: DW_TAG_enumeration_type
    instruction: DebugTypeEnum
    operands:
      Name: text(name)
      Underlying Type: type_or_void(baseType)
      Source: source(file)
      Line: number(line)
      Column: zero
      Parent: scope(scope)
      Size: size(size)
      Flags: flags(flags)
      Value, Name, Value, Name, ...: enumerators(elements)
  vector:
    node: DICompositeType
    tags: DW_TAG_array_type
    flag: DIFlagVector
    instruction: DebugTypeVector
    operands: {Base Type: type(baseType), Component Count: lanes(elements)}
  dynamic array:
    node: DICompositeType
    tags: DW_TAG_array_type
    having: [dataLocation, associated, allocated, rank]
    instruction: DebugTypeArrayDynamic
    operands:
      Base Type: type(baseType)
      Data Location: computed(dataLocation)
      Associated: computed(associated)
      Allocated: computed(allocated)
      Rank: bound(rank)
      Component Counts: subranges(elements)
  array:
    node: DICompositeType
    tags: DW_TAG_array_type
    instruction: DebugTypeArray
    operands: {Base Type: type(baseType), Component Counts: subranges(elements)}
  matrix:
    node: DICompositeType
    tags: DW_TAG_array_type
    instruction: DebugTypeMatrix
    operands: {Vector Type: type(baseType), Vector Count: lanes(elements)}
  subrange:
    node: DISubrange
    instruction: DebugTypeSubrange
    operands: &subrange
      Lower Bound: bound(lowerBound)
      Upper Bound: bound(upperBound)
      Count: bound(count)
      Stride: bound(stride)
  generic subrange:
    node: DIGenericSubrange
    instruction: DebugTypeSubrange
    operands: *subrange
  string:
    node: DIStringType
    instruction: DebugTypeString
    operands:
      Name: text(name)
      Base Type: nothing
      Data Location: expression(stringLocationExpression)
      Size: size(size)
      Length Address: string_length(stringLength, stringLengthExpression)
  function type:
    node: DISubroutineType
    instruction: DebugTypeFunction
    operands:
      Flags: flags(flags)
      Return Type: first_type(types)
      Parameter Types: further_types(types)
      Paramter Types: further_types(types)

  # Templates
  class template:
    node: DICompositeType
    having: templateParams
    attached: true
    instruction: DebugTypeTemplate
    operands: &template {Target: itself, Parameters: template_parameters(templateParams)}
  function template:
    node: DISubprogram
    having: templateParams
    attached: true
    instruction: DebugTypeTemplate
    operands: *template
  template template parameter:
    node: DITemplateValueParameter
    tags: DW_TAG_GNU_template_template_param
    instruction: DebugTypeTemplateTemplateParameter
    operands: {Name: text(name), Template Name: template_name(value), Source: source, Line: zero, Column: zero}
  parameter pack:
    node: DITemplateValueParameter
    tags: DW_TAG_GNU_template_parameter_pack
    instruction: DebugTypeTemplateParameterPack
    operands:
      Name: text(name)
      Source: source
      Line: zero
      Column: zero
      Template Parameters: template_parameters(value)
  value parameter:
    node: DITemplateValueParameter
    given: Value
    instruction: DebugTypeTemplateParameter
    operands:
      Name: text(name)
      Actual Type: type_or_void(type)
      Value: constant(value)
      Source: source
      Line: zero
      Column: zero
  type parameter:
    node: DITemplateTypeParameter
    instruction: DebugTypeTemplateParameter
    operands:
      Name: text(name)
      Actual Type: type_or_void(type)
      Value: nothing
      Source: source
      Line: zero
      Column: zero

  # Functions and scopes
  function:
    node: DISubprogram
    flag: DISPFlagDefinition
    instruction: DebugFunction
    operands:
      Name: text(name)
      Type: function_type(type)
      Source: source(file)
      Line: number(line)
      Column: zero
      Parent: function_scope(scope, unit)
      Linkage Name: text(linkageName)
      Flags: flags(flags, spFlags)
      Scope Line: number(scopeLine)
      Function: definition
      Declaration: declaration(declaration)
      Target Function Name: optional_text(targetFuncName)
  function declaration:
    node: DISubprogram
    instruction: DebugFunctionDeclaration
    operands:
      Name: text(name)
      Type: function_type(type)
      Source: source(file)
      Line: number(line)
      Column: zero
      Parent: scope(scope)
      Linkage Name: text(linkageName)
      Flags: member_flags(flags, spFlags)
  namespace:
    node: DINamespace
    given: Name
    instruction: DebugLexicalBlock
    operands:
      Source: source
      Line: zero
      Column: zero
      Parent: scope(scope)
      Name: text(name)
      Inline Namespace: boolean(exportSymbols)
  block:
    node: DILexicalBlock
    instruction: DebugLexicalBlock
    operands: {Source: source(file), Line: number(line), Column: number(column), Parent: scope(scope)}
  part of a block:
    node: DILexicalBlockFile
    instruction: DebugLexicalBlockDiscriminator
    operands: {Source: source(file), Discriminator: number(discriminator), Parent: scope(scope)}
  inlined call:
    node: DILocation
    instruction: DebugInlinedAt
    operands: {Line: number(line), Column: number(column), Scope: scope(scope), Inlined: inlined_at(inlinedAt)}
  module:
    node: DIModule
    instruction: DebugModule
    operands: &module
      Name: text(name)
      Source: source(file)
      Line: number(line)
      Parent: scope(scope)
      ConfigurationMacros: text(configMacros)
      IncludePath: text(includePath)
      APINotesFile: text(apinotes)
      IsDeclaration: number(isDecl)
  module of SPV_INTEL_debug_module:
    node: DIModule
    instruction: DebugModuleINTEL
    operands: *module
  import:
    node: DIImportedEntity
    tags: [DW_TAG_imported_module, DW_TAG_imported_declaration]
    instruction: DebugImportedEntity
    operands:
      Name: text(name)
      Tag: tag(tag)
      Unused: zero
      Source: source(file)
      Entity: entity(entity)
      Line: number(line)
      Column: zero
      Parent: scope_or_unit(scope)

  # Variables
  global variable:
    node: DIGlobalVariable
    instruction: DebugGlobalVariable
    operands:
      Name: text(name)
      Type: type(type)
      Source: source(file)
      Line: number(line)
      Column: zero
      Parent: scope_or_unit(scope)
      Linkage Name: text(linkageName)
      Variable: storage
      Flags: flags(isLocal, isDefinition)
      Static Member Declaration: declaration(declaration)
  local variable:
    node: DILocalVariable
    instruction: DebugLocalVariable
    operands:
      Name: text(name)
      Type: type(type)
      Source: source(file)
      Line: number(line)
      Column: zero
      Parent: scope(scope)
      Flags: flags(flags)
      Arg Number: optional_number(arg)

  # Macros
  macro:
    node: DIMacro
    tags: DW_MACINFO_define
    instruction: DebugMacroDef
    operands: {Source: macro_source, Line: number(line), Name: text(name), Value: optional_text(value)}
  end of a macro:
    node: DIMacro
    tags: DW_MACINFO_undef
    instruction: DebugMacroUndef
    operands: {Source: macro_source, Line: number(line), Macro: macro(name)}
