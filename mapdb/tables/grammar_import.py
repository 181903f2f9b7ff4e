"""Writes `data/spirv/` from the JSON grammars of SPIRV-Headers."""

import json
from pathlib import Path
from typing import Any

import yaml

from mapdb.errors import InputError

CORE = "spirv.core.grammar.json"
OPENCL_STD = "extinst.opencl.std.100.grammar.json"
# By the name that a module imports. Each set widens the operand kinds of the one before it.
DEBUG_SETS = {
    "DebugInfo": "extinst.debuginfo.grammar.json",
    "OpenCL.DebugInfo.100": "extinst.opencl.debuginfo.100.grammar.json",
    "NonSemantic.Shader.DebugInfo.100": "extinst.nonsemantic.shader.debuginfo.100.grammar.json",
}
HEADER = """\
# Written by `mapdb import grammar` from {source} (SPIR-V {version}); do not edit.
# The grammar is copyright The Khronos Group Inc., under the MIT licence.
"""

Json = dict[str, Any]


class _Row(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    pass


_Dumper.add_representer(
    _Row, lambda dumper, row: dumper.represent_mapping("tag:yaml.org,2002:map", row, True)
)


def import_grammar(source: Path) -> dict[str, str]:
    """The text of each table, by file name."""
    try:
        core, std = (json.loads((source / name).read_bytes()) for name in (CORE, OPENCL_STD))
        version = f"{core['major_version']}.{core['minor_version']} revision {core['revision']}"
        tables = {
            "opcodes.yaml": (CORE, {"Op": _instructions(core)}),
            "operand_kinds.yaml": (
                CORE,
                {kind["kind"]: _operand_kind(kind) for kind in core["operand_kinds"]},
            ),
            "opencl_std.yaml": (OPENCL_STD, {"OpenCL.std": _instructions(std)}),
        }
        if any((source / name).exists() for name in DEBUG_SETS.values()):
            tables["debug_sets.yaml"] = ("extinst.*debuginfo*.grammar.json", _debug_kinds(source))
    except OSError as error:
        raise InputError(error.strerror or str(error), str(error.filename)) from None
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"not the Khronos grammar: {error!r}", str(source)) from None
    return {
        name: HEADER.format(source=origin, version=version)
        + yaml.dump({"format": 1, "kinds": kinds}, Dumper=_Dumper, sort_keys=False, width=10_000)
        for name, (origin, kinds) in tables.items()
    }


def _debug_kinds(source: Path) -> Json:
    """The sets share an operand kind, unless a later one has renumbered it. The earlier is then "Early"."""
    kinds: Json = {}
    sets: Json = {}
    for name, file in reversed(DEBUG_SETS.items()):
        grammar = json.loads((source / file).read_bytes())
        renamed = {}
        for kind in grammar["operand_kinds"]:
            own = _operand_kind(kind)
            shared = kinds.setdefault(kind["kind"], own)["entries"]
            if any(shared[key]["number"] != row["number"] for key, row in own["entries"].items()):
                renamed[kind["kind"]] = f"Early{kind['kind']}"
                kinds[renamed[kind["kind"]]] = own
            else:
                # Only the earlier sets write an enumerant's operands as the enumerant says.
                shared |= own["entries"]
        for operand in (each for entry in grammar["instructions"] for each in entry.get("operands", [])):
            operand["kind"] = renamed.get(operand["kind"], operand["kind"])
        sets[name] = _instructions(grammar)
    return sets | kinds


def _instructions(grammar: Json) -> Json:
    entries = {}
    for each in grammar["instructions"]:
        aliases = [alias.removeprefix("Op") for alias in each.get("aliases", [])]
        entries[each["opname"].removeprefix("Op")] = _row(each["opcode"], each | {"aliases": aliases})
    return {"category": "Instructions", "entries": entries}


def _operand_kind(kind: Json) -> Json:
    entries = {
        each["enumerant"]: _row(int(str(each["value"]), 0), each) for each in kind.get("enumerants", [])
    }
    table = {"category": kind["category"], "bases": kind.get("bases"), "entries": entries}
    return {key: value for key, value in table.items() if value}


def _row(number: int, entry: Json) -> _Row:
    version = entry.get("version", "1.0")
    if "capability" in entry:
        entry = entry | {"capabilities": [entry["capability"]]}
    details = {
        "class": entry.get("class"),
        "version": version if version != "None" else None,
        "operands": [_operand(each) for each in entry.get("operands") or entry.get("parameters") or []],
        **{key: entry.get(key) for key in ("capabilities", "extensions", "aliases")},
    }
    return _Row(number=number, **{key: value for key, value in details.items() if value})


def _operand(operand: Json) -> str:
    name = operand.get("name", "").replace("'", "").replace("+", "")
    return " ".join([operand["kind"] + operand.get("quantifier", ""), *name.split()])
