"""Declares each LLVM type in SPIR-V, once and after its parts."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.address_spaces import STORAGE_CLASSES, WIDER_CLASSES
from mapdb.generated.enums import Decoration, FPEncoding, StorageClass
from mapdb.generated.small_floats import ENCODINGS
from mapdb.llvm.layout import DataLayout
from mapdb.llvm.module import Module
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import (
    BFLOAT,
    I1,
    I8,
    I32,
    TOKEN,
    VOID,
    ArrayType,
    FloatType,
    FunctionType,
    IntegerType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    integer,
    pointer_to,
)
from mapdb.spirv import grammar
from mapdb.spirv.module import Instruction, string_words
from mapdb.translate.handle_types import handle_entry
from mapdb.translate.to_spirv.sections import Sections

_INTEGER_WIDTHS: Final = frozenset({8, 16, 32, 64})
_VECTOR_LENGTHS: Final = frozenset({2, 3, 4, 8, 16})
_OPENCL_LAYOUT: Final = "-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
_RESIZED: Final = "the data layout and the target triple give pointers different sizes"


class Types:
    """Also declares integer constants, since types refer to them."""

    __slots__ = (
        "forwarded",
        "has_function_pointers",
        "ids",
        "ids_by_words",
        "integers",
        "layout",
        "misaligned",
        "moved",
        "padded",
        "sections",
        "shifted",
        "size_type",
        "triple",
        "untyped",
    )

    def __init__(self, sections: Sections, module: Module) -> None:
        self.sections = sections
        self.size_type = integer(module.pointer_width())
        self.layout = DataLayout(module)
        self.misaligned: set[Type] = set()
        if module.data_layout and not (module.data_layout[0] == "e" and _OPENCL_LAYOUT in module.data_layout):
            from mapdb.translate.to_spirv.foreign_layout import misaligned_types

            self.misaligned = misaligned_types(module)
        # Where pointers change their size, only their types can show that nothing counts bytes across them.
        keeps_size = not self._is_resized(pointer_to(I8))
        self.untyped = keeps_size and "SPV_KHR_untyped_pointers" in sections.options.extensions
        self.has_function_pointers = "SPV_INTEL_function_pointers" in sections.options.extensions
        self.triple = module.triple
        self.ids: dict[Type, int] = {}
        # By opcode and operands: LLVM types that differ may be one SPIR-V type.
        self.ids_by_words: dict[tuple[int, ...], int] = {}
        self.integers: dict[Type, dict[int, int]] = {}
        # Pointers that have an OpTypeForwardPointer, and still lack their OpTypePointer.
        self.forwarded: list[PointerType] = []
        # An aggregate that holds pointers, where the data layout gives them another size than the target.
        self.moved: Type | None = None
        # Types that hold an empty array. SPIR-V has none, so they are longer there.
        self.padded: set[Type] = set()
        # Those of them in which that moves something.
        self.shifted: set[Type] = set()

    def id_of(self, type: Type) -> int:
        found = self.ids.get(type)
        if found is not None:
            return found
        self._declare_with_parts(type)
        while self.forwarded:
            self._complete(self.forwarded.pop())
        return self.ids[type]

    def integer_constant(self, type: IntegerType, number: int) -> int:
        known = self.integers.get(type)
        if known is None:
            known = self.integers[type] = {}
        found = known.get(number)
        if found is None:
            self._declare_with_parts(type)
            found = known[number] = self.sections.new_id()
            constant = Instruction(op.Constant, self.ids[type], found, number_words(number, type.width))
            self.sections.integer_constants.append(constant)
        return found

    def word(self, number: int) -> int:
        """The id of a 32-bit constant."""
        return self.integer_constant(I32, number)

    def function(self, result: int, parameters: list[int]) -> int:
        return self.shaped(op.TypeFunction, [result, *parameters])

    def typed_pointer(self, type: PointerType) -> int:
        """A pointer that names its pointee even where untyped pointers are allowed."""
        if not self.is_untyped(type):
            return self.id_of(type)
        return self.shaped(op.TypePointer, [self.storage_class(type.space), self.id_of(pointee_of(type))])

    def is_untyped(self, type: Type) -> bool:
        """Pointers to arrays, functions and handles stay typed, as llvm-spirv's users expect."""
        if not self.untyped or not isinstance(type, PointerType):
            return False
        return not isinstance(self.pointee(type), (ArrayType, FunctionType, TargetType))

    def pointee(self, pointer: PointerType) -> Type:
        """Like `pointee_of`, but a function counts where SPIR-V may point to one."""
        pointee = pointer.pointee
        return (
            pointee
            if self.has_function_pointers and isinstance(pointee, FunctionType)
            else pointee_of(pointer)
        )

    def storage_class(self, space: int) -> int:
        found = STORAGE_CLASSES.get(space)
        if found is None:
            raise UnsupportedError(f"address space {space} has no storage class in SPIR-V")
        if found == StorageClass.CodeSectionINTEL and not self.sections.options.function_address_space:
            return StorageClass.Function
        if found in WIDER_CLASSES and not self.sections.allows("StorageClass", found):
            return WIDER_CLASSES[found]
        return found

    def shaped(self, opcode: int, operands: list[int]) -> int:
        """The one type with this opcode and these operands."""
        key = (opcode, *operands)
        found = self.ids_by_words.get(key)
        if found is None:
            found = self.ids_by_words[key] = self.sections.new_id()
            section = self.sections.integer_types if opcode == op.TypeInt else self.sections.types
            section.append(Instruction(opcode, 0, found, operands))
        return found

    def _declare_with_parts(self, root: Type) -> None:
        # Depth first, without recursion: chains of named structs are as long as the input likes.
        path = [root]
        positions = [0]
        open_structs: dict[Type, int] = {}
        while path:
            type = path[-1]
            parts = self._parts(type)
            position = positions[-1]
            if position < len(parts) and type not in self.ids:
                positions[-1] += 1
                part = parts[position]
                if part is root or part in open_structs:
                    if part not in self.ids:
                        self._break_cycle(path, positions, open_structs, part)
                elif part not in self.ids:
                    if isinstance(part, StructType):
                        open_structs[part] = len(path)
                    path.append(part)
                    positions.append(0)
                continue
            if type not in self.ids:
                self.ids[type] = self._declare(type)
            open_structs.pop(path.pop(), 0)
            positions.pop()

    def _break_cycle(
        self, path: list[Type], positions: list[int], open_structs: dict[Type, int], again: Type
    ) -> None:
        """Declares a pointer of the cycle ahead of its pointee, and backs out of the path as far as that."""
        depth = _pointer_to_forward(path, open_structs.get(again, 0))
        pointer = path[depth]
        assert isinstance(pointer, PointerType)
        self.ids[pointer] = self.sections.new_id()
        operands = [self.ids[pointer], self.storage_class(pointer.space)]
        self.sections.types.append(Instruction(op.TypeForwardPointer, 0, 0, operands))
        self.forwarded.append(pointer)
        while len(path) > depth + 1:
            open_structs.pop(path.pop(), 0)
            positions.pop()

    def _complete(self, pointer: PointerType) -> None:
        pointee = self.pointee(pointer)
        self._declare_with_parts(pointee)
        operands = [self.storage_class(pointer.space), self.ids[pointee]]
        self.ids_by_words[(op.TypePointer, *operands)] = self.ids[pointer]
        self.sections.types.append(Instruction(op.TypePointer, 0, self.ids[pointer], operands))

    def _parts(self, type: Type) -> tuple[Type, ...]:
        if isinstance(type, PointerType):
            return () if self.is_untyped(type) else (self.pointee(type),)
        if isinstance(type, FunctionType):
            return (type.result, *type.parameters)
        if isinstance(type, (VectorType, ArrayType)):
            return (type.element,)
        if isinstance(type, StructType):
            return type.members
        return type.types if isinstance(type, TargetType) else ()

    def _declare(self, type: Type) -> int:
        if isinstance(type, PointerType):
            return self._declare_pointer(type)
        if isinstance(type, IntegerType):
            return self._declare_integer(type)
        if isinstance(type, FloatType):
            return self._declare_float(type)
        if isinstance(type, VectorType):
            return self._declare_vector(type)
        if isinstance(type, ArrayType):
            return self._declare_array(type)
        if isinstance(type, StructType):
            return self._declare_struct(type)
        if isinstance(type, TargetType):
            return self._declare_handle(type)
        if isinstance(type, FunctionType):
            return self.shaped(op.TypeFunction, [self.ids[part] for part in self._parts(type)])
        if type is VOID or type is TOKEN:
            return self.shaped(op.TypeVoid if type is VOID else op.TypeTokenINTEL, [])
        raise UnsupportedError(f"the type {type.keyword} has no form in SPIR-V")

    def _declare_pointer(self, type: PointerType) -> int:
        storage = self.storage_class(type.space)
        if self._is_resized(type):
            self.sections.options.warn(f"{_RESIZED}; the target's size is used")
        if self.is_untyped(type):
            return self.shaped(op.TypeUntypedPointerKHR, [storage])
        return self.shaped(op.TypePointer, [storage, self.ids[self.pointee(type)]])

    def _is_resized(self, type: Type) -> bool:
        return isinstance(type, PointerType) and self.layout.size_of(type) * 8 != self.size_type.width

    def _note_offsets(self, aggregate: Type) -> None:
        if any(self._is_resized(part) for part in self._parts(aggregate)):
            self.moved = aggregate

    def require_same_offsets(self, instructions: list[Instruction]) -> None:
        """Members may move only if they are reached by their types alone, and never by counting bytes."""
        if self.moved is None:
            return
        opcodes = {
            each.operands[0] if each.opcode == op.SpecConstantOp else each.opcode for each in instructions
        }
        if self.untyped or not opcodes.isdisjoint([op.Bitcast, op.ConvertPtrToU, op.CopyMemorySized]):
            raise UnsupportedError(f"{_RESIZED}, so the members of {type_text(self.moved)} would move")

    def _declare_integer(self, type: IntegerType) -> int:
        if type is I1:
            return self.shaped(op.TypeBool, [])
        allowed = self.sections.options.extensions
        if type.width not in _INTEGER_WIDTHS and not (type.width == 4 and "SPV_INTEL_int4" in allowed):
            self.sections.require_extension("SPV_INTEL_arbitrary_precision_integers", f"i{type.width}")
        return self.shaped(op.TypeInt, [type.width, 0])

    def _declare_float(self, type: FloatType) -> int:
        if type is BFLOAT:
            self.sections.require_extension("SPV_KHR_bfloat16", "bfloat")
            return self.shaped(op.TypeFloat, [type.width, FPEncoding.BFloat16KHR])
        if type.keyword in ENCODINGS:
            return self.shaped(op.TypeFloat, [type.width, ENCODINGS[type.keyword]])
        return self.shaped(op.TypeFloat, [type.width])

    def _declare_vector(self, type: VectorType) -> int:
        if isinstance(type.element, PointerType):
            self.sections.require_extension("SPV_INTEL_masked_gather_scatter", "a vector of pointers")
        allowed = self.sections.options.extensions
        if type.length not in _VECTOR_LENGTHS and "SPV_INTEL_vector_compute" not in allowed:
            self.sections.require_extension("SPV_EXT_long_vector", f"a vector of {type.length} elements")
        return self.shaped(op.TypeVector, [self.ids[type.element], type.length])

    def _declare_array(self, type: ArrayType) -> int:
        self._note_offsets(type)
        if type.length == 0 or type.element in self.padded:
            self.padded.add(type)
            if type.element in self.padded:
                self.shifted.add(type)
        if type.element in self.misaligned:
            self.misaligned.add(type)
        if type.length >> self.size_type.width:
            raise UnsupportedError(f"an array of {type.length} elements does not fit in the address space")
        length = self.integer_constant(self.size_type, max(type.length, 1))
        return self.shaped(op.TypeArray, [self.ids[type.element], length])

    def _declare_struct(self, type: StructType) -> int:
        sections = self.sections
        result = sections.new_id()
        if type.opaque:
            sections.types.append(Instruction(op.TypeOpaque, 0, result, string_words(type.name)))
            return result
        self._note_offsets(type)
        if self.padded or self.misaligned:
            self._check_members(type)
        members = [self.ids[member] for member in type.members]
        sections.types.append(Instruction(op.TypeStruct, 0, result, members))
        sections.name(result, type.name)
        if type.packed:
            sections.decorate([result, Decoration.CPacked])
        return result

    def _check_members(self, struct: StructType) -> None:
        for position, member in enumerate(struct.members, 1):
            if member in self.misaligned and not struct.packed:
                raise UnsupportedError(
                    f"the data layout aligns the {type_text(member)} in {type_text(struct)} unlike OpenCL; "
                    "compile it with --target=spir64 or spir"
                )
            if member in self.padded:
                self.padded.add(struct)
                if member in self.shifted or position < len(struct.members):
                    self.shifted.add(struct)

    def require_exact_size(self, type: Type) -> None:
        """For a type that is copied whole."""
        if type in self.padded:
            raise UnsupportedError(
                f"SPIR-V has no empty array, so a copy of {type_text(type)} would be longer"
            )

    def _declare_handle(self, type: TargetType) -> int:
        entry = handle_entry(type)
        if entry is None:
            raise UnsupportedError(f'the type target("{type.name}") has no form in SPIR-V')
        opcode = entry.number
        if opcode in (op.TypeSampledImage, op.TypeVmeImageINTEL):
            # LLVM spells it with the parameters of its image.
            image = grammar.instruction(op.TypeImage)
            assert image is not None
            return self.shaped(opcode, [self.shaped(op.TypeImage, self._handle_operands(image, type))])
        return self.shaped(opcode, self._handle_operands(entry, type))

    def _handle_operands(self, entry: grammar.Entry, type: TargetType) -> list[int]:
        given = len(type.types) + len(type.integers)
        needed = len([operand for operand in entry.operands if not operand.quantifier])
        if not needed <= given <= len(entry.operands):
            raise InputError(f'target("{type.name}") has {given} parameters, where {needed} are expected')
        operands = [self.ids[part] for part in type.types]
        for number in type.integers:
            is_id = entry.operands[len(operands)].kind.startswith("Id")
            operands.append(self.word(number) if is_id else number)
        return operands


def _pointer_to_forward(path: list[Type], start: int) -> int:
    """The place in a cycle of its last pointer to a struct, or failing that of its last pointer."""
    found = -1
    for depth in range(len(path) - 1, start - 1, -1):
        type = path[depth]
        if isinstance(type, PointerType):
            if isinstance(type.pointee, StructType):
                return depth
            found = max(found, depth)
    if found < 0:
        raise InputError("a struct contains itself")
    return found


def pointee_of(pointer: PointerType) -> Type:
    """A pointer that nothing can dereference points to bytes."""
    pointee = pointer.pointee
    return I8 if pointee is None or isinstance(pointee, FunctionType) else pointee


def number_words(bits: int, width: int) -> list[int]:
    if width <= 32:
        return [bits]
    return [bits >> shift & 0xFFFFFFFF for shift in range(0, width, 32)]
