"""The JSON Schema of a users' table file, for editors."""

from typing import Any

from mapdb.tables.bindings import EFFECTS, SITES, TYPE_CLASSES
from mapdb.tables.grammar_schema import grammar_properties
from mapdb.tables.loading import FORMAT
from mapdb.tables.rows import VERSIONS
from mapdb.tables.vendors import MODES

Json = dict[str, Any]
# mapdb reads every scalar as text, and an editor's YAML parser may not.
SCALAR: Json = {"type": ["string", "number", "boolean"]}
LIST: Json = {"anyOf": [SCALAR, {"type": "array", "items": SCALAR}]}
VARIABLE: Json = {"anyOf": [*LIST["anyOf"], {"type": "object", "additionalProperties": SCALAR}]}


def _text(description: str) -> Json:
    return {"type": "string", "description": description}


def _record(properties: Json, *required: str) -> Json:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _by_name(value: Json, description: str) -> Json:
    return {"type": "object", "additionalProperties": value, "description": description}


def _binding() -> Json:
    llvm = LIST | {"description": "The LLVM name and its operands, as in: max_work_group_size(x, y, z)"}
    settings = {
        "spv": _text("The SPIR-V entry and its operands, as in: ExecutionMode.LocalSize(x, y, z)"),
        "for": _by_name(LIST, "Repeats the binding with each word in the place of {name}."),
        "only": {"enum": ["forward", "reverse"], "description": "Use the binding in one direction."},
        "effect": {"enum": list(EFFECTS), "description": "A hint may be left out, and a meaning may not."},
        "quiet": {"type": "boolean", "description": "Leave the hint out without a warning."},
        "applies_to": {"enum": list(TYPE_CLASSES), "description": "The type of the argument or result."},
        "back_with": _text("Come back only beside this other entry."),
    }
    return _record(dict.fromkeys(SITES, llvm) | settings)


def _vendor() -> Json:
    case = {
        "why": _text("In place of tree: why the call is kept."),
        "mode": {"enum": list(MODES), "description": "Use the row in this mode alone."},
        "from": _text("The first platform that the row holds for."),
        "before": _text("The first platform that it does not hold for."),
        "opencl": LIST | {"description": "The OpenCL builtins that the vendor's implements."},
        "spirv": LIST | {"description": "The instructions that it implements."},
    }
    one_case = _record(case) | {"additionalProperties": VARIABLE}
    row = {
        "cl": _text("The signature of the vendor's builtin. Write a handle as long."),
        "tree": _text("What a call becomes, as in: lane(GenISA.resinfoptr(image(image), 0), 1)"),
        "for": _by_name(VARIABLE, "The row's variables."),
        "cases": {"type": "array", "items": {"anyOf": [one_case, {"type": "array", "items": one_case}]}},
        "override": {"type": "boolean", "description": "Win over other rows of the same name."},
        **case,
    }
    return _record(
        {
            "platforms": _by_name(LIST, "GPUs by generation, the oldest first."),
            "intrinsics": LIST | {"description": "Signatures. A capitalised type is any type."},
            "values": _by_name(SCALAR, "Named trees that any row may use."),
            "builtins": {"type": "array", "items": _record(row, "cl")},
            "intrinsic_prefix": _text("For a new vendor: what leads the name of each intrinsic."),
            "image_intrinsic": _text("For a new vendor: the intrinsic that gives a bindful image's pointer."),
        }
    )


def table_schema() -> Json:
    provenance = {
        "section": _text("The section of the specification."),
        "since": {"enum": list(VERSIONS), "description": "The first OpenCL C that has it."},
        "extension": _text("The extension that provides it."),
    }
    case = {
        "only": {"enum": ["forward", "reverse"], "description": "Use the row in one direction."},
        "where": _text("Keeps some overloads, as in: bits(D) != bits(S)"),
        "back_in": {
            "enum": ["CL1.2", "CL2.0"],
            "description": "Come back for this target alone, ahead of other rows.",
        },
        "without": VARIABLE | {"description": "Parameters to leave out, and the trees that stand for them."},
        "warning": _text("Shown when the row is used on the way back."),
        **provenance,
    }
    row = {
        "cl": _text("The signature in OpenCL C, as in: T max(T x, T y)"),
        "spv": _text("The instruction tree, as in: std.s_max(x, y)"),
        "given": _text("In place of cl: the types of an instruction that comes back as `back`."),
        "back": _text("The builtin calls that the instruction comes back as."),
        "for": _by_name(
            VARIABLE, "Capitalised variables range over types or lanes, and others over words or trees."
        ),
        "cases": {"type": "array", "items": _record(case) | {"additionalProperties": VARIABLE}},
        "mangled": {"type": "boolean", "description": "False for a plain C name."},
        "hook": LIST | {"description": "The registered hooks that the tree uses."},
        "why": _text("Why the row needs a hook."),
        "override": {"type": "boolean", "description": "Win over the shipped rows that this one overlaps."},
        **case,
    }
    values = _by_name(
        {"type": "array", "items": SCALAR, "minItems": 2, "maxItems": 2}, "[number, enumerant] by name."
    )
    mask = {
        "kind": _text("The SPIR-V operand kind."),
        "helper": _text("Names the switch helpers."),
        "values": values,
    }
    enum = mask | {"field": SCALAR | {"description": "The bits that are read."}, "forward": values}
    imports = _record(
        {"names": LIST, "extension": provenance["extension"], "why": _text("The reason.")}, "names", "why"
    )
    top = {
        "format": {"enum": list(range(1, FORMAT + 1))},
        "chapter": _text("The heading in audits. The default is the file's name."),
        **provenance,
        **grammar_properties(),
        "sets": _by_name(LIST, "Named lists, for capitalised variables."),
        "enums": _by_name(_record(enum, "kind", "values"), "Maps of whole values."),
        "masks": _by_name(_record(mask, "kind", "values"), "Maps of single bits."),
        "builtins": {"type": "array", "items": _record(row, "spv")},
        "bindings": {"type": "array", "items": _binding()},
        "vendors": _by_name(_vendor(), "How `mapdb lower` lowers each vendor's builtins."),
        "imports": {"type": "array", "items": imports, "description": "Builtins that stay calls on purpose."},
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "mapdb tables",
        **_record(top, "format"),
    }
