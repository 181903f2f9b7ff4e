"""Sketches the SPIR-V that a call of an overload becomes: its types, instructions and enumerants.

The call has constants for flags, scopes and orders, and run-time values for all else.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from mapdb.mangling.ctype import CType, simple
from mapdb.rules.family import Overload
from mapdb.rules.patterns import is_ignored, number_of
from mapdb.rules.terms import Term
from mapdb.tables.grammar import CORE, Entry
from mapdb.tables.images import FLAGS
from mapdb.tables.loading import Tables
from mapdb.tables.requirements import IEEE

# What is known of a value or a literal, by the properties that a requirement's condition may ask for.
Facts = dict[str, int | Entry]

_INTEGERS = {"char": 8, "short": 16, "int": 32, "long": 64}
_FLOATS = {"half": 16, "float": 32, "double": 64, "__bf16": 16}
_ENUMERANT_KINDS = {"IdScope": "Scope", "IdMemorySemantics": "MemorySemantics"}
# Primitives that give their first argument, as far as types and constants go.
_TRANSPARENT = ("any_space", "in_memory", "negate", "if_allowed", "scope_up_to", "order_up_to")


@dataclass(frozen=True, slots=True, eq=False)
class Use:
    """An instruction or an enumerant. `traits` are in the terms of data/opencl/device_rules.yaml."""

    entry: Entry
    result: Facts
    operands: list[Facts]
    traits: list[tuple[str, str]]


class Sketcher:
    def __init__(self, tables: Tables) -> None:
        self.grammar = tables.grammar
        self.images = tables.chapters.images
        self.pairs = {
            table.name: {pair.key: pair.value for pair in table.pairs if pair.direction != "reverse"}
            for table in tables.correspondences
        }
        self.known_facts: dict[CType, Facts] = {}

    def _op(self, name: str) -> Entry:
        return self.grammar[CORE].entry(name)

    def facts(self, type: CType) -> Facts:
        if type not in self.known_facts:
            self.known_facts[type] = self._facts(type)
        return self.known_facts[type]

    def _facts(self, type: CType) -> Facts:
        name = type.name.removeprefix("u")
        if type.kind == "atomic":
            return self.facts(type.element)
        if type.kind == "vector":
            return self.facts(type.element) | {"type": self._op("TypeVector"), "lanes": type.length}
        if type.kind == "pointer":
            storage = self.pairs["storage_classes"].get(str(type.space), "Function")
            return {"type": self._op("TypePointer"), "storage": self.grammar["StorageClass"].entry(storage)}
        if name in _FLOATS:
            encoding = self.grammar["FPEncoding"].entry("BFloat16KHR") if name == "__bf16" else IEEE
            floating = self._op("TypeFloat")
            return {"type": floating, "scalar": floating, "width": _FLOATS[name], "encoding": encoding}
        if name in _INTEGERS:
            return {"type": self._op("TypeInt"), "scalar": self._op("TypeInt"), "width": _INTEGERS[name]}
        if name == "bool":
            return {"type": self._op("TypeBool"), "scalar": self._op("TypeBool")}
        if type.name.rpartition(" ")[2] in self.images:
            handle = self.pairs["joined_images"].get(name.partition(" ")[0], "spirv.Image")
        else:
            handle = self.pairs["opencl_handles"].get(type.name, "").partition("._")[0]
        return {"type": self._op(self.pairs["handle_opcodes"][handle])} if handle else {}

    def uses_in_type(self, type: CType) -> Iterator[Use]:
        """Its declaration, and those of its parts."""
        facts = self.facts(type)
        if type.element is not type:
            # A pointer to void points to bytes.
            yield from self.uses_in_type(simple("char") if type.element.name == "void" else type.element)
        declaration = facts.get("type")
        if type.kind == "atomic" or not isinstance(declaration, Entry):
            return
        operands: list[Facts] = []
        traits = [("instruction", declaration.name)]
        if type.kind == "vector":
            operands = [self.facts(type.element), {"value": type.length}]
        elif type.kind == "pointer":
            operands = [{"value": facts["storage"]}]
        elif "width" in facts:
            operands = [
                {"value": facts[name]} for name in ("width", "encoding") if facts.get(name, IEEE) != IEEE
            ]
        elif declaration.name == "TypeImage":
            access, _, name = type.name.rpartition(" ")
            image, qualifier = self.images[name], self.pairs["access_qualifiers"][access]
            flags: list[Facts] = [{"value": int(flag in image.flags)} for flag in FLAGS]
            operands = [{}, {"value": image.dim}, *flags, {}, {}]
            operands.append({"value": self.grammar["AccessQualifier"].entry(qualifier)})
            traits += [("form", flag) for flag in image.flags]
        yield Use(declaration, facts, operands, traits)
        yield from (
            Use(value, {}, [], []) for each in operands if isinstance(value := each.get("value"), Entry)
        )

    def types_in(self, tree: Term, overload: Overload) -> list[CType]:
        """Of the values that the call takes, gives and works with."""
        names = [term.type for term in tree.walk() if _has_type(term)]
        if overload.result.name in self.pairs["struct_types"]:
            # Its members are sizes.
            names.append("size_t")
        parameters = list(overload.parameters)
        for term in tree.walk():
            if (term.role, term.name) == ("primitive", "bitcast") and term.children[0].role == "parameter":
                given = overload.scope.known[term.children[0].name]
                # A pointer to void takes the pointee that it is cast to.
                if given.kind == "pointer" and given.element.name == "void":
                    parameters.remove(given)
        return [overload.result, *parameters, *map(overload.scope.type, names)]

    def uses_in_tree(self, tree: Term, overload: Overload) -> Iterator[Use]:
        for term in _written(tree):
            if term.kind not in self.grammar or term.name not in self.grammar[term.kind].by_name:
                continue
            entry = self.grammar[term.kind].entry(term.name)
            result = self.facts(self._type_of(term, overload))
            operands = [self._facts_of(child, overload) for child in term.operands()]
            yield Use(entry, result, operands, list(self._traits(term, entry, overload)))
            for decoration in term.decorations():
                if not is_ignored(decoration):
                    target = result | {"made_by" if term.kind == CORE else "made_by_function": entry}
                    which: Facts = {"value": self.grammar["Decoration"].entry(decoration.name)}
                    yield Use(self._op("Decorate"), {}, [target, which], [])

    def _type_of(self, term: Term, overload: Overload) -> CType:
        if term.role == "parameter":
            return overload.scope.known[term.name]
        if _has_type(term):
            return overload.scope.type(term.type)
        is_transparent = term.role == "primitive" and term.name in _TRANSPARENT
        return self._type_of(term.children[0], overload) if is_transparent else simple("int")

    def _facts_of(self, term: Term, overload: Overload) -> Facts:
        if term.role == "primitive" and term.name in _TRANSPARENT:
            return self._facts_of(term.children[0], overload)
        if term.role == "literal":
            if term.kind in self.grammar and term.name in self.grammar[term.kind].by_name:
                return {"value": self.grammar[term.kind].entry(term.name)}
            return {} if term.number is None else {"value": term.number}
        facts = self.facts(self._type_of(term, overload))
        if term.role == "constant":
            number = int(number_of(term.name)) if term.number is None else term.number
            return facts | {"constant": number, "made_by": self._op("Constant")}
        # What a caller can avoid by passing a constant is no need of the overload.
        return facts | {"made_by": self._op("Constant")} if term.role == "parameter" else facts

    def _traits(self, term: Term, entry: Entry, overload: Overload) -> Iterator[tuple[str, str]]:
        if term.role != "instruction":
            return
        if entry.kind != CORE:
            yield from [("builtin", entry.name)] if entry.kind == "BuiltIn" else []
            return
        yield from (("instruction", entry.name), ("class", entry.category))
        yield from (
            ("capability", self.grammar["Capability"].entry(name).name) for name in entry.capabilities
        )
        for operand, child in zip(entry.arguments(), term.operands(), strict=False):
            if operand.kind in _ENUMERANT_KINDS:
                trait = {"Execution": "execution_scope", "Memory": "memory_scope"}.get(operand.name, "scope")
                for name in _fixed_enumerants(child):
                    yield trait if operand.kind == "IdScope" else "order", name
        values = [self._type_of(child, overload) for child in term.operands() if child.role != "mask"]
        if values and isinstance(storage := self.facts(values[0]).get("storage"), Entry):
            yield "storage", storage.name
        if values and (image := self.images.get(values[0].name.rpartition(" ")[2])):
            yield "dim", image.dim.name
        result = self._type_of(term, overload)
        for value in [result] if entry.has_result() else values[-1:]:
            yield "scalar", value.element.name.removeprefix("u")
            yield from [("form", "vector")] if value.kind == "vector" else []
        for bit in (each for each in term.walk() if each.role == "bit" and each.name == "Lod"):
            yield from [("form", "level")] if bit.children[0].role != "constant" else []


def _has_type(term: Term) -> bool:
    return bool(term.type) and term.role in ("instruction", "constant", "primitive")


def _written(term: Term) -> Iterator[Term]:
    """The terms that reach the output even in SPIR-V 1.0."""
    is_optional = (term.role == "bit" and term.type) or (term.role == "decoration" and is_ignored(term))
    if not is_optional:
        yield term
        for child in term.children:
            yield from _written(child)


def _fixed_enumerants(term: Term) -> list[str]:
    """Those that the row chooses, and not the caller. Of `scope_up_to`, the first is written."""
    if term.role == "constant":
        return [term.name]
    children = term.children[:1] if term.name == "scope_up_to" else term.children
    return [name for child in children for name in _fixed_enumerants(child)]
