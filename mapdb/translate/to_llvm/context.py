"""What all parts of one conversion share: the module so far, and what each id outside functions became."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mapdb import limits
from mapdb.errors import InputError, LimitError
from mapdb.generated.enums import Decoration
from mapdb.generated.reverse import FLOAT_MODES
from mapdb.llvm.instructions import ConstantExpression, Instruction
from mapdb.llvm.layout import DataLayout
from mapdb.llvm.module import Function, GlobalVariable, Module
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import (
    I32,
    VOID,
    ArrayType,
    FloatType,
    FunctionType,
    IntegerType,
    PointerType,
    StructType,
    Type,
    array_of,
    function_of,
)
from mapdb.llvm.values import (
    ConstantAggregate,
    ConstantBytes,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    MetadataNode,
    MetadataString,
    Undefined,
    Value,
)
from mapdb.spirv.module import Instruction as Step
from mapdb.spirv.operands import fields
from mapdb.translate.bindings.operands import Enumerant
from mapdb.translate.bindings.reverse import RecoveredParameter
from mapdb.translate.bindings.table import binding_table
from mapdb.translate.options import Options
from mapdb.translate.to_llvm.index import Index, Words
from mapdb.translate.to_llvm.symbols import Symbols

_FLAT: Final = (0, 1)


class Context:
    __slots__ = (
        "alias_nodes",
        "annotated",
        "annotation_texts",
        "bindings",
        "deferred",
        "encodings",
        "enumerants",
        "extents",
        "has_default_floats",
        "held",
        "index",
        "intrinsics",
        "lane_numbers",
        "layout",
        "masks",
        "module",
        "nodes",
        "options",
        "parameters",
        "restored",
        "specialised",
        "symbols",
        "typed_pointers",
        "types",
        "untyped",
        "value_types",
        "values",
        "volatile",
    )

    def __init__(self, index: Index, module: Module, options: Options) -> None:
        self.index = index
        self.module = module
        self.options = options
        self.typed_pointers = options.dialect.typed_pointers
        modes = {step.operands[1] for steps in index.modes.values() for step in steps}
        self.has_default_floats = modes.isdisjoint(FLOAT_MODES)
        self.layout = DataLayout(module)
        self.symbols = Symbols(index)
        self.types: dict[int, Type] = {}
        # Those of them that are known to have a size.
        self.value_types: dict[int, Type] = {}
        self.values: dict[int, Value] = {}
        # The constants that stand for SPIR-V's literals. Sharing them spares every later step work.
        self.lane_numbers: dict[int, Value] = {}
        self.masks: dict[tuple[int, ...], Value] = {}
        # Constants that LLVM can only compute with instructions, in each function that uses them.
        self.deferred: dict[int, Step] = {}
        # Specialisation constants, and the ids in functions that have been worked out from them.
        self.specialised: set[int] = set()
        # Read-only variables that hold such a constant, with its id. Only loading them is possible.
        self.held: dict[int, int] = {}
        # The ids of untyped pointer types. They become pointers to i8.
        self.untyped: set[int] = set()
        # The variables and parameters that are decorated Volatile.
        self.volatile: list[Value] = []
        # The FPEncoding of each type of 8-bit or 4-bit floats. LLVM holds them as integers.
        self.encodings: dict[int, int] = {}
        # The intrinsic that each helper function stands for.
        self.restored: dict[int, str] = {}
        # How deep each type and constant nests, and how many parts it has when spelt out.
        self.extents: dict[int | Value, tuple[int, int]] = {}
        self.nodes: dict[tuple[int | str | Value, ...], MetadataNode] = {}
        self.bindings = binding_table(options)
        # The decorations that come back as annotations.
        self.annotated = self.bindings.numbers_at("annotation") | {Decoration.UserSemantic}
        # What has been read from each decoration, and made of each parameter's type and decorations.
        self.enumerants: dict[Words, Enumerant | None] = {}
        self.parameters: dict[tuple[object, ...], RecoveredParameter] = {}
        # The alias scopes, domains and lists that have been named, by id.
        self.alias_nodes: dict[int, MetadataNode] = {}
        self.annotation_texts: dict[str, GlobalVariable] = {}
        self.intrinsics: dict[tuple[str, Type], Function] = {}

    def type(self, number: int) -> Type:
        found = self.types.get(number)
        if found is None:
            raise InputError(f"id {number} is not a type that is defined before this")
        return found

    def has_annotation(self, decorations: list[Words]) -> bool:
        for decoration in decorations:  # noqa: SIM110 (a generator is slower)
            if decoration[0] in self.annotated:
                return True
        return False

    def integer(self, number: int) -> int:
        """The value of an integer constant."""
        found = self.values.get(number)
        if not isinstance(found, ConstantInt):
            raise InputError(f"id {number} is not an integer constant that is defined before this")
        return found.value

    def measure(self, whole: int | Value, parts: Sequence[int | Value]) -> None:
        """Refuses a type or constant that would be too deep or too long when printed with its parts."""
        depth, size = 0, 0
        for part in parts:
            part_depth, part_size = self.extents.get(part, _FLAT)
            depth = max(depth, part_depth)
            size += part_size
        if depth >= limits.TRANSLATED_NESTING:
            raise LimitError(f"it nests more than {limits.TRANSLATED_NESTING} deep")
        if size > limits.CONSTANT_ELEMENTS:
            raise LimitError(f"it has more than {limits.CONSTANT_ELEMENTS:,} parts when spelt out")
        self.extents[whole] = (depth + 1, size)

    def measure_constant(self, constant: Value) -> None:
        """Only the parts that are new are visited, so this never goes deep."""
        if constant in self.extents:
            return
        if isinstance(constant, ConstantBytes):
            self.extents[constant] = (1, len(constant.data))
        elif isinstance(constant, (ConstantAggregate, ConstantExpression)):
            parts = (
                constant.elements if isinstance(constant, ConstantAggregate) else constant.expression.operands
            )
            for part in parts:
                self.measure_constant(part)
            self.measure(constant, parts)

    def storable(self, type: Type) -> Type:
        """The type, which must be one that values can have."""
        inner = type
        while isinstance(inner, ArrayType):
            inner = inner.element
        opaque = isinstance(inner, StructType) and inner.opaque
        if opaque or inner is VOID or isinstance(inner, FunctionType):
            raise InputError(f"{type_text(type)} has no size")
        return type

    def value_type(self, number: int) -> Type:
        found = self.value_types.get(number)
        if found is None:
            found = self.value_types[number] = self.storable(self.type(number))
        return found

    def node(self, *operands: int | str | Value) -> MetadataNode:
        """A tuple of i32s, strings and values. Equal ones are the same node."""
        found = self.nodes.get(operands)
        if found is None:
            found = self.nodes[operands] = MetadataNode([_metadata_operand(each) for each in operands])
        return found

    def constant_as(self, pointer: Value, type: Type) -> Value:
        """A constant pointer with another pointee, which takes a cast only with typed pointers."""
        return constant_cast(pointer, type) if self.typed_pointers else pointer

    def append_to_list(self, name: str, entries: list[Value]) -> GlobalVariable:
        """Makes one of the arrays that LLVM's linker joins, such as llvm.global_ctors."""
        taken = self.module.symbols.get(name)
        if taken is not None:
            taken.name = f"{name.removeprefix('llvm.')}.original"
        variable = GlobalVariable(array_of(entries[0].type, len(entries)), name, 0)
        variable.initializer = ConstantAggregate(variable.value_type, entries)
        variable.linkage = "appending"
        self.module.add(variable)
        return variable

    def intrinsic(self, name: str, result: Type, parameters: tuple[Type, ...]) -> Function:
        signature = function_of(result, parameters)
        found = self.intrinsics.get((name, signature))
        if found is not None:
            return found
        imported = self.module.symbols.get(name)
        if isinstance(imported, Function) and (imported.signature is signature or not self.typed_pointers):
            found = imported
        else:
            found = Function(signature, name)
            found.convention = ""
            self.module.add(found)
        self.intrinsics[name, signature] = found
        return found


def _metadata_operand(operand: int | str | Value) -> Value:
    if isinstance(operand, int):
        return ConstantInt(I32, operand)
    return MetadataString(operand) if isinstance(operand, str) else operand


def from_bits(type: Type, bits: int) -> Value:
    if isinstance(type, IntegerType):
        return ConstantInt(type, bits)
    assert isinstance(type, FloatType)
    return ConstantFloat(type, bits & ((1 << type.width) - 1))


def ids_in(step: Step) -> list[int]:
    return [step.operands[field.start] for field in fields(step) if field.is_id]


def is_annotatable(type: Type) -> bool:
    return isinstance(type, (IntegerType, PointerType))


def constant_cast(pointer: Value, type: Type) -> Value:
    """A constant pointer as one of another type."""
    source = pointer.type
    if source is type:
        return pointer
    moves = isinstance(source, PointerType) and isinstance(type, PointerType) and source.space != type.space
    if isinstance(pointer, Undefined):
        return Undefined(type, pointer.poison)
    if isinstance(pointer, ConstantNull) and not moves:
        return ConstantNull(type)
    return ConstantExpression(Instruction("addrspacecast" if moves else "bitcast", type, [pointer]))


def mismatch(what: str, found: Type, wanted: Type | str) -> InputError:
    expected = wanted if isinstance(wanted, str) else type_text(wanted)
    return InputError(f"{what} is {type_text(found)}, but must be {expected}")
