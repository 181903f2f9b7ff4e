"""What a tree asks of an instruction on the way back."""

from dataclasses import dataclass, field
from itertools import combinations

from mapdb.errors import TableError
from mapdb.rules.primitives import PRIMITIVES, SPREADING
from mapdb.rules.syntax import REST
from mapdb.rules.terms import Term

# An operand's place: its position in the instruction, then in each instruction inside that.
Path = tuple[int, ...]
# In a path, these stand for the instruction's own properties.
OPCODE, DECORATIONS, COUNT, TYPE = -1, -2, -3, -4
MANY = 64


@dataclass(slots=True)
class Pattern:
    anchor: Term
    # The values that are allowed at each place where only some are.
    fixed: dict[Path, frozenset[object]] = field(default_factory=dict)
    # The type, as the rule writes it, that a place must have.
    types: dict[Path, str] = field(default_factory=dict)
    # The parameters that the instruction gives values for.
    bound: list[str] = field(default_factory=list)

    def specificity(self) -> int:
        return len(self.fixed)


def pattern_of(tree: Term) -> Pattern:
    """Raises a TableError for a tree with no way back."""
    *adapters, anchor = tree.spine()
    for adapter in adapters:
        if PRIMITIVES[adapter.name].inside is None:
            raise _one_way(f"'{adapter.name}' has no way back around an instruction")
    if anchor.role != "instruction":
        raise _one_way("the tree has no instruction to come back from")
    pattern = Pattern(anchor)
    _add_instruction(pattern, anchor, ())
    return pattern


def operand_type(term: Term) -> str:
    """The type that an operand has in SPIR-V, or "" if any will do."""
    if term.role == "parameter":
        return term.name if term.name != REST else ""
    if term.role != "primitive":
        return ""
    inner = operand_type(term.children[0])
    return term.type or ((PRIMITIVES[term.name].outside or "").format(inner) if inner else "")


def spreads(term: Term) -> bool:
    return term.name in (REST, *SPREADING)


def flat_operands(instruction: Term) -> list[Term]:
    """The operands as they are written: each mask is followed by the operands of its bits."""
    found = []
    for operand in instruction.operands():
        found.append(operand)
        if operand.role == "mask":
            found += [child for bit in operand.children for child in bit.children]
    return found


def mask_values(mask: Term) -> list[int]:
    """Every word that the mask matches."""
    required = sum(bit.number or 0 for bit in mask.children if bit.type != "implied")
    optional = [bit.number or 0 for bit in mask.children if bit.type == "implied"]
    return [
        required + sum(chosen) for size in range(len(optional) + 1) for chosen in combinations(optional, size)
    ]


def _add_instruction(pattern: Pattern, instruction: Term, path: Path) -> None:
    operands = flat_operands(instruction)
    counts = {len(operands)}
    if operands and spreads(operands[-1]):
        counts = set(range(len(operands) - (operands[-1].name == REST), MANY))
    elif operands and operands[-1].role == "mask" and 0 in mask_values(operands[-1]):
        counts.add(len(operands) - 1)
    decorations = [
        (each.number, *(child.number for child in each.children))
        for each in instruction.decorations()
        if not is_ignored(each)
    ]
    pattern.fixed[*path, OPCODE] = frozenset([(instruction.kind, instruction.number)])
    pattern.fixed[*path, COUNT] = frozenset(counts)
    pattern.fixed[*path, DECORATIONS] = frozenset([frozenset(decorations)])
    if instruction.type != "void":
        pattern.types[*path, TYPE] = instruction.type
    for index, operand in enumerate(operands):
        if type := operand_type(operand):
            pattern.types[*path, index, TYPE] = type
        _add_operand(pattern, operand, (*path, index), True)


def is_ignored(decoration: Term) -> bool:
    return any(child.role == "any" for child in decoration.children)


def _add_operand(pattern: Pattern, term: Term, path: Path, direct: bool) -> None:
    if term.role == "parameter":
        pattern.bound.append(term.name)
    elif term.role == "map":
        _add_operand(pattern, term.children[0], path, False)
    elif term.role == "or":
        for child in term.children:
            _add_operand(pattern, child, path, False)
    elif term.role == "primitive":
        _add_primitive(pattern, term, path)
    elif term.role != "any" and not direct:
        raise _one_way(f"'{term.name}' has no way back inside a primitive, a map or '|'")
    elif term.kind == "BuiltIn":
        raise _one_way("a builtin variable has no way back inside an instruction")
    elif term.role == "instruction":
        _add_instruction(pattern, term, path)
    elif term.role == "mask":
        pattern.fixed[path] = frozenset(mask_values(term))
    elif term.role == "constant" and term.number is None:
        pattern.fixed[path] = frozenset([number_of(term.name)])
        pattern.types[*path, TYPE] = term.type
    elif term.number is not None:
        pattern.fixed[path] = frozenset([term.number])


def _add_primitive(pattern: Pattern, term: Term, path: Path) -> None:
    primitive = PRIMITIVES[term.name]
    if primitive.check:
        return
    if primitive.outside is None:
        raise _one_way(f"'{term.name}' has no way back around an operand")
    for child in term.children:
        if child.role != "literal":
            _add_operand(pattern, child, path, False)


def number_of(text: str) -> int | float:
    return float(text) if "." in text else int(text, 0)


def _one_way(cause: str) -> TableError:
    return TableError(f"{cause}; say 'only: forward'")
