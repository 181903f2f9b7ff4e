"""LLVM's binary form. Its numbers and layouts are in `data/bitcode/`."""

from mapdb.llvm.bitcode.through_llvm import assemble, disassemble, is_bitcode, reprint, verify

__all__ = ["assemble", "disassemble", "is_bitcode", "reprint", "verify"]
