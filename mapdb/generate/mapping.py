"""The whole mapping as plain data, which is the JSON target and what the C++ target is made from."""

from collections import defaultdict

from sqlalchemy import select, text
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.db.rules import StoredRule, stored_maps
from mapdb.generate.overload_data import OverloadData
from mapdb.generate.program_data import Json, operations_data, program_data
from mapdb.generate.programs.compiling import by_instruction, compile_rules
from mapdb.rules.switch import Switch
from mapdb.rules.terms import Term
from mapdb.version import VERSION

FORMAT = 1


def whole_mapping(session: Session) -> Json:
    overloads = OverloadData(session)
    return {
        "format": FORMAT,
        "mapdb": VERSION,
        "rules": _rules(session, overloads),
        "imports": [
            {"names": each.names, "extension": each.extension, "why": each.why}
            for each in session.scalars(select(schema.KeptImport).order_by(schema.KeptImport.id))
        ],
        "maps": [
            {
                "name": each.name,
                "row": each.place,
                "forward": _switch(each.forward),
                "reverse": _switch(each.reverse),
            }
            for each in stored_maps(session)
        ],
        "correspondences": _correspondences(session),
        "bindings": _bindings(session),
        "dialects": [
            {
                key: getattr(each, key)
                for key in ("name", "llvm", "typed_pointers", "opencl_handles", "spv_ir_handles")
            }
            for each in session.scalars(select(schema.Dialect).order_by(schema.Dialect.id))
        ],
        "mangling": _mangling(session),
        "types": overloads.types,
        "operations": operations_data(),
    }


def _rules(session: Session, overloads: OverloadData) -> list[Json]:
    chapters = {each.id: each.title for each in session.scalars(select(schema.Chapter))}
    rules = sorted(compile_rules(session), key=lambda rule: rule.stored.rule.id)
    precedences = {
        rule.stored.rule.id: place
        for found in by_instruction(rules).values()
        for place, rule in enumerate(found)
    }
    return [
        _rule(rule.stored, chapters[rule.stored.row.chapter_id])
        | overloads.of(rule)
        | {"program": program_data(rule.program), "precedence": precedences.get(rule.stored.rule.id)}
        for rule in rules
    ]


def _rule(stored: StoredRule, chapter: str) -> Json:
    columns = "signature", "tree", "back", "direction", "back_in", "section", "since", "extension", "warning"
    return {
        "row": stored.place(),
        "chapter": chapter,
        **{column: getattr(stored.rule, column) for column in columns},
        "hook": ", ".join(hook.name for hook in stored.row.hooks) or None,
        "variables": stored.variables,
        # The outermost comes first.
        "instructions": [_instruction(term) for term in stored.tree.walk() if term.role == "instruction"],
        "back_calls": sorted({term.name for term in stored.back.walk() if term.role == "call"})
        if stored.back
        else [],
    }


def _instruction(term: Term) -> Json:
    return {"set": term.kind, "name": term.name, "number": term.number}


def _switch(switch: Switch) -> Json:
    cases = [{"key": key, "value": value} for key, value in switch.cases.items()]
    return {"helper": switch.name, "mask": switch.mask or None, "cases": cases}


def _bindings(session: Session) -> list[Json]:
    columns = "site, name, llvm, spirv, kind, entry, number, direction, effect, extension"
    rows = session.execute(text(f"SELECT file || ':' || line AS row, {columns} FROM bindings ORDER BY id"))
    return [dict(row) for row in rows.mappings()]


def _correspondences(session: Session) -> list[Json]:
    pairs: dict[int, list[Json]] = defaultdict(list)
    for pair in session.scalars(select(schema.CorrespondencePair).order_by(schema.CorrespondencePair.id)):
        columns = "direction", "key", "key_number", "value", "value_number"
        pairs[pair.correspondence_id].append({column: getattr(pair, column) for column in columns})
    query = select(schema.Correspondence, schema.SourceFile.path).join(schema.SourceFile)
    return [
        {
            "row": f"{path}:{table.line}",
            **{column: getattr(table, column) for column in ("name", "about", "key_kind", "value_kind")},
            "pairs": pairs[table.id],
        }
        for table, path in session.execute(query.order_by(schema.Correspondence.id))
    ]


def _mangling(session: Session) -> list[Json]:
    rule = schema.ManglingRule
    query = select(schema.Dialect.name, rule.category, rule.subject, rule.code).select_from(rule)
    rows = session.execute(
        query.outerjoin(schema.Dialect, rule.dialect_id == schema.Dialect.id).order_by(rule.id)
    )
    return [dict(zip(("dialect", "category", "subject", "code"), row, strict=True)) for row in rows]
