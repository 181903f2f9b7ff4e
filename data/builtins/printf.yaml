format: 2
chapter: printf
section: printf
since: CL1.2
builtins:
# A format outside the constant address space needs SPV_EXT_relaxed_printf_string_address_space.
- cl: int printf(const {A} char *format, ...)
  spv: std.printf(format, ...)
  mangled: false
  cases: [{A: constant}, {A: writable, only: forward}]
