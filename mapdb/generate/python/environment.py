"""OpenCL's features and the rules for devices as Python. `mapdb.devices.environment` names the columns."""

from collections import defaultdict

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.generate.python.source import literal, new_module


def environment_module(session: Session) -> str:
    writer = new_module(
        "What devices may have, and what needs it.", "data/opencl", "from typing import Final"
    )
    writer.line("Texts = tuple[str, ...]", "")
    features = {each.id: each for each in session.scalars(select(schema.OpenclFeature))}
    core: defaultdict[int, list[str]] = defaultdict(list)
    for version in session.scalars(select(schema.FeatureVersion).order_by(schema.FeatureVersion.version)):
        core[version.feature_id].append(version.version)
    with writer.block("FEATURES: Final[list[tuple[str, Texts, str, str, str, str, bool]]] = [", "]"):
        for id, each in sorted(features.items()):
            whole = features[each.part_of_id].name if each.part_of_id else ""
            row = each.name, tuple(core[id]), each.since or "", each.query or "", each.bit or "", whole
            writer.line(f"{literal((*row, each.spirv_only))},")
    traits = _traits(session)
    choices = session.scalars(select(schema.DeviceRuleChoice).order_by(schema.DeviceRuleChoice.id)).all()
    with writer.block("RULES: Final[list[tuple[str, tuple[tuple[str, Texts], ...], Texts, Texts]]] = [", "]"):
        for rule in session.scalars(select(schema.DeviceRule).order_by(schema.DeviceRule.id)):
            own = [choice for choice in choices if choice.rule_id == rule.id]
            needs = tuple(features[choice.feature_id].name for choice in own if choice.feature_id)
            versions = tuple(choice.version for choice in own if choice.version)
            writer.line(f"{literal((rule.what, tuple(traits[rule.id].items()), needs, versions))},")
    return writer.text()


def _traits(session: Session) -> dict[int, dict[str, tuple[str, ...]]]:
    trait = schema.DeviceRuleTrait
    value = func.coalesce(
        schema.GrammarEntry.name, schema.Extension.name, schema.GrammarKind.name, trait.word
    )
    query = (
        select(trait.rule_id, trait.trait, value)
        .select_from(trait)
        .outerjoin(schema.GrammarEntry, trait.entry_id == schema.GrammarEntry.id)
        .outerjoin(schema.Extension, trait.extension_id == schema.Extension.id)
        .outerjoin(schema.GrammarKind, trait.set_id == schema.GrammarKind.id)
    )
    found: defaultdict[int, dict[str, tuple[str, ...]]] = defaultdict(dict)
    for rule_id, name, text in session.execute(query.order_by(trait.id)):
        found[rule_id][name] = (*found[rule_id].get(name, ()), text)
    return found
