"""Records of SPIR-V extensions and of extended instruction sets."""

import re
from dataclasses import dataclass

from mapdb.tables.grammar import Grammar
from mapdb.tables.nodes import Faults, Node, Place, optional_text, optional_texts

HEADING = ("spirv_extension", "about", "other_names", "builds_on")
# A set computes values, describes the source program, or carries data that SPIR-V has no form for.
SET_USES = ("computing", "debug", "auxiliary")


@dataclass(frozen=True, slots=True)
class Extension:
    """Allowing it also allows those that it `builds_on`."""

    place: Place
    name: str
    about: str
    other_names: tuple[str, ...]
    builds_on: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class InstructionSet:
    """A rule calls its instructions `prefix.name`, and SPV-IR calls them `__spirv_prefix_name`."""

    place: Place
    name: str
    use: str
    prefix: str
    other_names: tuple[str, ...]
    builds_on: str


def read_extensions(documents: dict[str, dict[str, Node]], faults: Faults) -> list[Extension]:
    found: dict[str, Extension] = {}
    extensions = []
    for fields in documents.values():
        with faults.at(fields["format"].place):
            if "spirv_extension" in fields:
                extensions.append(_read_extension(fields, found))
            elif stray := [key for key in HEADING if key in fields]:
                raise fields[stray[0]].fault(f"'{stray[0]}' describes an extension; add spirv_extension")
    for extension in extensions:
        for base in extension.builds_on:
            if base not in found or found[base].name != base:
                faults.add(extension.place, f"it builds on {base}, which is the spirv_extension of no file")
    return extensions


def _read_extension(fields: dict[str, Node], found: dict[str, Extension]) -> Extension:
    heading = fields["spirv_extension"]
    extension = Extension(
        heading.place,
        heading.text(),
        optional_text(fields, "about"),
        optional_texts(fields, "other_names"),
        optional_texts(fields, "builds_on"),
    )
    for name in (extension.name, *extension.other_names):
        if not re.fullmatch(r"SPV_\w+", name, re.ASCII):
            raise heading.fault(f"an extension is named like SPV_ACME_widget, not '{name}'")
        if name in found:
            raise heading.fault(f"the extension {name} is also described at {found[name].place}")
        found[name] = extension
    return extension


def read_instruction_set(name: str, node: Node, known: dict[str, InstructionSet]) -> InstructionSet:
    fields = node.fields([], ["use", "prefix", "other_names", "builds_on", "instructions"])
    use = fields["use"].choice(SET_USES) if "use" in fields else SET_USES[0]
    prefix = optional_text(fields, "prefix")
    if use == "computing" and not re.fullmatch(r"(?!std$)[a-z][a-z0-9]*", prefix):
        raise node.fault("the set needs a prefix in lower case other than std, as in 'prefix: acme'")
    other_names = optional_texts(fields, "other_names")
    for other in known.values():
        if not {name, *other_names}.isdisjoint((other.name, *other.other_names)):
            raise node.fault(f"the set {other.name} is also described at {other.place}")
        if prefix and prefix == other.prefix:
            raise node.fault(f"the prefix '{prefix}' is taken by {other.name}, at {other.place}")
    return InstructionSet(node.place, name, use, prefix, other_names, optional_text(fields, "builds_on"))


def check_instruction_sets(sets: dict[str, InstructionSet], grammar: Grammar, faults: Faults) -> None:
    for each in sets.values():
        base = grammar.get(each.builds_on)
        if each.builds_on and (base is None or base.category != "Instructions" or base.name == each.name):
            faults.add(each.place, f"it builds on '{each.builds_on}', which is no other instruction set")
