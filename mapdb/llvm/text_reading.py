"""Reads text of any dialect, the user's or what LLVM prints of bitcode, into a verified module."""

from __future__ import annotations

import re
from typing import Final

from mapdb import limits
from mapdb.errors import InputError
from mapdb.llvm import bitcode
from mapdb.llvm.module import Module
from mapdb.llvm.parsing.module_parser import ModuleParser

_SPIRV_MAGICS: Final = (b"\x03\x02\x23\x07", b"\x07\x23\x02\x03")
# A star outside strings and comments.
_TYPED_POINTER: Final = r'(?s)(?:[^";*/]++|"[^"]*+"|;[^\n]*+|/\*.*?\*/)*+\*'
_SPIRV_TEXT: Final = r"\A\s*119734787\s|(?m:^[ \t]*OpCapability\s)"
_SOURCE_CODE: Final = (
    r"(?m)^[ \t]*(?:# *(?:include|define|pragma|if|version)|//|(?:__)?kernel\s|typedef\s|void\s)"
)
_IS_SPIRV: Final = "this is SPIR-V, not LLVM IR; to translate it to LLVM IR, pass -r"
_LEFT_BEHIND: Final = ("llvm.lifetime.start.i64", "llvm.lifetime.end.i64")
# How LLVM refuses the constant expressions of its earlier versions.
_OUTDATED: Final = "constexprs are no longer supported"


def read_through_llvm(data: bytes, llvm_bin: str | None) -> Module:
    """For bitcode."""
    return _parse_printed(bitcode.disassemble(data, llvm_bin), llvm_bin)


def read_text(data: bytes | str, llvm_bin: str | None) -> Module:
    text = decode_text(data)
    if not has_typed_pointers(text) and not _has_type_aliases(text):
        try:
            return _parse_printed(bitcode.reprint(text, llvm_bin), llvm_bin)
        except InputError as error:
            if _OUTDATED not in error.cause:
                raise _explained(error, text) from None
    # LLVM would forget the pointees, spell out the aliases, or cannot read the text at all.
    return _upgraded(parse_as_written(text, llvm_bin).module)


def parse_as_written(text: str, llvm_bin: str | None = None) -> ModuleParser:
    """Verifies and parses text without having LLVM print it first."""
    verify_written(text, llvm_bin)
    parser = ModuleParser(has_typed_pointers(text))
    parser.parse_written(text)
    return parser


def verify_written(text: str, llvm_bin: str | None = None) -> None:
    """For text of any dialect."""
    try:
        bitcode.verify(text, llvm_bin)
    except InputError as error:
        if _OUTDATED not in error.cause:
            raise _explained(error, text) from None
        _verify_outdated(text)


def _verify_outdated(text: str) -> None:
    """Has LLVM verify a copy of the module in which the outdated expressions are instructions."""
    from mapdb.generated.dialects import DEFAULT_DIALECT
    from mapdb.llvm.outdated import move_initializers
    from mapdb.llvm.printer import print_module

    copy = _upgraded(ModuleParser(has_typed_pointers(text)).parse_written(text))
    move_initializers(copy)
    try:
        bitcode.verify(print_module(copy, DEFAULT_DIALECT))
    except InputError as error:
        # The place is one in the copy.
        raise InputError(error.cause) from None


def decode_text(data: bytes | str) -> str:
    """The text of a file that is not bitcode, unless it plainly is no LLVM IR."""
    limits.check_module_size(len(data))
    if isinstance(data, bytes) and data.startswith(_SPIRV_MAGICS):
        raise InputError(_IS_SPIRV)
    text = (
        data.removeprefix("\ufeff") if isinstance(data, str) else data.decode("utf-8-sig", "surrogateescape")
    )
    if not text or text.isspace():
        raise InputError("the input is empty")
    if "\0" in text:
        raise InputError("this is neither LLVM bitcode nor LLVM text in UTF-8")
    return text


def has_typed_pointers(text: str) -> bool:
    return "*" in text and re.match(_TYPED_POINTER, text) is not None


def _has_type_aliases(text: str) -> bool:
    """Arrays with names, which can take exponentially more text without them."""
    return "type" in text and re.search(r"=\s*type\s*\[", text) is not None


def _parse_printed(text: str, llvm_bin: str | None) -> Module:
    if not llvm_bin:
        module = ModuleParser(False).parse_printed(text)
        # LLVM's own upgrade of lifetime markers can leave such declarations behind.
        module.remove({each for each in module.functions if each.name in _LEFT_BEHIND})
        return module
    return _upgraded(ModuleParser(has_typed_pointers(text)).parse_printed(text))


def _upgraded(module: Module) -> Module:
    from mapdb.llvm.upgrading import upgrade

    upgrade(module)
    return module


def _explained(error: InputError, text: str) -> InputError:
    """A better error for pasted text, or for a file of another kind."""
    place = re.match(r"line (\d+)", error.place)
    if place and "\xa0" in "".join(text.split("\n")[int(place[1]) - 1 : int(place[1])]):
        return InputError(f"{error.cause}; the line has a no-break space, so type a plain one", error.place)
    if re.search(r"(?m)^[ \t]*(?:define |declare |target )", text):
        return error
    if re.search(_SPIRV_TEXT, text):
        return InputError(_IS_SPIRV)
    if re.search(_SOURCE_CODE, text):
        return InputError(
            "this looks like source code, not LLVM IR; "
            "compile OpenCL C first, with: clang -c -emit-llvm --target=spir64 FILE.cl"
        )
    return error
