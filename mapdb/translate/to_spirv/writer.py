"""Gives every LLVM value an id of the type that its user needs, and appends instructions."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.instructions import HANDLE_CONSTANTS
from mapdb.llvm.instructions import ConstantExpression
from mapdb.llvm.instructions import Instruction as LlvmInstruction
from mapdb.llvm.module import Alias, Function, Global, GlobalVariable
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import (
    I1,
    I8,
    I32,
    ArrayType,
    IntegerType,
    PointerType,
    StructType,
    TargetType,
    Type,
    VectorType,
    pointer_to,
    scalar_of,
)
from mapdb.llvm.values import (
    Constant,
    ConstantAggregate,
    ConstantBytes,
    ConstantFloat,
    ConstantInt,
    ConstantNull,
    Undefined,
    Value,
)
from mapdb.spirv.module import Instruction
from mapdb.translate.to_spirv.declarations import Declarations
from mapdb.translate.to_spirv.decorations import decorate_variable
from mapdb.translate.to_spirv.sections import Sections
from mapdb.translate.to_spirv.types import Types, number_words

# Writes one LLVM instruction, and gives the id of its value or 0.
Handler = Callable[["Writer", LlvmInstruction], int]

_POINTER_CASTS: Final = frozenset({"bitcast", "addrspacecast"})


class Writer:
    """An instruction, argument or block that has been written holds its id in `mark`."""

    __slots__ = (
        "code",
        "constant_ids",
        "declarations",
        "handlers",
        "in_function",
        "local_variables",
        "packs_data",
        "replicates",
        "sections",
        "specialised",
        "types",
        "used_variables",
        "variable_ids",
    )

    def __init__(self, sections: Sections, types: Types, handlers: dict[str, Handler]) -> None:
        self.sections = sections
        self.types = types
        self.handlers = handlers
        self.declarations = Declarations(sections, types)
        # Few drivers read these shorter forms, and nothing needs them, so "all" does not choose them.
        self.packs_data = "SPV_KHR_constant_data" in sections.options.named_extensions
        self.replicates = "SPV_EXT_replicated_composites" in sections.options.named_extensions
        self.code: list[Instruction] = []
        self.local_variables: list[Instruction] = []
        # Outside a function, an instruction is written as an OpSpecConstantOp.
        self.in_function = False
        self.constant_ids: dict[tuple[int, ...], int] = {}
        self.specialised: set[int] = set()
        self.variable_ids: dict[Value, int] = {}
        # The global variables that the function or initialiser being written has named.
        self.used_variables: set[int] = set()

    def emit(self, opcode: int, type: Type, operands: list[int]) -> int:
        return self.emit_as(opcode, self.types.ids.get(type) or self.types.id_of(type), operands)

    def emit_as(self, opcode: int, type_id: int, operands: list[int]) -> int:
        if not self.in_function:
            result = self.declared(op.SpecConstantOp, type_id, [opcode, *operands])
            self.specialised.add(result)
            return result
        sections = self.sections
        result = sections.bound
        sections.bound = result + 1
        self.code.append(Instruction(opcode, type_id, result, operands))
        return result

    def emit_void(self, opcode: int, operands: list[int]) -> int:
        self.code.append(Instruction(opcode, 0, 0, operands))
        return 0

    def local_variable(self, type: Type) -> int:
        variable = self.new_variable(type, pointer_to(type))
        self.local_variables.append(variable)
        return variable.result

    def new_variable(self, type: Type, pointer: PointerType) -> Instruction:
        types = self.types
        pointer_id = types.id_of(pointer)
        storage = types.storage_class(pointer.space)
        if types.is_untyped(pointer):
            operands = [storage, types.id_of(type)]
            return Instruction(op.UntypedVariableKHR, pointer_id, self.sections.new_id(), operands)
        return Instruction(op.Variable, pointer_id, self.sections.new_id(), [storage])

    def value(self, value: Value) -> int:
        """The value's id, in the value's own type."""
        if isinstance(value, Constant):
            return self._constant(value, value.type)
        if value.mark == 0:
            what = f"%{value.name}" if value.name else "an operand"
            raise UnsupportedError(f"{what} is used before it is defined, or has no form in SPIR-V")
        return value.mark

    def operand(self, value: Value, type: Type) -> int:
        """The value's id, in a type that may differ from its own in what pointers point to."""
        if isinstance(value, Constant):
            return self._constant(value, type)
        result = value.mark or self.value(value)
        return result if value.type is type else self.convert(result, value.type, type)

    def pointer(self, value: Value, pointee: Type) -> int:
        """The id of a pointer through which a `pointee` can be read or written."""
        type = value.type
        if isinstance(type, PointerType) and (type.pointee is pointee or self.types.is_untyped(type)):
            return self.value(value)
        return self.operand(value, pointer_to(pointee, space_of(value)))

    def convert(self, source: int, actual: Type, wanted: Type) -> int:
        if actual is wanted or self.types.id_of(actual) == self.types.id_of(wanted):
            return source
        start, end = scalar_of(actual), scalar_of(wanted)
        if isinstance(start, PointerType) and isinstance(end, PointerType):
            if self.types.storage_class(start.space) == self.types.storage_class(end.space):
                return self.emit(op.Bitcast, wanted, [source])
        elif isinstance(actual, (StructType, ArrayType)) and member_count(actual) == member_count(wanted):
            members: list[int] = []
            for index in range(member_count(actual)):
                inner = member_type(actual, index)
                member = self.emit(op.CompositeExtract, inner, [source, index])
                members.append(self.convert(member, inner, member_type(wanted, index)))
            return self.emit(op.CompositeConstruct, wanted, members)
        raise UnsupportedError(
            f"SPIR-V cannot use a value of type {type_text(actual)} as {type_text(wanted)}"
        )

    def undefined(self, type: Type) -> int:
        return self.declared(op.Undef, self.types.id_of(type), [])

    def _constant(self, value: Constant, type: Type) -> int:
        if isinstance(value, ConstantInt) and isinstance(type, IntegerType):
            if type is not I1:
                return self.types.integer_constant(type, value.value)
            return self.declared(
                op.ConstantTrue if value.value else op.ConstantFalse, self.types.id_of(I1), []
            )
        if isinstance(value, ConstantFloat):
            words = number_words(value.bits, 64 if value.type.keyword == "double" else 32)
            return self.declared(op.Constant, self.types.id_of(value.type), words)
        if isinstance(value, Undefined):
            return self.undefined(type)
        if isinstance(value, ConstantNull):
            return self.declared(op.ConstantNull, self.types.id_of(type), [])
        if self.packs_data and isinstance(value, (ConstantAggregate, ConstantBytes)):
            from mapdb.translate.extensions.constant_data import write_data

            if packed := write_data(self, value, type):
                return packed
        if isinstance(value, ConstantAggregate):
            return self._aggregate(value, type)
        if isinstance(value, ConstantBytes):
            type_id = self.types.id_of(type)
            return self.composite(type_id, [self.types.integer_constant(I8, byte) for byte in value.data])
        if isinstance(type, TargetType):
            return self._handle_constant(without_casts(value), type)
        if isinstance(value, ConstantExpression):
            return self.convert(self._expression(value.expression), value.expression.type, type)
        if isinstance(value, Alias):
            return self.operand(value.aliasee, type)
        if isinstance(value, Function):
            from mapdb.translate.extensions.function_pointers import write_address

            return write_address(self, value, type)
        if not self.in_function and isinstance(value, GlobalVariable) and _decays_to(value.value_type, type):
            zero = ConstantInt(I32, 0)
            first = LlvmInstruction("getelementptr", type, [value, zero, zero])
            first.subject = value.value_type
            first.flags = ("inbounds",)
            return self._expression(first)
        return self.convert(self._variable(value), value.type, type)

    def _expression(self, expression: LlvmInstruction) -> int:
        handler = self.handlers.get(expression.op)
        if handler is None:
            raise UnsupportedError(f"the constant expression {expression.op} has no form in SPIR-V")
        return handler(self, expression)

    def _variable(self, value: Value) -> int:
        found = self.variable_ids.get(value)
        if found is not None:
            self.used_variables.add(found)
            # In LLVM, the storage classes Private and Function are one address space.
            is_private = isinstance(value, GlobalVariable) and value.space == 0
            return self.emit(op.Bitcast, value.type, [found]) if is_private else found
        if isinstance(value, Global):
            raise UnsupportedError(f"the address of @{value.name} cannot be used here in SPIR-V")
        raise UnsupportedError(f"this constant of type {type_text(value.type)} has no form in SPIR-V")

    def _aggregate(self, value: ConstantAggregate, type: Type) -> int:
        type_id = self.types.id_of(type)
        if not value.elements:
            return self.declared(op.ConstantNull, type_id, [])
        was_in_function = self.in_function
        self.in_function = False
        members: list[int] = []
        for index, element in enumerate(value.elements):
            inner = member_type(type, index)
            member = self.operand(element, inner)
            if isinstance(inner, PointerType) and member in self.used_variables:
                # A variable is not a constant, but a cast of it is.
                member = self.emit(op.Bitcast, inner, [member])
            members.append(member)
        self.in_function = was_in_function
        return self.composite(type_id, members)

    def composite(self, type_id: int, members: list[int]) -> int:
        plain, specialised = op.ConstantComposite, op.SpecConstantComposite
        if self.replicates and len(members) > 1 and len(set(members)) == 1:
            plain, specialised = op.ConstantCompositeReplicateEXT, op.SpecConstantCompositeReplicateEXT
            members = members[:1]
        if self.specialised.isdisjoint(members):
            return self.declared(plain, type_id, members)
        result = self.declared(specialised, type_id, members)
        self.specialised.add(result)
        return result

    def _handle_constant(self, source: Value, type: TargetType) -> int:
        if isinstance(source, (ConstantNull, Undefined)):
            return self._constant(source, type)
        if not isinstance(source, GlobalVariable) or not handle_constant_opcode(source):
            raise UnsupportedError(f"this constant cannot be a {type_text(type)} in SPIR-V")
        words = [0] * member_count(source.value_type)
        if isinstance(source.initializer, ConstantAggregate):
            words = [field.value for field in source.initializer.elements if isinstance(field, ConstantInt)]
        # Two variables are two objects, even where they hold the same numbers.
        key = (handle_constant_opcode(source), id(source))
        result = self.constant_ids.get(key)
        if result is None:
            result = self.constant_ids[key] = self.sections.new_id()
            self.sections.values.append(Instruction(key[0], self.types.id_of(type), result, words))
            self.sections.name(result, source.name)
            decorate_variable(self.types, result, source)
        return result

    def declared(self, opcode: int, type_id: int, operands: list[int]) -> int:
        """The one constant with this opcode, type and operands."""
        key = (opcode, type_id, *operands)
        found = self.constant_ids.get(key)
        if found is None:
            found = self.constant_ids[key] = self.sections.new_id()
            self.sections.values.append(Instruction(opcode, type_id, found, operands))
        return found


def handle_constant_opcode(variable: GlobalVariable) -> int:
    """A global of a struct such as %spirv.ConstantPipeStorage stands for that constant. Others give 0."""
    struct = variable.value_type
    if variable.initializer is None or not isinstance(struct, StructType):
        return 0
    return HANDLE_CONSTANTS.get(struct.name, 0)


def _decays_to(held: Type, pointer: Type) -> bool:
    return (
        isinstance(held, ArrayType) and isinstance(pointer, PointerType) and pointer.pointee is held.element
    )


def named_function(value: Value) -> Function | None:
    """The function that a value is, behind any `retype`, constant casts and aliases."""
    if isinstance(value, LlvmInstruction):
        if value.op != "retype":
            return None
        value = value.operands[0]
    value = without_casts(value)
    while isinstance(value, Alias):
        value = without_casts(value.aliasee)
    return value if isinstance(value, Function) else None


def without_casts(value: Value) -> Value:
    while isinstance(value, ConstantExpression) and value.expression.op in _POINTER_CASTS:
        value = value.expression.operands[0]
    return value


def space_of(pointer: Value) -> int:
    type = scalar_of(pointer.type)
    if not isinstance(type, PointerType):
        raise UnsupportedError(f"SPIR-V cannot use a value of type {type_text(type)} as an address")
    return type.space


def member_count(type: Type) -> int:
    if isinstance(type, StructType):
        return len(type.members)
    return type.length if isinstance(type, (ArrayType, VectorType)) else 0


def member_type(type: Type, index: int) -> Type:
    if isinstance(type, StructType):
        return type.members[index]
    if isinstance(type, (ArrayType, VectorType)):
        return type.element
    raise UnsupportedError(f"{type_text(type)} has no members in SPIR-V")
