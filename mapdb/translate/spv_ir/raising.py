"""Turns the SPIR-V instructions and builtin variables that are left into `__spirv_*` calls and globals."""

from __future__ import annotations

from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated import spv_ir as tables
from mapdb.generated.enums import Decoration
from mapdb.generated.instructions import UNTYPED_INSTRUCTIONS_BACK
from mapdb.llvm.builder import Builder
from mapdb.llvm.cleanup import drop_unused, remove_unused
from mapdb.llvm.instructions import Call, Instruction, SpirvInstruction
from mapdb.llvm.module import Function, Global, GlobalVariable, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import (
    I1,
    I8,
    I32,
    VOID,
    ArrayType,
    PointerType,
    StructType,
    Type,
    VectorType,
    pointer_to,
    scalar_width,
    vector_of,
)
from mapdb.llvm.values import (
    Attributes,
    ConstantInt,
    ConstantNull,
    Literal,
    MetadataNode,
    TypeOperand,
    Undefined,
    Value,
)
from mapdb.mangling import ctype
from mapdb.mangling.mangle import mangle
from mapdb.spirv import grammar
from mapdb.translate.lookalike import each_before_its_declarations
from mapdb.translate.options import Options
from mapdb.translate.samplers import sampler_bits
from mapdb.translate.spv_ir.carries import with_carry
from mapdb.translate.spv_ir.declarations import Declarations
from mapdb.translate.spv_ir.names import VARIABLE_PREFIX, is_callable
from mapdb.translate.spv_ir.symbols import symbol_of
from mapdb.translate.spv_ir.typed_names import has_typed_name, typed_name
from mapdb.translate.spv_ir.variables import simplify_reads

_PLAIN: Final[Attributes] = {"nounwind": ""}
_CONVERGENT: Final[Attributes] = {"convergent": "", "nounwind": ""}
_PURE: Final[Attributes] = {"nounwind": "", "willreturn": "", "memory": "none"}
_POSTFIXED: Final = (Decoration.SaturatedConversion, Decoration.FPRoundingMode)


def raise_spv_ir(module: Module, options: Options) -> None:
    variables: set[Global] = {variable for variable in module.variables if variable.builtin >= 0}
    as_functions = bool(variables) and options.builtin_format == "function"
    if as_functions:
        simplify_reads(module)
    raising = _Raising(module, options, as_functions)
    for function in each_before_its_declarations(module):
        raising.raise_function(function)
    if as_functions:
        remove_unused(module, variables)
    for variable in module.variables:
        if variable.builtin >= 0:
            _rename(module, variable)


def _variable_name(variable: GlobalVariable) -> str:
    return VARIABLE_PREFIX + grammar.kind("BuiltIn").name_of(variable.builtin)


def _rename(module: Module, variable: GlobalVariable) -> None:
    """Only its name says which builtin a global is."""
    if module.symbols.get(variable.name) is variable:
        del module.symbols[variable.name]
    stem = variable.name = _variable_name(variable)
    copy = 0
    while variable.name in module.symbols:
        copy += 1
        variable.name = f"{stem}.{copy}"
    module.symbols[variable.name] = variable
    variable.linkage = "external"
    variable.constant = True


class _Raising(Rewriter):
    __slots__ = ("as_functions", "declarations", "maybe_unused", "options", "stores", "symbols", "vectors")

    def __init__(self, module: Module, options: Options, as_functions: bool) -> None:
        self.declarations = Declarations(module)
        self.options = options
        self.as_functions = as_functions
        self.symbols: dict[object, str] = {}
        # In the current function: what may end up unused, the builtin variable that each vector was
        # built from, and the store that directly follows an instruction that gives a struct.
        self.maybe_unused: set[Value] = set()
        self.vectors: dict[Value, GlobalVariable] = {}
        self.stores: dict[Value, Instruction] = {}

    def raise_function(self, function: Function) -> None:
        self.maybe_unused, self.vectors, self.stores = set(), {}, {}
        for block in function.blocks:
            for index, instruction in enumerate(block.instructions):
                if isinstance(instruction, SpirvInstruction) and _may_be_in_memory(instruction.type):
                    store = block.instructions[index + 1]
                    is_plain = type(store) is Instruction and store.op == "store" and not store.flags
                    if is_plain and store.operands[0] is instruction:
                        self.stores[instruction] = store
        self.rewrite(function)
        drop_unused(function, self.maybe_unused)

    def wants(self, instruction: Instruction) -> bool:
        name = instruction.op
        if name == "spirv":
            return True
        if not self.as_functions:
            return False
        if name == "load":
            pointer = instruction.operands[0]
            is_builtin = isinstance(pointer, GlobalVariable) and pointer.builtin >= 0
            return (
                is_builtin and isinstance(pointer, GlobalVariable) and instruction.type is pointer.value_type
            )
        return name == "extractelement" and instruction.operands[0].replacement in self.vectors

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        if isinstance(instruction, SpirvInstruction):
            return self._raise(builder, instruction)
        source = instruction.operands[0]
        if isinstance(source, GlobalVariable):
            return self._read_whole(builder, source)
        return self._read(builder, self.vectors[source], [builder.resize(instruction.operands[1], I32)])

    def _read(self, builder: Builder, variable: GlobalVariable, lane: list[Value]) -> Value:
        held = variable.value_type
        signature = ctype.Signature(_variable_name(variable), (ctype.simple("int"),) * len(lane))
        result = held.element if lane and isinstance(held, VectorType) else held
        return self.declarations.call(
            builder, mangle(signature, self.options.dialect.name), result, lane, _PURE
        )

    def _read_whole(self, builder: Builder, variable: GlobalVariable) -> Value:
        held = variable.value_type
        if not isinstance(held, VectorType) or variable.builtin in tables.MASK_VARIABLES:
            return self._read(builder, variable, [])
        whole: Value = Undefined(held, True)
        for lane in range(held.length):
            value = self._read(builder, variable, [ConstantInt(I32, lane)])
            whole = builder.insert_element(whole, value, lane)
            self.maybe_unused.update((value, whole))
        self.vectors[whole] = variable
        return whole

    def _raise(self, builder: Builder, instruction: SpirvInstruction) -> Value | None:
        entry = _entry_of(instruction)
        if instruction.opcode == op.ConstantSampler:
            return self._sampler(builder, instruction, entry.llvm_function)
        by_function = bool(entry.llvm_function) and self.options.target_env != "SPV-IR"
        if by_function and not has_typed_name(entry):
            return with_carry(builder, self.declarations, instruction, entry.llvm_function)
        if instruction.opcode in UNTYPED_INSTRUCTIONS_BACK:
            _fold_base_type(builder, instruction)
        arguments = [
            argument_for(builder, instruction, entry, index) for index in range(len(instruction.operands))
        ]
        symbol = (
            typed_name(instruction, entry) if by_function else self._symbol(instruction, entry, arguments)
        )
        attributes = _attributes(instruction, entry)
        result = instruction.type
        if isinstance(result, StructType) or (by_function and _may_be_in_memory(result)):
            return self._call_into_memory(builder, instruction, symbol, arguments, attributes)
        returned = _widened(result) if isinstance(result, VectorType) and entry.gives_bool else result
        call = self.declarations.call(builder, symbol, returned, arguments, attributes)
        _annotate(call, instruction)
        return builder.cast("trunc", call, result)

    def _symbol(self, instruction: SpirvInstruction, entry: grammar.Entry, arguments: list[Value]) -> str:
        shapes = tuple(
            [each.value if isinstance(each, Literal) else each.type for each in instruction.operands]
        )
        key = (entry, instruction.type, shapes, tuple(instruction.decorations))
        symbol = self.symbols.get(key)
        if symbol is None:
            symbol = self.symbols[key] = symbol_of(instruction, entry, arguments, self.options)
        return symbol

    def _call_into_memory(
        self,
        builder: Builder,
        instruction: SpirvInstruction,
        symbol: str,
        arguments: list[Value],
        attributes: Attributes,
    ) -> Value:
        """A struct comes back through `sret`, straight into its place if it is stored at once."""
        result = instruction.type
        store = self.stores.get(instruction)
        memory = builder.variable(result) if store is None else store.operands[1]
        call = self.declarations.call(builder, symbol, VOID, [memory, *arguments], attributes)
        _annotate(call, instruction)
        assert isinstance(call.callee, Function)
        call.callee.arguments[0].attributes = {"sret": result}
        call.argument_attributes = [argument.attributes for argument in call.callee.arguments]
        loaded = builder.load(result, memory)
        if store is not None:
            self.maybe_unused.update((store, loaded))
        return loaded

    def _sampler(self, builder: Builder, instruction: SpirvInstruction, symbol: str) -> Value:
        """Consumers of SPV-IR expect the call that clang makes, with OpenCL C's bits."""
        literals = [operand.value for operand in instruction.operands if isinstance(operand, Literal)]
        bits = sampler_bits(literals, self.options)
        return self.declarations.call(builder, symbol, instruction.type, [bits], {})


def _may_be_in_memory(result: Type) -> bool:
    return isinstance(result, StructType) or scalar_width(result) > 64


def _entry_of(instruction: SpirvInstruction) -> grammar.Entry:
    entry = grammar.instruction(instruction.opcode, instruction.extended)
    if entry is None or not is_callable(entry):
        raise UnsupportedError(
            f"Op{grammar.instructions().name_of(instruction.opcode)} has no form in LLVM IR"
        )
    return entry


def _fold_base_type(builder: Builder, instruction: SpirvInstruction) -> None:
    """An untyped access chain's base type travels in the mangled name, as the pointee of its base."""
    base_type, base = instruction.operands[:2]
    if isinstance(base.type, PointerType):
        instruction.operands[:2] = [
            builder.cast("bitcast", base, pointer_to(base_type.type, base.type.space))
        ]


def argument_for(
    builder: Builder, instruction: SpirvInstruction, entry: grammar.Entry, position: int
) -> Value:
    operand = instruction.operands[position]
    if isinstance(operand, Literal):
        is_flag = position < len(entry.operands) and entry.operands[position].boolean
        return ConstantInt(I1, int(operand.value != 0)) if is_flag else ConstantInt(I32, operand.value)
    if isinstance(operand, TypeOperand):
        return ConstantNull(operand.type)
    type = operand.type
    if isinstance(type, ArrayType) and instruction.opcode == op.BuildNDRange:
        memory = builder.variable(type)
        builder.store(operand, memory)
        zero = ConstantInt(I32, 0)
        return builder.element_pointer(pointer_to(type.element), type, memory, zero, zero)
    if isinstance(type, VectorType) and position < len(entry.operands) and entry.operands[position].boolean:
        return builder.cast("sext", operand, _widened(type))
    return operand


def _widened(type: Type) -> Type:
    """C has no vectors of bools, so they travel as vectors of chars."""
    return vector_of(I8, type.length) if isinstance(type, VectorType) and type.element is I1 else type


def _attributes(instruction: SpirvInstruction, entry: grammar.Entry) -> Attributes:
    if entry.kind.name == "OpenCL.std":
        touches_memory = any(isinstance(operand.type, PointerType) for operand in instruction.operands)
        return _PLAIN if touches_memory else _PURE
    return _CONVERGENT if entry.convergent else _PLAIN


def _annotate(call: Call, instruction: SpirvInstruction) -> None:
    """Decorations that no postfix spells travel as metadata."""
    call.flags = instruction.flags
    call.metadata = instruction.metadata
    nodes: list[Value | None] = [
        MetadataNode([ConstantInt(I32, word) for word in decoration])
        for decoration in instruction.decorations
        if decoration[0] not in _POSTFIXED or instruction.extended >= 0
    ]
    if nodes:
        metadata = instruction.metadata or {}
        earlier = metadata["spirv.Decorations"].operands if "spirv.Decorations" in metadata else []
        call.metadata = metadata | {"spirv.Decorations": MetadataNode(earlier + nodes)}
