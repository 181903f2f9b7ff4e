"""Flattens the nested parts of the mapping into the arrays that the C++ header's ranges point into."""

from collections.abc import Iterable
from typing import Any

from mapdb.generate.program_data import Json
from mapdb.generate.writer import c_string

# The type of each array's items. An array may point into itself and into those above it.
ARRAYS = {
    "texts": "const char *",
    "type_lists": "const Type *",
    "arguments": "Argument ",
    "steps": "Step ",
    "slots": "Slot ",
    "instances": "Instance ",
    "needs": "Needs ",
}
NEEDS = ("capabilities", "extensions", "extensions_for_earlier_versions")


class Pools:
    """Each method gives the source of a member of one of the header's records."""

    def __init__(self, types: Iterable[str]) -> None:
        self.type_indices = {spelling: index for index, spelling in enumerate(types)}
        self.rows: dict[str, list[str]] = {name: [] for name in ARRAYS}
        self.starts: dict[tuple[str, tuple[str, ...]], int] = {}

    def _start(self, array: str, rows: tuple[str, ...]) -> str:
        if (array, rows) not in self.starts:
            self.starts[array, rows] = len(self.rows[array])
            self.rows[array] += rows
        return f"detail::{array} + {self.starts[array, rows]}"

    def _range(self, array: str, rows: Iterable[str]) -> str:
        items = tuple(rows)
        return f"{{{self._start(array, items)}, {len(items)}}}" if items else "{}"

    def type(self, spelling: str | None) -> str:
        return "nullptr" if spelling is None else f"types + {self.type_indices[spelling]}"

    def type_list(self, spellings: list[str]) -> str:
        return self._range("type_lists", map(self.type, spellings))

    def needs(self, overload: Json) -> str:
        lists = (self._range("texts", map(c_string, overload[key])) for key in NEEDS)
        return self._start("needs", (f"{{{c_string(overload['spirv_version'])}, {', '.join(lists)}}}",))

    def instances(self, instances: list[Json]) -> str:
        return self._range("instances", map(self._instance, instances))

    def _instance(self, instance: Json) -> str:
        slots = [f"{{{c_string(name)}, {self.type(type)}, 0}}" for name, type in instance["types"].items()]
        slots += [f"{{{c_string(name)}, nullptr, {number}}}" for name, number in instance["numbers"].items()]
        symbols = self._range("texts", map(c_string, instance.get("spv_ir", [])))
        return f"{{{instance['pointer_width'] or 0}, {self._range('slots', slots)}, {symbols}}}"

    def forward(self, program: Json | None) -> str:
        if program is None:
            return "{}"
        parts = self._items(program["only_if"]), self._steps(program["steps"]), c_string(program["result"])
        return f"{{{', '.join(parts)}}}"

    def reverse(self, program: Json | None) -> str:
        if program is None:
            return "{}"
        parts = self._steps(program["match"]), self._steps(program["build"]), c_string(program["result"])
        return f"{{{', '.join(parts)}}}"

    def _steps(self, steps: list[Json]) -> str:
        rows = [
            f"{{{c_string(step['operation'])}, {self._items(step['arguments'])}, {c_string(step['result'])}}}"
            for step in steps
        ]
        return self._range("steps", rows)

    def _items(self, whole: Json | list[Any]) -> str:
        pairs = whole.items() if isinstance(whole, dict) else [("", item) for item in whole]
        return self._range(
            "arguments", [f"{{{c_string(name)}, {self._argument(item)}}}" for name, item in pairs]
        )

    def _argument(self, item: Any) -> str:
        if isinstance(item, int):
            integer = item if abs(item) < 1 << 63 else f"std::int64_t({item % (1 << 64)}u)"
            return f'Argument::Integer, "", {integer}, {float(item)!r}, {{}}'
        if isinstance(item, float):
            return f'Argument::Real, "", 0, {item!r}, {{}}'
        if isinstance(item, dict | list):
            return f'Argument::List, "", 0, 0, {self._items(item)}'
        return f"Argument::Text, {c_string(item)}, 0, 0, {{}}"
