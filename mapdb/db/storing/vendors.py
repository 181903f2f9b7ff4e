"""Copies the vendors' tables into the database."""

from mapdb.db import schema
from mapdb.db.storing.batch import InsertBatch
from mapdb.tables.vendor_trees import Step
from mapdb.tables.vendors import Vendor


def store_vendors(batch: InsertBatch) -> None:
    for vendor in batch.tables.chapters.vendors:
        vendor_id = batch.add(schema.Vendor, name=vendor.name, intrinsic_prefix=vendor.intrinsic_prefix)
        _store_rules(batch, vendor, vendor_id)


def _store_rules(batch: InsertBatch, vendor: Vendor, vendor_id: int) -> None:
    platforms = {
        name: batch.add(schema.VendorPlatform, vendor_id=vendor_id, name=name, generation=generation)
        for name, generation in vendor.platforms.items()
    }
    intrinsics = {
        name: batch.add(
            schema.VendorIntrinsic, each.place, vendor_id=vendor_id, name=name, signature=each.signature
        )
        for name, each in vendor.intrinsics.items()
    }
    for rule in vendor.rules:
        rule_id = batch.add(
            schema.VendorRule,
            rule.place,
            vendor_id=vendor_id,
            builtin=rule.builtin,
            signature=rule.signature,
            tree=rule.tree or None,
            why=None if rule.steps else rule.why,
            mode=rule.mode or None,
            from_id=platforms.get(rule.first),
            before_id=platforms.get(rule.before),
            override=rule.override,
        )
        for name in rule.opencl:
            batch.add(schema.VendorLink, rule_id=rule_id, builtin_id=batch.builtins[name], entry_id=None)
        for entry in rule.spirv:
            entry_id = batch.entries[entry.kind, entry.name]
            batch.add(schema.VendorLink, rule_id=rule_id, builtin_id=None, entry_id=entry_id)
        _store_steps(batch, rule.steps, rule_id, intrinsics, vendor.image_intrinsic)


def _store_steps(
    batch: InsertBatch, steps: list[Step], rule_id: int, intrinsics: dict[str, int], image_intrinsic: str
) -> None:
    ids: list[int] = []
    for step in steps:
        intrinsic = {"call": step.detail, "image": image_intrinsic}.get(step.operation)
        step_id = batch.add(
            schema.VendorStep,
            rule_id=rule_id,
            operation=step.operation,
            element=step.type.element,
            lanes=step.type.lanes,
            detail=None if intrinsic else step.detail or None,
            name=step.name or None,
            intrinsic_id=intrinsics[intrinsic] if intrinsic else None,
        )
        ids.append(step_id)
        for role, positions in (("operand", step.operands), ("suffix", step.suffixes)):
            for position in positions:
                batch.add(schema.VendorStepInput, step_id=step_id, role=role, source_id=ids[position])
