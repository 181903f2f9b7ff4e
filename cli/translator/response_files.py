"""Words of the form `@FILE`, with which a driver passes a command line that is too long for the system."""

from __future__ import annotations

import os
import shlex
from typing import Final

from mapdb.errors import OptionError
from mapdb.files import read_input

_MOST_FILES: Final = 1000


def expanded(words: list[str]) -> list[str]:
    """A file may name further files. As in LLVM's tools, a word that names none stays as it is."""
    done: list[str] = []
    waiting = words[::-1]
    files = 0
    while waiting:
        word = waiting.pop()
        if not (word.startswith("@") and os.path.exists(word[1:])):
            done.append(word)
            continue
        files += 1
        if files > _MOST_FILES:
            raise OptionError(
                f"more than {_MOST_FILES} response files were read; does one name itself?", word
            )
        waiting += _words_in(word[1:])[::-1]
    return done


def _words_in(path: str) -> list[str]:
    text = read_input(path).decode("utf-8-sig", "surrogateescape")
    if "\0" in text:
        raise OptionError("a response file must be text in UTF-8", f"@{path}")
    try:
        return shlex.split(text)
    except ValueError as error:
        raise OptionError(str(error).lower(), f"@{path}") from None
