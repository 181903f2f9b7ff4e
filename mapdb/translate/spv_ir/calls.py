"""Builds the instruction that one `__spirv_*` call stands for."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, Instruction, SpirvInstruction
from mapdb.llvm.module import Function
from mapdb.llvm.types import (
    I1,
    I8,
    VOID,
    FloatType,
    IntegerType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    array_of,
    pointer_to,
    scalar_of,
    scalar_width,
    shaped_like,
    target_type,
)
from mapdb.llvm.values import (
    Attributes,
    ConstantFloat,
    ConstantInt,
    Literal,
    TypeOperand,
    Undefined,
    Value,
    constant_of,
)
from mapdb.translate.handle_types import handle_name
from mapdb.translate.pointees.hints import mangled_types
from mapdb.translate.spv_ir.names import Meaning
from mapdb.translate.spv_ir.operands import (
    as_operand,
    describe,
    fits,
    invoked,
    pointing_to,
    required_pointee,
)
from mapdb.translate.spv_ir.texels import extend_texels

_TAIL_FLAGS: Final = ("tail", "musttail", "notail")
_ON_NUMBERS: Final = (op.ExtInst, op.VectorExtractDynamic, op.VectorInsertDynamic)
_RESIZING: Final = (op.SConvert, op.UConvert, op.FConvert)


def _attribute_type(attributes: Attributes, name: str) -> Type | None:
    found = attributes.get(name)
    return found if isinstance(found, Type) else None


def _returned_in_memory(function: Function) -> Type | None:
    return _attribute_type(function.arguments[0].attributes, "sret") if function.arguments else None


def accepts(meaning: Meaning, function: Function) -> bool:
    """Whether the declaration has the instruction's shape."""
    count = len(function.arguments) - (_returned_in_memory(function) is not None)
    if meaning.opcode == op.SpecConstant:
        return count == 2
    has_result = function.signature.result is not VOID or count < len(function.arguments)
    # A task's function may return nothing.
    if (
        meaning.extended < 0
        and meaning.entry.has_type != has_result
        and meaning.opcode != op.TaskSequenceGetINTEL
    ):
        return False
    if meaning.opcode == op.GenericCastToPtr and count == 2:
        return True
    return function.signature.variadic or fits(meaning.entry, count)


class CallLowering:
    """The calls of one declaration. What they may leave unused is added to `maybe_unused`."""

    __slots__ = ("function", "in_memory", "maybe_unused", "meaning", "named", "texel_extension")

    def __init__(
        self, meaning: Meaning, function: Function, structs: dict[str, Type], maybe_unused: set[Value]
    ) -> None:
        self.meaning = meaning
        self.function = function
        self.maybe_unused = maybe_unused
        # The image operand that the name asks for, or 0.
        self.texel_extension = 0
        self.in_memory = _returned_in_memory(function)
        self.named = mangled_types(function, structs)[self.in_memory is not None :]

    def lower(self, builder: Builder, call: Call) -> Value | None:
        if self.meaning.opcode == op.SpecConstant:
            return _specialisation_constant(builder, call)
        values = self._by_value(builder, call)
        result = self.in_memory or call.type
        if self._takes_no_structs(result):
            values = [builder.extract_value(each, 0) if _wrapped(each.type) else each for each in values]
            made = self._build(builder, call, _wrapped(result) or result, values)
            if _wrapped(result):
                made = builder.insert_value(Undefined(result, True), made, 0)
        else:
            made = self._build(builder, call, result, values)
        if self.in_memory is None:
            return made
        builder.store(made, call.operands[0])
        return None

    def _takes_no_structs(self, result: Type) -> bool:
        meaning = self.meaning
        fills_matrix = meaning.opcode == op.CompositeConstruct and isinstance(result, TargetType)
        return meaning.entry.convergent or meaning.opcode in _ON_NUMBERS or fills_matrix

    def _by_value(self, builder: Builder, call: Call) -> list[Value]:
        """The arguments, with the structs and arrays that C passes in memory loaded."""
        first = 1 if self.in_memory is not None else 0
        values = call.operands[first:]
        for index, parameter in enumerate(self.function.arguments[first:]):
            held = _attribute_type(parameter.attributes, "byval")
            if self.meaning.dimensions > 1 and isinstance(parameter.type, PointerType):
                values[index] = builder.load(self._size_array(), values[index])
            elif held is not None and self.meaning.entry.category != "Device-Side_Enqueue":
                values[index] = builder.load(held, values[index])
        return values

    def _size_array(self) -> Type:
        named = self.named[0] if self.named else None
        if not isinstance(named, PointerType) or named.pointee is None:
            raise InputError("the mangled name must give the type of the sizes")
        return array_of(named.pointee, self.meaning.dimensions)

    def _build(self, builder: Builder, call: Call, result: Type, values: list[Value]) -> Value:
        meaning = self.meaning
        if meaning.opcode == op.GenericCastToPtr:
            # SYCL passes the storage class as well, which the result's type repeats.
            values = values[:1]
        if not fits(meaning.entry, len(values)):
            raise InputError(f"{meaning.entry.name} cannot have {len(values)} operands")
        plain = self._as_llvm(builder, result, values)
        if plain is not None:
            return plain
        operands = self._operands(builder, result, values)
        made = builder.spirv(meaning.opcode, self._result_type(result, operands), operands, meaning.extended)
        self._decorate(made, call)
        if made.type is result or not isinstance(scalar_of(result), IntegerType):
            return made
        # As in OpenCL C, true is 1 in a scalar and all ones in a lane.
        true = constant_of(result, -1 if isinstance(result, VectorType) else 1)
        widened = builder.select(made, true, constant_of(result, 0))
        self.maybe_unused.add(widened)
        return widened

    def _as_llvm(self, builder: Builder, result: Type, values: list[Value]) -> Value | None:
        """LLVM's own instruction, where pointee recovery has to see through it."""
        opcode = self.meaning.opcode
        if opcode in (op.PtrCastToGeneric, op.GenericCastToPtr) and isinstance(result, PointerType):
            return builder.cast("addrspacecast", values[0], result)
        if opcode == op.Select and isinstance(result, PointerType):
            return builder.select(self._boolean(builder, values[0]), values[1], values[2])
        # SPIR-V forbids a conversion to the same width, which changes nothing.
        return values[0] if opcode in _RESIZING and values[0].type is result else None

    def _operands(self, builder: Builder, result: Type, values: list[Value]) -> list[Value]:
        opcode = self.meaning.opcode
        if opcode == op.CooperativeMatrixLengthKHR:
            return [TypeOperand(values[0].type)]
        operands: list[Value] = []
        for index, operand in enumerate(describe(self.meaning.entry, values)):
            value = values[index]
            pointee = required_pointee(operand, result, values)
            if operand.boolean and operand.kind == "IdRef":
                value = self._boolean(builder, value)
            elif operand.name == "Invoke":
                value = invoked(value, self.maybe_unused)
            elif pointee is not None and isinstance(value.type, PointerType):
                value = pointing_to(builder, value, pointee)
            else:
                named = self.named[index] if index < len(self.named) else None
                if operand.name == "Pointer" and isinstance(named, PointerType) and named.pointee is None:
                    named = pointer_to(_matrix_component(result, values), named.space)
                value = as_operand(builder, operand, value, named)
            if operand.pointee == "pointee_of":
                # Pointee recovery gives this the other pointer's pointee.
                value = builder.make("retype", value.type, value)
            operands.append(value)
        if self.texel_extension and isinstance(
            scalar_of(values[2].type if result is VOID else result), IntegerType
        ):
            extend_texels(opcode, operands, self.texel_extension)
        if opcode == op.GenericCastToPtrExplicit and isinstance(operands[0].type, PointerType):
            operands[0] = pointing_to(builder, operands[0], operands[0].type.pointee or I8)
        return operands

    def _boolean(self, builder: Builder, value: Value) -> Value:
        if scalar_of(value.type) is I1 or not isinstance(scalar_of(value.type), IntegerType):
            return value
        if isinstance(value, Instruction):
            is_extension = value.op in ("sext", "zext") and scalar_of(value.operands[0].type) is I1
            if is_extension or value in self.maybe_unused:
                self.maybe_unused.add(value)
                return value.operands[0]
        return builder.compare("icmp", "ne", value, 0)

    def _result_type(self, declared: Type, operands: list[Value]) -> Type:
        meaning = self.meaning
        opcode, handle = meaning.opcode, meaning.entry.result_handle
        if isinstance(declared, PointerType):
            if handle and not meaning.entry.derives_handle and declared.pointee is None:
                return target_type(
                    handle_name(handle), (), (meaning.access,) if handle == op.TypePipe else ()
                )
            if opcode == op.GenericCastToPtrExplicit and isinstance(operands[0].type, PointerType):
                return pointer_to(operands[0].type.pointee, declared.space)
            # Arithmetic on matrices gives the type of the last of them, the accumulator.
            matrices = [each.type for each in operands if isinstance(each.type, TargetType)]
            if matrices and meaning.entry.category == "Arithmetic":
                return matrices[-1]
            return meaning.result_handle or declared
        return shaped_like(declared, I1) if meaning.entry.gives_bool else declared

    def _decorate(self, made: SpirvInstruction, call: Call) -> None:
        # Rounding cannot change an integer, and the OpenCL environment forbids asking for it.
        exact = made.opcode in (op.SConvert, op.UConvert, op.SatConvertSToU, op.SatConvertUToS)
        made.decorations = [
            each for each in self.meaning.decorations if not exact or each[0] != Decoration.FPRoundingMode
        ]
        made.metadata = call.metadata
        made.flags = tuple([flag for flag in call.flags if flag not in _TAIL_FLAGS]) or self._promised_flags()

    def _promised_flags(self) -> tuple[str, ...]:
        """The fast-math flags that `nofpclass` on the result and on every float operand amounts to."""
        function = self.function
        floats = [
            each.attributes for each in function.arguments if isinstance(scalar_of(each.type), FloatType)
        ]
        excluded = [str(each.get("nofpclass", "")).split() for each in (function.result_attributes, *floats)]
        return tuple([f"n{kind}" for kind in ("nan", "inf") if all(kind in each for each in excluded)])


def _matrix_component(result: Type, values: list[Value]) -> Type | None:
    """A class that a matrix is loaded from wraps its component, and may be missing from the module."""
    for type in (result, *[value.type for value in values]):
        if isinstance(type, TargetType) and type.name == handle_name(op.TypeCooperativeMatrixKHR):
            return type.types[0] if type.types else None
    return None


def _wrapped(type: Type) -> Type | None:
    """The only member of a class such as SYCL's `half` and `bfloat16`."""
    return type.members[0] if isinstance(type, StructType) and len(type.members) == 1 else None


def _specialisation_constant(builder: Builder, call: Call) -> Value:
    """`__spirv_SpecConstant(id, default)`."""
    identifier, default = call.operands
    if not isinstance(identifier, ConstantInt) or not isinstance(default, (ConstantInt, ConstantFloat)):
        raise InputError("a specialisation constant's id and default must be constant numbers")
    bits = default.value if isinstance(default, ConstantInt) else default.bits
    if call.type is I1:
        made = builder.spirv(op.SpecConstantTrue if bits else op.SpecConstantFalse, I1, [])
    elif call.type is default.type:
        words: list[Value] = [Literal(bits >> shift) for shift in range(0, scalar_width(call.type), 32)]
        made = builder.spirv(op.SpecConstant, call.type, words)
    else:
        raise InputError("a specialisation constant's default must have its type")
    made.decorations.append((Decoration.SpecId, identifier.value))
    return made
