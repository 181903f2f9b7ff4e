format: 2
spirv_extension: SPV_EXT_relaxed_printf_string_address_space
about: A format string outside constant memory.
requirements:
- what: a format string outside constant memory
  of: OpenCL.std.printf
  unless: {format: {storage: UniformConstant}}
  extension: SPV_EXT_relaxed_printf_string_address_space
