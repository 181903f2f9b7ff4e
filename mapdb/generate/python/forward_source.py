"""A rule's forward function: the tree as nested calls of `Building`."""

from mapdb.generate.python.source import literal
from mapdb.generate.python.term_source import entry_name, local, map_name
from mapdb.generate.writer import Writer
from mapdb.rules.patterns import flat_operands, is_ignored, number_of, spreads
from mapdb.rules.primitives import PRIMITIVES
from mapdb.rules.syntax import REST
from mapdb.rules.terms import Term


def write_forward(writer: Writer, name: str, tree: Term, parameters: list[str]) -> None:
    with writer.block(f"def {name}(b: Building, arguments: list[Value]) -> Value:"):
        if parameters:
            targets = ", ".join("*" * (parameter == REST) + local(parameter) for parameter in parameters)
            writer.line(f"{targets if len(parameters) > 1 else f'({targets},)'} = arguments")
        writer.line(f"return {built(tree)}")


def built(term: Term) -> str:
    if term.role == "instruction":
        return _instruction(term)
    if term.role == "parameter":
        return local(term.name)
    if term.role == "literal":
        return f"b.literal({_number(term)})"
    if term.role == "constant":
        number = entry_name(term) if term.kind else literal(number_of(term.name))
        return f"b.constant({literal(term.type)}, {number})"
    if term.role == "mask":
        always = " | ".join(entry_name(bit) for bit in term.children if not bit.type) or "0"
        optional = "".join(f", {entry_name(bit)}" for bit in term.children if bit.type)
        return f"b.mask({literal(term.children[0].kind)}, {always}{optional})"
    if term.role == "map":
        method = "mapped_literal" if term.type == "literal" else "mapped"
        return f"b.{method}({map_name(term)}, {built(term.children[0])})"
    if term.role == "or":
        return f"b.union([{', '.join(map(built, term.children))}])"
    arguments = [_number(child) if child.role == "literal" else built(child) for child in term.children]
    primitive = PRIMITIVES[term.name]
    if primitive.arguments.endswith("+"):
        arguments = [f"[{', '.join(arguments)}]"]
    return f"b.{term.name}({', '.join([literal(term.type)] * primitive.typed + arguments)})"


def _number(term: Term) -> str:
    return f"b.number({literal(term.name)})" if term.number is None else entry_name(term)


def _instruction(term: Term) -> str:
    if term.kind == "BuiltIn":
        return f"b.variable({entry_name(term)}, {literal(term.type)})"
    operands = []
    for operand in flat_operands(term):
        # A mask gives no word when none of its bits is allowed.
        operands.append("*" * (spreads(operand) or operand.role == "mask") + built(operand))
    method = "instruction" if term.kind == "Op" else "extended"
    source = f"b.{method}({entry_name(term)}, {literal(term.type)}, [{', '.join(operands)}])"
    for decoration in term.decorations():
        if not is_ignored(decoration):
            words = ", ".join([entry_name(decoration), *map(_number, decoration.children)])
            source = f"b.decorated({source}, {words})"
    return source
