"""Records of the bindings: how LLVM's metadata, attributes, annotations and intrinsics stand in SPIR-V."""

import re
from dataclasses import dataclass, replace
from itertools import product
from math import prod

from mapdb.errors import TableError
from mapdb.tables.binding_syntax import CONSTANT_ROLES, Side, Term, parse_side
from mapdb.tables.grammar import Entry, Grammar, Operand, kind_named
from mapdb.tables.nodes import Faults, Node, Place, optional_text

# Each site, with the kinds of SPIR-V entry that a binding there may name.
SITES = {
    "kernel_metadata": ("ExecutionMode",),
    "function_metadata": ("Decoration",),
    "argument_metadata": ("Decoration",),
    "global_metadata": ("Decoration",),
    "instruction_metadata": ("Decoration",),
    "loop_metadata": ("LoopControl",),
    "kernel_attribute": ("ExecutionMode",),
    "function_attribute": ("Decoration", "FunctionControl"),
    "argument_attribute": ("Decoration",),
    "result_attribute": ("Decoration",),
    "global_attribute": ("Decoration",),
    "call_attribute": ("Decoration",),
    "annotation": ("Decoration",),
    "value_annotation": ("Op",),
    "intrinsic": ("Op", "extended instruction"),
    "listed": ("Decoration", "ExecutionMode"),
}
EFFECTS = ("hint", "meaning")
TYPE_CLASSES = ("integer", "pointer")
_KEYS = ("spv", "for", "only", "effect", "quiet", "applies_to", "back_with")
_LISTS = {"Decoration": "spirv.Decorations", "ExecutionMode": "spirv.ExecutionMode"}
_CALL_SITES = ("intrinsic", "value_annotation")
_ONLY_IN_METADATA = ("decimal", "node", "vector_type")
MOST_EXPANSIONS = 256


@dataclass(frozen=True, slots=True)
class Binding:
    """`forms` are the LLVM names that together make `entry`. Without an entry, they ask for nothing."""

    place: Place
    site: str
    forms: tuple[Side, ...]
    entry: Entry | None
    terms: tuple[Term, ...]
    llvm_text: str
    spirv_text: str
    direction: str
    effect: str
    quiet: bool
    applies_to: str
    back_with: Entry | None
    extension: str


def read_bindings(section: Node, extension: str, grammar: Grammar, faults: Faults) -> list[Binding]:
    found = []
    for node in section.items():
        with faults.at(node.place):
            fields = node.fields([], [*SITES, *_KEYS])
            sites = [key for key in fields if key in SITES]
            if len(sites) != 1:
                raise TableError(f"a binding has one site; the sites are {', '.join(SITES)}")
            found += [
                _read_binding(node.place, sites[0], fields, words, extension, grammar)
                for words in _expansions(fields)
            ]
    return found


def _expansions(fields: dict[str, Node]) -> list[dict[str, str]]:
    ranges = {name: node.texts() for name, node in fields["for"].mapping().items()} if "for" in fields else {}
    if prod(map(len, ranges.values())) > MOST_EXPANSIONS:
        raise TableError(f"the binding expands past the limit of {MOST_EXPANSIONS}")
    return [dict(zip(ranges, words, strict=True)) for words in product(*ranges.values())]


def _filled(text: str, words: dict[str, str]) -> str:
    return re.sub(r"\{(\w+)\}", lambda found: words.get(found[1], found[0]), text)


def _read_binding(
    place: Place, site: str, fields: dict[str, Node], words: dict[str, str], extension: str, grammar: Grammar
) -> Binding:
    llvm_texts = [_filled(text, words) for text in fields[site].texts()]
    spirv_text = _filled(optional_text(fields, "spv"), words)
    entry, terms = _read_spirv_side(spirv_text, site, grammar) if spirv_text else (None, ())
    binding = Binding(
        place=place,
        site=site,
        forms=tuple(map(parse_side, llvm_texts)),
        entry=entry,
        terms=terms,
        llvm_text=", ".join(llvm_texts),
        spirv_text=spirv_text,
        direction=fields["only"].choice(("forward", "reverse")) if "only" in fields else "both",
        effect=fields["effect"].choice(EFFECTS) if "effect" in fields else "hint",
        quiet="quiet" in fields and fields["quiet"].flag(),
        applies_to=fields["applies_to"].choice(TYPE_CLASSES) if "applies_to" in fields else "",
        back_with=_companion(fields["back_with"].text(), grammar) if "back_with" in fields else None,
        extension=extension,
    )
    if entry is None and site != "argument_metadata":
        # Nothing comes back from nothing, except to fill a list that has an item for each argument.
        binding = replace(binding, direction="forward")
    _check_settings(binding)
    _check_forms(binding)
    _check_variables(binding)
    return binding


def _entry_named(name: str, grammar: Grammar) -> Entry:
    kind, _, short = name.rpartition(".")
    prefixes = {each.prefix: each.name for each in grammar.values()} | {"": "Op", "std": "OpenCL.std"}
    return kind_named(grammar, prefixes.get(kind, kind)).entry(short)


def _companion(name: str, grammar: Grammar) -> Entry:
    if name.partition(".")[0] not in ("Decoration", "ExecutionMode", "LoopControl"):
        raise TableError("back_with names a Decoration, an ExecutionMode or a LoopControl")
    return _entry_named(name, grammar)


def _read_spirv_side(text: str, site: str, grammar: Grammar) -> tuple[Entry, tuple[Term, ...]]:
    side = parse_side(text)
    entry = _entry_named(side.name, grammar)
    is_extended = entry.kind != "Op" and grammar[entry.kind].category == "Instructions"
    if ("extended instruction" if is_extended else entry.kind) not in SITES[site]:
        raise TableError(f"{site} binds to {' or '.join(SITES[site])}, and {entry.name} is {entry.kind}")
    if site == "listed" and not side.terms:
        return entry, ()
    operands = entry.arguments()
    _check_count(entry, side.terms)
    terms = []
    position = 0
    for term in side.terms:
        terms.append(_typed(term, operands[min(position, len(operands) - 1)], grammar))
        position += 2 if term.role == "wide" else 1
    return entry, tuple(terms)


def _check_count(entry: Entry, terms: tuple[Term, ...]) -> None:
    operands = entry.arguments()
    given = sum(2 if term.role == "wide" else 1 for term in terms)
    repeats = any(operand.quantifier == "*" for operand in operands)
    fewest = sum(not operand.quantifier for operand in operands)
    if given < fewest or (given > len(operands) and not repeats):
        kinds = ", ".join(operand.kind + operand.quantifier for operand in operands) or "none"
        raise TableError(f"{entry.name} is given {given} operands, and its operands are: {kinds}")
    if not repeats and any(term.role == "rest" for term in terms):
        raise TableError(f"{entry.name} has no operand that repeats")


def _typed(term: Term, operand: Operand, grammar: Grammar) -> Term:
    """The term as an operand of this kind: an enumerant's name becomes its number."""
    if term.role not in ("variable", "rest", "wide", *CONSTANT_ROLES):
        raise TableError(f"{term.role}() belongs on the LLVM side")
    if term.role == "variable" and term.number is not None:
        raise TableError("a default belongs on the LLVM side")
    if term.text is not None and operand.kind != "LiteralString":
        return Term("number", number=kind_named(grammar, operand.kind).entry(term.text).number)
    if term.number is not None and operand.kind == "LiteralString":
        raise TableError(f"{term.number} stands where a string must")
    return term


def _check_settings(binding: Binding) -> None:
    if binding.quiet and binding.effect == "meaning":
        raise TableError("only a hint can be quiet")
    if binding.applies_to and not binding.site.startswith(("argument", "result")):
        raise TableError("applies_to is for arguments and results")
    if binding.back_with is not None and binding.direction == "forward":
        raise TableError("back_with is for a binding that comes back")


def _check_forms(binding: Binding) -> None:
    site, entry = binding.site, binding.entry
    if not binding.forms:
        raise TableError("the binding names nothing in LLVM")
    first = binding.forms[0]
    if entry is None and site in ("listed", *_CALL_SITES):
        raise TableError(f"the key 'spv' is missing, which {site} needs")
    if entry is not None and site == "listed" and first.name != _LISTS[entry.kind]:
        raise TableError(f"{entry.name} is listed in {_LISTS[entry.kind]}")
    if site in _CALL_SITES:
        _check_instruction(binding)
    for form in binding.forms:
        roles = [term.role for term in form.terms]
        if site == "argument_metadata" and len(roles) != 1:
            raise TableError("argument metadata has one operand for each argument")
        if site.endswith("attribute") and len(roles) > 1:
            raise TableError("an attribute has at most one operand")
        for role in roles:
            if role == "wide":
                raise TableError("wide() belongs on the SPIR-V side")
            if role == "pointee" and site != "argument_attribute":
                raise TableError("pointee() is for attributes of arguments")
            if role in _ONLY_IN_METADATA and not site.endswith(("metadata", "listed")):
                raise TableError(f"{role}() is for metadata")


def _check_instruction(binding: Binding) -> None:
    assert binding.entry is not None
    form = binding.forms[0]
    terms = [*form.terms, *binding.terms]
    if len(binding.forms) > 1 or any(term.role != "variable" or term.number is not None for term in terms):
        raise TableError(f"{binding.site} takes one name, and plain variables as operands")
    if not all(operand.kind.startswith("Id") for operand in binding.entry.arguments()[: len(binding.terms)]):
        raise TableError(f"the operands of {binding.entry.name} are not all values")
    if binding.site == "intrinsic" and not form.name.startswith("llvm."):
        raise TableError("the name of an intrinsic begins with llvm.")
    if binding.site == "value_annotation" and (len(form.terms) != 1 or not binding.entry.has_result()):
        raise TableError("a value annotation has one operand, and an instruction that gives it back")


def _check_variables(binding: Binding) -> None:
    llvm = [term for form in binding.forms for term in form.terms if term.variable]
    in_llvm = {term.variable: term for term in llvm if term.variable}
    in_spirv = {term.variable: term for term in binding.terms if term.variable}
    if len(in_llvm) < len(llvm):
        raise TableError("a variable stands twice on the LLVM side")
    for name, term in in_spirv.items():
        if name not in in_llvm and binding.direction != "reverse":
            raise TableError(f"nothing on the LLVM side gives '{name}'")
        if name in in_llvm and (term.role == "rest") != (in_llvm[name].role == "rest"):
            raise TableError(f"'{name}' stands for the rest on one side only")
    for name, term in in_llvm.items():
        is_given = name in in_spirv or term.number is not None or term.role == "pointee"
        if not is_given and binding.direction != "forward":
            raise TableError(f"nothing gives '{name}' on the way back; add a default, or `only: forward`")


def check_bindings(bindings: list[Binding], faults: Faults) -> None:
    """No two may give different results from the same thing, so that the order of rows decides nothing."""
    forward: dict[object, Binding] = {}
    reverse: dict[object, Binding] = {}
    for binding in bindings:
        entry = None if binding.entry is None else (binding.entry.kind, binding.entry.number)
        llvm = tuple((form.name, _pattern(form.terms)) for form in binding.forms)
        spirv = (entry, _pattern(binding.terms))
        # One LLVM form may give several entries, as long as they differ, but a call only one instruction.
        given = binding.forms[0].name if binding.site in _CALL_SITES else (llvm, spirv)
        if binding.direction != "reverse":
            first = forward.setdefault((binding.site, given), binding)
            if first is not binding:
                faults.add(binding.place, f"{binding.llvm_text} is also bound at {first.place}")
                continue
        if binding.direction != "forward" and entry is not None:
            first = reverse.setdefault((binding.site, spirv, binding.back_with), binding)
            if first is not binding:
                faults.add(
                    binding.place,
                    f"{binding.spirv_text} also comes back by the row at {first.place}; "
                    "mark one `only: forward`",
                )


def _pattern(terms: tuple[Term, ...]) -> tuple[Term | None, ...]:
    return tuple(None if term.variable else term for term in terms)
