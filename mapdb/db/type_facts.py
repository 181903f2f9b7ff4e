"""Reads back what the tables say of OpenCL C's types."""

from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.mangling.codes import Codes
from mapdb.rules.type_scope import TypeFacts, facts_in


def stored_type_facts(session: Session) -> TypeFacts:
    tables: dict[str, dict[str, str]] = defaultdict(dict)
    pair = schema.CorrespondencePair
    pairs = select(schema.Correspondence.name, pair.key, pair.value).join(schema.Correspondence)
    for name, key, value in session.execute(pairs):
        tables[name][key] = value
    lanes = {
        image.name: {
            "coordinate": image.coordinate_lanes,
            "gradient": image.gradient_lanes,
            "size": image.size_lanes,
        }
        for image in session.scalars(select(schema.ImageType))
    }
    return facts_in(tables, lanes)


def stored_codes(session: Session) -> Codes:
    """The mangling of the default dialect."""
    codes: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    dialects = {each.id: each for each in session.scalars(select(schema.Dialect))}
    for rule in session.scalars(select(schema.ManglingRule).order_by(schema.ManglingRule.id)):
        dialect = dialects[rule.dialect_id].name if rule.dialect_id else ""
        codes[dialect][rule.category][rule.subject] = rule.code
    return Codes(codes, next(each.name for each in dialects.values() if each.is_default))
