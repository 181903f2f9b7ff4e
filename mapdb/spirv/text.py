"""llvm-spirv's text form, `.spt`: a line for each instruction, with its word count, name and words.

Capabilities, decorations, linkage types and extended instructions are written by name, strings in quotes,
and everything else as numbers. llvm-spirv escapes only quotes. Here backslashes just before a quote are
doubled too, without which a string could not end in one.
"""

from __future__ import annotations

import re
from typing import Final

from mapdb.errors import InputError, MapdbError
from mapdb.generated import op
from mapdb.generated import text_names as names
from mapdb.spirv import grammar
from mapdb.spirv.checks import check_module
from mapdb.spirv.continuation import continuations, in_pieces, word_count
from mapdb.spirv.module import MAGIC, Instruction, Module, string_at, string_words
from mapdb.spirv.operands import fields, known_entry, shape_of

_TOKEN: Final = re.compile(r'\n|;[^\n]*|"(?:[^"\\]++|\\.)*+"|[^\s;"]+|"', re.DOTALL | re.ASCII)
_START: Final = re.compile(rf"(?:\s|;[^\n]*+)*+{MAGIC}\s")
_UNWRITABLE: Final = re.compile(r"[\0\ud800-\udc7f\udd00-\udfff]")
_NAMED_KINDS: Final = (
    "Capability",
    "Decoration",
    "HostAccessQualifier",
    "InitializationModeQualifier",
    "LinkageType",
)


def decoded(data: bytes | str) -> str:
    return (
        data.removeprefix("\ufeff") if isinstance(data, str) else data.decode("utf-8-sig", "surrogateescape")
    )


def is_text(data: bytes | str) -> bool:
    return _START.match(decoded(data)) is not None


def read_text(data: bytes | str) -> Module:
    """A checked module. A semicolon begins a comment."""
    text = decoded(data)
    if _START.match(text) is None:
        raise InputError(f"this is not SPIR-V text: it does not begin with the magic number {MAGIC}")
    if text.count("\n") == text.count("\r\n"):
        # Saved with CRLF, which has reached strings of several lines too.
        text = text.replace("\r\n", "\n")
    reader = _Reader()
    try:
        reader.read(text)
    except MapdbError as error:
        raise error.within(f"line {reader.line}") from None
    _, version, generator, bound, _ = reader.header
    module = Module(reader.instructions, bound, version, generator)
    _forgive_editing(module)
    check_module(module, reader.lines)
    return module


def _forgive_editing(module: Module) -> None:
    """People who edit the text leave the bound and the interface lists stale, and llvm-spirv lets them."""
    defined = {instruction.result for instruction in module.instructions}
    module.bound = max(module.bound, min(max(defined, default=0) + 1, 0xFFFFFFFF))
    for instruction in module.instructions:
        if instruction.opcode == op.EntryPoint:
            words = instruction.operands
            start = string_at(words, 2)[1]
            words[start:] = [variable for variable in words[start:] if variable in defined]


class _Reader:
    __slots__ = ("capabilities", "header", "instructions", "line", "lines", "sets")

    def __init__(self) -> None:
        self.capabilities: set[int] = set()
        self.header: list[int] = []
        self.instructions: list[Instruction] = []
        self.line = 1
        self.lines: list[int] = []
        self.sets: dict[int, str] = {}

    def read(self, text: str) -> None:
        tokens: list[str] = []
        breaks = 0
        for match in _TOKEN.finditer(text + "\n"):
            token = match.group()
            if token == "\n":
                if tokens:
                    self.statement(tokens)
                    tokens = []
                self.line += breaks + 1
                breaks = 0
            elif token == '"':
                raise InputError("a string has no closing quote")
            elif not token.startswith(";"):
                tokens.append(token)
                breaks += token.count("\n")

    def statement(self, tokens: list[str]) -> None:
        if self.header:
            self.instructions.append(self.instruction(tokens))
            self.lines.append(self.line)
        elif len(tokens) == 5:
            self.header = [_word(token) for token in tokens]
        else:
            raise InputError("the header must be five numbers: magic, version, generator, bound and 0")

    def instruction(self, tokens: list[str]) -> Instruction:
        if len(tokens) < 2 or not tokens[0].isdigit():
            raise InputError("expected a word count, then an instruction's name")
        opcode = _number_of("Op", tokens[1])
        words: list[int] = []
        for token in tokens[2:]:
            if token.startswith('"'):
                words += string_words(_unquoted(token))
            elif token[0].isalpha():
                words.append(self.named_word(opcode, words, token))
            else:
                words.append(_word(token))
        entry = shape_of(opcode).entry
        head = int(entry.has_type) + int(entry.has_result)
        # A count that includes a string is not worth holding against someone who edited the string.
        miscounted = _word(tokens[0]) != len(words) + 1 and not any(t.startswith('"') for t in tokens)
        if miscounted or len(words) < head:
            raise InputError(f"wrong word count: {tokens[1]} says {tokens[0]} and has {len(words) + 1}")
        if opcode == op.ExtInstImport:
            self.sets[words[0]] = string_at(words, 1)[0]
        elif opcode == op.Capability:
            self.capabilities.update(words)
        return Instruction(opcode, words[0] if head == 2 else 0, words[head - 1] if head else 0, words[head:])

    def named_word(self, opcode: int, earlier: list[int], name: str) -> int:
        if opcode == op.ExtInst and len(earlier) == 3:
            instruction_set = self.sets.get(earlier[2], "")
            known = grammar.current().instruction_set(instruction_set)
            if known is not None and known.use != "debug":
                return _number_of(known.name, name)
            if name in names.DEBUG_INSTRUCTIONS and instruction_set in names.DEBUG_SETS:
                return names.DEBUG_INSTRUCTIONS[name]
            raise InputError(f"unknown extended instruction {name[:80]!r}")
        entry = shape_of(opcode).entry
        place = len(earlier) - int(entry.has_type) - int(entry.has_result)
        kinds = [operand.kind for operand in entry.operands]
        if 0 <= place < len(kinds) and kinds[place] in _NAMED_KINDS:
            return self.enumerant(kinds[place], name)
        if "Decoration" in kinds and place > kinds.index("Decoration"):
            decoration = known_entry(grammar.kind("Decoration"), earlier[kinds.index("Decoration")])
            for operand in decoration.operands:
                if operand.kind in _NAMED_KINDS:
                    return _number_of(operand.kind, name)
        return _word(name)

    def enumerant(self, kind: str, name: str) -> int:
        """Where two are written alike, the module's capabilities tell which is meant."""
        number = _number_of(kind, name)
        for other in grammar.kind(kind).having("written_as") if kind == "Decoration" else []:
            if other.written_as == name and not self.capabilities.isdisjoint(other.capabilities):
                return other.number
        return number


def _word(token: str) -> int:
    digits = token.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 10 and int(digits) < 1 << 32):
        raise InputError(f"expected a 32-bit number, not {token[:80]!r}")
    return int(token) & 0xFFFFFFFF


def _number_of(kind: str, name: str) -> int:
    number = grammar.kind(kind).numbers.get(name, -1)
    if number < 0:
        raise InputError(f"unknown {'instruction' if kind == 'Op' else kind} {name[:80]!r}")
    return number


def _unquoted(token: str) -> str:
    if _UNWRITABLE.search(token):
        raise InputError("a string holds a zero byte, or a character that UTF-8 lacks")
    pieces = token[1:].split('"')[:-1]
    bare = [piece.rstrip("\\") for piece in pieces]
    return '"'.join([b + "\\" * ((len(p) - len(b)) // 2) for p, b in zip(pieces, bare, strict=True)])


def _quoted(text: str) -> str:
    pieces = [piece + piece[len(piece.rstrip("\\")) :] for piece in text.split('"')]
    return '"' + '\\"'.join(pieces) + '"'


def write_text(module: Module) -> str:
    """The text, with llvm-spirv's trailing spaces and blank lines, which its users' tests count on."""
    writer = _Writer()
    lines = [f"{MAGIC} {module.version} {module.generator} {module.bound} 0 "]
    previous = op.Nop
    in_functions = False
    # A blank line follows the last piece of a type or constant that could be continued.
    continued_by = {first: rest for first, rest in continuations().items() if first != op.CompositeConstruct}
    continued_by |= {rest: rest for rest in continued_by.values()}
    for instruction in in_pieces(module):
        opcode = instruction.opcode
        if (
            continued_by.get(previous, opcode) != opcode
            or previous == op.FunctionEnd
            or opcode in (op.Label, op.FunctionEnd)
        ):
            lines.append("")
        if opcode == op.Function and not in_functions:
            lines += ["", ""]
            in_functions = True
        lines.append(writer.line(instruction))
        previous = opcode
    return "\n".join(lines) + "\n\n"


class _Writer:
    __slots__ = ("numeric", "opcodes", "sets")

    def __init__(self) -> None:
        self.opcodes: dict[int, str] = {}
        # The opcodes whose operands are all written as numbers.
        self.numeric: set[int] = set()
        self.sets: dict[int, str] = {}

    def line(self, instruction: Instruction) -> str:
        opcode = instruction.opcode
        if opcode not in self.opcodes:
            self.opcodes[opcode] = grammar.instructions().written_name(opcode)
            kinds = [operand.kind for operand in shape_of(opcode).entry.operands]
            if not any(kind in _NAMED_KINDS or kind == "LiteralString" for kind in kinds):
                self.numeric.add(opcode)
        parts = [str(word_count(instruction)), self.opcodes[opcode]]
        if instruction.type:
            parts.append(str(instruction.type))
        if instruction.result:
            parts.append(str(instruction.result))
        words = instruction.operands
        operands = [str(word) for word in words] if opcode in self.numeric else _spelled_operands(instruction)
        if opcode == op.ExtInstImport:
            self.sets[instruction.result] = string_at(words, 0)[0]
        elif opcode == op.ExtInst:
            operands[1] = _extended_name(self.sets.get(words[0], ""), words[1])
        return " ".join(parts + operands) + " "


def _extended_name(instruction_set: str, number: int) -> str:
    known = grammar.current().instruction_set(instruction_set)
    if instruction_set in names.DEBUG_SETS:
        return names.DEBUG_INSTRUCTIONS_BACK.get(number, str(number))
    return str(number) if known is None else known.written_name(number)


def _spelled_operands(instruction: Instruction) -> list[str]:
    words = instruction.operands
    if instruction.opcode == op.Name:
        return [str(words[0]), _quoted(string_at(words, 1)[0])]
    spelled: list[str] = []
    for field in fields(instruction):
        if field.kind == "LiteralString":
            spelled.append(_quoted(string_at(words, field.start)[0]))
        elif field.kind in _NAMED_KINDS:
            spelled.append(grammar.kind(field.kind).written_name(words[field.start]))
        else:
            spelled += [str(word) for word in words[field.start : field.end]]
    return spelled
