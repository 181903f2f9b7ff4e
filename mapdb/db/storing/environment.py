"""Copies OpenCL's features and the rules for devices into the database, and what overloads need."""

from typing import Any

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch
from mapdb.rules.family import Overload
from mapdb.rules.terms import Term
from mapdb.tables.environment import ENTRY_TRAITS
from mapdb.tables.overload_needs import NeedFinder, Needs


def store_environment(batch: InsertBatch) -> None:
    environment = batch.tables.environment
    features: dict[str, int] = {}
    for feature in environment.features.values():
        features[feature.name] = batch.add(
            schema.OpenclFeature,
            feature.place,
            name=feature.name,
            about=feature.about,
            since=feature.since or None,
            query=feature.query or None,
            bit=feature.bit or None,
            part_of_id=features.get(feature.part_of),
            spirv_only=feature.spirv_only,
        )
        for version in feature.core:
            batch.add(schema.FeatureVersion, feature_id=features[feature.name], version=version)
    for rule in environment.rules:
        rule_id = batch.device_rules[rule] = batch.add(schema.DeviceRule, rule.place, what=rule.what)
        for trait, values in rule.when.items():
            for value in values:
                batch.add(schema.DeviceRuleTrait, rule_id=rule_id, trait=trait, **_value(batch, trait, value))
        for name in rule.needs:
            batch.add(schema.DeviceRuleChoice, rule_id=rule_id, feature_id=features[name], version=None)
        for version in rule.core:
            batch.add(schema.DeviceRuleChoice, rule_id=rule_id, feature_id=None, version=version)


def _value(batch: InsertBatch, trait: str, value: str) -> dict[str, Any]:
    references = {
        "entry_id": batch.entries[ENTRY_TRAITS[trait], value] if trait in ENTRY_TRAITS else None,
        "extension_id": batch.extensions[value] if trait == "spirv_extension" else None,
        "set_id": batch.kinds[value] if trait == "instruction_set" else None,
    }
    return {**references, "word": None if any(references.values()) else value}


class NeedSets:
    """Stores each set of needs once."""

    def __init__(self, batch: InsertBatch) -> None:
        self.batch = batch
        self.finder = NeedFinder(batch.tables)
        self.ids: dict[Needs, int] = {}

    def id_for(self, tree: Term, overload: Overload) -> int:
        needs = self.finder.needs_of(tree, overload)
        if needs not in self.ids:
            self.ids[needs] = self._store(needs)
        return self.ids[needs]

    def _store(self, needs: Needs) -> int:
        batch = self.batch
        set_id = batch.add(schema.NeedSet, spirv_version=needs.version)
        rows: list[dict[str, Any]] = [
            *({"capability_id": batch.entries["Capability", name]} for name in needs.capabilities),
            *({"extension_id": batch.extensions[name]} for name in needs.extensions),
            *({"extension_id": batch.extensions[name], "stands_in": True} for name in needs.stand_ins),
            *({"device_rule_id": batch.device_rules[rule]} for rule in needs.device_rules),
        ]
        blank: dict[str, Any] = {
            "capability_id": None,
            "extension_id": None,
            "device_rule_id": None,
            "stands_in": False,
        }
        for position, row in enumerate(rows):
            batch.add(schema.Need, set_id=set_id, position=position, **blank | row)
        return set_id
