"""LLVM bindings."""

from sqlalchemy import CheckConstraint, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Indexed, Key, Located, one_of
from mapdb.tables.binding_syntax import CONSTANT_ROLES, WRAPPERS
from mapdb.tables.bindings import EFFECTS, SITES, TYPE_CLASSES


class LlvmBinding(Located, Base):
    """The LLVM form of a grammar entry. One without an entry is a form that asks for nothing.

    `llvm` and `spirv` are the two sides as they are written, for people to read.
    """

    __tablename__ = "llvm_binding"
    __table_args__ = (
        one_of("site", *SITES),
        one_of("direction", "both", "forward", "reverse"),
        one_of("effect", *EFFECTS),
        one_of("applies_to", *TYPE_CLASSES),
        CheckConstraint("effect = 'hint' OR NOT quiet", name="quiet"),
        CheckConstraint("(entry_id IS NULL) = (spirv IS NULL)", name="entry"),
        CheckConstraint("back_with_id IS NULL OR direction != 'forward'", name="back_with"),
    )
    id: Mapped[Key]
    site: Mapped[str]
    entry_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"), index=True)
    llvm: Mapped[str]
    spirv: Mapped[str | None]
    direction: Mapped[str]
    effect: Mapped[str]
    quiet: Mapped[bool]
    applies_to: Mapped[str | None]
    back_with_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
    extension_id: Mapped[int | None] = mapped_column(ForeignKey("extension.id"))


class BindingName(Base):
    """An LLVM name of a binding. Most have one; those of a binding with several go by id."""

    __tablename__ = "binding_name"
    id: Mapped[Key]
    binding_id: Mapped[int] = mapped_column(ForeignKey("llvm_binding.id"), index=True)
    name: Mapped[Indexed]


class BindingOperand(Base):
    """An operand of an LLVM name or, without one, of the entry. Two with one variable map to each other."""

    __tablename__ = "binding_operand"
    __table_args__ = (
        one_of("role", "variable", "rest", "field", *CONSTANT_ROLES, *WRAPPERS),
        CheckConstraint(
            "(variable IS NULL) = (role IN ('number', 'boolean', 'text', 'field'))", name="variable"
        ),
        CheckConstraint("number IS NOT NULL OR role NOT IN ('number', 'boolean', 'field')", name="number"),
        CheckConstraint("(mask IS NOT NULL) = (role = 'field')", name="mask"),
        CheckConstraint("(text IS NOT NULL) = (role = 'text')", name="text"),
    )
    id: Mapped[Key]
    binding_id: Mapped[int] = mapped_column(ForeignKey("llvm_binding.id"), index=True)
    name_id: Mapped[int | None] = mapped_column(ForeignKey("binding_name.id"))
    position: Mapped[int]
    role: Mapped[str]
    variable: Mapped[str | None]
    number: Mapped[int | None]
    mask: Mapped[int | None]
    text: Mapped[str | None]
