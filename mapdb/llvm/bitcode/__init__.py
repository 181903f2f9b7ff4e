"""LLVM's binary form. Its numbers and layouts are in `data/bitcode/`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mapdb.llvm.bitcode.through_llvm import assemble, disassemble, reprint, verify

__all__ = ["assemble", "disassemble", "is_bitcode", "reprint", "verify"]


def is_bitcode(data: bytes) -> bool:
    """Bare, or in a wrapper."""
    return data.startswith((b"BC\xc0\xde", b"\xde\xc0\x17\x0b"))


def __getattr__(name: str) -> object:
    """The others need LLVM, and most translations do not."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from mapdb.llvm.bitcode import through_llvm

    return getattr(through_llvm, name)
