"""One-to-one tables."""

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Indexed, Key, Located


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
