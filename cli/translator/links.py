"""What it means to be run through a link with one of llvm-spirv's names."""

from __future__ import annotations

import os
from typing import Final

from mapdb.errors import OptionError
from mapdb.generated.dialects import DEFAULT_DIALECT, DIALECTS
from mapdb.translate.settings import dialect_named

from .flags import Arguments

LINK_NAME: Final = "llvm-spirv"
# From this version on, LLVM's first release of each is N.1.0.
_FIRST_MINOR_IS_ONE_SINCE: Final = 18


def linked_llvm(path: str) -> int:
    """N for a program named llvm-spirv-N, the default version for plain llvm-spirv, and otherwise 0."""
    _, found, rest = os.path.basename(path).rpartition(LINK_NAME)
    major = rest.removeprefix("-").partition(".")[0]
    if not found:
        return 0
    return int(major) if major.isdecimal() else DEFAULT_DIALECT.llvm


def dialect_for(llvm: int) -> str:
    """A later LLVM than any dialect's reads the bitcode of the last."""
    name = f"llvm{min(llvm, DEFAULT_DIALECT.llvm)}"
    if name not in DIALECTS:
        oldest = min(dialect.llvm for dialect in DIALECTS.values())
        raise OptionError(f"mapdb writes for LLVM {oldest} and later, not for LLVM {llvm}")
    return name


def _chosen_dialect(arguments: Arguments) -> str:
    return arguments.last("dialect", os.environ.get("MAPDB_DIALECT", ""))


def imply_dialect(arguments: Arguments, llvm: int) -> None:
    """Where none was chosen: that of the link, or the nearest with the pointers that a flag asks for."""
    if _chosen_dialect(arguments) or not arguments.is_on("r"):
        return
    llvm = llvm or DEFAULT_DIALECT.llvm
    if arguments.every("opaque-pointers"):
        last_typed = max(dialect.llvm for dialect in DIALECTS.values() if dialect.typed_pointers)
        llvm = max(llvm, last_typed + 1) if arguments.is_on("opaque-pointers") else last_typed
    arguments.values["dialect"] = [dialect_for(llvm)]


def llvm_version_line(arguments: Arguments, llvm: int) -> str:
    """As LLVM's tools print it, for the build systems that look for it."""
    if _chosen_dialect(arguments):
        llvm = dialect_named(_chosen_dialect(arguments)).llvm
    return f"  LLVM version {llvm}.{int(llvm >= _FIRST_MINOR_IS_ONE_SINCE)}.0"
