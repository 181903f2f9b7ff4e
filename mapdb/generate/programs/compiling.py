"""Compiles the rules of a database, and works out the names and orders that every target needs."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import PurePath

from sqlalchemy.orm import Session

from mapdb.db.requirements import entry_requirements
from mapdb.db.rules import StoredRule, stored_rules
from mapdb.generate.programs.forward import compile_forward
from mapdb.generate.programs.model import InstructionName, Program, Requirement, Requirements
from mapdb.generate.programs.reverse import compile_reverse
from mapdb.rules.patterns import pattern_of
from mapdb.rules.syntax import parse_signature


@dataclass(frozen=True, slots=True)
class CompiledRule:
    """`chapter` and `name` are identifiers: one for the rule's file, and one for the rule within that."""

    stored: StoredRule
    chapter: str
    name: str
    program: Program


def compile_rules(session: Session) -> list[CompiledRule]:
    requirements = {key: Requirement(*found) for key, found in entry_requirements(session).items()}
    by_file: dict[str, list[StoredRule]] = defaultdict(list)
    for stored in stored_rules(session):
        by_file[stored.path].append(stored)
    chapters = _Identifiers()
    compiled = []
    for path, rules in by_file.items():
        chapter, names = chapters.fresh(PurePath(path).stem), _Identifiers()
        for stored in rules:
            name = re.sub(r"_*\{\w+\}_*", "_", parse_signature(stored.rule.signature).name)
            compiled.append(CompiledRule(stored, chapter, names.fresh(name), _program(stored, requirements)))
    return compiled


def _program(stored: StoredRule, requirements: Requirements) -> Program:
    parameters, direction = parse_signature(stored.rule.signature).parameters, stored.rule.direction
    return Program(
        compile_forward(stored.tree, parameters, requirements) if direction != "reverse" else None,
        compile_reverse(stored.tree, stored.back, parameters) if direction != "forward" else None,
    )


class _Identifiers:
    def __init__(self) -> None:
        self.taken: set[str] = set()
        self.counts: Counter[str] = Counter()

    def fresh(self, text: str) -> str:
        words = re.sub(r"[\W_]+", "_", text.lower(), flags=re.ASCII).strip("_")
        stem = name = words if words[:1].isalpha() else f"rule_{words}".rstrip("_")
        while name in self.taken:
            self.counts[stem] += 1
            name = f"{stem}_{self.counts[stem] + 1}"
        self.taken.add(name)
        return name


def by_chapter(rules: list[CompiledRule]) -> dict[str, list[CompiledRule]]:
    found: dict[str, list[CompiledRule]] = defaultdict(list)
    for rule in rules:
        found[rule.chapter].append(rule)
    return found


def by_builtin(rules: list[CompiledRule]) -> dict[str, list[CompiledRule]]:
    """The forward rules of each name, in the order that they are tried."""
    found: dict[str, list[CompiledRule]] = defaultdict(list)
    for rule in sorted(rules, key=lambda rule: not rule.stored.row.override):
        for name in rule.stored.names if rule.program.forward else ():
            found[name].append(rule)
    return dict(sorted(found.items()))


def by_instruction(rules: list[CompiledRule]) -> dict[InstructionName, list[CompiledRule]]:
    """The reverse rules of each instruction, in the order that they are tried."""
    found: dict[InstructionName, list[CompiledRule]] = defaultdict(list)
    for rule in sorted((rule for rule in rules if rule.program.reverse), key=_precedence):
        assert rule.program.reverse is not None
        found[rule.program.reverse.instruction].append(rule)
    return dict(sorted(found.items()))


def _precedence(rule: CompiledRule) -> tuple[bool, bool, int]:
    """Rules of equal precedence never match the same instruction; the tables are checked for that."""
    stored = rule.stored
    return not stored.row.override, not stored.rule.back_in, -pattern_of(stored.tree).specificity()
