"""A step of a translation, and how a list of them is run."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any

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
                    subject = made
    return subject
