"""Vendors' compilers, and the rules that lower their builtins."""

from sqlalchemy import CheckConstraint, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Indexed, Key, Located, Name, one_of
from mapdb.tables.vendor_trees import OPERATIONS
from mapdb.tables.vendors import MODES


class Vendor(Base):
    __tablename__ = "vendor"
    id: Mapped[Key]
    name: Mapped[Name]
    intrinsic_prefix: Mapped[str]


class VendorPlatform(Base):
    """Generations count from 0 for the oldest."""

    __tablename__ = "vendor_platform"
    __table_args__ = (UniqueConstraint("vendor_id", "name"),)
    id: Mapped[Key]
    vendor_id: Mapped[int] = mapped_column(ForeignKey("vendor.id"))
    name: Mapped[str]
    generation: Mapped[int]


class VendorIntrinsic(Located, Base):
    __tablename__ = "vendor_intrinsic"
    __table_args__ = (UniqueConstraint("vendor_id", "name"),)
    id: Mapped[Key]
    vendor_id: Mapped[int] = mapped_column(ForeignKey("vendor.id"))
    name: Mapped[str]
    signature: Mapped[str]


class VendorRule(Located, Base):
    """One builtin. `tree` is for people to read, and a builtin that is kept has a `why` instead."""

    __tablename__ = "vendor_rule"
    __table_args__ = (one_of("mode", *MODES), CheckConstraint("(tree IS NULL) != (why IS NULL)", name="tree"))
    id: Mapped[Key]
    vendor_id: Mapped[int] = mapped_column(ForeignKey("vendor.id"))
    builtin: Mapped[Indexed]
    signature: Mapped[str]
    tree: Mapped[str | None]
    why: Mapped[str | None]
    mode: Mapped[str | None]
    from_id: Mapped[int | None] = mapped_column(ForeignKey("vendor_platform.id"))
    before_id: Mapped[int | None] = mapped_column(ForeignKey("vendor_platform.id"))
    override: Mapped[bool]


class VendorLink(Base):
    """An OpenCL builtin or a SPIR-V instruction that a vendor's builtin implements."""

    __tablename__ = "vendor_link"
    __table_args__ = (CheckConstraint("(builtin_id IS NULL) != (entry_id IS NULL)", name="target"),)
    id: Mapped[Key]
    rule_id: Mapped[int] = mapped_column(ForeignKey("vendor_rule.id"), index=True)
    builtin_id: Mapped[int | None] = mapped_column(ForeignKey("builtin.id"))
    entry_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))


class VendorStep(Base):
    """A rule's steps go by id, its parameters first. `detail` is a constant or a lane's number."""

    __tablename__ = "vendor_step"
    __table_args__ = (
        one_of("operation", *OPERATIONS),
        CheckConstraint("(intrinsic_id IS NOT NULL) = (operation IN ('call', 'image'))", name="intrinsic"),
    )
    id: Mapped[Key]
    rule_id: Mapped[int] = mapped_column(ForeignKey("vendor_rule.id"), index=True)
    operation: Mapped[str]
    element: Mapped[str]
    lanes: Mapped[int]
    detail: Mapped[str | None]
    name: Mapped[str | None]
    intrinsic_id: Mapped[int | None] = mapped_column(ForeignKey("vendor_intrinsic.id"))


class VendorStepInput(Base):
    """A step whose value is an operand of another, or whose type is a suffix of its name. They go by id."""

    __tablename__ = "vendor_step_input"
    __table_args__ = (one_of("role", "operand", "suffix"),)
    id: Mapped[Key]
    step_id: Mapped[int] = mapped_column(ForeignKey("vendor_step.id"))
    role: Mapped[str]
    source_id: Mapped[int] = mapped_column(ForeignKey("vendor_step.id"))
