"""One-to-one tables."""

from sqlalchemy import CheckConstraint, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Indexed, Key, Located, one_of


class Correspondence(Located, Base):
    """Each side's kind is "text", "number", or a kind of the grammar, which its `kind_id` then refers to."""

    __tablename__ = "correspondence"
    __table_args__ = (
        UniqueConstraint("file_id", "name"),
        CheckConstraint("(key_kind_id IS NULL) = (key_kind IN ('text', 'number'))", name="key_kind"),
        CheckConstraint("(value_kind_id IS NULL) = (value_kind IN ('text', 'number'))", name="value_kind"),
    )
    id: Mapped[Key]
    name: Mapped[str]
    about: Mapped[str]
    key_kind: Mapped[str]
    value_kind: Mapped[str | None]
    key_kind_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_kind.id"))
    value_kind_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_kind.id"))


class CorrespondencePair(Base):
    """`key` and `value` are as written. A side that names a grammar entry refers to it too."""

    __tablename__ = "correspondence_pair"
    __table_args__ = (one_of("direction", "both", "forward", "reverse", "member"),)
    id: Mapped[Key]
    correspondence_id: Mapped[int] = mapped_column(ForeignKey("correspondence.id"), index=True)
    line: Mapped[int]
    direction: Mapped[str]
    key: Mapped[Indexed]
    key_number: Mapped[int | None]
    value: Mapped[Indexed]
    value_number: Mapped[int | None]
    key_entry_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
    value_entry_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
