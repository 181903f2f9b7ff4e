"""How bitcode lays out the nodes of debug information."""

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Key, Located, Name, one_of


class BitcodeRecord(Located, Base):
    """`version` and `metadata_sizes` are bits of the record's first word."""

    __tablename__ = "bitcode_record"
    id: Mapped[Key]
    kind: Mapped[Name]
    code: Mapped[int] = mapped_column(unique=True)
    version: Mapped[int]
    metadata_sizes: Mapped[int]


class BitcodeBit(Base):
    """A field that is one bit of the record's first word."""

    __tablename__ = "bitcode_bit"
    record_id: Mapped[Key] = mapped_column(ForeignKey("bitcode_record.id"))
    mask: Mapped[Key]
    name: Mapped[str]


class BitcodeField(Base):
    __tablename__ = "bitcode_field"
    __table_args__ = (
        one_of(
            "form",
            *("plain", "index", "optional", "ones_32", "ones_64", "trailing", "width", "words"),
            *("sized_words", "numbers", "references", "language", "authentication", "unused"),
        ),
    )
    record_id: Mapped[Key] = mapped_column(ForeignKey("bitcode_record.id"))
    position: Mapped[Key]
    name: Mapped[str]
    form: Mapped[str]
