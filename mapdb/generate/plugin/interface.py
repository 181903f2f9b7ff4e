"""The classes between the generated rules and the hand-written primitives."""

from mapdb.generate.plugin.source import capitalised, method, new_file, wrapped
from mapdb.generate.programs.operations import BUILDING, MATCHING, Operation, Sort
from mapdb.generate.writer import Writer

PARAMETER_TYPES: dict[Sort, str] = {
    "value": "Value ",
    "values": "Pieces ",
    "type": "TypeSlot ",
    "word": "std::uint32_t ",
    "words": "Words ",
    "number": "Number ",
    "instruction": "const SpirvInstruction &",
    "map": "const ValueMap &",
    "builtin": "std::string_view ",
    "decorations": "Decorations ",
    "optional_bits": "OptionalBits ",
    "demands": "Demands ",
}
RESULT_TYPES = {None: "void", "value": "Value", "values": "Values"}
ORIGIN = "the operations of programs"

# A result type, a name, and each parameter's type and name.
Method = tuple[str, str, list[tuple[str, str]]]


def _methods(operations: dict[str, Operation]) -> list[Method]:
    found: list[Method] = [("std::uint32_t", "number", [("NumberSlot ", "Slot")])]
    for name, operation in operations.items():
        parameters = [(PARAMETER_TYPES[sort], _name(each)) for each, sort in operation.parameters.items()]
        found.append((RESULT_TYPES[operation.gives], method(name), parameters))
    return found


def _name(parameter: str) -> str:
    name = capitalised(parameter)
    return f"The{name}" if f"{name} " in PARAMETER_TYPES.values() else name


CLASSES: dict[str, list[Method]] = {
    "Building": [("void", "onlyIf", [("Requirement ", "Needs")]), *_methods(BUILDING)],
    "Matching": _methods(MATCHING),
}


def interface_files() -> dict[str, str]:
    header = new_file("What rules ask of the runtime.", ORIGIN, "Rules.h", header=True)
    source = new_file("Each step is skipped once one has failed.", ORIGIN, "Interface.h")
    for writer in (header, source):
        writer.line("namespace mapdb {", "")
    for name, methods in CLASSES.items():
        _declare(header, name, methods)
        for result, function, parameters in methods:
            wrapped(
                source, f"{result} {name}::{function}(", [type + each for type, each in parameters], ") {"
            )
            call = f"Primitives.{function}({', '.join(each for _, each in parameters)})"
            source.line("  if (Primitives.Failed)", "    return;" if result == "void" else "    return {};")
            source.line(f"  return {call};", "}", "")
    for writer in (header, source):
        writer.line("} // namespace mapdb")
    return {"Interface.h": header.text(), "Interface.cpp": source.text()}


def _declare(writer: Writer, name: str, methods: list[Method]) -> None:
    writer.line(f"class {name}Primitives {{")
    with writer.block("public:", "};"):
        writer.line(f"virtual ~{name}Primitives() = default;", "bool Failed = false;", "")
        for result, function, parameters in methods:
            wrapped(
                writer, f"virtual {result} {function}(", [type + each for type, each in parameters], ") = 0;"
            )
    writer.line(
        "", "/// Calls the primitives until one fails, so that a rule needs no tests between its steps."
    )
    writer.line(f"class {name} {{")
    with writer.block("public:"):
        writer.line(f"explicit {name}({name}Primitives &Primitives) : Primitives(Primitives) {{}}", "")
        for result, function, parameters in methods:
            wrapped(writer, f"{result} {function}(", [type + each for type, each in parameters], ");")
    writer.line("", "private:", f"  {name}Primitives &Primitives;", "};", "")
