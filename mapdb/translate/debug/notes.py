"""A note says what a stand-in stands for. It is the stand-in's OpName, which other consumers pass over.

    mapdb.debug {"module":"5d41402a","id":57,"is":"DebugTypedef","has":{"Name":"float4","Source":{"id":9}}}

"has" holds the operands that differ from the stand-in's. An instruction that a note refers to has a note too,
with only its "id". These ids, and "module", stay as they are when a tool renumbers or links modules.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from mapdb.llvm.module import Global, Module
from mapdb.llvm.types import BFLOAT, DOUBLE, FLOAT, HALF, I32, PointerType, integer, pointer_to
from mapdb.llvm.values import ConstantFloat, ConstantInt, ConstantNull, Undefined, Value
from mapdb.translate.debug.items import Item, Operand, without_casts

PREFIX: Final = "mapdb.debug "
# The whole note of a DebugValue that reads the memory which a DebugDeclare would name.
DECLARATION_NOTE: Final = PREFIX + "DebugDeclare"
# A note spells these out, since a set may have no instruction for them.
_SPELT_OUT: Final = frozenset(
    {
        *("DebugExpression", "DebugOperation", "DebugTypeSubrange", "DebugTypeTemplateParameter"),
        *("DebugTypeTemplateParameterPack", "DebugTypeTemplateTemplateParameter"),
    }
)
_FLOATS: Final = {type.keyword: type for type in (HALF, BFLOAT, FLOAT, DOUBLE)}
_WIDEST_INTEGER: Final = 128

Note = dict[str, Any]


def note_text(note: Note) -> str:
    import json

    return PREFIX + json.dumps(note, separators=(",", ":"))


def described(stand_in: Item, id_of: Callable[[Item], int]) -> Note:
    """What a note says of the instruction that is stood for."""
    exact = stand_in.exact
    assert exact is not None
    differing = {
        name: each for name, each in exact.operands.items() if each is not stand_in.operands.get(name)
    }
    return {"is": exact.name, "has": {name: _written(each, id_of) for name, each in differing.items()}}


def _written(operand: Operand, id_of: Callable[[Item], int]) -> object:
    if isinstance(operand, list):
        return [_written(each, id_of) for each in operand]
    if isinstance(operand, Item):
        exact = operand.exact or operand
        if exact.name not in _SPELT_OUT:
            return {"id": id_of(operand)}
        has = {name: _written(each, id_of) for name, each in exact.operands.items() if each is not None}
        return {"is": exact.name, "has": has}
    return _constant(operand) if isinstance(operand, Value) else operand


def _constant(value: Value) -> object:
    value = without_casts(value)
    if isinstance(value, ConstantInt) and value.width <= _WIDEST_INTEGER:
        return {"integer": value.width, "bits": value.value}
    if isinstance(value, ConstantFloat):
        return {"float": value.type.keyword, "bits": value.bits}
    if isinstance(value, ConstantNull) and isinstance(value.type, PointerType):
        return {"null": value.type.space}
    return {"global": value.name if isinstance(value, Global) else ""}


def restore_from_notes(items: dict[int, Item], names: dict[int, str], module: Module) -> bool:
    """Makes each stand-in what it stands for. Says whether all the notes could be read."""
    notes: list[tuple[Item, Note]] = []
    labelled: dict[tuple[str, int], Item] = {}
    understood = True
    for number, item in items.items():
        if names.get(number, "").startswith(PREFIX):
            import json

            try:
                note = json.loads(names[number].removeprefix(PREFIX))
                labelled[note["module"], note["id"]] = item
                notes.append((item, note))
            except (ValueError, KeyError, TypeError, RecursionError):
                understood = False
    for item, note in notes:
        if "is" in note:
            try:
                exact = _Reader(note["module"], labelled, module).item(note)
                item.name, item.operands = exact.name, item.operands | exact.operands
            except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
                understood = False
    return understood


class _Reader:
    def __init__(self, origin: str, labelled: dict[tuple[str, int], Item], module: Module) -> None:
        self.origin = origin
        self.labelled = labelled
        self.module = module

    def item(self, note: Note) -> Item:
        return Item(str(note["is"]), {name: self._operand(each) for name, each in note["has"].items()})

    def _operand(self, written: Any) -> Operand:
        if written is None or isinstance(written, str):
            return written
        if isinstance(written, int):
            return written % (1 << 32)
        if isinstance(written, list):
            return [self._operand(each) for each in written]
        if "is" in written:
            return self.item(written)
        if "id" in written:
            return self.labelled[self.origin, written["id"]]
        if "global" in written:
            return self.module.symbols.get(written["global"]) or Undefined(I32)
        if "null" in written:
            return ConstantNull(pointer_to(None, int(written["null"]) % (1 << 24)))
        if "float" in written:
            type = _FLOATS[written["float"]]
            return ConstantFloat(type, int(written["bits"]) % (1 << type.width))
        if not 0 < written["integer"] <= _WIDEST_INTEGER:
            raise ValueError(written)
        return ConstantInt(integer(int(written["integer"])), int(written["bits"]))
