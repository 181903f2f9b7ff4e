"""Runs a command line, and says how it went."""

from __future__ import annotations

import sys

from mapdb.errors import MapdbError, OptionError
from mapdb.files import refuse_overwriting, write_output
from mapdb.translate.steps import keep_modules

from .flags import Arguments, help_text
from .links import imply_dialect, linked_llvm, llvm_version_line
from .request import Request
from .work import run_one


def run(words: list[str], program: str, path: str = "", ends_process: bool = False) -> int:
    """Gives the exit status: 0, 1 if an input failed, 2 for a wrong command line, or 130 after Ctrl-C.

    `path` is what the program was run as. A process that ends after this call need not free anything.
    """
    try:
        if any(word.startswith("@") for word in words):
            from .response_files import expanded

            words = expanded(words)
        return _run(Arguments(words), program, linked_llvm(path), ends_process)
    except MapdbError as error:
        print(f"{program}: error: {error}", file=sys.stderr)
        return 2 if isinstance(error, OptionError) else 1
    except KeyboardInterrupt:
        return 130


def _run(arguments: Arguments, program: str, llvm: int, ends_process: bool) -> int:
    if arguments.is_on("help"):
        write_output("-", help_text(program))
        return 0
    if arguments.is_on("version"):
        from mapdb.version import version_line

        lines = [version_line(), llvm_version_line(arguments, llvm)] if llvm else [version_line()]
        write_output("-", "\n".join(lines) + "\n")
        return 0
    if not arguments.inputs and sys.stdin and sys.stdin.isatty():
        raise OptionError("there is no input; name a file, or see --help")
    if "o" in arguments.values:
        sources = [*(arguments.inputs or ["-"]), *arguments.every("tables"), *arguments.every("device")]
        refuse_overwriting(sources, arguments.last("o"))
    imply_dialect(arguments, llvm)
    request = Request(arguments)
    if len(request.outputs) > 1 or arguments.last("out-dir"):
        from .batch import run_many

        return run_many(request, program)
    if ends_process:
        keep_modules()
    status, messages = run_one(request, request.outputs[0])
    for message in messages:
        print(f"{program}: {message}", file=sys.stderr)
    return status
