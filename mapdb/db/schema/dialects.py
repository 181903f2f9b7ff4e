"""Dialects and their mangling."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Key, Located, Name, one_of


class Dialect(Located, Base):
    __tablename__ = "dialect"
    __table_args__ = (
        one_of("opencl_handles", "struct", "pointer", "target"),
        one_of("spv_ir_handles", "struct", "pointer", "target"),
    )
    id: Mapped[Key]
    name: Mapped[Name]
    llvm: Mapped[int]
    typed_pointers: Mapped[bool]
    opencl_handles: Mapped[str]
    spv_ir_handles: Mapped[str]
    is_default: Mapped[bool]


class ManglingRule(Located, Base):
    __tablename__ = "mangling_rule"
    __table_args__ = (one_of("category", "syntax", "scalars", "names", "images", "access"),)
    id: Mapped[Key]
    dialect_id: Mapped[int | None] = mapped_column(ForeignKey("dialect.id"))
    category: Mapped[str]
    subject: Mapped[str]
    code: Mapped[str]
