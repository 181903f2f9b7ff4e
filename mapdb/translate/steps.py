"""A step of a translation, and how a list of them is run."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any

from mapdb.llvm.module import Module
from mapdb.spirv.grammar import InUse
from mapdb.translate.options import Options


class Step:
    """Names a function of mapdb.translate, which is imported only when the step runs.

    The function takes what the steps before it have made, and the options.
    It changes that in place and gives None, or it gives what the next step is to take.
    """

    __slots__ = ("name", "when")

    def __init__(self, name: str, when: Callable[[Any, Options], object] | None = None) -> None:
        self.name = name
        self.when = when

    def load(self) -> Callable[[Any, Options], object]:
        module, _, function = self.name.rpartition(".")
        found: Callable[[Any, Options], object] = getattr(
            import_module(f"mapdb.translate.{module}"), function
        )
        return found


def run_steps(steps: list[Step], subject: Any, options: Options) -> Any:
    with InUse(options.grammar):
        for step in steps:
            if step.when is None or step.when(subject, options):
                made = step.load()(subject, options)
                if made is not None:
                    if isinstance(subject, Module):
                        _let_go(subject)
                    subject = made
    _let_go(subject)
    return subject


# Each takes over the modules that a translation is done with.
_keepers: list[list[object]] = []


def keep_modules() -> None:
    """For a process that ends after one translation. Freeing a module takes a tenth as long as that."""
    _keepers.append([])


def _let_go(subject: object) -> None:
    for keeper in _keepers:
        keeper.append(subject)
