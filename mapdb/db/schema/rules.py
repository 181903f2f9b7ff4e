"""Builtins: their sets, maps, rows, rules and overloads."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Indexed, Key, Located, Name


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
    hook: Mapped[str | None]
    why: Mapped[str | None]


class Rule(Base):
    """A row with its lower-case variables filled in. One with `back` has no builtin of its own."""

    __tablename__ = "rule"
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
    id: Mapped[Key]
    rule_id: Mapped[int] = mapped_column(ForeignKey("rule.id"), index=True)
    parent_id: Mapped[int | None] = mapped_column(ForeignKey("rule_term.id"))
    in_back: Mapped[bool]
    role: Mapped[str]
    name: Mapped[str]
    type: Mapped[str]
    number: Mapped[int | None]
    entry_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"), index=True)


class Builtin(Base):
    __tablename__ = "builtin"
    id: Mapped[Key]
    name: Mapped[Name]


class Overload(Base):
    """`pointer_width` is set where the rule's types depend on it. `symbol` is in the default dialect."""

    __tablename__ = "overload"
    id: Mapped[Key]
    builtin_id: Mapped[int] = mapped_column(ForeignKey("builtin.id"), index=True)
    rule_id: Mapped[int] = mapped_column(ForeignKey("rule.id"), index=True)
    result: Mapped[str]
    parameters: Mapped[str]
    pointer_width: Mapped[int | None]
    symbol: Mapped[Indexed]


class KeptImport(Located, Base):
    """Builtins, by glob, that stay calls on purpose."""

    __tablename__ = "kept_import"
    id: Mapped[Key]
    chapter_id: Mapped[int] = mapped_column(ForeignKey("chapter.id"))
    names: Mapped[str]
    extension: Mapped[str | None]
    why: Mapped[str]
