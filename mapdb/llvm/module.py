"""An LLVM module and its globals."""

from __future__ import annotations

from mapdb.llvm.instructions import Instruction
from mapdb.llvm.types import LABEL, FunctionType, StructType, Type, pointer_to
from mapdb.llvm.values import Argument, Attributes, Constant, DebugRecord, MetadataNode, Value


class Block(Value):
    __slots__ = ("instructions", "records")

    def __init__(self, name: str = "") -> None:
        super().__init__(LABEL, name)
        self.instructions: list[Instruction] = []
        # The debug records that stand before an instruction. `records.set_instructions` keeps them in place.
        self.records: dict[Instruction, list[DebugRecord]] | None = None


class Global(Constant):
    """Its own type is a pointer. `linkage` is LLVM's keyword, "external" where none is written."""

    __slots__ = ("align", "flags", "linkage", "metadata", "section", "space")

    def __init__(self, type: Type, name: str, space: int) -> None:
        super().__init__(type, name)
        self.space = space
        self.linkage = "external"
        # Keywords such as "dso_local", "hidden" or "unnamed_addr".
        self.flags: tuple[str, ...] = ()
        self.align = 0
        self.section = ""
        self.metadata: dict[str, MetadataNode] = {}


class GlobalVariable(Global):
    __slots__ = ("attributes", "builtin", "constant", "initializer", "value_type")

    def __init__(self, value_type: Type, name: str, space: int, typed: bool = True) -> None:
        super().__init__(pointer_to(value_type if typed else None, space), name, space)
        self.value_type = value_type
        self.constant = False
        self.attributes: Attributes = {}
        self.initializer: Value | None = None
        # The SPIR-V BuiltIn that this variable is, or -1.
        self.builtin = -1


class Alias(Global):
    __slots__ = ("aliasee", "value_type")

    def __init__(self, value_type: Type, name: str, space: int, aliasee: Value, typed: bool = True) -> None:
        super().__init__(pointer_to(value_type if typed else None, space), name, space)
        self.value_type = value_type
        self.aliasee = aliasee


class Function(Global):
    """A declaration has arguments too, but no blocks."""

    __slots__ = ("arguments", "attributes", "blocks", "convention", "result_attributes", "signature")

    def __init__(self, signature: FunctionType, name: str, space: int = 0, typed: bool = True) -> None:
        super().__init__(pointer_to(signature if typed else None, space), name, space)
        self.signature = signature
        self.convention = "spir_func"
        self.arguments = [Argument(parameter) for parameter in signature.parameters]
        self.attributes: Attributes = {}
        self.result_attributes: Attributes = {}
        self.blocks: list[Block] = []


class Module:
    __slots__ = (
        "aliases",
        "data_layout",
        "functions",
        "metadata",
        "source_filename",
        "structs",
        "symbols",
        "triple",
        "variables",
    )

    def __init__(self) -> None:
        self.source_filename = ""
        self.data_layout = ""
        self.triple = ""
        self.structs: list[StructType] = []
        self.variables: list[GlobalVariable] = []
        self.aliases: list[Alias] = []
        self.functions: list[Function] = []
        # The named globals. `add` and `remove` keep it.
        self.symbols: dict[str, Global] = {}
        # Named metadata, without the "!".
        self.metadata: dict[str, list[MetadataNode]] = {}

    def pointer_width(self) -> int:
        return 64 if "64" in self.triple.partition("-")[0] else 32

    def has_instruction(self, op: str) -> bool:
        for function in self.functions:
            for block in function.blocks:
                for instruction in block.instructions:
                    if instruction.op == op:
                        return True
        return False

    def add(self, member: Global) -> None:
        if isinstance(member, Function):
            self.functions.append(member)
        elif isinstance(member, GlobalVariable):
            self.variables.append(member)
        elif isinstance(member, Alias):
            self.aliases.append(member)
        if member.name:
            self.symbols[member.name] = member

    def remove(self, members: set[Global]) -> None:
        """Removes globals that nothing uses any more."""
        self.functions = [function for function in self.functions if function not in members]
        self.variables = [variable for variable in self.variables if variable not in members]
        self.aliases = [alias for alias in self.aliases if alias not in members]
        for member in members:
            if self.symbols.get(member.name) is member:
                del self.symbols[member.name]
