"""The SPIR-V grammar."""

from sqlalchemy import CheckConstraint, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Indexed, Key, Located, Name, one_of


class GrammarKind(Base):
    __tablename__ = "grammar_kind"
    __table_args__ = (
        one_of("category", "Instructions", "ValueEnum", "BitEnum", "Id", "Literal", "Composite"),
    )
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
    # In llvm-spirv's text form and in SPV-IR.
    written_as: Mapped[str | None]


class EntryAlias(Base):
    __tablename__ = "entry_alias"
    entry_id: Mapped[Key] = mapped_column(ForeignKey("grammar_entry.id"))
    name: Mapped[str] = mapped_column(primary_key=True, index=True)


class EntryOperand(Base):
    """`pointee_source` is the operand that a derived `pointee` follows, or NULL for the result."""

    __tablename__ = "entry_operand"
    __table_args__ = (
        one_of("quantifier", "", "?", "*"),
        one_of("pointee", "char", "int", "half", "handle", "type_of", "lane_of", "ints_like", "pointee_of"),
        CheckConstraint("pointee != 'handle' OR handle_id IS NOT NULL", name="handle"),
    )
    entry_id: Mapped[Key] = mapped_column(ForeignKey("grammar_entry.id"))
    position: Mapped[Key]
    kind_id: Mapped[int] = mapped_column(ForeignKey("grammar_kind.id"))
    quantifier: Mapped[str]
    name: Mapped[str]
    is_unsigned: Mapped[bool]
    is_const: Mapped[bool]
    is_bool: Mapped[bool]
    pointee: Mapped[str | None]
    pointee_source: Mapped[int | None]
    handle_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))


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
