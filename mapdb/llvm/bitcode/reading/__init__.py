"""The reader of bitcode. Each class adds one kind of block to the one before."""
