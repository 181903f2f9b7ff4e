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
