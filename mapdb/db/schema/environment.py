"""OpenCL's extensions and features, the rules for devices, and what each overload needs."""

from sqlalchemy import CheckConstraint, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Key, Located, Name


class OpenclFeature(Located, Base):
    """An OpenCL extension or optional feature. data/opencl/features.yaml explains the columns."""

    __tablename__ = "opencl_feature"
    __table_args__ = (CheckConstraint("bit IS NULL OR query IS NOT NULL", name="bit"),)
    id: Mapped[Key]
    name: Mapped[Name]
    about: Mapped[str]
    since: Mapped[str | None]
    query: Mapped[str | None]
    bit: Mapped[str | None]
    part_of_id: Mapped[int | None] = mapped_column(ForeignKey("opencl_feature.id"))
    spirv_only: Mapped[bool]


class FeatureVersion(Base):
    """A version of OpenCL in which every device has the feature."""

    __tablename__ = "feature_version"
    __table_args__ = (CheckConstraint("version GLOB '[1-9].[0-9]'", name="version"),)
    feature_id: Mapped[Key] = mapped_column(ForeignKey("opencl_feature.id"))
    version: Mapped[str] = mapped_column(primary_key=True)


class DeviceRule(Located, Base):
    __tablename__ = "device_rule"
    id: Mapped[Key]
    what: Mapped[str]


class DeviceRuleTrait(Base):
    """One value of a trait that makes the rule apply: a grammar entry, an extension, a set or a word."""

    __tablename__ = "device_rule_trait"
    __table_args__ = (
        CheckConstraint(
            "(entry_id IS NULL) + (extension_id IS NULL) + (set_id IS NULL) + (word IS NULL) = 3",
            name="value",
        ),
    )
    id: Mapped[Key]
    rule_id: Mapped[int] = mapped_column(ForeignKey("device_rule.id"))
    trait: Mapped[str]
    entry_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
    extension_id: Mapped[int | None] = mapped_column(ForeignKey("extension.id"))
    set_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_kind.id"))
    word: Mapped[str | None]


class DeviceRuleChoice(Base):
    """One way for a device to meet the rule: by a feature, or by its version of OpenCL."""

    __tablename__ = "device_rule_choice"
    __table_args__ = (
        CheckConstraint("(feature_id IS NULL) != (version IS NULL)", name="choice"),
        CheckConstraint("version GLOB '[1-9].[0-9]'", name="version"),
    )
    id: Mapped[Key]
    rule_id: Mapped[int] = mapped_column(ForeignKey("device_rule.id"), index=True)
    feature_id: Mapped[int | None] = mapped_column(ForeignKey("opencl_feature.id"))
    version: Mapped[str | None]


class NeedSet(Base):
    """What a call needs. Many overloads share one."""

    __tablename__ = "need_set"
    id: Mapped[Key]
    spirv_version: Mapped[str]


class Need(Base):
    """A capability, extension or rule for devices. An extension that `stands_in` replaces the version."""

    __tablename__ = "need"
    __table_args__ = (
        CheckConstraint(
            "(capability_id IS NULL) + (extension_id IS NULL) + (device_rule_id IS NULL) = 2", name="one"
        ),
        CheckConstraint("NOT stands_in OR extension_id IS NOT NULL", name="stands_in"),
    )
    set_id: Mapped[Key] = mapped_column(ForeignKey("need_set.id"))
    position: Mapped[Key]
    capability_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
    extension_id: Mapped[int | None] = mapped_column(ForeignKey("extension.id"))
    device_rule_id: Mapped[int | None] = mapped_column(ForeignKey("device_rule.id"))
    stands_in: Mapped[bool]
