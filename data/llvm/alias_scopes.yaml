# The lists of SPV_INTEL_memory_access_aliasing, which mapdb/translate/extensions/alias_scopes.py translates.
format: 1
correspondences:
  alias_operands:
    about: The memory operand that carries a list of alias scopes on a load or a store.
    keys: text
    values: MemoryAccess
    pairs: {alias.scope: AliasScopeINTELMask, noalias: NoAliasINTELMask}
  alias_decorations:
    about: The decoration that carries a list of alias scopes on a call or an atomic instruction.
    keys: text
    values: Decoration
    pairs: {alias.scope: AliasScopeINTEL, noalias: NoAliasINTEL}
