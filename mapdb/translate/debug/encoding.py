"""Writes items as the instructions of a set."""

from __future__ import annotations

import zlib

from mapdb.generated import op
from mapdb.generated.enums import Capability
from mapdb.llvm.types import VOID
from mapdb.llvm.values import Value
from mapdb.spirv.module import Instruction
from mapdb.translate.debug.constants import constant_id
from mapdb.translate.debug.describing import Describer
from mapdb.translate.debug.items import STRUCTURAL, Id, Item, Operand
from mapdb.translate.debug.notes import DECLARATION_NOTE, Note, described, note_text
from mapdb.translate.debug.ordering import Ordering
from mapdb.translate.debug.sources import LONGEST_TEXT, pieces_of
from mapdb.translate.debug.stand_ins import unknown_count
from mapdb.translate.to_spirv.writer import Writer


class Encoder:
    def __init__(self, writer: Writer, describer: Describer) -> None:
        assert describer.unit is not None
        self.writer, self.sections, self.describer = writer, writer.sections, describer
        self.format = describer.format
        # What stands outside functions. It follows every type, constant and variable.
        self.declarations: list[Instruction] = []
        self._sets: dict[str, int] = {}
        self._void = writer.types.id_of(VOID)
        self._equal: dict[tuple[object, ...], int] = {}
        self._stand_ins: list[tuple[int, Item]] = []
        self._none_id = 0
        new_id = None if self.format.non_semantic else self.sections.new_id
        self.ordering = Ordering(self._write, new_id, describer.unit)
        self.ordering.id_of(describer.unit)
        self._none()

    def _none(self) -> int:
        self._none_id = self._none_id or self._declare(self._instruction("DebugInfoNone", []))
        return self._none_id

    def in_function(self, item: Item) -> Instruction:
        ids = [self.ordering.id_of(each) for _, each in item.references()]
        instruction = self._instruction(item.name, self._words(item, ids))
        if item.exact is not None:
            self.sections.name(instruction.result, DECLARATION_NOTE)
        return instruction

    def _instruction(self, name: str, words: list[int], result: int = 0) -> Instruction:
        set_name, layout = self.format.set_of(name), self.format.layout(name)
        assert layout is not None
        if set_name not in self._sets:
            self._sets[set_name] = self.sections.import_set(set_name)
        operands = [self._sets[set_name], layout[0], *words]
        return Instruction(op.ExtInst, self._void, result or self.sections.new_id(), operands)

    def _declare(self, instruction: Instruction) -> int:
        self.declarations.append(instruction)
        return instruction.result

    def _write(self, item: Item, ids: list[int], promised: int) -> int:
        words = self._words(item, ids)
        is_shared = item.name in STRUCTURAL or item.name == "DebugSource"
        key = (item if item.exact else item.name, *words) if is_shared else (item,)
        if key not in self._equal:
            self._equal[key] = self._declare(self._instruction(item.name, words, promised))
            self._complete(item, self._equal[key])
        return self._equal[key]

    def _complete(self, item: Item, result: int) -> None:
        if item.exact is not None:
            self._stand_ins.append((result, item))
        if item.name == "DebugSource" and self.format.non_semantic:
            for piece in pieces_of(item.text("Text"))[1:]:
                self._declare(self._instruction("DebugSourceContinued", [self.sections.string(piece)]))
        elif item.name == "DebugModuleINTEL":
            self.sections.capabilities.append(
                Instruction(op.Capability, 0, 0, [Capability.DebugInfoModuleINTEL])
            )

    def _words(self, item: Item, ids: list[int]) -> list[int]:
        """`ids` are those of the items that it names, in the order of its operands."""
        users = [name for name, _ in item.references()]
        layout = self.format.layout(item.name)
        assert layout is not None
        words: list[int] = []
        # The place and the name of each operand that is not there.
        gaps: list[tuple[int, str]] = []
        # Optional operands are written only as far as the last that is there.
        needed = 0
        for name, is_literal, quantifier in layout[1]:
            operand = item.operands.get(name)
            if operand is None and (quantifier == "*" or name.startswith("Checksum")):
                continue
            at = -1
            for each in operand if isinstance(operand, list) else [operand]:
                if isinstance(each, Item):
                    at = users.index(name) if at < 0 else at + 1
                word = (ids[at] or None) if isinstance(each, Item) else self._word(each, is_literal)
                if word is None:
                    gaps.append((len(words), name))
                words.append(word or 0)
                if word is not None or quantifier != "?":
                    needed = len(words)
        for place, name in gaps:
            if place < needed:
                words[place] = self._missing(name)
        return words[:needed]

    def _word(self, operand: Operand, is_literal: bool) -> int | None:
        if isinstance(operand, int):
            return operand if is_literal else self.writer.types.word(operand)
        if isinstance(operand, str):
            return self.sections.string(pieces_of(operand)[0])
        if isinstance(operand, Value):
            return constant_id(self.writer, operand) or None
        return operand.number if isinstance(operand, Id) else None

    def _missing(self, operand: str) -> int:
        if operand == "Return Type":
            return self._void
        if operand == "Component Counts" and not self.format.exact:
            return constant_id(self.writer, unknown_count(self.format))
        return self._none()

    def finish(self) -> None:
        self._write_notes()
        self.sections.values += self.declarations

    def _write_notes(self) -> None:
        notes: dict[int, Note] = {}

        def label(item: Item) -> int:
            number = self.ordering.id_of(item)
            notes.setdefault(number, {})
            return number

        # Writing what one note names may add more stand-ins to the list.
        for number, item in self._stand_ins:
            notes[number] = described(item, label)
        texts = "".join(self.sections.string_ids).encode("utf-8", "surrogateescape")
        origin = f"{zlib.crc32(texts, self.sections.bound):08x}"
        for number, note in notes.items():
            head = {"module": origin, "id": number}
            text = note_text(head | note)
            if len(text) > LONGEST_TEXT:
                self.describer.lose("names or source text of more than 256 KiB")
                text = note_text(head)
            self.sections.name(number, text)
