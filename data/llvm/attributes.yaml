# Attributes and linkage of LLVM functions, parameters and variables.
format: 1
correspondences:
  parameter_attributes:
    about: Attributes of parameters and results.
    keys: text
    values: FunctionParameterAttribute
    pairs:
      zeroext: Zext
      signext: Sext
      byval: ByVal
      sret: Sret
      noalias: NoAlias
      nocapture: NoCapture  # LLVM 21 and later spell it captures(none)
      readonly: NoWrite
      readnone: NoReadWrite
  parameter_decorations:
    about: Attributes of pointer parameters that hold a number.
    keys: text
    values: Decoration
    pairs: {align: Alignment, dereferenceable: MaxByteOffset}
  function_controls:
    about: Attributes of functions.
    keys: text
    values: FunctionControl
    pairs: {alwaysinline: Inline, noinline: DontInline, optnone: OptNoneEXT}
  refused_attributes:
    about: String attributes of functions that change what is computed and are not translated, with what they set.
    keys: text
    values: text
    forward: {VCFloatControl: rounding and denormal modes}
  ignored_attributes:
    about: String attributes that a driver would read, and that are left out with a warning.
    keys: text
    members: [correctly-rounded-divide-sqrt-fp-math, denormal-fp-math, denormal-fp-math-f32, denorms-are-zero,
      fpbuiltin-max-error, VCArgumentIOKind, VCFunction, VCMediaBlockIO, VCNamedBarrierCount, VCSIMTCall, VCStackCall]
  default_settings:
    about: Values with which such an attribute asks for nothing, and needs no warning.
    keys: text
    members: ["false", ieee, "ieee,ieee"]
  memory_effects:
    about: The argument of a function's memory(...) attribute.
    keys: text
    values: FunctionControl
    reverse: {none: Const, read: Pure}
  linkages:
    about: The linkage of definitions that other modules can see. A declaration is an Import.
    keys: text
    values: LinkageType
    pairs: {external: Export, linkonce_odr: LinkOnceODR, available_externally: Import}
    reverse: {weak: WeakAMD}
    forward:
      appending: Export
      common: Export
      linkonce: Export
      weak: Export
      weak_odr: Export
