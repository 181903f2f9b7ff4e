# How bitcode lays out the nodes of debug information. debug/nodes.yaml has each field's type, and the first
# LLVM that has it. An older LLVM's record stops before the first field that it lacks.
#
# A record starts with a word of bits. The lowest says `distinct`, `version` is set in every record from
# LLVM 14 on, `bits` holds fields of one bit, and `metadata_sizes` says that fields of the type `size` are
# references, not numbers. Then come the `fields`. A string, node or bound is a reference: 0 for none, or else
# its index and one. Any other field is its number. `{field: form}` marks the exceptions:
#
#   index       a reference that is never absent, and so has no one added
#   optional    0 for none, or else the number and one
#   ones_32     the number, or for none 32 bits that are all set; and ones_64 likewise
#   trailing    left out of the record where it is absent
#   width       how many bits a wide number has
#   words       that number, in words of 64 bits, each with its sign in its lowest bit
#   sized_words a word with the count of words in its high half and the width in its low half, then `words`
#   numbers     all the rest of the record
#   references  the same, as references
#   language    the language, or sourceLanguageName with the highest of 64 bits set
#   authentication  the ptrAuth fields, at the bits of pointer_authentication_bit, unless all are 0
#   unused      always 0
format: 2
node_records:
  DILocation:
    code: 7
    fields: [line, column, {scope: index}, inlinedAt, isImplicitCode, atomGroup, atomRank]
  GenericDINode: {code: 12, fields: [tag, {version: unused}, header, {operands: references}]}
  DISubrange: {code: 13, version: 4, fields: [count, lowerBound, upperBound, stride]}
  DIEnumerator: {code: 14, version: 4, bits: {isUnsigned: 2}, fields: [{value: width}, name, {value: words}]}
  DIBasicType:
    code: 15
    metadata_sizes: 2
    fields: [tag, name, size, align, encoding, flags, num_extra_inhabitants, dataSize]
  DIFile: {code: 16, fields: [filename, directory, checksumkind, checksum, {source: trailing}]}
  DIDerivedType:
    code: 17
    metadata_sizes: 2
    fields: [
      tag, name, file, line, scope, baseType, size, align, offset, flags, extraData,
      {dwarfAddressSpace: optional}, annotations, {ptrAuth: authentication}]
  DICompositeType:
    code: 18
    version: 2
    metadata_sizes: 4
    fields: [
      tag, name, file, line, scope, baseType, size, align, offset, flags, elements, runtimeLang, vtableHolder,
      templateParams, identifier, discriminator, dataLocation, associated, allocated, rank, annotations,
      num_extra_inhabitants, specification, {enumKind: ones_32}, bitStride]
  DISubroutineType: {code: 19, version: 2, fields: [flags, types, cc]}
  DICompileUnit:
    code: 20
    fields: [
      {language: language}, file, producer, isOptimized, flags, runtimeVersion, splitDebugFilename, emissionKind,
      enums, retainedTypes, {subprograms: unused}, globals, imports, dwoId, macros, splitDebugInlining,
      debugInfoForProfiling, nameTableKind, rangesBaseAddress, sysroot, sdk, sourceLanguageVersion]
  DISubprogram:
    code: 21
    version: 6
    fields: [
      scope, name, linkageName, file, line, type, scopeLine, containingType, spFlags, virtualIndex, flags, unit,
      templateParams, declaration, retainedNodes, thisAdjustment, thrownTypes, annotations, targetFuncName,
      keyInstructions]
  DILexicalBlock: {code: 22, fields: [scope, file, line, column]}
  DILexicalBlockFile: {code: 23, fields: [scope, file, discriminator]}
  DINamespace: {code: 24, bits: {exportSymbols: 2}, fields: [scope, name]}
  DITemplateTypeParameter: {code: 25, fields: [name, type, defaulted]}
  DITemplateValueParameter: {code: 26, fields: [tag, name, type, defaulted, value]}
  DIGlobalVariable:
    code: 27
    version: 4
    fields: [
      scope, name, linkageName, file, line, type, isLocal, isDefinition, declaration, templateParams, align,
      annotations]
  DILocalVariable: {code: 28, version: 2, fields: [scope, name, file, line, type, arg, flags, align, annotations]}
  DIExpression: {code: 29, version: 6, fields: [{operations: numbers}]}
  DIObjCProperty: {code: 30, fields: [name, file, line, setter, getter, attributes, type]}
  DIImportedEntity: {code: 31, fields: [tag, scope, entity, line, name, file, elements]}
  DIModule: {code: 32, fields: [file, scope, name, configMacros, includePath, apinotes, line, isDecl]}
  DIMacro: {code: 33, fields: [type, line, name, value]}
  DIMacroFile: {code: 34, fields: [type, line, file, nodes]}
  DIGlobalVariableExpression: {code: 37, fields: [var, expr]}
  DILabel: {code: 40, bits: {isArtificial: 2}, fields: [scope, name, file, line, column, {coroSuspendIdx: ones_64}]}
  DIStringType:
    code: 41
    metadata_sizes: 2
    fields: [tag, name, stringLength, stringLengthExpression, stringLocationExpression, size, align, encoding]
  DICommonBlock: {code: 44, fields: [scope, declaration, name, file, line]}
  DIGenericSubrange: {code: 45, fields: [count, lowerBound, upperBound, stride]}
  DIAssignID: {code: 47, fields: []}
  DISubrangeType:
    code: 48
    metadata_sizes: 2
    fields: [name, file, line, scope, size, align, flags, baseType, lowerBound, upperBound, stride, bias]
  DIFixedPointType:
    code: 49
    metadata_sizes: 2
    fields: [
      tag, name, size, align, encoding, flags, kind, factor, {numerator: sized_words}, {denominator: sized_words}]
