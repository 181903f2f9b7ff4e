"""The parts of an answer. Their fields are the keys of the JSON, which docs/querying.md promises to keep."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Overload:
    """The requirements are None where the overload is not translated to SPIR-V by its rule."""

    name: str
    signature: str
    symbol: str
    pointer_width: int | None
    spirv_version: str | None = None
    capabilities: tuple[str, ...] | None = None
    extensions: tuple[str, ...] | None = None
    extensions_for_earlier_versions: tuple[str, ...] | None = None
    # Each is an OpenCL extension or feature that a device must have, or several with " or " between.
    opencl_needs: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Reverse:
    """What a call of `signature` comes back as. No `calls` means plain LLVM instructions."""

    target_env: str
    signature: str
    calls: tuple[str, ...]
    instructions: tuple[str, ...]
    error: str | None = None


@dataclass(frozen=True, slots=True)
class Example:
    signature: str
    llvm: str
    spirv: str


@dataclass(frozen=True, slots=True)
class Mapping:
    """A rule, with those of its overloads that the term matches."""

    signature: str
    tree: str
    direction: str
    back_in: str | None
    comes_back_as: str | None
    chapter: str
    section: str | None
    opencl_version: str | None
    opencl_extension: str | None
    file: str
    line: int
    notes: tuple[str, ...]
    overloads: tuple[Overload, ...]
    reverse: tuple[Reverse, ...] = ()
    example: Example | None = None


@dataclass(frozen=True, slots=True)
class Entry:
    """An instruction or enumerant of SPIR-V's grammar. Any one of `capabilities` enables it."""

    kind: str
    name: str
    number: int
    operands: tuple[str, ...]
    spirv_version: str | None
    capabilities: tuple[str, ...]
    extensions: tuple[str, ...]
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Correspondence:
    """A line of a one-to-one table. A member of a set has no `value`."""

    table: str
    about: str
    key: str
    value: str | None
    direction: str
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Binding:
    """An LLVM form and its SPIR-V entry, as their row writes them. One that asks for nothing has no entry."""

    site: str
    name: str
    llvm: str
    spirv: str | None
    entry: str | None
    direction: str
    effect: str
    extension: str | None
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class DebugOperand:
    """`form` says how the node's `fields` become the operand, and `about` what it then holds."""

    name: str
    form: str
    fields: tuple[str, ...]
    about: str
    sets: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DebugRow:
    """One of LLVM's debug nodes, and the instruction that stands for it in each of `sets`."""

    describes: str
    node: str
    conditions: tuple[str, ...]
    instruction: str
    sets: tuple[str, ...]
    operands: tuple[DebugOperand, ...]
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Lowering:
    """A rule for a vendor's builtin, with the other links of its chain. With no `tree`, the call stays."""

    vendor: str
    builtin: str
    signature: str
    tree: str | None
    why: str | None
    mode: str | None
    from_platform: str | None
    before_platform: str | None
    override: bool
    opencl_builtins: tuple[str, ...]
    spirv_instructions: tuple[str, ...]
    intrinsics: tuple[str, ...]
    file: str
    line: int


@dataclass(frozen=True, slots=True)
class Answer:
    """False where nothing has the name; `notes` and `suggestions` then say why, and what is near."""

    term: str
    found: bool
    notes: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    entries: tuple[Entry, ...] = ()
    correspondences: tuple[Correspondence, ...] = ()
    mappings: tuple[Mapping, ...] = ()
    bindings: tuple[Binding, ...] = ()
    debug_rows: tuple[DebugRow, ...] = ()
    lowerings: tuple[Lowering, ...] = ()

    def __bool__(self) -> bool:
        return self.found
