"""Builtins: their sets, maps, rows, rules and overloads."""

from typing import get_args

from sqlalchemy import CheckConstraint, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from mapdb.db.schema.base import Base, Indexed, Key, Located, Name, one_of
from mapdb.rules.terms import Role


class TypeSet(Located, Base):
    __tablename__ = "type_set"
    id: Mapped[Key]
    name: Mapped[Name]


class TypeSetMember(Base):
    __tablename__ = "type_set_member"
    set_id: Mapped[Key] = mapped_column(ForeignKey("type_set.id"))
    position: Mapped[Key]
    member: Mapped[str]


class ValueMap(Located, Base):
    """An enum or mask map. `field` has the bits of the OpenCL value that are read."""

    __tablename__ = "value_map"
    id: Mapped[Key]
    name: Mapped[Name]
    is_mask: Mapped[bool]
    kind_id: Mapped[int] = mapped_column(ForeignKey("grammar_kind.id"))
    helper: Mapped[str]
    field: Mapped[int | None]


class MapValue(Base):
    __tablename__ = "map_value"
    id: Mapped[Key]
    map_id: Mapped[int] = mapped_column(ForeignKey("value_map.id"), index=True)
    name: Mapped[str]
    number: Mapped[int]
    spirv_number: Mapped[int]
    entry_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
    comes_back: Mapped[bool]


class Chapter(Base):
    __tablename__ = "chapter"
    id: Mapped[Key]
    title: Mapped[Name]


class Row(Located, Base):
    """One entry under `builtins`, as it is written."""

    __tablename__ = "table_row"
    id: Mapped[Key]
    chapter_id: Mapped[int] = mapped_column(ForeignKey("chapter.id"))
    signature: Mapped[str]
    tree: Mapped[str]
    mangled: Mapped[bool]
    override: Mapped[bool]
    why: Mapped[str | None]
    hooks: Mapped[list["RowHook"]] = relationship(lazy="selectin", order_by="RowHook.position")


class RowHook(Base):
    """A hand-written primitive that the row uses."""

    __tablename__ = "row_hook"
    row_id: Mapped[Key] = mapped_column(ForeignKey("table_row.id"))
    position: Mapped[Key]
    name: Mapped[str]


class Rule(Base):
    """A row with its lower-case variables filled in. One with `back` has no builtin of its own."""

    __tablename__ = "rule"
    __table_args__ = (
        one_of("direction", "both", "forward", "reverse"),
        one_of("back_in", "CL1.2", "CL2.0"),
        CheckConstraint("since GLOB 'CL[1-9].[0-9]'", name="since"),
        CheckConstraint("back IS NULL OR direction = 'reverse'", name="back"),
    )
    id: Mapped[Key]
    row_id: Mapped[int] = mapped_column(ForeignKey("table_row.id"), index=True)
    signature: Mapped[str]
    tree: Mapped[str]
    back: Mapped[str | None]
    condition: Mapped[str | None]
    direction: Mapped[str]
    back_in: Mapped[str | None]
    warning: Mapped[str | None]
    section: Mapped[str | None]
    since: Mapped[str | None]
    extension: Mapped[str | None]


class RuleVariable(Base):
    """One value of a capitalised variable."""

    __tablename__ = "rule_variable"
    id: Mapped[Key]
    rule_id: Mapped[int] = mapped_column(ForeignKey("rule.id"), index=True)
    name: Mapped[str]
    value: Mapped[str]


class RuleTerm(Base):
    """A node of a rule's tree, or of its `back` expression; see `mapdb.rules.terms`. Siblings go by id."""

    __tablename__ = "rule_term"
    __table_args__ = (
        one_of("role", *get_args(Role)),
        CheckConstraint("entry_id IS NOT NULL OR role NOT IN ('instruction', 'decoration')", name="entry"),
        CheckConstraint("(map_id IS NOT NULL) = (role = 'map')", name="map"),
    )
    id: Mapped[Key]
    rule_id: Mapped[int] = mapped_column(ForeignKey("rule.id"), index=True)
    parent_id: Mapped[int | None] = mapped_column(ForeignKey("rule_term.id"))
    in_back: Mapped[bool]
    role: Mapped[str]
    name: Mapped[str]
    type: Mapped[str]
    number: Mapped[int | None]
    entry_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"), index=True)
    map_id: Mapped[int | None] = mapped_column(ForeignKey("value_map.id"))


class Builtin(Base):
    __tablename__ = "builtin"
    id: Mapped[Key]
    name: Mapped[Name]


class Overload(Base):
    """`pointer_width` is set where the rule's types depend on it. `symbol` is in the default dialect."""

    __tablename__ = "overload"
    __table_args__ = (one_of("pointer_width", 32, 64),)
    id: Mapped[Key]
    builtin_id: Mapped[int] = mapped_column(ForeignKey("builtin.id"), index=True)
    rule_id: Mapped[int] = mapped_column(ForeignKey("rule.id"), index=True)
    result_id: Mapped[int] = mapped_column(ForeignKey("type.id"))
    pointer_width: Mapped[int | None]
    symbol: Mapped[Indexed]
    # NULL for an overload that only comes back.
    need_set_id: Mapped[int | None] = mapped_column(ForeignKey("need_set.id"), index=True)


class OverloadParameter(Base):
    __tablename__ = "overload_parameter"
    __table_args__ = ({"sqlite_with_rowid": False},)
    overload_id: Mapped[Key] = mapped_column(ForeignKey("overload.id"))
    position: Mapped[Key]
    type_id: Mapped[int] = mapped_column(ForeignKey("type.id"))


class KeptImport(Located, Base):
    """Builtins, by glob, that stay calls on purpose."""

    __tablename__ = "kept_import"
    id: Mapped[Key]
    chapter_id: Mapped[int] = mapped_column(ForeignKey("chapter.id"))
    names: Mapped[str]
    extension: Mapped[str | None]
    why: Mapped[str]
