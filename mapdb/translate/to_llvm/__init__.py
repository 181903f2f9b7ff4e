"""Converts a SPIR-V module to an LLVM module. `converter.convert_module` is the way in."""
