"""Numbers the attributes of functions, calls and variables, and writes their tables.

A group is the attributes at one place: the function, its result or a parameter. A list is a set of groups.
"""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated.keyword_codes import ATTRIBUTE_FORM, ATTRIBUTE_KIND
from mapdb.generated.record_codes import ATTRIBUTE_RECORD
from mapdb.llvm.attributes import downgrade_attributes
from mapdb.llvm.bitcode.writing.attribute_values import integer_of, range_list_of, range_of
from mapdb.llvm.bitcode.writing.bitstream import BitWriter, encoded
from mapdb.llvm.bitcode.writing.type_table import TypeTable
from mapdb.llvm.types import Type
from mapdb.llvm.values import Attributes

_FUNCTION_PLACE: Final = 0xFFFF_FFFF
_RESULT_PLACE: Final = 0


class AttributeTable:
    def __init__(self, types: TypeTable, llvm: int) -> None:
        self._types = types
        self._llvm = llvm
        # Ids count from 1, and 0 is none. Groups go by the model's attributes, and by their records.
        self._known_groups: dict[tuple[object, ...], int] = {}
        self._groups: dict[tuple[int, ...], int] = {}
        # Calls share their dicts, so most are known by identity and place. Holding one keeps its id in use.
        self._seen_groups: dict[int, tuple[Attributes, int, int]] = {}
        self._lists: dict[tuple[int, ...], int] = {}

    def list_id(
        self, function: Attributes | None, result: Attributes | None, parameters: list[Attributes] | None
    ) -> int:
        groups: list[int] = []
        if function:
            self._add_group(function, _FUNCTION_PLACE, groups)
        if result:
            self._add_group(result, _RESULT_PLACE, groups)
        if parameters:
            for index, attributes in enumerate(parameters):
                if attributes:
                    self._add_group(attributes, index + 1, groups)
        return self._lists.setdefault(tuple(groups), len(self._lists) + 1) if groups else 0

    def _add_group(self, attributes: Attributes, place: int, groups: list[int]) -> None:
        seen = self._seen_groups.get(id(attributes))
        if seen is not None and seen[1] == place:
            group = seen[2]
        else:
            group = self._group_id(attributes, place)
            self._seen_groups[id(attributes)] = (attributes, place, group)
        if group:
            groups.append(group)

    def _group_id(self, attributes: Attributes, place: int) -> int:
        key = (place, *attributes.items())
        id = self._known_groups.get(key)
        if id is None:
            record = [place]
            for name, value in downgrade_attributes(attributes, self._llvm).items():
                record += self._operands_of(name, value)
            id = self._groups.setdefault(tuple(record), len(self._groups) + 1) if len(record) > 1 else 0
            self._known_groups[key] = id
        return id

    def _operands_of(self, name: str, value: str | Type) -> list[int]:
        try:
            if isinstance(value, Type):
                return [ATTRIBUTE_FORM["type"], ATTRIBUTE_KIND[name], self._types.id_of(value)]
            if name.startswith('"'):
                return _string_operands(name[1:-1], value)
            kind = ATTRIBUTE_KIND[name]
            if not value:
                return [ATTRIBUTE_FORM["flag"], kind]
            if name == "range":
                return [ATTRIBUTE_FORM["range"], kind, *range_of(value)]
            if name == "initializes":
                return [ATTRIBUTE_FORM["range_list"], kind, *range_list_of(value)]
            return [ATTRIBUTE_FORM["integer"], kind, integer_of(name, value, self._llvm)]
        except (KeyError, ValueError):
            spelling = f"{name}({value})" if value and isinstance(value, str) else name
            raise InputError(f"invalid LLVM IR: there is no attribute {spelling}") from None

    def write(self, stream: BitWriter) -> None:
        if not self._lists:
            return
        stream.enter("attribute_groups")
        for group, id in self._groups.items():
            stream.record(ATTRIBUTE_RECORD["group"], [id, *group])
        stream.leave()
        stream.enter("attribute_lists")
        for groups in self._lists:
            stream.record(ATTRIBUTE_RECORD["list"], list(groups))
        stream.leave()


def _string_operands(name: str, value: str) -> list[int]:
    if "\0" in name + value:
        raise InputError("invalid LLVM IR: an attribute holds a zero byte, at which bitcode would end it")
    if value:
        return [ATTRIBUTE_FORM["string_with_value"], *encoded(name), 0, *encoded(value), 0]
    return [ATTRIBUTE_FORM["string"], *encoded(name), 0]
