"""Finds types and constants that contain themselves."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.spirv.definitions import Definitions
from mapdb.spirv.module import Instruction
from mapdb.spirv.operands import fields, shape_of


def first_cycle(declarations: list[Instruction], definitions: Definitions) -> Instruction | None:
    """A type or constant on a cycle. One through a variable, or a pointer to a structure, does not count."""
    finished: set[int] = set()
    for root in declarations:
        if root.result in finished:
            continue
        parts = _parts(root, definitions)
        if finished.issuperset(parts):
            finished.add(root.result)
            continue
        open_parts = {root.result: parts}
        path = [root.result]
        while path:
            parts = open_parts[path[-1]]
            if not parts:
                del open_parts[path[-1]]
                finished.add(path.pop())
                continue
            part = parts.pop()
            if part in open_parts:
                return definitions[part]
            if part not in finished:
                open_parts[part] = _parts(definitions[part], definitions)
                path.append(part)
    return None


def _parts(instruction: Instruction, definitions: Definitions) -> list[int]:
    opcode, words = instruction.opcode, instruction.operands
    if opcode == op.Constant:
        return [instruction.type]
    if opcode == op.TypePointer:
        return [] if definitions[words[1]].opcode == op.TypeStruct else [words[1]]
    shape = shape_of(opcode)
    if not shape.declares:
        return []
    parts = words[: shape.ids] if shape.plain else [words[f.start] for f in fields(instruction) if f.is_id]
    return [*parts, instruction.type] if instruction.type else parts
