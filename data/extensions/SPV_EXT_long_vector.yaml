format: 2
spirv_extension: SPV_EXT_long_vector
about: Vectors of any length.
requirements:
- what: a vector of length {}
  of: TypeVector
  unless: {Component Count: {value: [2, 3, 4, 8, 16]}}
  capability: [LongVectorEXT, VectorAnyINTEL]
