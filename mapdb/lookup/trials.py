"""Learns what an overload comes back as by translating a call of it, so no answer can differ from that."""

import re
from collections import defaultdict
from collections.abc import Sequence
from sqlite3 import Row

from mapdb.errors import MapdbError, UnsupportedError
from mapdb.llvm.instructions import Call
from mapdb.llvm.module import Function
from mapdb.lookup.calls import Caller, calling_module, example_name
from mapdb.lookup.records import Example, Reverse
from mapdb.lookup.store import Store, split
from mapdb.mangling.demangle import demangle
from mapdb.spirv.binary import write_binary
from mapdb.spirv.grammar import InUse
from mapdb.spirv.module import Module
from mapdb.translate import pipeline, settings
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.names import plain_name

OPENCL_TARGETS = ("CL1.2", "CL2.0")
TARGETS = (*OPENCL_TARGETS, "SPV-IR")
_SIGN = re.compile(r"(?<![a-z])u(?=char|short|int|long)")
_LANES = re.compile(r"(?<=[a-z])(?:[2348]|16)(?![0-9a-zA-Z])")
# The symbols that a function calls, and its other instructions.
Body = tuple[tuple[str, ...], tuple[str, ...]]
# By the id of an overload: its body in each target, or why it is refused.
Outcomes = dict[int, list[Body] | MapdbError]


def signature_of(overload: Row) -> str:
    result = overload["result"]
    return f"{result}{'' if result.endswith('*') else ' '}{overload['name']}({overload['parameters']})"


class Trials:
    def __init__(self, store: Store, tables: Sequence[str]) -> None:
        self.store = store
        self.template = Options()
        settings.use_tables(self.template, list(tables))
        self.callers: dict[int, Caller] = {}
        self.tried: dict[int, dict[str, Body]] = {}

    def try_together(self, overloads: Sequence[Row]) -> None:
        """Spares `reverse` a module for each."""
        for id, bodies in self._in_batches(overloads, TARGETS).items():
            if not isinstance(bodies, MapdbError):
                self.tried[id] = dict(zip(TARGETS, bodies, strict=True))

    def reverse(self, overload: Row) -> tuple[Reverse, ...]:
        signature, tried = signature_of(overload), self.tried.get(overload["id"])
        binary = b"" if tried else self._binary([overload])
        found = []
        for target in TARGETS:
            try:
                symbols, instructions = tried[target] if tried else self._back(binary, target, 1)[0]
                found.append(
                    Reverse(target, signature, tuple(dict.fromkeys(map(plain_name, symbols))), instructions)
                )
            except MapdbError as error:
                found.append(Reverse(target, signature, (), (), error.cause))
        return tuple(found)

    def returns(self, overloads: Sequence[Row]) -> dict[int, list[str]]:
        """By id, what each comes back as in each of `OPENCL_TARGETS`.

        Overloads that differ only in signs, which SPIR-V drops, or in their lanes share a trial.
        """
        families: defaultdict[tuple[object, ...], list[Row]] = defaultdict(list)
        for row in sorted(overloads, key=lambda row: -int(_lanes(row) or 0)):
            signless = _SIGN.sub("", signature_of(row))
            shape = _LANES.sub("n", signless) if _lanes(row) else signless
            families[row["rule_id"], row["pointer_width"], shape].append(row)
        tried = self._in_batches([first for first, *_ in families.values()], OPENCL_TARGETS)
        found = {}
        for family in families.values():
            bodies = tried[family[0]["id"]]
            if isinstance(bodies, MapdbError):
                texts = [f"refused: {bodies.cause}"] * len(OPENCL_TARGETS)
            else:
                texts = list(map(_described, bodies))
            for row in family:
                found[row["id"]] = [_with_lanes(text, _lanes(family[0]), _lanes(row)) for text in texts]
        return found

    def _in_batches(self, overloads: Sequence[Row], targets: Sequence[str]) -> Outcomes:
        batches: defaultdict[tuple[object, ...], list[Row]] = defaultdict(list)
        for row in overloads:
            batches[row["file"], row["pointer_width"], row["spirv_version"], row["extensions"]].append(row)
        return {id: each for batch in batches.values() for id, each in self._batch(batch, targets).items()}

    def _batch(self, batch: list[Row], targets: Sequence[str]) -> Outcomes:
        try:
            binary = self._binary(batch)
            bodies = [self._back(binary, target, len(batch)) for target in targets]
        except MapdbError as error:
            if len(batch) == 1:
                return {batch[0]["id"]: error}
            return self._batch(batch[::2], targets) | self._batch(batch[1::2], targets)
        return {row["id"]: [each[index] for each in bodies] for index, row in enumerate(batch)}

    def example(self, overload: Row) -> Example:
        from mapdb.spirv.text import write_text

        with InUse(self.template.grammar):
            spirv = write_text(self._forward([overload]))
        return Example(signature_of(overload), self.calls([overload]), spirv)

    def calls(self, overloads: Sequence[Row]) -> str:
        for rule_id in {row["rule_id"] for row in overloads} - self.callers.keys():
            self.callers[rule_id] = Caller(self.store, rule_id)
        return calling_module(overloads, self.callers)

    def _forward(self, overloads: Sequence[Row]) -> Module:
        version, extensions = overloads[0]["spirv_version"], split(overloads[0]["extensions"])
        return least_translation(self.calls(overloads), self.template, version, extensions)

    def _binary(self, overloads: Sequence[Row]) -> bytes:
        with InUse(self.template.grammar):
            return write_binary(self._forward(overloads))

    def _back(self, binary: bytes, target: str, count: int) -> list[Body]:
        options = self.template.copy()
        options.target_env = target
        functions = {each.name: each for each in pipeline.spirv_to_module(binary, options).functions}
        return [_body_of(functions[example_name(index)]) for index in range(count)]


def _lanes(overload: Row) -> str:
    """The length that all its vectors have, or ""."""
    lengths = set(_LANES.findall(signature_of(overload)))
    return lengths.pop() if len(lengths) == 1 else ""


def _with_lanes(text: str, old: str, new: str) -> str:
    return _LANES.sub(lambda found: new if found[0] == old else found[0], text)


def _body_of(function: Function) -> Body:
    instructions = [each for block in function.blocks for each in block.instructions]
    symbols = [each.callee.name for each in instructions if isinstance(each, Call)]
    words = [each.op for each in instructions if each.op not in ("call", "ret")]
    return tuple(dict.fromkeys(symbols)), tuple(dict.fromkeys(words))


def _described(body: Body) -> str:
    symbols, instructions = body
    calls = [str(demangle(symbol) or symbol) for symbol in symbols]
    return ", ".join(calls) or f"plain LLVM ({', '.join(instructions) or 'no instruction'})"


def remedy_in(error: UnsupportedError) -> tuple[str, list[str]]:
    """The version, or "", and the extensions that the translator's message offers."""
    version = re.search(r"--spirv-max-version=(\d\.\d)", error.cause)
    return version[1] if version else "", re.findall(r"--spirv-ext=\+(\w+)", error.cause)


def least_translation(
    llvm: bytes | str, template: Options, version: str = "1.0", extensions: Sequence[str] = ()
) -> Module:
    """Starts from this version and these extensions, and adds only the flags that the translator asks for."""
    while True:
        options = template.copy()
        options.max_version = settings.version_named(version)
        settings.allow_extensions(options, [f"+{name}" for name in extensions])
        try:
            return pipeline.llvm_to_spirv(llvm, options)
        except UnsupportedError as error:
            later, named = remedy_in(error)
            if later > version:
                version = later
            elif named and named[0] not in extensions:
                extensions = [*extensions, named[0]]
            else:
                raise
