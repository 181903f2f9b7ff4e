"""The part of the JSON Schema that describes the sections which add to the grammar."""

from typing import Any

from mapdb.tables.extensions import SET_USES
from mapdb.tables.grammar_additions import KIND_SECTIONS
from mapdb.tables.instruction_facts import DERIVED_POINTEES, POSTFIXES
from mapdb.tables.requirements import PROPERTIES, VERSIONS

Json = dict[str, Any]
_NUMBER: Json = {"type": ["integer", "string"]}
_TEXT: Json = {"type": "string"}
_FLAG: Json = {"type": "boolean"}


def _one_or_more(item: Json = _TEXT) -> Json:
    return {"anyOf": [item, {"type": "array", "items": item}]}


def _closed(properties: Json) -> Json:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _named(value: Json) -> Json:
    return {"type": "object", "additionalProperties": value}


def _described(properties: dict[str, tuple[Json, str]]) -> Json:
    return {key: value | {"description": text} for key, (value, text) in properties.items()}


def _entries(keys: Json) -> Json:
    naming = {
        "number": (_NUMBER, "Makes a new entry. Without it, the row describes one that exists."),
        "written_as": (_TEXT, "Its name in the text form and in SPV-IR."),
        "aliases": (_one_or_more(), "Other names that are read."),
        "corrected_operands": (_one_or_more(), "Its operands, where the grammar has them wrong."),
    }
    return _named({"anyOf": [_NUMBER, _closed(_described(naming) | keys)]})


def _facts() -> Json:
    pointee = {"anyOf": [_TEXT, _closed(dict.fromkeys(DERIVED_POINTEES, _TEXT))]}
    return _described(
        {
            "convergent": (_FLAG, "Work-items execute it together."),
            "callable": (_FLAG, "A call can stand for it."),
            "terminator": (_FLAG, "It ends a block."),
            "continued_by": (_TEXT, "The instruction that holds the rest of a long one."),
            "called_as": (_TEXT, "An equal instruction whose name it takes in SPV-IR."),
            "postfix": ({"enum": list(POSTFIXES)}, "What follows its name in SPV-IR."),
            "gives": (_TEXT, "bool, any, or a handle such as TypeEvent."),
            "derives": (_TEXT, "The handle that it makes from its first operand."),
            "llvm_function": (_TEXT, "The function that LLVM's consumers expect in its place."),
            "unsigned": (_one_or_more(), "The operands that are mangled as unsigned."),
            "const": (_one_or_more(), "The operands that point to const."),
            "bools": (_one_or_more(), "The operands that are bools."),
            "handles": (_named(_TEXT), "The handle that an operand is."),
            "points_to": (_named(pointee), "What an operand points to."),
        }
    )


def _requirement() -> Json:
    conditions = _named(_closed(dict.fromkeys(PROPERTIES, _one_or_more(_NUMBER))))
    keys = {
        "what": (_TEXT, "Names the thing in a message."),
        "of": (_one_or_more(), "The entries that have the requirement."),
        "of_class": (_one_or_more(), "A class of instructions, or an instruction set."),
        "except": (_one_or_more(), "The entries to leave out."),
        "when": (conditions, "It applies if all of these hold."),
        "unless": (conditions, "It does not apply if all of these hold."),
        "capability": (_one_or_more(), "Any one of these is needed."),
        "extension": (_one_or_more(), "Any one of these is needed."),
        "version": ({"enum": [*VERSIONS, *map(float, VERSIONS)]}, "The SPIR-V version that is needed."),
        "where_allowed": (_FLAG, "Declare it only if the user allows it."),
        "refusal": (_TEXT, "The error to stop with."),
    }
    return _closed(_described(keys))


def grammar_properties() -> Json:
    enumerant = _described(
        {
            "operands": (_one_or_more(), "Each is a kind and a name, as in: IdRef Value"),
            "capability": (_one_or_more(), "Any one of these enables it."),
        }
    )
    core = _described({"result": (_FLAG, "It has a result."), "class": (_TEXT, "Such as Arithmetic.")})
    instruction_set = {
        "use": ({"enum": list(SET_USES)}, "The default is computing."),
        "prefix": (_TEXT, "Rules say prefix.name, and SPV-IR says __spirv_prefix_name."),
        "other_names": (_one_or_more(), "Other names by which modules import it."),
        "builds_on": (_TEXT, "A set whose instructions it has too."),
        "instructions": (_entries(enumerant | _facts()), "Its instructions, by name."),
    }
    sections = {name: (_entries(enumerant), f"Entries of {kind}.") for name, kind in KIND_SECTIONS.items()}
    sections |= {
        "spirv_extension": ({"type": "string", "pattern": "^SPV_"}, "The extension that the file describes."),
        "about": (_TEXT, "What it is for, in one sentence."),
        "other_names": (_one_or_more(), "Other names of the extension."),
        "builds_on": (_one_or_more(), "Extensions that are allowed whenever this one is."),
        "capabilities": (
            _entries(dict.fromkeys(("implies", "corrected_implies"), _one_or_more())),
            "Capabilities.",
        ),
        "instructions": (_entries(enumerant | core | _facts()), "Instructions, named without Op."),
        "types": (_entries(enumerant | _facts()), "Type instructions, whose names begin with Type."),
        "enumerants": (_named(_entries(enumerant)), "Entries of other kinds, by kind."),
        "instruction_sets": (_named(_closed(_described(instruction_set))), "Extended instruction sets."),
        "requirements": ({"type": "array", "items": _requirement()}, "What entries need under a condition."),
    }
    return _described(sections)
