"""SPIR-V friendly IR: `__spirv_*` calls and variables, in both directions."""
