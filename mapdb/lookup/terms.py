"""Finds the term in what someone has typed, or pasted from a linker's message or from LLVM IR."""

import re

_SYMBOL = re.compile(r"(?<![\w*])_Z[\w*?\[\]]+")
_QUOTED = re.compile("(?<!\\w)[`'\"\u2018\u201c]([^`'\"\u2019\u201d]+)['`\"\u2019\u201d]")
# As c++filt, lld and llvm-cxxfilt spell a vector and an address space.
_VECTOR = re.compile(r"(unsigned )?(\w+) (?:__vector\((\d+)\)|vector\[(\d+)\])")
_ADDRESS_SPACE = re.compile(r"([\w ]+?) AS([0-4])\b")
_SPACES = ("private", "global", "constant", "local", "generic")


def term_in(text: str) -> str:
    if symbol := _SYMBOL.search(text):
        return symbol[0]
    quoted = _QUOTED.search(text)
    term = (quoted[1] if quoted else text.rpartition("undefined symbol:")[2]).strip().removeprefix("@")
    term = _VECTOR.sub(lambda found: f"{'u' if found[1] else ''}{found[2]}{found[3] or found[4]}", term)
    return _ADDRESS_SPACE.sub(lambda found: f" {_SPACES[int(found[2])]} {found[1]}", term)


def words_in(text: str) -> list[str]:
    return [word.removeprefix("__") if word != "__bf16" else word for word in re.findall(r"\w+", text)]
