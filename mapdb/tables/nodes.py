"""YAML as a tree of text that knows its places. No scalar is retyped: `no` and `1.20` stay as written."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from mapdb import limits
from mapdb.errors import MapdbError, TableError

_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True, order=True)
class Place:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Faults:
    """Collects faults, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: dict[str, None] = {}

    def add(self, place: Place, cause: str) -> None:
        self.found[f"{place}: {cause}"] = None

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Records an error raised inside, at `place` unless it names its own, and goes on."""
        try:
            yield
        except MapdbError as error:
            self.found[f"{error.place or place}: {error.cause}"] = None

    def raise_any(self) -> None:
        if self.found:
            raise TableError("\n".join(self.found))


@dataclass(slots=True)
class Node:
    place: Place
    value: "str | list[Node] | dict[str, Node]"
    # This node and all below it, with aliases expanded.
    size: int = 1

    def fault(self, cause: str) -> TableError:
        return TableError(cause, str(self.place))

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.fault("expected text here; quote it if it starts with a bracket or holds ': '")
        return self.value

    def number(self) -> int:
        try:
            return int(self.text(), 0)
        except ValueError:
            raise self.fault(f"expected a whole number, not '{self.value}'") from None

    def choice(self, choices: Sequence[str]) -> str:
        if self.text() not in choices:
            raise self.fault(f"expected one of {', '.join(choices)}, not '{self.value}'")
        return self.text()

    def flag(self) -> bool:
        return self.choice(("true", "false")) == "true"

    def items(self) -> "list[Node]":
        """A list, for which one item may stand alone."""
        return self.value if isinstance(self.value, list) else [self]

    def texts(self) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items())

    def mapping(self) -> "dict[str, Node]":
        if not isinstance(self.value, dict):
            raise self.fault("expected 'key: value' pairs here")
        return self.value

    def fields(self, required: Sequence[str], optional: Sequence[str] = ()) -> "dict[str, Node]":
        """A mapping with just these keys."""
        found = self.mapping()
        for key, node in found.items():
            if key not in required and key not in optional:
                raise node.fault(
                    f"unknown key '{key}'; the keys here are {', '.join([*required, *optional])}"
                )
        for key in required:
            if key not in found:
                raise self.fault(f"the key '{key}' is missing")
        return found


def optional_text(fields: dict[str, Node], key: str, default: str = "") -> str:
    return fields[key].text() if key in fields else default


def optional_texts(fields: dict[str, Node], key: str) -> tuple[str, ...]:
    return fields[key].texts() if key in fields else ()


def read_document(path: Path, name: str, faults: Faults) -> Node:
    """The one document in a file, which messages call `name`."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.TABLE_BYTES + 1)
    except OSError as error:
        raise TableError(error.strerror or str(error), name) from None
    if len(data) > limits.TABLE_BYTES:
        raise TableError(f"the file is larger than the limit of {limits.TABLE_BYTES} bytes", name)
    return parse_document(data, name, faults)


def parse_document(data: bytes, name: str, faults: Faults) -> Node:
    try:
        return _Composer(name, faults).compose(yaml.parse(data, Loader=_LOADER))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = f"not valid YAML: {error.problem}{_false_space(data, line)}"
        raise TableError(cause, str(Place(name, line))) from None
    except yaml.YAMLError as error:
        raise TableError(f"not UTF-8 text: {str(error).splitlines()[0]}", name) from None


def _false_space(data: bytes, line: int) -> str:
    """Names what only looks like a space. YAML may not stumble over it until the next line."""
    for number, text in list(enumerate(data.splitlines()[:line], 1))[-2:]:
        for character, what in (("\t", "tab"), ("\xa0", "no-break space")):
            if character.encode() in text:
                return f"; line {number} has a {what}, so type a plain space there"
    return ""


class _Composer:
    """Works from events, because PyYAML's own composer recurses and lets a repeated key win silently."""

    def __init__(self, name: str, faults: Faults) -> None:
        self.name = name
        self.faults = faults
        self.anchors: dict[str, Node] = {}
        self.open: list[tuple[Node, str | None]] = []
        self.children: list[list[Node]] = [[]]
        self.count = 0

    def compose(self, events: Iterator[Any]) -> Node:
        for event in events:
            place = Place(self.name, event.start_mark.line + 1)
            if isinstance(event, yaml.ScalarEvent):
                self._add(Node(place, event.value), event.anchor, 1)
            elif isinstance(event, yaml.CollectionStartEvent):
                node = Node(place, {} if isinstance(event, yaml.MappingStartEvent) else [])
                if len(self.open) >= limits.NESTING:
                    raise node.fault(f"nested deeper than the limit of {limits.NESTING}")
                self.open.append((node, event.anchor))
                self.children.append([])
            elif isinstance(event, yaml.CollectionEndEvent):
                self._close()
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in self.anchors:
                    raise TableError(f"the alias *{event.anchor} has no anchor before it", str(place))
                self._add(self.anchors[event.anchor], None, self.anchors[event.anchor].size)
        documents = self.children[0]
        if len(documents) != 1:
            raise TableError(
                "the file holds several documents" if documents else "the file is empty", self.name
            )
        return documents[0]

    def _add(self, node: Node, anchor: str | None, added: int) -> None:
        self.count += added
        if self.count > limits.TABLE_NODES:
            raise node.fault(f"the file expands past the limit of {limits.TABLE_NODES} YAML nodes")
        if anchor:
            self.anchors[anchor] = node
        self.children[-1].append(node)

    def _close(self) -> None:
        node, anchor = self.open.pop()
        children = self.children.pop()
        node.size += sum(child.size for child in children)
        if isinstance(node.value, dict):
            for key, value in zip(children[::2], children[1::2], strict=True):
                if first := node.value.get(key.text()):
                    self.faults.add(
                        key.place, f"the key '{key.value}' is repeated; it is also at {first.place}"
                    )
                else:
                    # A block value starts a line below its key, and the key is what people look for.
                    node.value[key.text()] = Node(key.place, value.value, value.size)
        else:
            node.value = children
        self._add(node, anchor, 1)
