"""Writes `data/spirv/` from the JSON grammars of SPIRV-Headers."""

import json
from pathlib import Path
from typing import Any

import yaml

from mapdb.errors import InputError

CORE = "spirv.core.grammar.json"
OPENCL_STD = "extinst.opencl.std.100.grammar.json"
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
    except OSError as error:
        raise InputError(error.strerror or str(error), str(error.filename)) from None
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"not the Khronos grammar: {error!r}", str(source)) from None
    return {
        name: HEADER.format(source=origin, version=version)
        + yaml.dump({"format": 1, "kinds": kinds}, Dumper=_Dumper, sort_keys=False, width=10_000)
        for name, (origin, kinds) in tables.items()
    }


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
