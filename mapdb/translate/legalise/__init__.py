"""Rewrites what LLVM has and SPIR-V lacks into plainer LLVM that computes the same values."""
