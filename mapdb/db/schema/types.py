"""OpenCL C's types."""

from sqlalchemy import CheckConstraint, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Key, Located, Name, one_of


class Type(Base):
    """See `mapdb.mangling.ctype`. A block's element is its result, and the qualifiers are a pointee's."""

    __tablename__ = "type"
    __table_args__ = (
        one_of("kind", "scalar", "named", "vector", "array", "atomic", "pointer", "block"),
        CheckConstraint("(element_id IS NULL) = (kind IN ('scalar', 'named'))", name="element"),
        CheckConstraint("(length IS NOT NULL) = (kind IN ('vector', 'array'))", name="length"),
        CheckConstraint("(address_space IS NOT NULL) = (kind = 'pointer')", name="address_space"),
        CheckConstraint("kind = 'pointer' OR NOT (is_const OR is_volatile)", name="qualifiers"),
    )
    id: Mapped[Key]
    spelling: Mapped[Name]
    kind: Mapped[str]
    element_id: Mapped[int | None] = mapped_column(ForeignKey("type.id"))
    length: Mapped[int | None]
    address_space: Mapped[int | None]
    is_const: Mapped[bool]
    is_volatile: Mapped[bool]


class BlockParameter(Base):
    __tablename__ = "block_parameter"
    block_id: Mapped[Key] = mapped_column(ForeignKey("type.id"))
    position: Mapped[Key]
    type_id: Mapped[int] = mapped_column(ForeignKey("type.id"))


class ImageType(Located, Base):
    __tablename__ = "image_type"
    id: Mapped[Key]
    name: Mapped[Name]
    dim_id: Mapped[int] = mapped_column(ForeignKey("grammar_entry.id"))
    depth: Mapped[bool]
    arrayed: Mapped[bool]
    multisampled: Mapped[bool]
    coordinate_lanes: Mapped[int]
    gradient_lanes: Mapped[int]
    size_lanes: Mapped[int]
