"""Gives variables, aggregates and signatures their stored types, so odd values stay inside functions."""

from __future__ import annotations

from mapdb.errors import MapdbError
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, ConstantExpression, Instruction, MemberAccess
from mapdb.llvm.module import Function, Module
from mapdb.llvm.rewriting import Rewriter
from mapdb.llvm.types import FunctionType, Type
from mapdb.llvm.values import Argument, Attributes, Constant, Value
from mapdb.translate.legalise.sizes import AllowedSizes
from mapdb.translate.legalise.splitting import remade
from mapdb.translate.legalise.storage import Storage


class Boundaries(Rewriter):
    __slots__ = ("module", "prologue", "sizes", "storage")

    def __init__(self, module: Module, sizes: AllowedSizes) -> None:
        self.module = module
        self.sizes = sizes
        self.storage = Storage(module, sizes)
        # What the function in hand is to compute first.
        self.prologue = Builder([])

    def run(self, functions: list[Function]) -> None:
        module, storage = self.module, self.storage
        for variable in module.variables:
            try:
                if variable.initializer is not None:
                    variable.initializer = storage.constant(variable.initializer)
                variable.value_type = storage.type(variable.value_type)
            except MapdbError as error:
                raise error.within(f"variable @{variable.name}") from None
        for alias in module.aliases:
            alias.value_type = storage.type(alias.value_type)
            alias.aliasee = storage.constant(alias.aliasee)
        for function in functions:
            if not function.name.startswith("llvm."):
                self._convert_function(function)
        for member in (*module.variables, *module.aliases, *module.functions):
            member.type = storage.type(member.type)
        storage.redefine_structs()

    def _convert_function(self, function: Function) -> None:
        self.prologue = Builder([])
        try:
            self._convert_signature(function)
        except MapdbError as error:
            raise error.within(f"function @{function.name}") from None
        if function.blocks:
            self.rewrite(function)
            function.blocks[0].instructions[:0] = self.prologue.output

    def _convert_signature(self, function: Function) -> None:
        signature, storage = function.signature, self.storage
        if function.linkage not in ("internal", "private") or function.convention == "spir_kernel":
            for type in (signature.result, *signature.parameters):
                if self.sizes.odd(type):
                    raise storage.refusal(type, "and other code depends on this signature")
        function.signature = self._signature(signature)
        function.result_attributes = self._attributes(function.result_attributes, signature.result)
        for position, argument in enumerate(function.arguments):
            attributes = self._attributes(argument.attributes, argument.type)
            if self.sizes.odd(argument.type):
                stored = function.arguments[position] = Argument(storage.type(argument.type), argument.name)
                argument.replacement = storage.restored(self.prologue, stored, argument.type)
            else:
                argument.type = storage.type(argument.type)
                argument.attributes = attributes

    def _signature(self, signature: FunctionType) -> FunctionType:
        stored = self.storage.type(signature)
        assert isinstance(stored, FunctionType)
        return stored

    def _attributes(self, attributes: Attributes, type: Type) -> Attributes:
        """Those of an odd value, such as `signext`, do not hold for its stored form."""
        if self.sizes.odd(type):
            return {}
        return {
            name: self.storage.type(each) if isinstance(each, Type) else each
            for name, each in attributes.items()
        }

    def wants(self, instruction: Instruction) -> bool:
        return True

    def replace(self, builder: Builder, instruction: Instruction) -> Value | None:
        storage, type, operands = self.storage, instruction.type, instruction.operands
        if instruction.subject is not None:
            storage.check_indices(instruction.subject, operands)
            instruction.subject = storage.type(instruction.subject)
        crosses = isinstance(instruction, MemberAccess) or instruction.op == "ret"
        if isinstance(instruction, Call):
            crosses = self._convert_call(instruction)
        for position, operand in enumerate(operands):
            if isinstance(operand, Constant):
                operands[position] = operand = self._constant(operand)
            if crosses and self.sizes.odd(operand.type):
                operands[position] = storage.stored(builder, operand)
        if not self.sizes.odd(type):
            instruction.type = storage.type(type)
        elif crosses:
            return storage.restored(builder, builder.add(_twin(instruction, storage.type(type))), type)
        return instruction

    def _convert_call(self, call: Call) -> bool:
        """Says whether the callee takes odd values in their stored form."""
        if not isinstance(call.callee, Function) or call.callee.name.startswith("llvm."):
            odd = [type for type in (call.type, *call.signature.parameters) if self.sizes.odd(type)]
            if odd:
                raise self.storage.refusal(odd[0], "and other code depends on this signature")
            call.callee = self._constant(call.callee) if isinstance(call.callee, Constant) else call.callee
        call.signature = self._signature(call.signature)
        if call.result_attributes is not None:
            call.result_attributes = self._attributes(call.result_attributes, call.type)
        if call.argument_attributes is not None:
            described = zip(call.argument_attributes, call.operands, strict=False)
            call.argument_attributes = [self._attributes(each, operand.type) for each, operand in described]
        return not call.signature.variadic

    def _constant(self, value: Value) -> Value:
        """An operand keeps an odd type for now. An expression that involves one becomes an instruction."""
        if isinstance(value, ConstantExpression) and self._involves_odd(value):
            old = value.expression
            type = old.type if self.sizes.odd(old.type) else self.storage.type(old.type)
            made = remade(self.prologue, old, type, [self._constant(each) for each in old.operands])
            made.subject = None if old.subject is None else self.storage.type(old.subject)
            return made
        return value if self.sizes.odd(value.type) else self.storage.constant(value)

    def _involves_odd(self, value: Value) -> bool:
        if isinstance(value, ConstantExpression) and any(map(self._involves_odd, value.expression.operands)):
            return True
        return self.sizes.odd(value.type)


def _twin(instruction: Instruction, type: Type) -> Instruction:
    """The same call or member access, with the stored type as its result."""
    made: Instruction
    if isinstance(instruction, Call):
        made = call = Call(instruction.signature, instruction.callee, instruction.operands)
        call.convention = instruction.convention
        call.attributes = instruction.attributes
        call.argument_attributes = instruction.argument_attributes
    else:
        assert isinstance(instruction, MemberAccess)
        made = MemberAccess(instruction.op, type, instruction.operands, instruction.indices)
    made.metadata = instruction.metadata
    return made
