"""The schema. The migrations create it; docs/schema.md describes it."""

from typing import Annotated

from sqlalchemy import ForeignKey, MetaData, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

Key = Annotated[int, mapped_column(primary_key=True)]
Name = Annotated[str, mapped_column(unique=True)]
Indexed = Annotated[str, mapped_column(index=True)]


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "ix": "ix_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


class BuildInfo(Base):
    """What wrote the database. Every release keeps this table as it is, so that any can name another."""

    __tablename__ = "build_info"
    key: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class SourceFile(Base):
    __tablename__ = "source_file"
    id: Mapped[Key]
    path: Mapped[Name]


class Located:
    """Something that stands at a line of a table."""

    file_id: Mapped[int] = mapped_column(ForeignKey("source_file.id"))
    line: Mapped[int]


class GrammarKind(Base):
    __tablename__ = "grammar_kind"
    id: Mapped[Key]
    name: Mapped[Name]
    category: Mapped[str]


class KindBase(Base):
    __tablename__ = "kind_base"
    kind_id: Mapped[Key] = mapped_column(ForeignKey("grammar_kind.id"))
    position: Mapped[Key]
    base_id: Mapped[int] = mapped_column(ForeignKey("grammar_kind.id"))


class GrammarEntry(Located, Base):
    """An opcode, an OpenCL.std instruction, a capability or any other enumerant."""

    __tablename__ = "grammar_entry"
    __table_args__ = (UniqueConstraint("kind_id", "number"),)
    id: Mapped[Key]
    kind_id: Mapped[int] = mapped_column(ForeignKey("grammar_kind.id"))
    name: Mapped[Indexed]
    number: Mapped[int]
    category: Mapped[str]
    version: Mapped[str | None]


class EntryAlias(Base):
    __tablename__ = "entry_alias"
    entry_id: Mapped[Key] = mapped_column(ForeignKey("grammar_entry.id"))
    name: Mapped[str] = mapped_column(primary_key=True, index=True)


class EntryOperand(Base):
    __tablename__ = "entry_operand"
    entry_id: Mapped[Key] = mapped_column(ForeignKey("grammar_entry.id"))
    position: Mapped[Key]
    kind_id: Mapped[int] = mapped_column(ForeignKey("grammar_kind.id"))
    quantifier: Mapped[str]
    name: Mapped[str]


class EntryCapability(Base):
    __tablename__ = "entry_capability"
    entry_id: Mapped[Key] = mapped_column(ForeignKey("grammar_entry.id"))
    position: Mapped[Key]
    capability_id: Mapped[int] = mapped_column(ForeignKey("grammar_entry.id"), index=True)


class Extension(Base):
    """A SPIR-V extension."""

    __tablename__ = "extension"
    id: Mapped[Key]
    name: Mapped[Name]


class EntryExtension(Base):
    __tablename__ = "entry_extension"
    entry_id: Mapped[Key] = mapped_column(ForeignKey("grammar_entry.id"))
    position: Mapped[Key]
    extension_id: Mapped[int] = mapped_column(ForeignKey("extension.id"), index=True)


class Correspondence(Located, Base):
    __tablename__ = "correspondence"
    __table_args__ = (UniqueConstraint("file_id", "name"),)
    id: Mapped[Key]
    name: Mapped[str]
    about: Mapped[str]
    key_kind: Mapped[str]
    value_kind: Mapped[str | None]


class CorrespondencePair(Base):
    __tablename__ = "correspondence_pair"
    id: Mapped[Key]
    correspondence_id: Mapped[int] = mapped_column(ForeignKey("correspondence.id"), index=True)
    line: Mapped[int]
    direction: Mapped[str]
    key: Mapped[Indexed]
    key_number: Mapped[int | None]
    value: Mapped[Indexed]
    value_number: Mapped[int | None]


class Dialect(Located, Base):
    __tablename__ = "dialect"
    id: Mapped[Key]
    name: Mapped[Name]
    llvm: Mapped[int]
    typed_pointers: Mapped[bool]
    opencl_handles: Mapped[str]
    spv_ir_handles: Mapped[str]
    is_default: Mapped[bool]


class ManglingRule(Located, Base):
    __tablename__ = "mangling_rule"
    id: Mapped[Key]
    dialect_id: Mapped[int | None] = mapped_column(ForeignKey("dialect.id"))
    category: Mapped[str]
    subject: Mapped[str]
    code: Mapped[str]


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
