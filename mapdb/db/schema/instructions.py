"""What is known of extensions, instruction sets and instructions beyond Khronos's grammar."""

from sqlalchemy import CheckConstraint, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from mapdb.db.schema.base import Base, Key, Located, one_of


class KernelExtension(Located, Base):
    """An extension that has a file, and so is translated."""

    __tablename__ = "kernel_extension"
    extension_id: Mapped[Key] = mapped_column(ForeignKey("extension.id"))
    about: Mapped[str]


class ExtensionAlias(Base):
    """Another name of a kernel extension."""

    __tablename__ = "extension_alias"
    alias_id: Mapped[Key] = mapped_column(ForeignKey("extension.id"))
    extension_id: Mapped[int] = mapped_column(ForeignKey("kernel_extension.extension_id"))


class ExtensionBase(Base):
    """Allowing the extension allows its base."""

    __tablename__ = "extension_base"
    extension_id: Mapped[Key] = mapped_column(ForeignKey("kernel_extension.extension_id"))
    base_id: Mapped[Key] = mapped_column(ForeignKey("kernel_extension.extension_id"))


class InstructionSet(Base):
    """A set has the instructions of its base too."""

    __tablename__ = "instruction_set"
    __table_args__ = (one_of("use", "core", "computing", "debug", "auxiliary"),)
    kind_id: Mapped[Key] = mapped_column(ForeignKey("grammar_kind.id"))
    use: Mapped[str]
    prefix: Mapped[str | None] = mapped_column(unique=True)
    base_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_kind.id"))


class InstructionSetAlias(Base):
    __tablename__ = "instruction_set_alias"
    name: Mapped[str] = mapped_column(primary_key=True)
    set_id: Mapped[int] = mapped_column(ForeignKey("instruction_set.kind_id"))


class Instruction(Base):
    """`derives_handle` says that the handle takes its parameters from the first operand."""

    __tablename__ = "instruction"
    __table_args__ = (
        one_of("postfix", "result", "unsigned_result", "storage", "access", "dimensions"),
        CheckConstraint("NOT (gives_bool AND result_handle_id IS NOT NULL)", name="result"),
        CheckConstraint("NOT derives_handle OR result_handle_id IS NOT NULL", name="derives_handle"),
    )
    entry_id: Mapped[Key] = mapped_column(ForeignKey("grammar_entry.id"))
    set_id: Mapped[int] = mapped_column(ForeignKey("instruction_set.kind_id"))
    convergent: Mapped[bool]
    callable: Mapped[bool]
    terminator: Mapped[bool]
    continued_by_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
    called_as_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
    postfix: Mapped[str | None]
    gives_bool: Mapped[bool]
    result_handle_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
    derives_handle: Mapped[bool]
    llvm_function: Mapped[str | None]


class Requirement(Located, Base):
    """What some entries need under a condition. `refusal` says why SPIR-V cannot have them then."""

    __tablename__ = "requirement"
    __table_args__ = (
        CheckConstraint("version GLOB '1.[0-9]'", name="version"),
        CheckConstraint("what IS NOT NULL OR refusal IS NOT NULL", name="what"),
    )
    id: Mapped[Key]
    what: Mapped[str | None]
    version: Mapped[str | None]
    where_allowed: Mapped[bool]
    refusal: Mapped[str | None]


class RequirementEntry(Base):
    __tablename__ = "requirement_entry"
    requirement_id: Mapped[Key] = mapped_column(ForeignKey("requirement.id"))
    entry_id: Mapped[Key] = mapped_column(ForeignKey("grammar_entry.id"))


class RequirementChoice(Base):
    """A requirement takes any one of its capabilities, and its version or any one of its extensions."""

    __tablename__ = "requirement_choice"
    __table_args__ = (CheckConstraint("(capability_id IS NULL) != (extension_id IS NULL)", name="choice"),)
    id: Mapped[Key]
    requirement_id: Mapped[int] = mapped_column(ForeignKey("requirement.id"))
    capability_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
    extension_id: Mapped[int | None] = mapped_column(ForeignKey("extension.id"))


class RequirementCondition(Base):
    """One answer that meets a condition. `position` counts operands after the result, which is NULL."""

    __tablename__ = "requirement_condition"
    __table_args__ = (
        one_of(
            "property",
            *("value", "constant", "width", "lanes", "type", "scalar"),
            *("made_by", "made_by_function", "encoding", "storage"),
        ),
        CheckConstraint("(number IS NULL) != (entry_id IS NULL)", name="answer"),
    )
    id: Mapped[Key]
    requirement_id: Mapped[int] = mapped_column(ForeignKey("requirement.id"))
    is_exception: Mapped[bool]
    position: Mapped[int | None]
    property: Mapped[str]
    number: Mapped[int | None]
    entry_id: Mapped[int | None] = mapped_column(ForeignKey("grammar_entry.id"))
