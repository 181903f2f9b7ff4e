"""The SPIR-V module under construction: its ids, and its sections in the order that they are written."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.llvm.values import MetadataNode
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, Module, string_words, version_word
from mapdb.translate.bindings.forward import Binder
from mapdb.translate.options import Options

SPIRV_1_4: Final = version_word(1, 4)
SPIRV_1_6: Final = version_word(1, 6)


class Sections:
    """Integer types and constants precede the other types, since arrays and matrices are sized by them."""

    __slots__ = (
        "alias_scopes",
        "binder",
        "bound",
        "capabilities",
        "decorations",
        "entry_points",
        "execution_modes",
        "extensions",
        "functions",
        "has_relaxed_default",
        "imports",
        "integer_constants",
        "integer_types",
        "memory_model",
        "names",
        "node_ids",
        "options",
        "overriding",
        "set_ids",
        "sources",
        "string_ids",
        "strings",
        "types",
        "values",
        "version",
        "wrap_decorations",
    )

    def __init__(self, options: Options) -> None:
        self.options = options
        self.binder = Binder(options)
        self.bound = 1
        # Whether a kernel's FPFastMathDefault would relax each operation that has no mode of its own.
        self.has_relaxed_default = False
        # Raised only for what the grammar does not tell, such as the types that an instruction may take.
        self.version = version_word(1, 0)
        self.capabilities: list[Instruction] = []
        self.extensions: list[Instruction] = []
        self.imports: list[Instruction] = []
        self.memory_model: list[Instruction] = []
        self.entry_points: list[Instruction] = []
        self.execution_modes: list[Instruction] = []
        self.strings: list[Instruction] = []
        self.sources: list[Instruction] = []
        self.names: dict[int, str] = {}
        self.alias_scopes: list[Instruction] = []
        # The ids of the scopes, domains and lists among them.
        self.node_ids: dict[MetadataNode, int] = {}
        self.decorations: list[Instruction] = []
        # Of the decorations of one sort on one target, those that the module is to keep.
        self.overriding: dict[tuple[int, ...], list[list[int]]] = {}
        self.integer_types: list[Instruction] = []
        self.integer_constants: list[Instruction] = []
        self.types: list[Instruction] = []
        self.values: list[Instruction] = []
        self.functions: list[Instruction] = []
        self.string_ids: dict[str, int] = {}
        self.wrap_decorations = self.allows("Decoration", Decoration.NoSignedWrap)
        self.set_ids: dict[str, int] = {}
        self.import_set("OpenCL.std")

    def new_id(self) -> int:
        self.bound += 1
        return self.bound - 1

    def import_set(self, name: str) -> int:
        if name not in self.set_ids:
            self.set_ids[name] = self.new_id()
            self.imports.append(Instruction(op.ExtInstImport, 0, self.set_ids[name], string_words(name)))
        return self.set_ids[name]

    def string(self, text: str) -> int:
        if text not in self.string_ids:
            self.string_ids[text] = self.new_id()
            self.strings.append(Instruction(op.String, 0, self.string_ids[text], string_words(text)))
        return self.string_ids[text]

    def name(self, target: int, name: str) -> None:
        if name:
            self.names[target] = name

    def decorate(self, operands: list[int]) -> None:
        """The operands are the target, the decoration and its literals."""
        self.decorations.append(Instruction(op.Decorate, 0, 0, operands))

    def align(self, target: int, alignment: int) -> None:
        if alignment >> 32:
            raise UnsupportedError(f"an alignment of {alignment} is more than SPIR-V can state")
        if alignment:
            self.decorate([target, Decoration.Alignment, alignment])

    def allows(self, kind: str, number: int) -> bool:
        """Whether the allowed version or an allowed extension has this enumerant."""
        entry = grammar.kind(kind).entry(number)
        if entry is None:
            return False
        if entry.version <= self.options.max_version:
            return True
        if entry.extensions or kind == "Capability":
            return not self.options.extensions.isdisjoint(entry.extensions)
        if entry.version != grammar.NOT_IN_CORE:
            return False
        return any(self.allows("Capability", capability) for capability in entry.capabilities)

    def require_extension(self, extension: str, feature: str) -> None:
        if extension not in self.options.extensions:
            raise UnsupportedError(f"{feature} needs {extension}; allow it with --spirv-ext=+{extension}")

    def assemble(self) -> Module:
        names = [
            Instruction(op.Name, 0, 0, [target, *string_words(self.names[target])])
            for target in sorted(self.names)
        ]
        instructions: list[Instruction] = []
        sections = [
            self.capabilities,
            self.extensions,
            self.imports,
            self.memory_model,
            self.entry_points,
            self.execution_modes,
            self.strings,
            self.sources,
            names,
            self.alias_scopes,
            self.decorations,
            self.integer_types,
            self.integer_constants,
            self.types,
            self.values,
            self.functions,
        ]
        for section in sections:
            instructions.extend(section)
        return Module(instructions, self.bound, self.version)
