"""Puts each item after those that it names, as SPIR-V asks, although types and scopes form cycles.

OpenCL.DebugInfo.100 lets a composite type name its members before they are written. In the other sets, a
member that leads back to its own type names a declaration of that type. So an item such as a pointer may be
written twice: an inner copy that members name, and an outer one for everything else.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import Final

from mapdb.generated.debug_values import NODE_FLAGS
from mapdb.translate.debug.items import STRUCTURAL, Item, Operand

_COMPOSITE: Final = "DebugTypeComposite"
_HOLDING_INNER_TYPES: Final = (
    "DebugTypeMember",
    "DebugTypeInheritance",
    "DebugFunction",
    "DebugFunctionDeclaration",
)
_SCOPE_OPERANDS: Final = ("Parent", "Scope", "Child")

# An item, and whether it is the inner copy.
Copy = tuple[Item, bool]
# Writes an item, given the id of each that it names (0 for none) and the id promised to it, and gives its id.
Write = Callable[[Item, list[int], int], int]


class _Frame:
    __slots__ = ("copy", "ids", "references")

    def __init__(self, copy: Copy) -> None:
        self.copy = copy
        self.references = copy[0].references()
        self.ids: list[int] = []


class Ordering:
    def __init__(self, write: Write, new_id: Callable[[], int] | None, unit: Item) -> None:
        """`new_id` is None in a set that allows no forward reference."""
        self._write, self._new_id, self._unit = write, new_id, unit
        self._ids: dict[Copy, int] = {}
        self._promised: dict[Item, int] = {}
        self._postponed: deque[Item] = deque()
        self._declarations: dict[Item, Item] = {}
        self._stack: list[_Frame] = []
        # For each copy on the stack, how many composites were on the stack when it last began.
        self._begun: dict[Copy, int] = {}
        self._composites = 0

    def id_of(self, item: Item) -> int:
        """Writes the item if it is not written yet, and all that it needs."""
        found = self._ids.get((item, False))
        if found is not None and not self._postponed:
            return found
        if found is None:
            self._postponed += [item] if item.owner is None else [item.owner, item]
        while self._postponed:
            first = (self._postponed.popleft(), False)
            if first not in self._ids:
                self._begin(first)
            while self._stack:
                self._advance(self._stack[-1])
        return self._ids[item, False]

    def _begin(self, copy: Copy) -> None:
        self._stack.append(_Frame(copy))
        self._composites += copy[0].name == _COMPOSITE
        self._begun[copy] = self._composites

    def _advance(self, frame: _Frame) -> None:
        item = frame.copy[0]
        if item.follows is not None and not self._is_started((item.follows, False)):
            self._begin((item.follows, False))
            return
        while len(frame.ids) < len(frame.references):
            operand, target = frame.references[len(frame.ids)]
            found = self._resolve(frame.copy, operand, target)
            if found is None:
                return
            frame.ids.append(found)
        self._stack.pop()
        self._composites -= item.name == _COMPOSITE
        self._begun.pop(frame.copy, None)
        self._ids[frame.copy] = self._write(item, frame.ids, self._promised.pop(item, 0))

    def _resolve(self, user: Copy, operand: str, target: Item) -> int | None:
        """The target's id, or None once something has begun that must be written first."""
        inner = user[1] or (user[0].name in _HOLDING_INNER_TYPES and operand in ("Type", "Parent"))
        copy = (target, inner and target.name in STRUCTURAL)
        if copy in self._ids:
            return self._ids[copy]
        if operand == "Members" and self._new_id is not None:
            if target not in self._promised:
                self._promised[target] = self._new_id()
                self._postponed.append(target)
            return self._promised[target]
        if user[1] and target.name == "DebugLocalVariable":
            # An array in a function's own type cannot be as long as a variable of that function says.
            return 0
        if target.owner is not None and not self._is_started((target.owner, False)):
            copy = (target.owner, False)
        elif copy in self._begun and target.name == _COMPOSITE:
            copy = (self._declaration(target), False)
            if copy in self._ids:
                return self._ids[copy]
        elif copy in self._begun and not (target.name in STRUCTURAL and self._begun[copy] < self._composites):
            return self._ids.get((self._unit, False), 0) if operand in _SCOPE_OPERANDS else 0
        self._begin(copy)
        return None

    def _is_started(self, copy: Copy) -> bool:
        return copy in self._ids or copy in self._begun

    def _declaration(self, composite: Item) -> Item:
        if composite not in self._declarations:
            parent = composite.child("Parent")
            if parent is not None and (parent, False) not in self._ids:
                parent = self._declarations.get(parent)
            flags = composite.number("Flags") | NODE_FLAGS["DIFlagFwdDecl"]
            changes: dict[str, Operand] = {
                "Parent": parent or self._unit,
                "Flags": flags,
                "Size": None,
                "Members": None,
            }
            self._declarations[composite] = Item(_COMPOSITE, composite.operands | changes)
        return self._declarations[composite]
