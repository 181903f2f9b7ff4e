"""Converts constants. A specialisation constant takes the value given for it, or else its default."""

from __future__ import annotations

from typing import Final

from mapdb.errors import InputError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration
from mapdb.llvm.handles import handle_opcode
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import GlobalVariable
from mapdb.llvm.rewriting import final, update_operands
from mapdb.llvm.types import I1, I8, I32, ArrayType, FloatType, IntegerType, StructType, TargetType, Type
from mapdb.llvm.values import Constant, ConstantAggregate, ConstantBytes, ConstantInt, Value, zero_of
from mapdb.spirv.module import Instruction as Step
from mapdb.spirv.operands import shape_of
from mapdb.translate import extensions
from mapdb.translate.to_llvm.composites import undefined
from mapdb.translate.to_llvm.context import Context, constant_cast, from_bits, ids_in, mismatch
from mapdb.translate.to_llvm.control import joined_words
from mapdb.translate.to_llvm.decorations import changes_result, describe_variable
from mapdb.translate.to_llvm.handlers import HANDLERS, as_instruction, compute
from mapdb.translate.to_llvm.index import NO_DECORATIONS
from mapdb.translate.to_llvm.scope import Scope, require_type
from mapdb.translate.to_llvm.types import refuse_unless_harmless
from mapdb.translate.to_llvm.variables import VARIABLES, Variables

_RESULT: Final = "its result type"
_TRUE: Final = (op.ConstantTrue, op.SpecConstantTrue)
_FALSE: Final = (op.ConstantFalse, op.SpecConstantFalse)
_SPECIALISED: Final = (op.SpecConstant, op.SpecConstantTrue, op.SpecConstantFalse)
_COMPUTING: Final = ("Arithmetic", "Bit", "Composite", "Conversion", "Relational_and_Logical")
_CHAINS: Final = ("AccessChain", "AccessChainKHR")
_PIPE_STORAGE: Final = "spirv.ConstantPipeStorage"


class Constants(Scope):
    """Converts an expression as if it stood in a function, and then folds what that made."""

    __slots__ = ("globals", "pipe_storage")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.globals = Variables(self)
        self.pipe_storage: StructType | None = None

    def missing(self, number: int) -> Value:
        step = self.definition(number)
        if step is not None and step.opcode in VARIABLES:
            return self.globals.declare(step)
        if step is not None and number in self.context.deferred:
            return Value(self.context.type(step.type))
        raise InputError(f"id {number} is not a constant that is defined before this")

    def declare(self, step: Step) -> None:
        context = self.context
        for decoration in context.index.decorations.get(step.result, NO_DECORATIONS):
            if decoration[0] == Decoration.BuiltIn:
                raise UnsupportedError("mapdb translates only builtins that are variables")
            is_rounding = step.opcode == op.SpecConstantOp and changes_result([decoration])
            # Pipe storage becomes a variable, which can keep any decoration.
            if not is_rounding and step.opcode != op.ConstantPipeStorage:
                refuse_unless_harmless(context, decoration)
        value = self._value_of(step, context.value_type(step.type))
        if value is None:
            context.deferred[step.result] = as_instruction(step)
            context.measure(step.result, ids_in(context.deferred[step.result]))
        else:
            context.measure_constant(value)
            context.values[step.result] = value
            if shape_of(step.opcode).entry.name.startswith("SpecConstant"):
                context.specialised.add(step.result)

    def _value_of(self, step: Step, type: Type) -> Value | None:
        opcode = step.opcode
        if opcode == op.Constant or opcode == op.SpecConstant:
            return self._number(step, type)
        if opcode in _TRUE or opcode in _FALSE:
            require_type(type, I1, _RESULT)
            return ConstantInt(I1, self._specialised(step, int(opcode in _TRUE)) != 0)
        if opcode == op.ConstantNull:
            return zero_of(type)
        if opcode == op.Undef or opcode == op.PoisonKHR:
            return undefined(self, step)
        if opcode == op.ConstantSampler:
            _require_handle(type, op.TypeSampler, "a sampler")
            return None
        if opcode == op.ConstantPipeStorage:
            return self._pipe_storage(step, type)
        if opcode in extensions.CONSTANTS:
            return extensions.convert_in_extension(self, step)
        return self._expression(step, type)

    def _specialised(self, step: Step, default: int) -> int:
        context = self.context
        found = (
            context.index.decoration(step.result, Decoration.SpecId) if step.opcode in _SPECIALISED else None
        )
        return default if found is None else context.options.spec_constants.get(found[1], default)

    def _number(self, step: Step, type: Type) -> Value:
        if not isinstance(type, (IntegerType, FloatType)):
            raise mismatch(_RESULT, type, "an integer or a floating-point number")
        if len(step.operands) > (type.width + 31) // 32:
            raise InputError(f"its value has {len(step.operands)} words, too many for {type.width} bits")
        return from_bits(type, self._specialised(step, joined_words(step.operands)))

    def _pipe_storage(self, step: Step, type: Type) -> Value:
        """A variable that holds the packet size, the alignment and the capacity."""
        _require_handle(type, op.TypePipeStorage, "pipe storage")
        if self.pipe_storage is None:
            self.pipe_storage = StructType(_PIPE_STORAGE)
            self.pipe_storage.define((I32, I32, I32))
            self.context.module.structs.append(self.pipe_storage)
        variable = GlobalVariable(self.pipe_storage, self.context.symbols.private_name(step.result), 1)
        sizes: list[Value] = [ConstantInt(I32, word) for word in step.operands]
        variable.initializer = ConstantAggregate(self.pipe_storage, sizes)
        variable.linkage, variable.align = "internal", 4
        describe_variable(self.context, variable, step.result)
        self.context.module.add(variable)
        return constant_cast(variable, type)

    def _expression(self, constant: Step, type: Type) -> Value | None:
        context, step = self.context, as_instruction(constant)
        entry = shape_of(step.opcode).entry
        if step.opcode == constant.opcode:
            raise UnsupportedError("mapdb cannot translate it outside a function")
        if not entry.has_type or (entry.category not in _COMPUTING and not entry.name.endswith(_CHAINS)):
            raise InputError(f"Op{entry.name} cannot be the operation of a constant")
        if changes_result(context.index.decorations.get(step.result, NO_DECORATIONS)):
            raise UnsupportedError("mapdb cannot round or saturate a constant expression")
        if step.opcode not in HANDLERS:
            for number in ids_in(step):
                self.value(number)
            return None
        self.output, self.variables = [], []
        value = compute(self, step)
        folded = self._folded(value) if self.output else value
        if not isinstance(folded, Constant):
            return None
        return _as_bytes(folded) if isinstance(type, ArrayType) and type.element is I8 else folded

    def _folded(self, value: Value) -> Value | None:
        for instruction in self.output:
            update_operands(instruction)
            instruction.replacement = _fold_constant(instruction)
            if instruction.replacement is None:
                return None
        return final(value)


def _fold_constant(instruction: Instruction) -> Value | None:
    from mapdb.translate.to_llvm.folding import fold

    constant = all(isinstance(operand, Constant) for operand in instruction.operands)
    return fold(instruction) if constant else None


def _require_handle(type: Type, opcode: int, description: str) -> None:
    if not isinstance(type, TargetType) or handle_opcode(type) != opcode:
        raise mismatch(_RESULT, type, description)


def _as_bytes(array: Value) -> Value:
    if not isinstance(array, ConstantAggregate):
        return array
    numbers = [element.value for element in array.elements if isinstance(element, ConstantInt)]
    return ConstantBytes(array.type, bytes(numbers)) if len(numbers) == len(array.elements) else array
