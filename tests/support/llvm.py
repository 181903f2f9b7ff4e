"""What the tests of LLVM's text form share."""

import re
from pathlib import Path

from mapdb.generated.dialects import DIALECTS
from mapdb.llvm.bitcode import reprint
from mapdb.llvm.printer import print_module
from support.tools import ROOT, tool

OPAQUE = (ROOT / "tests/llvm/data/opaque.ll").read_text()
TYPED = (ROOT / "tests/llvm/data/typed.ll").read_text()


def printed(module, dialect="llvm22"):
    return print_module(module, DIALECTS[dialect])


def normalised(text):
    """As LLVM prints it, without what the module model leaves out."""
    return re.sub(
        r"(?m)^(; ModuleID|source_filename = \"<|\$).*\n|, comdat(\(.*?\))?| *; preds.*",
        "",
        reprint(text),
    )


def llvm_bin(version):
    return str(Path(tool(f"llvm-as-{version}")).resolve().parent)


def instructions_of(function):
    return [instruction for block in function.blocks for instruction in block.instructions]
