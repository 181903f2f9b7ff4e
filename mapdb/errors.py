"""The exceptions that mapdb raises."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Self


class MapdbError(Exception):
    """The base of every error that mapdb raises on purpose."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place

    def within(self, place: str) -> Self:
        """Adds an enclosing place, such as the function around an instruction or the file around a line."""
        self.place = f"{place}: {self.place}" if self.place else place
        return self

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


class InputError(MapdbError):
    """The input is broken, or is not the kind of file that was asked for."""


class UnsupportedError(MapdbError):
    """The input is valid, but cannot be translated faithfully with these options."""


class LimitError(InputError):
    """The input is past one of the limits in `mapdb.limits`."""


class OptionError(MapdbError):
    """An option has a value that mapdb does not know."""


class TableError(MapdbError):
    """The tables have faults. `faults` holds one message for each, led by its file and line."""

    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(cause, place)
        self.faults = str(self).splitlines()


class DatabaseError(MapdbError):
    """A saved database cannot be opened."""
