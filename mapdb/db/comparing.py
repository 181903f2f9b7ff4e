"""Finds what differs between two databases. Ids, files and lines are left out, so a move is no change."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import Engine

Facts = dict[str, object]

# For each kind of thing, a query whose first column names one and whose others describe it.
_KINDS = {
    "builtin": "SELECT name FROM builtin",
    "rule": """
        SELECT signature, tree, direction, back_in, comes_back_as, condition, variables, opencl_version,
            opencl_extension, chapter, section, mangled, hook, why, warning FROM mappings""",
    "overload": """
        SELECT name || '(' || parameters || ')' || coalesce(' [' || pointer_width || '-bit]', ''),
            result, symbol, tree FROM overloads WHERE direction != 'reverse'""",
    "map": """
        SELECT map.name, kind.name AS kind, is_mask, helper, field FROM value_map AS map
        JOIN grammar_kind AS kind ON kind.id = kind_id""",
    "map value": """
        SELECT map || '.' || opencl_name, opencl_number, spirv_name, spirv_number, comes_back
        FROM enum_maps""",
    "grammar kind": """
        SELECT name, category, (SELECT group_concat(base.name) FROM kind_base JOIN grammar_kind AS base
            ON base.id = base_id WHERE kind_id = kind.id) AS bases FROM grammar_kind AS kind""",
    "grammar": """
        SELECT kind || ' ' || name, number, category, spirv_version, aliases, operands,
            capabilities, extensions
        FROM grammar""",
    "correspondence": "SELECT name || ': ' || key, value, direction FROM correspondences",
    "binding": "SELECT site || ' ' || llvm, spirv, direction, effect, quiet FROM bindings",
    "lowering": """
        SELECT builtin, tree, mode, from_platform, before_platform, signature, why, opencl_builtins,
            spirv_instructions FROM lowerings""",
    "debug operand": """
        SELECT DISTINCT describes || ': ' || operand, node, conditions, instruction, form, fields
        FROM debug_operands""",
    "debug field": """
        SELECT kind || '.' || name, type, default_number, always_printed, debug_field.since
        FROM debug_field JOIN debug_node ON debug_node.id = node_id""",
    "kept import": "SELECT names, opencl_extension, why FROM kept_imports",
    "type set": """
        SELECT name, (SELECT group_concat(member, ', ') FROM type_set_member WHERE set_id = id) AS members
        FROM type_set""",
    "image type": """
        SELECT image.name, dim.name AS dim, depth, arrayed, multisampled, coordinate_lanes, gradient_lanes,
            size_lanes FROM image_type AS image JOIN grammar_entry AS dim ON dim.id = dim_id""",
    "OpenCL feature": "SELECT name, part_of, core_in, allows FROM opencl_features",
    "device rule": """
        SELECT what, (SELECT group_concat(coalesce(name, version), ', ') FROM device_rule_choice
            LEFT JOIN opencl_feature ON opencl_feature.id = feature_id WHERE rule_id = device_rule.id)
            AS met_by FROM device_rule""",
    "dialect": "SELECT name, llvm, typed_pointers, opencl_handles, spv_ir_handles, is_default FROM dialect",
    "mangling": """
        SELECT coalesce(name || ' ', '') || category || ' ' || subject, code FROM mangling_rule
        LEFT JOIN dialect ON dialect.id = dialect_id""",
}


@dataclass(frozen=True, slots=True)
class Change:
    """`change` is added, removed or changed. `old` and `new` hold only the fields that differ."""

    change: str
    kind: str
    name: str
    old: str | None
    new: str | None


def changes(old: Engine, new: Engine) -> Iterator[Change]:
    for kind, sql in _KINDS.items():
        before, after = _read(old, sql), _read(new, sql)
        gone, come = _by_name(before - after), _by_name(after - before)
        for name in sorted(gone.keys() | come.keys()):
            yield from _paired(kind, name, gone[name], come[name])


def _read(engine: Engine, sql: str) -> Counter[tuple[tuple[str, object], ...]]:
    with engine.connect() as connection:
        result = connection.exec_driver_sql(sql)
        columns = list(result.keys())
        return Counter(tuple(zip(columns, row, strict=True)) for row in result)


def _by_name(rows: Counter[tuple[tuple[str, object], ...]]) -> defaultdict[str, list[Facts]]:
    found = defaultdict(list)
    for (_, name), *facts in rows.elements():
        found[str(name)].append(dict(facts))
    return found


def _paired(kind: str, name: str, gone: list[Facts], come: list[Facts]) -> Iterator[Change]:
    for before, after in zip(gone, come, strict=False):
        differing = [key for key in before if before[key] != after[key]]
        yield Change("changed", kind, name, _text(before, differing), _text(after, differing))
    for facts in gone[len(come) :]:
        yield Change("removed", kind, name, _text(facts, list(facts)[:3]), None)
    for facts in come[len(gone) :]:
        yield Change("added", kind, name, None, _text(facts, list(facts)[:3]))


def _text(facts: Facts, keys: list[str]) -> str | None:
    return "; ".join(f"{key}: {facts[key]}" for key in keys if facts[key] not in (None, "")) or None
