format: 2
spirv_extension: SPV_EXT_shader_atomic_float16_add
about: Atomic addition of halves.
builds_on: SPV_EXT_shader_atomic_float_add
requirements:
- {what: a 16-bit OpAtomicFAddEXT, of: AtomicFAddEXT, when: {result: {width: 16, encoding: IEEE}}, capability: AtomicFloat16AddEXT}
