"""Learns what an overload needs, and what it comes back as, by translating a call of it.

Nothing here repeats the translator's reasoning, so an answer cannot differ from a translation.
"""

import json
import re
from collections.abc import Callable, Sequence
from sqlite3 import Row

from mapdb.cache import cached
from mapdb.errors import MapdbError, UnsupportedError
from mapdb.generated import op
from mapdb.lookup.calls import Caller
from mapdb.lookup.records import Example, Reverse
from mapdb.lookup.store import Store
from mapdb.spirv.binary import write_binary
from mapdb.spirv.module import Module, string_at, version_text
from mapdb.spirv.needs import CAPABILITIES
from mapdb.tables.sources import Sources
from mapdb.translate import pipeline, settings
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.names import plain_name
from mapdb.version import VERSION

# A version, capabilities, extensions, and the extensions that stand in for that version.
Needs = tuple[str, tuple[str, ...], tuple[str, ...], tuple[str, ...]]

TARGET_ENVS = ("CL1.2", "CL2.0", "SPV-IR")
_IN_EVERY_MODULE = ("Addresses", "Kernel", "Linkage")
_SIGN = re.compile(r"\bu(?=char|short|int|long)")
_SHORT_LANES = re.compile(r"(?<=[a-z])[23]\b")
_LONG_LANES = re.compile(r"(?<=[a-z])16\b")


def signature_of(overload: Row) -> str:
    result = overload["result"]
    return f"{result}{'' if result.endswith('*') else ' '}{overload['name']}({overload['parameters']})"


class Trials:
    def __init__(self, store: Store, tables: Sequence[str], announce: Callable[[], None] | None) -> None:
        self.store = store
        self.tables = tables
        self.announce = announce
        self.template = Options()
        settings.use_tables(self.template, list(tables))
        self.callers: dict[int, Caller] = {}
        self.by_shape: dict[str, Needs | str] = {}

    def needs(self, overload: Row) -> Needs | str:
        """Or why the call cannot be translated. Overloads that differ in signs or lanes share a trial."""
        types = _SIGN.sub("", f"{overload['result']}({overload['parameters']})")
        types = _LONG_LANES.sub("8", _SHORT_LANES.sub("4", types))
        shape = f"{overload['rule_id']} {overload['pointer_width']} {types}"
        if shape not in self.by_shape:
            try:
                self.by_shape[shape] = _declared(*self._forward(overload))
            except MapdbError as error:
                self.by_shape[shape] = error.cause
        return self.by_shape[shape]

    def needing(self, names: set[str]) -> list[int]:
        """The ids of the overloads that need any of these capabilities or extensions."""
        overloads = self.store.overloads("direction != 'reverse'")

        def survey() -> bytes:
            if self.announce is not None:
                self.announce()
            for overload in overloads:
                self.needs(overload)
            return json.dumps(self.by_shape).encode()

        stored = cached(f"needs-{VERSION}-{Sources(self.tables).fingerprint()}", survey)
        for shape, needs in json.loads(stored).items():
            self.by_shape[shape] = (
                needs
                if isinstance(needs, str)
                else (needs[0], tuple(needs[1]), tuple(needs[2]), tuple(needs[3]))
            )
        tried = ((overload["id"], self.needs(overload)) for overload in overloads)
        return [
            id
            for id, needs in tried
            if not isinstance(needs, str) and names & {*needs[1], *needs[2], *needs[3]}
        ]

    def reverse(self, overload: Row) -> tuple[Reverse, ...]:
        binary = write_binary(self._forward(overload)[0])
        return tuple(self._back(binary, target, signature_of(overload)) for target in TARGET_ENVS)

    def example(self, overload: Row) -> Example:
        from mapdb.spirv.text import write_text

        spirv = write_text(self._forward(overload)[0])
        return Example(signature_of(overload), self._call(overload), spirv)

    def _call(self, overload: Row) -> str:
        if overload["rule_id"] not in self.callers:
            self.callers[overload["rule_id"]] = Caller(self.store, overload["rule_id"])
        return self.callers[overload["rule_id"]].module(overload)

    def _forward(self, overload: Row) -> tuple[Module, tuple[str, ...]]:
        return least_translation(self._call(overload), self.template)

    def _back(self, binary: bytes, target: str, signature: str) -> Reverse:
        options = self.template.copy()
        options.target_env = target
        try:
            text = pipeline.unverified_llvm(binary, options)
        except MapdbError as error:
            return Reverse(target, signature, (), (), error.cause)
        body = text.partition("@example(")[2].partition("\n}")[0]
        calls = [plain_name(symbol) for symbol in re.findall(r"\bcall [^@\n]*@([\w.]+)\(", body)]
        words = re.findall(r"^ +(?:%\S+ = )?([a-z]+)", body, re.MULTILINE)
        instructions = [word for word in words if word not in ("call", "ret")]
        return Reverse(target, signature, tuple(dict.fromkeys(calls)), tuple(dict.fromkeys(instructions)))


def least_translation(llvm: bytes | str, template: Options) -> tuple[Module, tuple[str, ...]]:
    """Starts from SPIR-V 1.0 with no extension, and adds only the flags that the translator asks for.

    Also gives the extensions that would have served in place of the version.
    """
    version, extensions, alternatives = "1.0", list[str](), list[str]()
    while True:
        options = template.copy()
        options.max_version = settings.version_named(version)
        settings.allow_extensions(options, [f"+{name}" for name in extensions])
        try:
            return pipeline.llvm_to_spirv(llvm, options), tuple(dict.fromkeys(alternatives))
        except UnsupportedError as error:
            later = re.search(r"--spirv-max-version=(\d\.\d)", error.cause)
            named = re.findall(r"--spirv-ext=\+(\w+)", error.cause)
            if later and later[1] > version:
                version, alternatives = later[1], named
            elif named and named[0] not in extensions:
                extensions.append(named[0])
            else:
                raise


def _declared(module: Module, alternatives: tuple[str, ...]) -> Needs:
    instructions = module.instructions
    names = [CAPABILITIES.name_of(each.operands[0]) for each in instructions if each.opcode == op.Capability]
    extensions = [string_at(each.operands, 0)[0] for each in instructions if each.opcode == op.Extension]
    capabilities = sorted(name for name in names if name not in _IN_EVERY_MODULE)
    return version_text(module.version), tuple(capabilities), tuple(extensions), alternatives
