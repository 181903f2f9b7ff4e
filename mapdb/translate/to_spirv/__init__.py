"""Writes an LLVM module as SPIR-V, once its builtins are lowered and its pointers typed."""
