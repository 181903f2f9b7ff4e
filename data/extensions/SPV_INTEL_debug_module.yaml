format: 2
spirv_extension: SPV_INTEL_debug_module
about: Fortran and clang modules in debug information.
