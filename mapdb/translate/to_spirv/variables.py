"""Global variables."""

from __future__ import annotations

from mapdb.errors import MapdbError, UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration, StorageClass
from mapdb.llvm.instructions import ConstantExpression
from mapdb.llvm.intrinsics import is_reserved
from mapdb.llvm.module import Alias, GlobalVariable, Module
from mapdb.llvm.types import pointer_to
from mapdb.llvm.values import ConstantAggregate, ConstantNull, Undefined, Value
from mapdb.spirv.module import Instruction
from mapdb.translate.to_spirv.declarations import write_linkage
from mapdb.translate.to_spirv.decorations import decorate_variable
from mapdb.translate.to_spirv.untranslated import report_variable
from mapdb.translate.to_spirv.writer import Writer, handle_constant_opcode


def write_variables(writer: Writer, module: Module) -> dict[int, set[int]]:
    """Gives, for each variable's id, those of the variables that its initialiser names."""
    named: dict[int, set[int]] = {}
    for variable in _in_order_of_use([variable for variable in module.variables if is_stored(variable)]):
        writer.used_variables = set()
        try:
            named[_write_variable(writer, variable)] = writer.used_variables
        except MapdbError as error:
            raise error.within(f"variable @{variable.name}") from None
    writer.used_variables = set()
    return named


def is_stored(variable: GlobalVariable) -> bool:
    """Whether the variable is memory of the program, and not a note to the compiler."""
    is_note = variable.section == "llvm.metadata" or is_reserved(variable.name)
    return not is_note and not handle_constant_opcode(variable)


def _in_order_of_use(variables: list[GlobalVariable]) -> list[GlobalVariable]:
    """SPIR-V wants a variable declared before an initialiser names it."""
    stored = set(variables)
    ordered: dict[GlobalVariable, None] = {}
    begun: set[GlobalVariable] = set()
    pending = variables[::-1]
    while pending:
        variable = pending[-1]
        if variable in begun:
            ordered[pending.pop()] = None
            continue
        begun.add(variable)
        for needed in reversed(_variables_in(variable.initializer)):
            if needed in begun and needed not in ordered:
                cause = "its initialiser leads back to its own address, which SPIR-V cannot express"
                raise UnsupportedError(cause, f"variable @{needed.name}")
            if needed in stored and needed not in begun:
                pending.append(needed)
    return list(ordered)


def _variables_in(initializer: Value | None) -> list[GlobalVariable]:
    found: list[GlobalVariable] = []
    values = [] if initializer is None else [initializer]
    for value in values:
        if isinstance(value, GlobalVariable):
            found.append(value)
        elif isinstance(value, ConstantAggregate):
            values += value.elements
        elif isinstance(value, ConstantExpression):
            values += value.expression.operands
        elif isinstance(value, Alias):
            values.append(value.aliasee)
    return found


def _is_for_vector_compute(writer: Writer, variable: GlobalVariable) -> bool:
    """Only that extension lets a kernel have the storage class Private."""
    bound = writer.sections.binder.attributes(("global_attribute",), variable.attributes)
    return any(each.number == Decoration.VectorComputeVariableINTEL for each in bound)


def _write_variable(writer: Writer, variable: GlobalVariable) -> int:
    sections = writer.sections
    storage = writer.types.storage_class(variable.space)
    is_private = storage == StorageClass.Function
    if is_private and not _is_for_vector_compute(writer, variable):
        raise UnsupportedError("a global variable cannot be in the private address space, 0")
    if storage == StorageClass.Generic:
        sections.options.warn("a variable in the generic address space is not valid SPIR-V; use addrspace(1)")
    report_variable(sections.binder, variable)
    if any(flag.startswith("thread_local") for flag in variable.flags):
        raise UnsupportedError(
            "SPIR-V has no thread-local variables, and all work-items would share this one"
        )
    initializer = None if variable.linkage == "available_externally" else variable.initializer
    initial: list[int] = []
    if initializer is not None and not isinstance(initializer, Undefined):
        initial.append(writer.operand(initializer, variable.value_type))
        if variable.value_type in writer.types.shifted and not isinstance(initializer, ConstantNull):
            raise UnsupportedError("SPIR-V has no empty array, and a longer one would move what follows it")
    pointer = pointer_to(variable.value_type, variable.space)
    declared = writer.new_variable(variable.value_type, pointer)
    if is_private:
        private = [StorageClass.Private, writer.types.id_of(variable.value_type)]
        pointer_id = writer.types.shaped(op.TypePointer, private)
        declared = Instruction(op.Variable, pointer_id, declared.result, [StorageClass.Private])
    declared.operands += initial
    sections.values.append(declared)
    result = writer.variable_ids[variable] = declared.result
    sections.name(result, variable.name)
    write_linkage(sections, result, variable, initializer is not None)
    # A driver may fold a constant's initialiser into the code, before the host has replaced it.
    if (variable.constant and "externally_initialized" not in variable.flags) or variable.builtin >= 0:
        sections.decorate([result, Decoration.Constant])
    if variable.builtin >= 0:
        sections.decorate([result, Decoration.BuiltIn, variable.builtin])
    sections.align(result, variable.align)
    decorate_variable(writer.types, result, variable)
    return result
