"""The LLVM module model, with its text and bitcode forms."""
