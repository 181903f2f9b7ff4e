"""Debug information, both ways. Only a module that has some imports this package.

    LLVM's nodes ◄─ rows ─► items ◄─ layouts ─► SPIR-V's instructions

An item is an instruction with named operands, in no set as yet. `describing` and `restoring` follow the rows
of data/debug/, and `encoding` and `decoding` follow a set's layouts. `to_spirv` and `to_llvm` run it all.
"""
