"""Checks a whole module, starting from its globals."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError
from mapdb.generated.dialects import DEFAULT_DIALECT
from mapdb.generated.keyword_codes import LINKAGE
from mapdb.llvm.dialect import Dialect
from mapdb.llvm.instructions import ConstantExpression
from mapdb.llvm.module import Alias, Function, Global, GlobalVariable, Module
from mapdb.llvm.types import METADATA, VOID, ArrayType
from mapdb.llvm.values import ConstantAggregate, Value
from mapdb.llvm.verifying.body_checker import BodyChecker
from mapdb.llvm.verifying.call_checker import PLAIN_CONVENTIONS
from mapdb.llvm.verifying.data_layouts import is_usual_layout
from mapdb.llvm.verifying.operation_checker import expect_value_type
from mapdb.llvm.verifying.type_checker import check_alignment, invalid

_OF_DECLARATIONS: Final = ("external", "extern_weak")
_LOCAL_LINKAGES: Final = ("private", "internal")
_STRONG_LINKAGES: Final = ("external", "private", "internal", "linkonce_odr", "weak_odr")
_USUAL_FLAGS: Final = (
    *("dso_local", "hidden", "protected", "unnamed_addr", "local_unnamed_addr", "externally_initialized"),
)
# LLVM looks inside these.
_SPECIAL_VARIABLES: Final = ("llvm.global_ctors", "llvm.global_dtors", "llvm.used", "llvm.compiler.used")


def verify_module(module: Module, dialect: Dialect = DEFAULT_DIALECT, spv_ir: bool = False) -> bool:
    """Raises an `InputError` for the first fault, and says whether the module is now known to be valid.

    False means that it holds something rare whose rules only LLVM knows. The module is judged as the
    dialect writes it, so pointees count only with typed pointers.
    """
    verifier = ModuleVerifier(module, dialect, spv_ir)
    verifier.verify()
    return verifier.complete


class ModuleVerifier(BodyChecker):
    def verify(self) -> None:
        module = self.module
        self.complete = is_usual_layout(module.data_layout)
        members: list[Global] = [*module.functions, *module.variables, *module.aliases]
        for member in members:
            try:
                self._check_global(member)
            except MapdbError as error:
                kind = "function" if isinstance(member, Function) else "variable"
                raise error.within(f"{kind} @{member.name}") from None
        for function in module.functions:
            if function.blocks:
                self.check_body(function)
        self.check_named_metadata()
        self.check_structs()
        if self.debug_nodes:
            from mapdb.llvm.verifying.debug_checker import DebugChecker

            self.complete = DebugChecker(module).check(self.debug_nodes) and self.complete

    def _check_global(self, member: Global) -> None:
        if member.linkage not in LINKAGE:
            raise invalid(f"there is no linkage {member.linkage}")
        if member.linkage in _LOCAL_LINKAGES and ("hidden" in member.flags or "protected" in member.flags):
            raise invalid("what is private or internal has no visibility")
        if member.linkage == "common" or any([flag not in _USUAL_FLAGS for flag in member.flags]):
            self.complete = False
        if member.linkage == "appending" and not (
            isinstance(member, GlobalVariable) and isinstance(member.value_type, ArrayType)
        ):
            raise invalid("only an array can have appending linkage")
        check_alignment(member.align)
        self.check_global_attachments(member)
        if isinstance(member, Function):
            _check_linkage(member, bool(member.blocks))
            self._check_prototype(member)
        elif isinstance(member, GlobalVariable):
            _check_linkage(member, member.initializer is not None)
            self._check_variable(member)
        elif isinstance(member, Alias):
            self._check_alias(member)

    def _check_variable(self, variable: GlobalVariable) -> None:
        expect_value_type(self.written(variable.value_type))
        self.expect_pointer(variable.type, variable.value_type, "its address")
        if variable.initializer is not None:
            self.expect_sized(variable.value_type, "its value")
            self.expect(variable.initializer.type, variable.value_type, "its initial value")
            self.check_constant(variable.initializer)
        if variable.name in _SPECIAL_VARIABLES and not _is_list_of_used(variable):
            self.complete = False

    def _check_alias(self, alias: Alias) -> None:
        target = alias.aliasee
        self.check_constant(target)
        self.expect(target.type, alias.type, "what it stands for")
        self.expect_pointer(alias.type, alias.value_type, "its address")
        is_plain = isinstance(target, Function) and bool(target.blocks) and target.linkage in _STRONG_LINKAGES
        self.complete = self.complete and is_plain and alias.linkage in _STRONG_LINKAGES

    def _check_prototype(self, function: Function) -> None:
        signature = function.signature
        self.written(signature)
        self.expect_pointer(function.type, signature, "its address")
        if len(function.arguments) != len(signature.parameters):
            raise invalid("its arguments are not those of its type")
        if function.convention not in PLAIN_CONVENTIONS:
            self.complete = False
        if function.convention == "spir_kernel" and signature.result is not VOID:
            raise invalid("a kernel must return void")
        if function.convention in ("spir_kernel", "fastcc") and signature.variadic:
            raise invalid(f"a {function.convention} function cannot take a variable number of arguments")
        self.check_function_attributes(function.attributes)
        self.check_result_attributes(function.result_attributes, signature.result)
        for index, argument in enumerate(function.arguments):
            self.expect(argument.type, signature.parameters[index], "an argument")
            if argument.attributes:
                self.check_parameter_attributes(argument.attributes, argument.type, index, signature.result)
        for sole in ("returned", "sret"):
            if len([argument for argument in function.arguments if sole in argument.attributes]) > 1:
                raise invalid(f"more than one parameter has the attribute {sole}")
        if "builtin" in function.attributes:
            raise invalid("only a call can have the attribute builtin")
        if function.name.startswith("llvm."):
            self._check_intrinsic(function)
        elif METADATA in signature.parameters or any(
            ["immarg" in each.attributes for each in function.arguments]
        ):
            raise invalid("only an intrinsic can take metadata, or have the attribute immarg")

    def _check_intrinsic(self, intrinsic: Function) -> None:
        from mapdb.llvm.verifying.intrinsic_signatures import known_signature

        if intrinsic.blocks:
            raise invalid("an intrinsic cannot have a body")
        words = self.intrinsics[intrinsic] = known_signature(intrinsic.name, intrinsic.signature)
        self.complete = self.complete and words is not None


def _is_list_of_used(variable: GlobalVariable) -> bool:
    listed = variable.initializer
    if not (variable.name.endswith(".used") and variable.linkage == "appending"):
        return False
    return isinstance(listed, ConstantAggregate) and all([_names_global(each) for each in listed.elements])


def _names_global(value: Value) -> bool:
    while isinstance(value, ConstantExpression) and value.expression.op in ("bitcast", "addrspacecast"):
        value = value.expression.operands[0]
    return isinstance(value, Global) and value.name != ""


def _check_linkage(member: Global, is_defined: bool) -> None:
    if member.linkage == "extern_weak" if is_defined else member.linkage not in _OF_DECLARATIONS:
        raise invalid(
            f"a {'definition' if is_defined else 'declaration'} cannot have {member.linkage} linkage"
        )
