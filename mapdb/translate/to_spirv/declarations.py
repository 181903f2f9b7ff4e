"""The heads of functions: their types, parameters, attributes and linkage."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.attributes import (
    FUNCTION_CONTROLS,
    LINKAGES,
    PARAMETER_ATTRIBUTES,
    PARAMETER_DECORATIONS,
)
from mapdb.generated.enums import Decoration, LinkageType
from mapdb.generated.metadata import QUALIFIER_ATTRIBUTES, QUALIFIER_DECORATIONS
from mapdb.llvm.module import Function, Global
from mapdb.llvm.types import PointerType
from mapdb.llvm.values import Argument, Attributes
from mapdb.spirv.module import Instruction, string_words
from mapdb.translate.to_spirv.metadata import strings_in, write_listed_decorations
from mapdb.translate.to_spirv.sections import Sections
from mapdb.translate.to_spirv.types import Types, pointee_of
from mapdb.translate.to_spirv.untranslated import report_attributes, report_properties

# One of the specification's universal limits.
_PORTABLE_PARAMETER_COUNT: Final = 255
# Like byval, they stand for a value that the caller has put in memory.
_PASSED_IN_MEMORY: Final = ("byref", "inalloca", "preallocated")


class Declaration:
    """A function's instructions so far, and what its body turned out to use."""

    __slots__ = ("adds", "callees", "code", "function", "id", "multiplies", "parameter_types", "variables")

    def __init__(self, function: Function, id: int, parameter_types: list[int]) -> None:
        self.function = function
        self.id = id
        self.parameter_types = parameter_types
        self.code: list[Instruction] = []
        self.callees: dict[int, Declaration] = {}
        self.variables: set[int] = set()
        # Whether it has an fmul, and an fadd or fsub that must not be fused with one.
        self.multiplies = False
        self.adds = False


class Declarations:
    """Functions get their ids, and their place in the module, when they are first named."""

    __slots__ = ("by_function", "caller", "sections", "types")

    def __init__(self, sections: Sections, types: Types) -> None:
        self.sections = sections
        self.types = types
        self.by_function: dict[Function, Declaration] = {}
        # The function whose body is being written.
        self.caller: Declaration | None = None

    def of(self, function: Function) -> Declaration:
        found = self.by_function.get(function)
        if found is None:
            try:
                found = self.by_function[function] = self._declare(function)
            except MapdbError as error:
                raise error.within(f"function @{function.name}") from None
        return found

    def called(self, function: Function) -> Declaration:
        callee = self.of(function)
        if self.caller is not None:
            self.caller.callees[callee.id] = callee
        return callee

    def _declare(self, function: Function) -> Declaration:
        sections = self.sections
        if function.signature.variadic and function.blocks:
            raise UnsupportedError("SPIR-V has no variadic functions")
        report_attributes(sections.options, function.attributes)
        report_properties(sections.options, function)
        if len(function.arguments) > _PORTABLE_PARAMETER_COUNT:
            sections.options.warn(
                f"@{function.name} has {len(function.arguments)} parameters, "
                f"and a driver need not accept more than {_PORTABLE_PARAMETER_COUNT}"
            )
        result_type = self.types.id_of(function.signature.result)
        parameter_types = [self._parameter_type(argument) for argument in function.arguments]
        operands = [self._control(function), self.types.function(result_type, parameter_types)]
        declared = Declaration(function, sections.new_id(), parameter_types)
        declared.code.append(Instruction(op.Function, result_type, declared.id, operands))
        sections.name(declared.id, function.name)
        if not is_kernel(function):
            write_linkage(sections, declared.id, function, bool(function.blocks))
        self._write_attributes(declared.id, function.result_attributes)
        write_listed_decorations(self.types, declared.id, function.metadata.get("spirv.Decorations"))
        self._write_parameters(declared)
        return declared

    def _parameter_type(self, argument: Argument) -> int:
        type = argument.type
        # The pointee is all that tells how much these two copy.
        if isinstance(type, PointerType) and (
            "byval" in argument.attributes or "sret" in argument.attributes
        ):
            found = self.types.typed_pointer(type)
            if "byval" in argument.attributes:
                self.types.require_exact_size(pointee_of(type))
            return found
        return self.types.id_of(type)

    def _control(self, function: Function) -> int:
        control = 0
        for attribute, bit in FUNCTION_CONTROLS.items():
            if attribute in function.attributes and self.sections.allows("FunctionControl", bit):
                control |= bit
        return control

    def _write_parameters(self, declared: Declaration) -> None:
        sections = self.sections
        function = declared.function
        names = strings_in(function.metadata.get("kernel_arg_name"))
        qualifiers = strings_in(function.metadata.get("kernel_arg_type_qual"))
        listings = function.metadata.get("spirv.ParameterDecorations")
        for position, argument in enumerate(function.arguments):
            result = argument.mark = sections.new_id()
            declared.code.append(
                Instruction(op.FunctionParameter, declared.parameter_types[position], result, [])
            )
            sections.name(result, names[position] if position < len(names) else argument.name)
            for name in _PASSED_IN_MEMORY:
                if name in argument.attributes and is_kernel(function):
                    raise UnsupportedError(f"{name} would give the host a pointer to pass; use byval")
            report_attributes(sections.options, argument.attributes)
            attributes = self._write_attributes(result, argument.attributes)
            if isinstance(argument.type, PointerType):
                self._write_pointer_facts(result, argument.attributes)
                if position < len(qualifiers):
                    self._write_qualifiers(result, qualifiers[position], attributes)
            if listings is not None and position < len(listings.operands):
                write_listed_decorations(self.types, result, listings.operands[position])

    def _write_attributes(self, target: int, attributes: Attributes) -> list[int]:
        written = [number for name, number in PARAMETER_ATTRIBUTES.items() if _has(attributes, name)]
        for number in written:
            self.sections.decorate([target, Decoration.FuncParamAttr, number])
        return written

    def _write_pointer_facts(self, target: int, attributes: Attributes) -> None:
        for name, decoration in PARAMETER_DECORATIONS.items():
            number = attributes.get(name)
            if (
                isinstance(number, str)
                and int(number) >> 32 == 0
                and self.sections.allows("Decoration", decoration)
            ):
                self.sections.decorate([target, decoration, int(number)])

    def _write_qualifiers(self, target: int, qualifiers: str, attributes: list[int]) -> None:
        for word in qualifiers.split():
            if word in QUALIFIER_DECORATIONS:
                self.sections.decorate([target, QUALIFIER_DECORATIONS[word]])
            elif word in QUALIFIER_ATTRIBUTES and QUALIFIER_ATTRIBUTES[word] not in attributes:
                self.sections.decorate([target, Decoration.FuncParamAttr, QUALIFIER_ATTRIBUTES[word]])


def _has(attributes: Attributes, name: str) -> bool:
    return name in attributes or (name == "nocapture" and attributes.get("captures") == "none")


def is_kernel(function: Function) -> bool:
    return function.convention == "spir_kernel" and bool(function.blocks)


def write_linkage(sections: Sections, target: int, member: Global, defined: bool) -> None:
    linkage = LINKAGES.get(member.linkage, -1) if defined else LinkageType.Import
    # A definition that is also available elsewhere serves its own module only.
    if linkage < 0 or (defined and linkage == LinkageType.Import):
        return
    if not sections.allows("LinkageType", linkage):
        linkage = LinkageType.Export
    sections.decorate([target, Decoration.LinkageAttributes, *string_words(member.name), linkage])
