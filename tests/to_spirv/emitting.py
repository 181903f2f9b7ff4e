"""Translates small LLVM modules, and reads the result with SPIRV-Tools."""

import re

import mapdb
from support import tools

HEADER = 'target triple = "spir64-unknown-unknown"\n'


def binary(llvm, **options):
    return mapdb.to_spirv(HEADER + llvm, **options)


def emitted(llvm, **options):
    """The disassembly of the translation, which spirv-val has accepted, with single spaces."""
    spirv = binary(llvm, **options)
    tools.validate(spirv)
    return "\n".join(" ".join(line.split()) for line in tools.disassemble(spirv).splitlines()) + "\n"


def function(body, parameters="", result="void"):
    ending = "" if result != "void" else "ret void"
    return f"define spir_func {result} @f({parameters}) {{\nentry:\n{body}\n{ending}\n}}\n"


def kernel(body, parameters="", attachments=""):
    return f"define spir_kernel void @k({parameters}) {attachments} {{\nentry:\n{body}\nret void\n}}\n"


def opcodes(text):
    """The opcodes in the bodies of the functions."""
    return re.findall(r"\bOp(\w+)", text[text.index("OpLabel") :])


def lines_with(text, word):
    return [line for line in text.splitlines() if re.search(rf"\b{word}\b", line)]
