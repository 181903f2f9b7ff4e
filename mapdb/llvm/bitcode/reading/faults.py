"""The two ways in which reading bitcode can end early."""

from mapdb.errors import InputError, MapdbError


class UnfamiliarBitcodeError(MapdbError):
    """The bitcode may be valid, but holds something that only LLVM knows."""


def damaged(what: str) -> InputError:
    return InputError(f"the bitcode is damaged or cut off: {what}")
