"""The package of builtin rules: a module for each file of rows, and an index of them all and of the maps."""

from sqlalchemy.orm import Session

from mapdb.db.rules import stored_maps
from mapdb.generate.programs.compiling import (
    CompiledRule,
    by_builtin,
    by_chapter,
    by_instruction,
    compile_rules,
)
from mapdb.generate.programs.model import Forward, Reverse, without_unused
from mapdb.generate.programs.operations import BUILDING, MATCHING
from mapdb.generate.python.bindings import bindings_module
from mapdb.generate.python.source import literal, new_module
from mapdb.generate.python.steps import BUILDER, MATCHER, instruction, requirement, write_steps
from mapdb.generate.python.vendors import vendors_module
from mapdb.generate.writer import Writer, one_line


def rule_modules(session: Session) -> dict[str, str]:
    """The text of each module, by file name."""
    rules = compile_rules(session)
    modules = {f"{chapter}.py": _chapter_module(members) for chapter, members in by_chapter(rules).items()}
    return modules | {
        "__init__.py": _index_module(rules, session),
        "_bindings.py": bindings_module(session),
        "_vendors.py": vendors_module(session),
    }


def _chapter_module(rules: list[CompiledRule]) -> str:
    names = ["Building"] if any(rule.program.forward for rule in rules) else []
    names += ["Matching"] if any(rule.program.reverse for rule in rules) else []
    writer = new_module(
        "Builtin rules.",
        rules[0].stored.path,
        "from __future__ import annotations",
        "",
        f"from mapdb.generated.rule_interface import {', '.join([*names, 'RuleCode', 'V'])}",
        "",
    )
    for rule in rules:
        _write_rule(writer, rule)
    return writer.text()


def _write_rule(writer: Writer, compiled: CompiledRule) -> None:
    stored, program = compiled.stored, compiled.program
    rule = stored.rule
    writer.line(*(f"# {one_line(text)}" for text in (stored.place(), rule.signature, rule.tree)))
    settings = {"condition": rule.condition, "back_in": rule.back_in, "warning": rule.warning}
    options = [f"{key}={literal(value)}" for key, value in settings.items() if value]
    if not stored.row.mangled:
        options.append("mangled=False")
    if program.forward:
        options += _write_forward(writer, compiled.name, program.forward)
    if program.reverse:
        options += _write_reverse(writer, compiled.name, program.reverse)
    variables = ", ".join(f"{literal(key)}: {literal(values)}" for key, values in stored.variables.items())
    arguments = [literal(rule.signature), f"{{{variables}}}", *options]
    writer.listing(f"{_constant(compiled)} = RuleCode(", arguments, ")")
    writer.line("", "")


def _write_forward(writer: Writer, name: str, forward: Forward) -> list[str]:
    """Gives the arguments that it adds to the `RuleCode`."""
    with writer.block(f"def {name}_forward({BUILDER}: Building[V], arguments: list[V]) -> V:"):
        write_steps(writer, forward.steps, BUILDER, BUILDING, forward.result)
        writer.line("", "")
    guard = [f"only_if=({', '.join(map(requirement, forward.only_if))},)"] if forward.only_if else []
    return [*guard, f"forward={name}_forward"]


def _write_reverse(writer: Writer, name: str, reverse: Reverse) -> list[str]:
    """Gives the arguments that it adds to the `RuleCode`."""
    options = []
    if reverse.nested:
        with writer.block(f"def {name}_matches({MATCHER}: Matching[V], root: V) -> None:"):
            write_steps(writer, without_unused(reverse.match), MATCHER, MATCHING)
            writer.line("", "")
        options.append(f"matches={name}_matches")
    with writer.block(f"def {name}_reverse({MATCHER}: Matching[V], root: V) -> V:"):
        write_steps(writer, (*reverse.match, *reverse.build), MATCHER, MATCHING, reverse.result)
        writer.line("", "")
    return [*options, f"reverse={name}_reverse"]


def _constant(rule: CompiledRule) -> str:
    return f"RULE_{rule.name.upper()}"


def _addresses(rules: list[CompiledRule]) -> str:
    return literal(" ".join(f"{rule.chapter}.{_constant(rule)}" for rule in rules))


def _index_module(rules: list[CompiledRule], session: Session) -> str:
    writer = new_module("Where each rule is, so that only the chapters in use are imported.", "the tables")
    writer.lines.pop()
    writer.line(
        "# Each rule as MODULE.NAME, in the order that they are tried. Strings load faster than tuples."
    )
    entries = (f"{literal(name)}: {_addresses(found)}" for name, found in by_builtin(rules).items())
    writer.listing("BY_NAME: dict[str, str] = {", entries, "}")
    writer.line()
    with writer.block("BY_INSTRUCTION: dict[tuple[str, int], str] = {", "}"):
        for named, found in by_instruction(rules).items():
            writer.line(f"{instruction(named)}: {_addresses(found)},  # {one_line(named.name)}")
    writer.line("", "# The instructions that some rule looks for inside another.")
    nested = {each for rule in rules if rule.program.reverse for each in rule.program.reverse.nested}
    with writer.block("NESTED: list[tuple[str, int]] = [", "]"):
        for named in sorted(nested):
            writer.line(f"{instruction(named)},  # {one_line(named.name)}")
    writer.line(
        "", "# Each enum and mask map, forward and back: its helper, the bits that it reads, and its cases."
    )
    with writer.block("MAPS: dict[str, list[tuple[str, int, dict[int, int]]]] = {", "}"):
        for each in stored_maps(session):
            switches = (
                f"({literal(way.name)}, {way.mask:#x}, {way.cases})" for way in (each.forward, each.reverse)
            )
            writer.listing(f"{literal(each.name)}: [  # {one_line(each.place)}", switches, "],")
    return writer.text()
