format: 2
spirv_extension: SPV_EXT_shader_atomic_float_add
about: Atomic addition of floats and doubles.
instructions:
  AtomicFAddEXT: {points_to: {Pointer: {type_of: result}}}
requirements:
- {what: a 32-bit OpAtomicFAddEXT, of: AtomicFAddEXT, when: {result: {width: 32}}, capability: AtomicFloat32AddEXT}
- {what: a 64-bit OpAtomicFAddEXT, of: AtomicFAddEXT, when: {result: {width: 64}}, capability: AtomicFloat64AddEXT}
