format: 2
spirv_extension: SPV_EXT_shader_atomic_float_min_max
about: Atomic minimum and maximum of halves, floats and doubles.
instructions:
  AtomicFMinEXT: {points_to: {Pointer: {type_of: result}}}
  AtomicFMaxEXT: {points_to: {Pointer: {type_of: result}}}
requirements:
- what: a 16-bit atomic minimum or maximum
  of: [AtomicFMinEXT, AtomicFMaxEXT]
  when: {result: {width: 16, encoding: IEEE}}
  capability: AtomicFloat16MinMaxEXT
- what: a 32-bit atomic minimum or maximum
  of: [AtomicFMinEXT, AtomicFMaxEXT]
  when: {result: {width: 32}}
  capability: AtomicFloat32MinMaxEXT
- what: a 64-bit atomic minimum or maximum
  of: [AtomicFMinEXT, AtomicFMaxEXT]
  when: {result: {width: 64}}
  capability: AtomicFloat64MinMaxEXT
