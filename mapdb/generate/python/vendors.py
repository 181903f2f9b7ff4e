"""The vendors' rules as rows of Python, which `mapdb.translate.vendor.rules` reads."""

from collections import defaultdict

from sqlalchemy import select
from sqlalchemy.orm import Session

from mapdb.db import schema
from mapdb.generate.python.source import literal, new_module
from mapdb.generate.writer import Writer, one_line

_ROW_TYPES = (
    "# Operation; the element and lanes of its type; a constant, lane or intrinsic; name; the steps that",
    "# are its operands; those whose types end the intrinsic's name.",
    "Step = tuple[str, str, int, str, str, tuple[int, ...], tuple[int, ...]]",
    "# Vendor; builtin; signature; mode; the first platform; the platform after the last; steps.",
    "Row = tuple[str, str, str, str, str, str, tuple[Step, ...]]",
    "",
)


def vendors_module(session: Session) -> str:
    writer = new_module("How vendors' builtins are lowered.", "data/vendors", "from typing import Final")
    writer.line(*_ROW_TYPES)
    vendors = {each.id: each for each in session.scalars(select(schema.Vendor))}
    platforms = session.scalars(select(schema.VendorPlatform).order_by(schema.VendorPlatform.id)).all()
    writer.line("# The generation of each platform, by vendor.")
    with writer.block("PLATFORMS: Final[dict[str, dict[str, int]]] = {", "}"):
        for vendor in vendors.values():
            own = (
                f"{literal(each.name)}: {each.generation}"
                for each in platforms
                if each.vendor_id == vendor.id
            )
            writer.listing(f"{literal(vendor.name)}: {{", own, "},")
    _write_rules(writer, session, vendors, {each.id: each.name for each in platforms})
    return writer.text()


def _write_rules(
    writer: Writer, session: Session, vendors: dict[int, schema.Vendor], platforms: dict[int | None, str]
) -> None:
    steps = _steps(session, vendors)
    query = select(schema.VendorRule, schema.SourceFile.path).join(schema.SourceFile)
    writer.line("", "# Rows that override come first. One without steps keeps the call.")
    with writer.block("ROWS: Final[tuple[Row, ...]] = (", ")"):
        for rule, path in session.execute(query.order_by(~schema.VendorRule.override, schema.VendorRule.id)):
            span = platforms.get(rule.from_id, ""), platforms.get(rule.before_id, "")
            head = vendors[rule.vendor_id].name, rule.builtin, rule.signature, rule.mode or "", *span
            writer.line(f"# {one_line(f'{path}: {rule.tree or rule.why}')}")
            writer.listing(f"({', '.join(map(literal, head))}, (", map(literal, steps[rule.id]), ")),")


def _steps(session: Session, vendors: dict[int, schema.Vendor]) -> dict[int, list[tuple[object, ...]]]:
    """By rule."""
    intrinsics: dict[int | None, str] = {
        each.id: vendors[each.vendor_id].intrinsic_prefix + each.name
        for each in session.scalars(select(schema.VendorIntrinsic))
    }
    inputs = defaultdict(list)
    for each in session.scalars(select(schema.VendorStepInput).order_by(schema.VendorStepInput.id)):
        inputs[each.step_id, each.role].append(each.source_id)
    steps: dict[int, list[tuple[object, ...]]] = defaultdict(list)
    positions = {}
    for step in session.scalars(select(schema.VendorStep).order_by(schema.VendorStep.id)):
        positions[step.id] = len(steps[step.rule_id])
        sources = (tuple(positions[each] for each in inputs[step.id, role]) for role in ("operand", "suffix"))
        detail = intrinsics.get(step.intrinsic_id, step.detail or "")
        steps[step.rule_id].append(
            (step.operation, step.element, step.lanes, detail, step.name or "", *sources)
        )
    return steps
