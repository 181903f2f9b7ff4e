"""Reads what is known of an instruction and its operands beyond Khronos's grammar."""

from mapdb.errors import TableError
from mapdb.tables.grammar import CORE, Entry, Grammar, Operand
from mapdb.tables.nodes import Node, optional_text, optional_texts

# What follows the name in SPV-IR: the result type, or the storage class, access or dimensions of the result.
POSTFIXES = ("result", "unsigned_result", "storage", "access", "dimensions")
FIXED_POINTEES = ("char", "int", "half")
# A pointee by another operand or the result: its type, its lane's, ints in its shape, or its own pointee.
DERIVED_POINTEES = ("type_of", "lane_of", "ints_like", "pointee_of")
KEYS = (
    *("convergent", "callable", "terminator", "continued_by"),
    *("called_as", "postfix", "gives", "derives", "llvm_function"),
    *("unsigned", "const", "bools", "handles", "points_to"),
)


def describe_instruction(entry: Entry, fields: dict[str, Node], grammar: Grammar) -> None:
    facts = entry.facts
    if "convergent" in fields:
        facts.convergent = fields["convergent"].flag()
    if "callable" in fields:
        facts.callable = fields["callable"].flag()
    if "terminator" in fields:
        facts.terminator = fields["terminator"].flag()
    if "continued_by" in fields:
        facts.continued_by = grammar[CORE].entry(fields["continued_by"].text())
    if "called_as" in fields:
        facts.called_as = grammar[entry.kind].entry(fields["called_as"].text())
    if "postfix" in fields:
        facts.postfix = fields["postfix"].choice(POSTFIXES)
    facts.llvm_function = optional_text(fields, "llvm_function", facts.llvm_function)
    _describe_result(entry, fields, grammar)
    _describe_operands(entry, fields, grammar)


def _describe_result(entry: Entry, fields: dict[str, Node], grammar: Grammar) -> None:
    for key in ("gives", "derives"):
        if key not in fields:
            continue
        if not entry.has_result():
            raise TableError(f"{entry.name} has no result")
        entry.facts.gives_bool = fields[key].text() == "bool"
        if fields[key].text() not in ("bool", "any"):
            entry.facts.result_handle = _handle(fields[key], grammar)
            entry.facts.derives_handle = key == "derives"


def _describe_operands(entry: Entry, fields: dict[str, Node], grammar: Grammar) -> None:
    def operand(name: str) -> Operand:
        return entry.arguments()[entry.position_of(name)]

    for name in optional_texts(fields, "unsigned"):
        operand(name).unsigned = True
    for name in optional_texts(fields, "const"):
        operand(name).const = True
    for name in optional_texts(fields, "bools"):
        operand(name).boolean = True
    for name, node in fields["handles"].mapping().items() if "handles" in fields else ():
        operand(name).handle = _handle(node, grammar)
    for name, node in fields["points_to"].mapping().items() if "points_to" in fields else ():
        _describe_pointee(entry, operand(name), node, grammar)


def _describe_pointee(entry: Entry, operand: Operand, node: Node, grammar: Grammar) -> None:
    if node.value in FIXED_POINTEES:
        operand.pointee = node.text()
    elif isinstance(node.value, str):
        operand.pointee, operand.handle = "handle", _handle(node, grammar)
    else:
        derivations = node.fields([], DERIVED_POINTEES)
        if len(derivations) != 1:
            raise node.fault(f"expected one of {', '.join(DERIVED_POINTEES)}")
        ((operand.pointee, source),) = derivations.items()
        if source.text() != "result":
            operand.pointee_source = entry.position_of(source.text())
        elif not entry.has_result() or operand.pointee == "pointee_of":
            raise node.fault(f"{operand.pointee} must name an operand here")


def _handle(node: Node, grammar: Grammar) -> Entry:
    if not node.text().startswith("Type"):
        raise node.fault(f"expected a type instruction such as TypeSampler, not '{node.text()}'")
    return grammar[CORE].entry(node.text())


def inherit_from_classes(section: Node, grammar: Grammar) -> None:
    """Gives each core instruction the facts of its class, where it states none of its own."""
    for name, node in section.mapping().items():
        fields = node.fields([], ["convergent", "callable", "gives"])
        members = [entry.facts for entry in grammar[CORE].entries if entry.category == name]
        if not members:
            raise node.fault(f"no instruction has the class '{name}'")
        for facts in members:
            if "convergent" in fields and facts.convergent is None:
                facts.convergent = fields["convergent"].flag()
            if "callable" in fields and facts.callable is None:
                facts.callable = fields["callable"].flag()
            if "gives" in fields and facts.gives_bool is None:
                facts.gives_bool = fields["gives"].choice(["bool"]) == "bool"
