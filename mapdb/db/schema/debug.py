"""LLVM's debug nodes, and the rows that pair them with SPIR-V's debug instructions."""

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Key, Located, Name, one_of


class DebugNode(Located, Base):
    __tablename__ = "debug_node"
    id: Mapped[Key]
    kind: Mapped[Name]
    since: Mapped[int | None]


class DebugField(Base):
    """`default_number` is NULL where having no value differs from having 0."""

    __tablename__ = "debug_field"
    __table_args__ = (
        UniqueConstraint("node_id", "name"),
        one_of("type", "unsigned", "signed", "bool", "string", "metadata", "bound", "size", "enum", "flags"),
    )
    id: Mapped[Key]
    node_id: Mapped[int] = mapped_column(ForeignKey("debug_node.id"))
    name: Mapped[str]
    type: Mapped[str]
    names_id: Mapped[int | None] = mapped_column(ForeignKey("correspondence.id"))
    default_number: Mapped[int | None]
    always_printed: Mapped[bool]
    since: Mapped[int | None]


class DebugRow(Located, Base):
    __tablename__ = "debug_row"
    id: Mapped[Key]
    name: Mapped[Name]
    node_id: Mapped[int] = mapped_column(ForeignKey("debug_node.id"))
    attached: Mapped[bool]


class DebugRowInstruction(Base):
    """A row's instruction, in one of the sets that have it."""

    __tablename__ = "debug_row_instruction"
    row_id: Mapped[Key] = mapped_column(ForeignKey("debug_row.id"))
    entry_id: Mapped[Key] = mapped_column(ForeignKey("grammar_entry.id"))


class DebugCondition(Base):
    """A tag, a flag or a field that the row's node must have, or an operand that its instruction must."""

    __tablename__ = "debug_condition"
    __table_args__ = (one_of("role", "tag", "flag", "having", "given"),)
    id: Mapped[Key]
    row_id: Mapped[int] = mapped_column(ForeignKey("debug_row.id"))
    role: Mapped[str]
    name: Mapped[str]


class DebugOperand(Base):
    __tablename__ = "debug_operand"
    __table_args__ = (UniqueConstraint("row_id", "name"),)
    id: Mapped[Key]
    row_id: Mapped[int] = mapped_column(ForeignKey("debug_row.id"))
    name: Mapped[str]
    form: Mapped[str]


class DebugOperandField(Base):
    __tablename__ = "debug_operand_field"
    operand_id: Mapped[Key] = mapped_column(ForeignKey("debug_operand.id"))
    position: Mapped[Key]
    field_id: Mapped[int] = mapped_column(ForeignKey("debug_field.id"))
