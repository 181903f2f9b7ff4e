"""The heads of functions: their types, parameters, attributes and linkage."""

from __future__ import annotations

from typing import Final

from mapdb.errors import MapdbError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.attributes import LINKAGES
from mapdb.generated.enums import Decoration, LinkageType
from mapdb.generated.metadata import QUALIFIER_ATTRIBUTES, QUALIFIER_DECORATIONS
from mapdb.llvm.module import Function, Global
from mapdb.llvm.types import PointerType, Type
from mapdb.llvm.values import Argument, Attributes
from mapdb.spirv.module import Instruction, string_words
from mapdb.translate.bindings.forward import Bound
from mapdb.translate.bindings.lists import DECORATIONS, PARAMETER_DECORATIONS
from mapdb.translate.bindings.operands import Enumerant
from mapdb.translate.to_spirv.decorations import write_decoration, write_listed_decorations, write_overriding
from mapdb.translate.to_spirv.metadata import strings_in
from mapdb.translate.to_spirv.sections import Sections
from mapdb.translate.to_spirv.types import Types, pointee_of
from mapdb.translate.to_spirv.untranslated import report_function

# One of the specification's universal limits.
_PORTABLE_PARAMETER_COUNT: Final = 255
# Like byval, they stand for a value that the caller has put in memory.
_PASSED_IN_MEMORY: Final = ("byref", "inalloca", "preallocated")
_ARGUMENT_METADATA: Final = ("argument_metadata",)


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

    def note_unknown_callee(self) -> None:
        """A function that is called through a pointer may do anything."""
        if self.caller is not None:
            self.caller.multiplies = self.caller.adds = True

    def _declare(self, function: Function) -> Declaration:
        sections = self.sections
        if function.signature.variadic and function.blocks:
            raise UnsupportedError("SPIR-V has no variadic functions")
        report_function(sections.binder, function)
        if len(function.arguments) > _PORTABLE_PARAMETER_COUNT:
            sections.options.warn(
                f"@{function.name} has {len(function.arguments)} parameters, "
                f"and a driver need not accept more than {_PORTABLE_PARAMETER_COUNT}"
            )
        result_type = self.types.id_of(function.signature.result)
        parameter_types = [self._parameter_type(argument) for argument in function.arguments]
        bound = bound_to(sections, function)
        operands = [_control(bound), self.types.function(result_type, parameter_types)]
        declared = Declaration(function, sections.new_id(), parameter_types)
        declared.code.append(Instruction(op.Function, result_type, declared.id, operands))
        sections.name(declared.id, function.name)
        if not is_kernel(function):
            write_linkage(sections, declared.id, function, bool(function.blocks))
        self._write_attributes(
            "result_attribute", declared.id, function.signature.result, function.result_attributes
        )
        write_overriding(self.types, declared.id, [each for each in bound if each.kind == "Decoration"])
        write_listed_decorations(self.types, declared.id, function.metadata.get(DECORATIONS))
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

    def _write_parameters(self, declared: Declaration) -> None:
        sections = self.sections
        function = declared.function
        names = strings_in(function.metadata.get("kernel_arg_name"))
        qualifiers = strings_in(function.metadata.get("kernel_arg_type_qual"))
        listings = function.metadata.get(PARAMETER_DECORATIONS)
        bound_lists = [name for name in function.metadata if sections.binder.binds(_ARGUMENT_METADATA, name)]
        for position, argument in enumerate(function.arguments):
            result = argument.mark = sections.new_id()
            declared.code.append(
                Instruction(op.FunctionParameter, declared.parameter_types[position], result, [])
            )
            sections.name(result, names[position] if position < len(names) else argument.name)
            for name in _PASSED_IN_MEMORY:
                if name in argument.attributes and is_kernel(function):
                    raise UnsupportedError(f"{name} would give the host a pointer to pass; use byval")
            self._write_attributes("argument_attribute", result, argument.type, argument.attributes)
            if isinstance(argument.type, PointerType) and position < len(qualifiers):
                self._write_qualifiers(result, qualifiers[position])
            if bound_lists:
                self._write_argument_metadata(function, bound_lists, position)
            if listings is not None and position < len(listings.operands):
                write_listed_decorations(self.types, result, listings.operands[position])

    def _write_attributes(self, site: str, target: int, type: Type, attributes: Attributes) -> None:
        if attributes:
            for bound in self.sections.binder.attributes((site,), attributes):
                if bound.binding.fits(type):
                    write_decoration(self.types, target, bound)

    def _write_argument_metadata(self, function: Function, names: list[str], position: int) -> None:
        argument = function.arguments[position]
        items = {name: function.metadata[name].operands[position : position + 1] for name in names}
        bound = self.sections.binder.bind(
            _ARGUMENT_METADATA, {name: each for name, each in items.items() if each}
        )
        write_overriding(
            self.types, argument.mark, [each for each in bound if each.binding.fits(argument.type)]
        )

    def _write_qualifiers(self, target: int, qualifiers: str) -> None:
        for word in qualifiers.split():
            if word in QUALIFIER_DECORATIONS:
                write_overriding(
                    self.types, target, [Enumerant("Decoration", QUALIFIER_DECORATIONS[word], [])]
                )
            elif word in QUALIFIER_ATTRIBUTES:
                attribute = Enumerant("Decoration", Decoration.FuncParamAttr, [QUALIFIER_ATTRIBUTES[word]])
                write_overriding(self.types, target, [attribute])


def bound_to(sections: Sections, function: Function) -> list[Bound]:
    """The controls, decorations and execution modes that a function's attributes and attachments give."""
    binder = sections.binder
    if is_kernel(function):
        attached = binder.metadata(("kernel_metadata", "function_metadata"), function.metadata)
        return attached + binder.attributes(("kernel_attribute", "function_attribute"), function.attributes)
    attached = binder.metadata(("function_metadata",), function.metadata)
    return attached + binder.attributes(("function_attribute",), function.attributes)


def _control(bound: list[Bound]) -> int:
    control = 0
    for each in bound:
        if each.kind == "FunctionControl":
            control |= each.number
    return control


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
