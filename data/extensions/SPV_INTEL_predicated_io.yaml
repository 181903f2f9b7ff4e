format: 2
spirv_extension: SPV_INTEL_predicated_io
about: Loads and stores that happen only if a condition holds.
instructions:
  PredicatedLoadINTEL: {bools: Predicate, points_to: {Pointer: {type_of: result}}}
  PredicatedStoreINTEL: {bools: Predicate, points_to: {Pointer: {type_of: Object}}}
