"""The rows that pair LLVM's debug nodes with SPIR-V's debug instructions."""

from sqlite3 import Row

from mapdb.lookup.records import DebugOperand, DebugRow
from mapdb.lookup.store import Store, split

# A set has its base's instructions too, unless it lays them out itself.
_IN_EVERY_SET = """
    SELECT *, instruction_set AS in_set FROM debug_operands
    UNION ALL SELECT debug_operands.*, kind.name FROM debug_operands
    JOIN grammar_kind AS base ON base.name = instruction_set
    JOIN instruction_set AS later ON later.base_id = base.id
    JOIN grammar_kind AS kind ON kind.id = later.kind_id
    WHERE instruction NOT IN (SELECT name FROM grammar_entry WHERE kind_id = kind.id)"""


def debug_rows(store: Store, name: str) -> list[DebugRow]:
    """Those of a node, of a tag or of an instruction."""
    condition = "node GLOB ?1 OR instruction GLOB ?1 OR conditions || ',' GLOB '*tag ' || ?1 || ',*'"
    sql = f"SELECT * FROM ({_IN_EVERY_SET}) WHERE {condition} ORDER BY row_id, position, in_set"
    by_row: dict[int, list[Row]] = {}
    for operand in store.rows(sql, name):
        by_row.setdefault(operand["row_id"], []).append(operand)
    meanings = {each.key: each.value or "" for each in store.correspondences("name = 'forms'")}
    return [_record(operands, meanings) for operands in by_row.values()]


def _record(rows: list[Row], meanings: dict[str, str]) -> DebugRow:
    by_operand: dict[str, list[Row]] = {}
    for row in rows:
        by_operand.setdefault(row["operand"], []).append(row)
    operands = [
        DebugOperand(name, own[0]["form"], split(own[0]["fields"]), meanings[own[0]["form"]], _sets(own))
        for name, own in by_operand.items()
    ]
    first = rows[0]
    return DebugRow(
        describes=first["describes"],
        node=first["node"],
        conditions=split(first["conditions"]),
        instruction=first["instruction"],
        sets=_sets(rows),
        operands=tuple(operands),
        file=first["file"],
        line=first["line"],
    )


def _sets(rows: list[Row]) -> tuple[str, ...]:
    return tuple(sorted({row["in_set"] for row in rows}))
