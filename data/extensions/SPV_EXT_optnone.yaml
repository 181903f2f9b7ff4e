format: 2
spirv_extension: SPV_EXT_optnone
about: The `optnone` attribute of a function.
bindings:
# clang gives it to every function at -O0.
- {function_attribute: optnone, spv: FunctionControl.OptNoneEXT, quiet: true}
