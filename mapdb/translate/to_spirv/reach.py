"""What each function uses, itself or through its calls."""

from __future__ import annotations

from typing import Final

from mapdb.translate.to_spirv.declarations import Declaration

_IMPORTS: Final = 1
_MULTIPLIES: Final = 2
_ADDS: Final = 4
_FIRST_VARIABLE: Final = 3


class Reach:
    """One mask for each function: the three facts above, and then a bit for each variable that is used."""

    __slots__ = ("initialisers", "masks", "variables")

    def __init__(self, functions: list[Declaration], initialisers: dict[int, set[int]]) -> None:
        self.initialisers = initialisers
        self.variables = sorted({variable for function in functions for variable in function.variables})
        bits = {variable: bit for bit, variable in enumerate(self.variables, _FIRST_VARIABLE)}
        self.masks = {function.id: _own_mask(function, bits) for function in functions}
        ordered = _callees_first(functions)
        # One round settles a module without recursion.
        while self._spread(ordered):
            pass

    def _spread(self, functions: list[Declaration]) -> bool:
        changed = False
        for function in functions:
            mask = self.masks[function.id]
            for callee in function.callees:
                mask |= self.masks[callee]
            changed = changed or mask != self.masks[function.id]
            self.masks[function.id] = mask
        return changed

    def could_be_contracted(self, kernel: Declaration) -> bool:
        """Whether a driver might find a multiplication and an addition to fuse, which LLVM keeps apart."""
        mask = self.masks[kernel.id]
        return bool(mask & _IMPORTS or (mask & _MULTIPLIES and mask & _ADDS))

    def interface(self, kernel: Declaration) -> list[int]:
        digits = f"{self.masks[kernel.id] >> _FIRST_VARIABLE:b}"
        pending: list[int] = []
        at = digits.find("1")
        while at >= 0:
            pending.append(self.variables[len(digits) - 1 - at])
            at = digits.find("1", at + 1)
        variables: set[int] = set()
        while pending:
            variable = pending.pop()
            if variable not in variables:
                variables.add(variable)
                pending += self.initialisers[variable]
        return sorted(variables)


def _own_mask(function: Declaration, bits: dict[int, int]) -> int:
    mask = 0 if function.function.blocks else _IMPORTS
    mask |= (_MULTIPLIES if function.multiplies else 0) | (_ADDS if function.adds else 0)
    for variable in function.variables:
        mask |= 1 << bits[variable]
    return mask


def _callees_first(functions: list[Declaration]) -> list[Declaration]:
    ordered: dict[int, Declaration] = {}
    begun: set[int] = set()
    pending = functions[::-1]
    while pending:
        function = pending[-1]
        if function.id in begun:
            ordered[function.id] = pending.pop()
        else:
            begun.add(function.id)
            pending += [callee for callee in function.callees.values() if callee.id not in begun]
    return list(ordered.values())
