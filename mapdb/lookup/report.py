"""Lays an answer out for reading: coloured on a terminal, and the same words when piped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from operator import attrgetter
from typing import TextIO

from mapdb.listing import printable, write_listing
from mapdb.lookup.records import (
    Answer,
    Binding,
    Correspondence,
    DebugRow,
    Entry,
    Example,
    Lowering,
    Mapping,
    Overload,
)

# Past these, rules and entries get a line each.
MOST_CARDS = 24
MOST_ENTRIES = 4
_LABEL_WIDTH = 14
_ARROWS = {"both": "<->", "forward": "->", "reverse": "<-"}
_NOT_SHOWN = re.compile(r"\d+ (Name|Source|MemoryModel|Decorate \d+ LinkageAttributes) ")


class Page:
    """Headings, and labelled lines under them."""

    def __init__(self, out: TextIO) -> None:
        self.out = out
        self.is_empty = True
        self.console = None
        if out.isatty():
            from rich.console import Console

            self.console = Console(file=out)

    def gap(self) -> None:
        self.out.write("" if self.is_empty else "\n")
        self.is_empty = False

    def heading(self, text: str, style: str = "bold") -> None:
        self.gap()
        self._write("", text, style)

    def field(self, label: str, text: str, style: str = "") -> None:
        if text:
            self._write(f"  {label}".ljust(_LABEL_WIDTH), text, style)

    def fields(self, label: str, texts: Iterable[str]) -> None:
        for index, text in enumerate(texts):
            self.field("" if index else label, text)

    def beside(self, left: list[str], right: list[str]) -> None:
        """Side by side where there is room, and else one after the other."""
        width = max(map(len, left)) + 3
        if self.console is not None and width + max(map(len, right)) <= self.console.width:
            lines = [one.ljust(width) + other for one, other in zip_longest(left, right, fillvalue="")]
        else:
            lines = [*left, "", *right]
        self.gap()
        self.out.writelines(f"{printable(line).rstrip()}\n" for line in lines)

    def _write(self, lead: str, text: str, style: str) -> None:
        if self.console is None:
            self.out.write(f"{lead}{printable(text)}\n")
            return
        from rich.text import Text

        lines = Text(printable(text), style).wrap(self.console, max(self.console.width - len(lead), 20))
        for index, line in enumerate(lines):
            line.rstrip()
            self.console.print(
                Text.assemble((" " * len(lead) if index else lead, "dim"), line), soft_wrap=True
            )


def write_report(answer: Answer, out: TextIO, expand: bool) -> None:
    page = Page(out)
    for note in answer.notes:
        page.heading(note, "yellow")
    if len(answer.entries) > MOST_ENTRIES and not expand:
        page.gap()
        columns = ("kind", "name", "number", "spirv_version", "capabilities")
        write_listing(columns, ({n: getattr(e, n) for n in columns} for e in answer.entries), "table", out)
    else:
        for entry in answer.entries:
            _entry(page, entry)
    for row in answer.debug_rows:
        _debug_row(page, row)
    shown_otherwise = {(each.file, each.line) for each in answer.bindings}
    shown_otherwise |= {(each.file, each.line) for each in answer.lowerings}
    pairs = [each for each in answer.correspondences if (each.file, each.line) not in shown_otherwise]
    for _, lines in groupby(pairs, lambda each: (each.file, each.table)):
        _correspondences(page, list(lines))
    for _, bindings in groupby(answer.bindings, lambda each: (each.file, each.site)):
        _bindings(page, list(bindings))
    forward = [each for each in answer.mappings if each.direction != "reverse"]
    if len(forward) > MOST_CARDS and not expand:
        _overview(page, forward)
    else:
        for _, alike in groupby(
            answer.mappings, lambda each: (each.file, each.line, each.signature, each.tree)
        ):
            _card(page, list(alike), expand)
    if len(answer.lowerings) > MOST_ENTRIES and not expand:
        _chains(page, answer.lowerings)
    else:
        for _, rules in groupby(sorted(answer.lowerings, key=attrgetter("builtin")), attrgetter("builtin")):
            _lowering(page, list(rules))
    examples = [each.example for each in forward if each.example]
    for example in examples if expand else examples[:1]:
        _example(page, example)
    count = len({overload.symbol for each in forward for overload in each.overloads})
    if count > 1 and not expand:
        page.heading(f"{count:,} overloads. --all lists each; a signature or a symbol picks one.", "dim")


def _entry(page: Page, entry: Entry) -> None:
    what = "opcode" if entry.kind == "Op" else entry.kind
    page.heading(f"{entry.name}  ({what} {entry.number})")
    page.field("operands", ", ".join(entry.operands))
    versions = [f"SPIR-V {entry.spirv_version}"] if entry.spirv_version else []
    page.field("defined in", " or ".join([*versions, *entry.extensions]))
    if entry.kind == "Capability":
        page.field("implies", ", ".join(entry.capabilities))
    else:
        page.field("enabled by", " or ".join(entry.capabilities))
    page.field("row", f"{entry.file}:{entry.line}", "dim")


def _debug_row(page: Page, row: DebugRow) -> None:
    page.heading(f"{row.node} <-> {row.instruction}  ({row.describes})")
    page.field("with", ", ".join(row.conditions))
    page.field("sets", ", ".join(row.sets))
    width = max(len(each.name) for each in row.operands)
    lines = []
    for each in row.operands:
        held = f"{', '.join(each.fields)}: {each.about}" if each.fields else each.about
        only = "" if each.sets == row.sets else f"  (only {', '.join(each.sets)})"
        lines.append(f"{each.name:{width}}  {held}{only}")
    page.fields("operands", lines)
    page.field("row", f"{row.file}:{row.line}", "dim")


def _correspondences(page: Page, lines: list[Correspondence]) -> None:
    page.heading(lines[0].about)
    for each in lines:
        pair = f"{each.key} {_ARROWS[each.direction]} {each.value}" if each.value else each.key
        page.field("", pair, "cyan")
    page.field("row", f"{lines[0].file}:{lines[0].line}", "dim")


def _bindings(page: Page, bindings: list[Binding]) -> None:
    first = bindings[0]
    page.heading(f"Bound as {first.site.replace('_', ' ')}")
    for each in bindings:
        pair = f"{each.llvm} {_ARROWS[each.direction]} {each.spirv or 'nothing'}"
        page.field(each.effect if each.spirv else "", pair, "cyan")
    page.field("extension", first.extension or "")
    page.field("row", f"{first.file}:{first.line}", "dim")


def _lowering(page: Page, rules: list[Lowering]) -> None:
    page.heading(f"{rules[0].signature}  ({rules[0].vendor})")
    page.field("OpenCL", ", ".join(rules[0].opencl_builtins))
    page.field("SPIR-V", ", ".join(rules[0].spirv_instructions))
    for rule in rules:
        conditions = {"": rule.mode, "from ": rule.from_platform, "before ": rule.before_platform}
        page.field("when", ", ".join(word + value for word, value in conditions.items() if value))
        page.field("becomes", rule.tree or f"It stays a call. {rule.why}", "cyan")
        page.field("calls", ", ".join(rule.intrinsics))
        page.field("row", f"{rule.file}:{rule.line}", "dim")


def _chains(page: Page, lowerings: Sequence[Lowering]) -> None:
    rows = []
    for _, group in groupby(lowerings, attrgetter("file", "line")):
        rules = list(group)
        rows.append(
            {
                "OpenCL": _some((name for rule in rules for name in rule.opencl_builtins), 1),
                "SPIR-V": _some((name for rule in rules for name in rule.spirv_instructions), 1),
                "vendor's builtins": _some((rule.builtin for rule in rules), 1),
                "intrinsics": _some((name for rule in rules for name in rule.intrinsics), 2),
            }
        )
    page.gap()
    write_listing(list(rows[0]), rows, "table", page.out)


def _overview(page: Page, mappings: list[Mapping]) -> None:
    rows = []
    for (file, line), rules in groupby(mappings, lambda each: (each.file, each.line)):
        alike = list(rules)
        overloads = [overload for each in alike for overload in each.overloads]
        instructions = [re.findall(r"(?:std\.\w+|BuiltIn\.\w+|\b[A-Z]\w+(?=[(<]))", e.tree) for e in alike]
        rows.append(
            {
                "builtins": _some([overload.name for overload in overloads], 2),
                "SPIR-V": _some([names[0] if names else "no instruction" for names in instructions], 2),
                "overloads": len({overload.symbol for overload in overloads}),
                "row": f"{file}:{line}",
            }
        )
    page.gap()
    write_listing(list(rows[0]), rows, "table", page.out)


def _some(names: Iterable[str], most: int) -> str:
    distinct = list(dict.fromkeys(names))
    if len(distinct) <= most + 1:
        return ", ".join(distinct)
    return f"{', '.join(distinct[:most])} and {len(distinct) - most} more"


def _card(page: Page, alike: list[Mapping], expand: bool) -> None:
    first = alike[0]
    overloads = [overload for each in alike for overload in each.overloads]
    if first.direction == "reverse":
        page.heading(f"Only coming back{f' to {first.back_in}' if first.back_in else ''}: {first.tree}", "")
        page.fields("becomes", dict.fromkeys(each.comes_back_as or each.signature for each in alike))
    else:
        page.heading(first.signature)
        page.field("SPIR-V", first.tree, "cyan")
        page.fields("needs", _shared([_requirements(each) for each in overloads if each.spirv_version], ", "))
        page.fields("device", _shared([overload.opencl_needs or () for overload in overloads], "; "))
        page.fields("comes back", _reverse(first, overloads))
        sources = (" with ".join(filter(None, (e.opencl_version, e.opencl_extension))) for e in alike)
        page.field("OpenCL", "; ".join(filter(None, (", ".join(dict.fromkeys(sources)), first.section))))
        page.fields("overloads" if len(overloads) > 1 else "overload", _overloads(overloads, expand))
    page.fields("note", dict.fromkeys(note for each in alike for note in each.notes))
    page.field("row", f"{first.file}:{first.line}", "dim")


def _requirements(overload: Overload) -> list[str]:
    version = " or ".join(
        [f"SPIR-V {overload.spirv_version}", *(overload.extensions_for_earlier_versions or ())]
    )
    return [version, *(overload.capabilities or ()), *(overload.extensions or ())]


def _shared(needs: Sequence[Sequence[str]], separator: str) -> Iterator[str]:
    """What all the overloads need, and then what only some do."""
    every = list(dict.fromkeys(name for names in needs for name in names))
    common = [name for name in every if all(name in names for names in needs)]
    if common:
        yield separator.join(common)
    if len(common) < len(every):
        yield f"depending on the types: {separator.join(sorted(set(every) - set(common)))}"


def _reverse(mapping: Mapping, overloads: list[Overload]) -> Iterator[str]:
    targets: dict[str, list[str]] = {}
    for each in mapping.reverse:
        plain = f"plain LLVM ({', '.join(each.instructions) or 'no instruction'})"
        text = f"refused: {each.error}" if each.error else ", ".join(each.calls) or plain
        targets.setdefault(text, []).append(each.target_env)
    parts = [f"{', '.join(names)}: {text}" for text, names in targets.items()]
    if parts:
        yield "; ".join(parts) + (" (for the first overload)" if len(overloads) > 1 else "")


def _overloads(overloads: list[Overload], expand: bool) -> Iterator[str]:
    for overload in overloads if expand else overloads[:1]:
        yield overload.signature + (f"  [{overload.pointer_width}-bit]" if overload.pointer_width else "")
        needs = f"  ({', '.join(_requirements(overload))})" if expand and overload.spirv_version else ""
        more = f"  and {len(overloads) - 1:,} more" if len(overloads) > 1 and not expand else ""
        yield f"  {overload.symbol}{needs}{more}"


def _example(page: Page, example: Example) -> None:
    page.heading(f"Example: {example.signature}")
    spirv = [line for line in example.spirv.splitlines()[1:] if line.strip() and not _NOT_SHOWN.match(line)]
    page.beside(["; LLVM IR", *example.llvm.splitlines()], ["; SPIR-V, without names and linkage", *spirv])
