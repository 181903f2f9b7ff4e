"""What every topic of the schema shares."""

from typing import Annotated

from sqlalchemy import CheckConstraint, ForeignKey, MetaData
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
            "ck": "ck_%(table_name)s_%(constraint_name)s",
            "pk": "pk_%(table_name)s",
        }
    )


def one_of(column: str, *values: str | int) -> CheckConstraint:
    """A CHECK that the column holds one of these values, or NULL."""
    return CheckConstraint(f"{column} IN ({', '.join(map(repr, values))})", name=column)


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
