"""The package of builtin rules: a module for each file of rows, the maps, and an index of them all."""

import re
from collections import Counter, defaultdict
from pathlib import PurePath

from sqlalchemy.orm import Session

from mapdb.db.rules import StoredRule, stored_maps, stored_rules
from mapdb.generate.python.forward_source import write_forward
from mapdb.generate.python.reverse_source import write_reverse
from mapdb.generate.python.source import identifier, literal, new_module
from mapdb.generate.writer import Writer, one_line
from mapdb.rules.patterns import pattern_of
from mapdb.rules.switch import Switch
from mapdb.rules.syntax import parse_signature
from mapdb.rules.terms import Term

# Each line is written where the module's code uses the name.
IMPORTS = (
    ("mapdb.generated", ("enums", "op", "std")),
    ("mapdb.llvm.instructions", ("SpirvInstruction",)),
    ("mapdb.llvm.values", ("Value",)),
    ("mapdb.translate.builtins.building", ("Building",)),
    ("mapdb.translate.builtins.matching", ("Matching",)),
    ("mapdb.translate.builtins.rulebook", ("Rule",)),
    (".", ("maps",)),
)


def rule_modules(session: Session) -> dict[str, str]:
    """The text of each module, by file name."""
    by_file: dict[str, list[StoredRule]] = defaultdict(list)
    for stored in stored_rules(session):
        by_file[stored.path].append(stored)
    modules = {"maps.py": _maps_module(session)}
    addressed: list[tuple[str, StoredRule]] = []
    module_names = _Names("maps")
    for path, rules in by_file.items():
        module = module_names.fresh(PurePath(path).stem)
        names = _Names()
        named = [(names.fresh(_stem(stored)), stored) for stored in rules]
        modules[f"{module}.py"] = _chapter_module(path, named)
        addressed += [(f"{module}.{name.upper()}", stored) for name, stored in named]
    return modules | {"__init__.py": _index_module(addressed)}


class _Names:
    def __init__(self, *taken: str) -> None:
        self.taken = set(taken)
        self.counts: Counter[str] = Counter()

    def fresh(self, text: str) -> str:
        stem = name = identifier(text.lower().strip("_") or "rule")
        while name in self.taken:
            self.counts[stem] += 1
            name = f"{stem}_{self.counts[stem] + 1}"
        self.taken.add(name)
        return name


def _stem(stored: StoredRule) -> str:
    return re.sub(r"_*\{\w+\}_*", "_", parse_signature(stored.rule.signature).name)


def _chapter_module(path: str, rules: list[tuple[str, StoredRule]]) -> str:
    body = Writer()
    for name, stored in rules:
        _write_rule(body, name, stored)
    code = re.sub(r'#.*|"(?:[^"\\]|\\.)*"', "", body.text())
    imports = []
    for module, names in IMPORTS:
        if used := [name for name in names if re.search(rf"(?<![\w.]){name}\b", code)]:
            imports += [""] * (module == ".") + [f"from {module} import {', '.join(used)}"]
    return new_module("Builtin rules.", path, *imports).text() + "\n\n" + body.text()


def _write_rule(writer: Writer, name: str, stored: StoredRule) -> None:
    rule = stored.rule
    parameters = parse_signature(rule.signature).parameters
    writer.line(*(f"# {one_line(text)}" for text in (stored.place(), rule.signature, rule.tree)))
    settings = {"condition": rule.condition, "back_in": rule.back_in, "warning": rule.warning}
    options = [f"{key}={literal(value)}" for key, value in settings.items() if value]
    options += ["mangled=False"] * (not stored.row.mangled)
    if rule.direction != "reverse":
        write_forward(writer, f"{name}_forward", stored.tree, [parameter.name for parameter in parameters])
        writer.line("", "")
        options.append(f"forward={name}_forward")
    if rule.direction != "forward":
        write_reverse(writer, f"{name}_reverse", stored.tree, stored.back, parameters)
        writer.line("", "")
        options.append(f"reverse={name}_reverse")
    variables = ", ".join(f"{literal(key)}: {literal(values)}" for key, values in stored.variables.items())
    writer.listing(f"{name.upper()} = Rule(", [literal(rule.signature), f"{{{variables}}}", *options], ")")
    writer.line("", "")


def _maps_module(session: Session) -> str:
    imports = "from mapdb.rules.switch import Switch, ValueMap"
    writer = new_module(
        "The enum and mask maps, as the cases of their switch helpers.", "the tables", imports
    )
    for each in stored_maps(session):
        writer.line(f"# {one_line(each.place)}")
        parts = literal(each.name), _switch(each.forward), _switch(each.reverse)
        writer.listing(f"{each.name.upper()} = ValueMap(", parts, ")")
        writer.line()
    return writer.text()


def _switch(switch: Switch) -> str:
    return f"Switch({literal(switch.name)}, {switch.mask:#x}, {switch.cases})"


def _index_module(rules: list[tuple[str, StoredRule]]) -> str:
    by_name: dict[str, list[str]] = defaultdict(list)
    by_instruction: dict[tuple[str, int | None, str], list[str]] = defaultdict(list)
    nested: set[tuple[str, int | None, str]] = set()
    for address, stored in sorted(rules, key=lambda pair: not pair[1].row.override):
        for name in stored.names if stored.rule.direction != "reverse" else ():
            by_name[name].append(address)
    returning = [pair for pair in rules if pair[1].rule.direction != "forward"]
    for address, stored in sorted(returning, key=lambda pair: _precedence(pair[1])):
        anchor = stored.tree.spine()[-1]
        by_instruction[_key(anchor)].append(address)
        nested |= {
            _key(term) for child in anchor.children for term in child.walk() if term.role == "instruction"
        }
    writer = new_module("Where each rule is, so that only the chapters in use are imported.", "the tables")
    writer.lines.pop()
    entries = (f"{literal(name)}: {literal(tuple(by_name[name]))}" for name in sorted(by_name))
    writer.listing("BY_NAME: dict[str, tuple[str, ...]] = {", entries, "}")
    writer.line("", "# By kind and number, in the order that they are tried.")
    with writer.block("BY_INSTRUCTION: dict[tuple[str, int], tuple[str, ...]] = {", "}"):
        for key in sorted(by_instruction):
            writer.line(f"{literal(key[:2])}: {literal(tuple(by_instruction[key]))},  # {key[2]}")
    writer.line("", "# The instructions that some rule looks for inside another.")
    with writer.block("NESTED: list[tuple[str, int]] = [", "]"):
        for key in sorted(nested):
            writer.line(f"{literal(key[:2])},  # {key[2]}")
    return writer.text()


def _key(instruction: Term) -> tuple[str, int | None, str]:
    return instruction.kind, instruction.number, instruction.name


def _precedence(stored: StoredRule) -> tuple[bool, bool, int]:
    """Rules of equal precedence never match the same instruction; the tables are checked for that."""
    return not stored.row.override, not stored.rule.back_in, -pattern_of(stored.tree).specificity()
