"""A rule's reverse function: it takes the instruction apart, chooses an overload, then builds the call."""

from mapdb.generate.python.source import literal
from mapdb.generate.python.term_source import entry_name, local, map_name
from mapdb.generate.writer import Writer
from mapdb.rules.patterns import flat_operands, is_ignored, mask_values, number_of, operand_type, spreads
from mapdb.rules.primitives import PRIMITIVES
from mapdb.rules.syntax import REST, Parameter
from mapdb.rules.terms import Term


def write_reverse(
    writer: Writer, name: str, tree: Term, back: Term | None, parameters: list[Parameter]
) -> None:
    *adapters, anchor = tree.spine()
    steps = _Steps()
    steps.instruction(anchor, "root")
    with writer.block(f"def {name}(m: Matching, root: SpirvInstruction) -> Value:"):
        writer.line(*steps.matches, f"m.choose([{', '.join(steps.types)}])", *steps.bindings)
        result = (
            _back(back) if back else f"m.call([{', '.join(steps.argument(each) for each in parameters)}])"
        )
        for adapter, inner in zip(adapters, tree.spine()[1:], strict=True):
            result = _undo(adapter, inner, result)
        writer.line(f"return {result}")


def _undo(adapter: Term, inner: Term, result: str) -> str:
    others = [
        entry_name(child) if child.role == "literal" else local(child.name) for child in adapter.children[1:]
    ]
    return f"m.{adapter.name}({', '.join([literal(inner.type or 'result'), result, *others])})"


def _back(term: Term) -> str:
    parts = ", ".join(map(_back, term.children))
    if term.role == "call":
        return f"m.call_named({literal(term.name)}, [{parts}])"
    if term.role == "primitive":
        return f"m.joined(m.joining(){''.join(f'.add({_back(child)})' for child in term.children)})"
    if term.role == "constant":
        return f"m.constant({literal(term.type)}, {literal(number_of(term.name))})"
    return local(term.name)


class _Steps:
    def __init__(self) -> None:
        # These run before an overload is chosen, and build nothing.
        self.matches: list[str] = []
        self.types: list[str] = []
        self.bindings: list[str] = []
        self.bound: set[str] = set()
        self.temporaries = 0

    def argument(self, parameter: Parameter) -> str:
        if parameter.name not in self.bound:
            return f"m.constant({literal(parameter.name)}, {literal(number_of(parameter.default))})"
        return "*" * (parameter.name == REST) + local(parameter.name)

    def instruction(self, term: Term, value: str) -> None:
        if term.type != "void":
            self.types.append(f"({literal(term.type)}, {value})")
        self._decorations(term, value)
        operands = flat_operands(term)
        names = [self._name_for(operand) for operand in operands]
        last = operands[-1] if operands else None
        if last and spreads(last):
            targets = "".join(f"{name}, " for name in names[:-1]) + f"*{names[-1]}" + "," * (len(names) == 1)
            self.matches.append(f"{targets} = m.operands_from({value}, {len(names) - (last.name == REST)})")
        else:
            method = "operands_with_mask" if last and last.role == "mask" else "operands"
            targets = f"({names[0]},) = " if len(names) == 1 else f"{', '.join(names)} = " * bool(names)
            self.matches.append(f"{targets}m.{method}({value}, {len(names)})")
        for operand, name in zip(operands, names, strict=True):
            if type := operand_type(operand):
                self.types.append(f"({literal(type)}, {name})")
            self._operand(operand, name)

    def _decorations(self, term: Term, value: str) -> None:
        wanted = [each for each in term.decorations() if not is_ignored(each)]
        words = [
            f"({', '.join([entry_name(each), *map(entry_name, each.children)])}{',' * (not each.children)})"
            for each in wanted
        ]
        ignored = [entry_name(each) for each in term.decorations() if is_ignored(each)]
        self.matches.append(
            f"m.decorated({value}, [{', '.join(words)}]{''.join(f', {each}' for each in ignored)})"
        )

    def _name_for(self, operand: Term) -> str:
        if operand.role == "parameter" and operand.name not in self.bound:
            self.bound.add(operand.name)
            return local(operand.name)
        self.temporaries += 1
        return f"_{self.temporaries}"

    def _operand(self, term: Term, value: str) -> None:
        if term.role == "instruction":
            self.instruction(term, self._nested(term, value))
        elif term.role == "mask":
            self.matches.append(f"m.mask({value}, {literal(tuple(mask_values(term)))})")
        elif term.role == "literal" and term.number is None:
            self.types.append(f"({literal(term.name)}, {value})")
        elif term.role in ("literal", "constant"):
            self.matches.append(
                f"m.equals({value}, {entry_name(term) if term.kind else literal(number_of(term.name))})"
            )
        elif term.role != "parameter" or value != local(term.name):
            self._adapt(term, value)

    def _nested(self, term: Term, value: str) -> str:
        kind = {"Op": "nested", "OpenCL.std": "nested_extended"}[term.kind]
        self.matches.append(f"{value}_node = m.{kind}({value}, {entry_name(term)})")
        return f"{value}_node"

    def _adapt(self, term: Term, value: str) -> None:
        """Undoes what stands between an operand and its parameters."""
        if term.role == "parameter":
            self._bind(term.name, value)
        elif term.role == "or":
            for child in term.children:
                self._adapt(child, value)
        elif term.role == "map":
            inner = term.children[0]
            source = f"m.mapped({map_name(term)}, {value})"
            if term.type == "literal" and inner.name in self.bound:
                self.bindings.append(f"{local(inner.name)} = m.union({local(inner.name)}, {source})")
            else:
                self._adapt(inner, source)
        elif term.role == "primitive":
            self._primitive(term, value)

    def _primitive(self, term: Term, value: str) -> None:
        primitive = PRIMITIVES[term.name]
        numbers = [entry_name(child) for child in term.children if child.role == "literal"]
        values = [child for child in term.children if child.role != "literal"]
        if primitive.check == "test":
            self.bindings.append(f"m.{term.name}({', '.join([value, *numbers])})")
        elif not primitive.check:
            inner = operand_type(values[0]) or "int"
            source = f"m.{term.name}({', '.join([literal(inner), value, *numbers])})"
            if len(primitive.arguments.replace("e", "")) == 1:
                self._adapt(values[0], source)
            else:
                self.temporaries += 1
                parts = f"_{self.temporaries}"
                self.bindings.append(f"{parts} = {source}")
                for index, child in enumerate(values):
                    self._adapt(child, f"{parts}[{index}]")

    def _bind(self, parameter: str, value: str) -> None:
        if parameter in self.bound:
            self.bindings.append(f"m.same({local(parameter)}, {value})")
        else:
            self.bound.add(parameter)
            self.bindings.append(f"{local(parameter)} = {value}")
