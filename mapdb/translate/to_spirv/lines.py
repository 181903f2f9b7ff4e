"""Source lines, from `!dbg` attachments."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.llvm.values import MetadataNode
from mapdb.spirv.module import Instruction
from mapdb.translate.to_spirv.sections import Sections


class Lines:
    __slots__ = ("current", "files", "sections")

    def __init__(self, sections: Sections) -> None:
        self.sections = sections
        self.files: dict[MetadataNode, int] = {}
        # The operands of the OpLine in force, which ends with its block.
        self.current: list[int] | None = None

    def end(self) -> None:
        self.current = None

    def move_to(self, location: MetadataNode | None, code: list[Instruction]) -> None:
        """Makes a DILocation or DISubprogram, or no place at all, hold for what is appended next."""
        place = None if location is None else self._place(location)
        if place != self.current:
            self.current = place
            if code and code[-1].opcode in (op.Line, op.NoLine):
                code.pop()
            code.append(
                Instruction(op.NoLine, 0, 0, []) if place is None else Instruction(op.Line, 0, 0, place)
            )

    def _place(self, location: MetadataNode) -> list[int] | None:
        scope = location.fields.get("scope") if location.kind == "DILocation" else location
        file = scope.fields.get("file") if isinstance(scope, MetadataNode) else None
        if not isinstance(file, MetadataNode):
            return None
        if file not in self.files:
            self.files[file] = self.sections.string(_path(file))
        return [self.files[file], location.number("line"), location.number("column")]


def _path(file: MetadataNode) -> str:
    name = file.text("filename")
    folder = file.text("directory")
    # The path is the compiler's, whatever system this one is.
    absolute = name.startswith(("/", "\\")) or name[1:2] == ":"
    return name if absolute or not folder else f"{folder.removesuffix('/')}/{name}"
