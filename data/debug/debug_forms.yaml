# The ways in which rows.yaml turns fields into an operand, and back. mapdb/translate/debug/forms/ has the code.
format: 2
correspondences:
  forms:
    about: What each form writes.
    keys: text
    values: text
    forward:
      boolean: true or false
      bound: a constant, a variable or an expression
      build_identifier: the number, in 32 decimal digits
      checksum_kind: by the table checksum_kinds
      computed: a variable or an expression
      constant: a constant, or the address of a global
      declaration: the declaration within a class, if there is one
      definition: the function that the node is attached to
      dwarf_version: the module flag "Dwarf Version"
      encoding: by the table encodings
      entity: whatever is imported
      enumerators: a constant and a name for each
      expression: an expression
      first_type: the first of the types
      flags: by the tables node_flags, function_flags and field_flags
      format_version: the version of the instruction set
      function_scope: the enclosing scope, or else the function's own compile unit
      function_type: a function type, which is empty if the node has none
      further_types: the types after the first
      initial_value: the constant of a static member, if it has one
      inlined_at: the call that this one was inlined into, if there is one
      itself: the instruction that describes the node
      lanes: the count of the only subrange
      language: by the table languages
      macro: the last definition of this name
      macro_source: the file that lists the macro
      member_flags: as flags, with the access that the class gives by default
      members: data members, bases and methods
      nothing: DebugInfoNone
      number: the number
      optional_number: the number, unless it is 0
      optional_text: the text, if there is any
      path: the two joined
      pointer_flags: as flags, with the kind of reference by the table reference_flags
      scope: the enclosing scope, or else the compile unit
      scope_or_unit: the same, for a node that can name a compile unit as its scope
      size: a constant of 32 or 64 bits
      source: the file, or one with no name
      storage: the global variable that the node is attached to, or else its value
      storage_class: the storage class of the address space
      string_length: a variable or an expression
      subranges: one for each dimension
      tag: by the tables composite_tags, qualifier_tags and import_tags
      template_name: the name of the template
      template_parameters: one for each parameter
      text: the text
      type: the type
      type_or_void: the type, or DebugInfoNone for void
      zero: "0"
