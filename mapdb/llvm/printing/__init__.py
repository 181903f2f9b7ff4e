"""The printer of LLVM text. Each class adds one layer of the grammar to the one before."""
