"""What each function uses, itself or through its calls."""

from __future__ import annotations

from typing import Final

from mapdb.translate.to_spirv.declarations import Declaration

_IMPORTS: Final = 1
_MULTIPLIES: Final = 2
_ADDS: Final = 4
_FEW: Final = 32


class Reach:
    """One mask for each function, of the facts above."""

    __slots__ = ("masks",)

    def __init__(self, functions: list[Declaration]) -> None:
        self.masks = {function.id: _own_mask(function) for function in functions}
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


class VariableUses:
    """Which of some global variables each kernel uses. `initialisers` gives those that each one names."""

    __slots__ = ("few", "functions", "initialisers", "own")

    def __init__(self, functions: list[Declaration], initialisers: dict[int, set[int]]) -> None:
        self.functions = {function.id: function for function in functions}
        self.initialisers = initialisers
        self.own = {function.id: initialisers.keys() & function.variables for function in functions}
        # All the variables that a function reaches, where they are few. Keeping them all would be quadratic.
        self.few: dict[int, set[int]] = {}
        for function in _callees_first(functions):
            self._note_if_few(function)

    def _note_if_few(self, function: Declaration) -> None:
        variables = set(self.own[function.id])
        for callee in function.callees:
            if callee not in self.few:
                return
            variables |= self.few[callee]
        if len(variables) <= _FEW:
            self.few[function.id] = variables

    def of(self, kernel: int) -> list[int]:
        pending: list[int] = []
        functions, seen = [kernel], {kernel}
        while functions:
            function = functions.pop()
            pending += self.few.get(function, self.own[function])
            if function not in self.few:
                callees = self.functions[function].callees
                functions += [callee for callee in callees if callee not in seen]
                seen.update(callees)
        variables: set[int] = set()
        while pending:
            variable = pending.pop()
            if variable not in variables:
                variables.add(variable)
                pending += self.initialisers[variable]
        return sorted(variables)


def _own_mask(function: Declaration) -> int:
    mask = 0 if function.function.blocks else _IMPORTS
    mask |= (_MULTIPLIES if function.multiplies else 0) | (_ADDS if function.adds else 0)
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
