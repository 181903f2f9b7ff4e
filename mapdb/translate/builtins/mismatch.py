"""How a rule gives up on an instruction."""


class Mismatch(Exception):
    """The rule does not fit this instruction, so the next is tried."""


def require(condition: bool) -> None:
    if not condition:
        raise Mismatch
