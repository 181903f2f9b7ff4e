"""The rules of one file of rows, as C++: the functions, the overloads, and the record that joins them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from mapdb.generate.plugin.source import boolean, braced, comment, identifier, method, new_file, wrapped
from mapdb.generate.plugin.types import TypeTable
from mapdb.generate.programs.compiling import CompiledRule
from mapdb.generate.programs.instances import Instance
from mapdb.generate.programs.model import (
    Argument,
    InstructionName,
    Local,
    Number,
    Requirement,
    Step,
    TypeName,
    Variable,
)
from mapdb.generate.programs.operations import BUILDING, MATCHING, Operation, Sort
from mapdb.generate.writer import Writer, c_string
from mapdb.rules.syntax import REST, parse_signature


def slots_of(rule: CompiledRule) -> list[TypeName | Variable]:
    """The columns of the rule's overloads."""
    parameters = [each.name for each in parse_signature(rule.stored.rule.signature).parameters]
    types = dict.fromkeys(["result", *parameters, *rule.program.types()])
    return [*map(TypeName, types), *map(Variable, rule.program.variables())]


def rule_name(rule: CompiledRule) -> str:
    return f"{rule.name}_rule"


def chapter_namespace(chapter: str) -> str:
    """With a prefix, since a file may be named as a type is."""
    return f"rules::from_{chapter}"


def instruction_identifier(named: InstructionName) -> str:
    return identifier(named.name if named.set == "Op" else f"{named.set}_{named.name}")


def chapter_file(rules: list[tuple[CompiledRule, list[Instance]]], types: TypeTable) -> str:
    first = rules[0][0]
    writer = new_file("Builtin rules.", first.stored.path, "Interface.h", "Tables.h", "TypeIndex.h")
    namespace = f"mapdb::{chapter_namespace(first.chapter)}"
    writer.line(f"namespace {namespace} {{", "")
    for rule, instances in rules:
        _write_rule(writer, rule, instances, types)
    writer.line(f"}} // namespace {namespace}")
    return writer.text()


def _write_rule(writer: Writer, rule: CompiledRule, instances: list[Instance], types: TypeTable) -> None:
    stored, forward, reverse, slots = rule.stored, rule.program.forward, rule.program.reverse, slots_of(rule)
    comment(writer, stored.place(), stored.rule.signature, stored.rule.tree)
    parameters = [each.name for each in parse_signature(stored.rule.signature).parameters]
    if forward:
        printer = _StepPrinter(writer, "build", BUILDING, slots)
        uses_builder = any(step.operation in BUILDING for step in forward.steps)
        own = [
            "Building &build" if uses_builder else "Building &",
            "Values arguments" if parameters else "Values",
        ]
        with printer.function(f"{rule.name}_forward", own):
            for requirement in forward.only_if:
                writer.line(f"build.onlyIf({printer.argument(requirement)});")
            printer.write(forward.steps, forward.result)
    if reverse:
        printer = _StepPrinter(writer, "match", MATCHING, slots)
        with printer.function(f"{rule.name}_reverse", ["Matching &match", "Value root"]):
            printer.write((*reverse.match, *reverse.build), reverse.result)
    comment(
        writer,
        "Slots: " + ", ".join(each.text if isinstance(each, TypeName) else each.name for each in slots),
    )
    with writer.block(f"static const Overload {rule.name}_overloads[] = {{", "};"):
        for each in instances:
            opening = f"{{{c_string(each.overload.name)}, {each.pointer_width or 0}, {{"
            wrapped(writer, opening, [_slot(each, slot, types) for slot in slots], "}},")
    record = [
        f"{rule.name}_overloads",
        str(len(parameters) - (REST in parameters)),
        boolean(REST in parameters),
        boolean(stored.row.mangled),
        f"{rule.name}_forward" if forward else "nullptr",
        f"{rule.name}_reverse" if reverse else "nullptr",
        c_string(stored.rule.back_in),
        c_string(stored.rule.warning),
    ]
    wrapped(writer, f"extern const Rule {rule_name(rule)}{{", record, "};")
    writer.line()


def _slot(instance: Instance, slot: TypeName | Variable, types: TypeTable) -> str:
    if isinstance(slot, Variable):
        return str(instance.numbers[slot.name])
    return types.name_of(instance.overload.scope.type(slot.text))


@dataclass(frozen=True, slots=True)
class _StepPrinter:
    writer: Writer
    receiver: str
    operations: dict[str, Operation]
    slots: list[TypeName | Variable]

    @contextmanager
    def function(self, name: str, parameters: list[str]) -> Iterator[None]:
        wrapped(self.writer, f"static Value {name}(", parameters, ") {")
        self.writer.depth += 1
        yield
        self.writer.depth -= 1
        self.writer.line("}", "")

    def write(self, steps: Sequence[Step], returned: Local) -> None:
        for step in steps:
            if step is steps[-1] and step.result == returned:
                self._step(step, "return ")
                return
            type = "Values" if step.result and step.result.is_list else "Value"
            self._step(step, f"{type} {identifier(step.result.name)} = " if step.result else "")
        self.writer.line(f"return {identifier(returned.name)};")

    def _step(self, step: Step, target: str) -> None:
        if step.operation not in self.operations:
            values, index = map(self.argument, step.arguments)
            taken = f"[{index}]" if step.operation == "item" else f".from({index})"
            self.writer.line(f"{target}{values}{taken};")
            return
        arguments = []
        for argument, sort in zip(
            step.arguments, self.operations[step.operation].parameters.values(), strict=True
        ):
            text = self.argument(argument, sort)
            arguments.append(f"{{{text}}}" if sort == "values" and isinstance(argument, Local) else text)
        # A long list may break between its items too.
        items = [item for text in arguments for item in text.split(", ")]
        opening = f"{target}{self.receiver}.{method(step.operation)}("
        wrapped(self.writer, opening, items, ");", ", ".join(step.enumerants()))

    def argument(self, argument: Argument, sort: Sort | None = None) -> str:
        match argument:
            case Local():
                return identifier(argument.name)
            case TypeName():
                return f"TypeSlot{{{self.slots.index(argument)}}}"
            case Variable():
                slot = f"NumberSlot{{{self.slots.index(argument)}}}"
                return slot if sort == "demands" else f"{self.receiver}.number({slot})"
            case Number(value=float() as real):
                return repr(real)
            case Number(value=int() as integer):
                return str(integer) if abs(integer) < 1 << 63 else f"{integer % (1 << 64)}ull"
            case InstructionName():
                return f"instructions::{instruction_identifier(argument)}"
            case Requirement():
                return braced([f"{argument.version_word():#x}", braced(map(c_string, argument.extensions))])
            case tuple():
                return braced(self.argument(item, sort) for item in argument)
        return f"maps::{identifier(str(argument))}" if sort == "map" else c_string(str(argument))
