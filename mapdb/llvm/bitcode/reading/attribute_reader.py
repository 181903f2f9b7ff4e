"""Reads attributes, and spells their values as LLVM 22's text does."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.generated import keyword_codes as codes
from mapdb.generated.record_codes import ATTRIBUTE_RECORD
from mapdb.llvm.attributes import upgrade_function_attributes, upgrade_parameter_attributes
from mapdb.llvm.bitcode.reading.bitstream import END_OF_BLOCK, as_bytes, as_text
from mapdb.llvm.bitcode.reading.faults import UnfamiliarBitcodeError, damaged
from mapdb.llvm.bitcode.reading.fields import WORD_BITS, as_signed, keyword, names_in, signed
from mapdb.llvm.bitcode.reading.type_reader import TypeReader
from mapdb.llvm.types import Type
from mapdb.llvm.values import Attributes

if TYPE_CHECKING:
    from mypy_extensions import i64

# Where a group applies. The parameters follow the result.
_RESULT: Final = 0
_FUNCTION: Final = 0xFFFFFFFF
_NO_SECOND_NUMBER: Final = 0xFFFFFFFF
_MEMORY_VERSION_SHIFT: Final = 56
_PLAIN_NUMBERS: Final = ("align", "alignstack", "dereferenceable", "dereferenceable_or_null")


class AttributeList:
    """All the attributes of one function or call."""

    __slots__ = ("function", "parameters", "result")

    def __init__(self) -> None:
        self.function: Attributes | None = None
        self.result: Attributes | None = None
        self.parameters: list[Attributes] = []


class AttributeReader(TypeReader):
    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._groups: dict[int, tuple[int, Attributes]] = {}
        self._lists = [AttributeList()]

    def attribute_list(self, number: i64) -> AttributeList:
        if number >= len(self._lists):
            raise UnfamiliarBitcodeError("attributes that are not there")
        return self._lists[number]

    def own_copy(self, shared: Attributes | None) -> Attributes:
        """Calls share their attributes, but passes may change those of a global."""
        if shared is None:
            return {}
        self.spend(len(shared) // 8)
        return shared.copy()

    def read_attribute_groups(self) -> None:
        while self._at_record("group"):
            number, place = self.take(), self.take()
            found: Attributes = {}
            while self.left:
                self._read_attribute(found)
            upgrade = upgrade_function_attributes if place == _FUNCTION else upgrade_parameter_attributes
            self._groups[number] = (place, upgrade(found))

    def read_attribute_lists(self) -> None:
        while self._at_record("list"):
            made = AttributeList()
            for number in self.rest():
                if number not in self._groups:
                    raise damaged("a list of attributes names a group that is not there")
                self._add_group(made, *self._groups[number])
            self._lists.append(made)

    def _at_record(self, expected: str) -> bool:
        code = self.next_record()
        if code != END_OF_BLOCK and code != ATTRIBUTE_RECORD[expected]:
            raise UnfamiliarBitcodeError("an old record of attributes")
        return code != END_OF_BLOCK

    def _add_group(self, whole: AttributeList, place: int, group: Attributes) -> None:
        if place == _FUNCTION:
            whole.function = group
        elif place == _RESULT:
            whole.result = group
        else:
            self.spend(max(place - len(whole.parameters), 0))
            while len(whole.parameters) < place:
                whole.parameters.append({})
            whole.parameters[place - 1] = group

    def _read_attribute(self, found: Attributes) -> None:
        form = keyword(codes.ATTRIBUTE_FORM_BACK, self.take(), "the form of attribute")
        if form == "string" or form == "string_with_value":
            name = f'"{self._terminated_text()}"'
            found[name] = "" if form == "string" else self._terminated_text()
        else:
            name = keyword(codes.ATTRIBUTE_KIND_BACK, self.take(), "the attribute")
            found[name] = self._value(name, form)

    def _terminated_text(self) -> str:
        characters: list[int] = []
        while character := self.take():
            characters.append(character)
        return as_text(as_bytes(characters))

    def _value(self, name: str, form: str) -> str | Type:
        if form == "flag":
            return ""
        if form == "type":
            return self.take_type()
        if form == "integer":
            return _number_text(name, self.take_wide(), self.llvm)
        if form == "range" and name == "range":
            width: int = self.take()
            return f"i{width} {self._bounds(width)}"
        if form == "range_list" and name == "initializes":
            count: int = self.take()
            width = self.take()
            return ", ".join([f"({self._bounds(width)})" for _ in range(count)])
        raise UnfamiliarBitcodeError(f"the attribute {name} in an unusual form")

    def _bounds(self, width: int) -> str:
        if width > WORD_BITS:
            raise UnfamiliarBitcodeError("a range of very wide integers")
        return f"{as_signed(signed(self.take_wide()), width)}, {as_signed(signed(self.take_wide()), width)}"


def _number_text(name: str, number: int, llvm: int) -> str:
    if name in _PLAIN_NUMBERS:
        return str(number)
    if name == "memory":
        return _memory_text(number, llvm)
    if name == "captures":
        return _captures_text(number >> 4, number & 15)
    if name == "nofpclass":
        return " ".join(_widest_names(codes.FLOAT_CLASS_MASK, number))
    if name == "allockind":
        return f'"{",".join(names_in(codes.ALLOCATION_MASK, number))}"'
    if name == "uwtable":
        return "sync" if number == codes.UNWIND_TABLE["sync"] else ""
    if name == "allocsize":
        first, second = divmod(number, 1 << 32)
        return str(first) if second == _NO_SECOND_NUMBER else f"{first}, {second}"
    raise UnfamiliarBitcodeError(f"the attribute {name} with a number")


def _memory_text(number: int, llvm: int) -> str:
    """Two bits for each place. The first version of the encoding had no place for errno."""
    known_to = max(llvm, codes.MEMORY_PLACE_SINCE["errnomem"]) if number >> _MEMORY_VERSION_SHIFT else 0
    places = [place for place in codes.MEMORY_PLACE if codes.MEMORY_PLACE_SINCE.get(place, 0) <= known_to]
    accesses = {place: codes.MEMORY_ACCESS_BACK[number >> 2 * at & 3] for at, place in enumerate(places)}
    usual = accesses[""]
    others = [f"{place}: {access}" for place, access in accesses.items() if access != usual]
    return ", ".join(others if others and usual == "none" else [usual, *others])


def _captures_text(elsewhere: int, in_result: int) -> str:
    usual, returned = [
        ", ".join(sorted(_widest_names(codes.CAPTURE_MASK, bits))) or "none"
        for bits in (elsewhere, in_result)
    ]
    if returned == usual:
        return usual
    return f"ret: {returned}" if usual == "none" else f"{usual}, ret: {returned}"


def _widest_names(masks: dict[str, int], bits: int) -> list[str]:
    """The names whose bits are all set, less those that a wider one covers."""
    present = {name: mask for name, mask in masks.items() if mask and bits & mask == mask}
    return [
        name
        for name, mask in present.items()
        if not any([wider != mask and wider & mask == mask for wider in present.values()])
    ]
