"""Checks calls, those of intrinsics included."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.dialect import Dialect
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Function, Module
from mapdb.llvm.types import METADATA
from mapdb.llvm.values import ConstantInt, InlineAssembly, MetadataNode, Undefined, Value
from mapdb.llvm.verifying.metadata_checker import MetadataChecker
from mapdb.llvm.verifying.operation_checker import expect_value_type
from mapdb.llvm.verifying.type_checker import invalid

# LLVM has rules of their own for the others.
PLAIN_CONVENTIONS: Final = frozenset(("", "spir_func", "spir_kernel", "fastcc"))
_SIZELESS_MARKERS_SINCE: Final = 22
_FLOAT_CLASSES: Final = 1 << 10


class CallChecker(MetadataChecker):
    def __init__(self, module: Module, dialect: Dialect, spv_ir: bool) -> None:
        super().__init__(module, dialect, spv_ir)
        # The words for each one's parameters, or None where LLVM must judge.
        self.intrinsics: dict[Value, list[str] | None] = {}

    def check_call(self, call: Call) -> None:
        """The caller checks that the callee and the arguments are values that can be used here."""
        signature, arguments = call.signature, call.operands
        parameters = signature.parameters
        self.written(signature)
        self.expect(call.type, signature.result, "the result")
        self.expect_pointer(call.callee.type, signature, "the callee")
        if len(arguments) < len(parameters) or (len(arguments) > len(parameters) and not signature.variadic):
            raise invalid(f"it has {len(arguments)} arguments, and must have {len(parameters)}")
        for index, argument in enumerate(arguments):
            if index >= len(parameters):
                expect_value_type(argument.type)
            elif parameters[index] is not METADATA:
                self.expect(argument.type, parameters[index], "an argument")
            elif call.callee not in self.intrinsics:
                raise invalid("only an intrinsic can take metadata")
        self._check_call_attributes(call)
        if (
            call.bundles
            or call.convention not in PLAIN_CONVENTIONS
            or isinstance(call.callee, InlineAssembly)
        ):
            self.complete = False
        if self.intrinsics and call.callee in self.intrinsics:
            self._check_intrinsic_call(call, self.intrinsics[call.callee] or [])

    def _check_call_attributes(self, call: Call) -> None:
        callee = call.callee
        if call.attributes:
            self.check_function_attributes(call.attributes)
            if "speculatable" in call.attributes and not (
                isinstance(callee, Function) and "speculatable" in callee.attributes
            ):
                raise invalid("it is speculatable, and its callee is not")
        if call.result_attributes:
            self.check_result_attributes(call.result_attributes, call.type)
        if call.argument_attributes:
            for index, attributes in enumerate(call.argument_attributes[: len(call.operands)]):
                if attributes:
                    self.check_parameter_attributes(attributes, call.operands[index].type, index, call.type)
                    if "immarg" in attributes and callee not in self.intrinsics:
                        raise invalid("only an intrinsic can have the attribute immarg")

    def _check_intrinsic_call(self, call: Call, words: list[str]) -> None:
        callee, arguments = call.callee, call.operands
        if isinstance(callee, Function):
            self.expect(call.signature, callee.signature, "the call")
        for index, word in enumerate(words):
            if word.endswith("!") and not isinstance(arguments[index], ConstantInt):
                raise invalid(f"argument {index + 1} must be a constant number")
        if not words:
            return
        name, last = callee.name, arguments[-1]
        if name.startswith("llvm.lifetime."):
            self._check_marker(call)
        elif (
            name.startswith("llvm.is.fpclass")
            and isinstance(last, ConstantInt)
            and last.value >= _FLOAT_CLASSES
        ):
            raise invalid("it tests for classes that there are not")
        elif name.startswith("llvm.experimental.noalias"):
            if not (isinstance(last, MetadataNode) and len(last.operands) == 1):
                raise invalid("it must declare a list of one scope")
            self.check_scope_list(last)

    def _check_marker(self, marker: Call) -> None:
        sizeless = self.llvm >= _SIZELESS_MARKERS_SINCE
        if sizeless != (len(marker.operands) == 1):
            self.complete = False
        variable = marker.operands[-1]
        is_alloca = isinstance(variable, Instruction) and variable.op == "alloca"
        if sizeless and not is_alloca and not (isinstance(variable, Undefined) and variable.poison):
            raise invalid("it must mark an alloca")
