"""The forms of operands that name one other instruction."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.llvm.expressions import FRAGMENT, expression_of, operations_of, without_address_space
from mapdb.llvm.module import Function, GlobalVariable
from mapdb.llvm.types import I64
from mapdb.llvm.values import ConstantFloat, ConstantInt, MetadataNode
from mapdb.translate.debug.expressions import (
    ARGUMENT,
    CONSTANT,
    STACK_VALUE,
    constant_in,
    expression_item,
    operations_in,
)
from mapdb.translate.debug.forms.form import (
    BLOCK_KINDS,
    MEMBER_TAGS,
    VARIABLE_KINDS,
    Fields,
    Form,
    is_definition,
    put,
)
from mapdb.translate.debug.items import Item, Operand, sized

if TYPE_CHECKING:
    from mapdb.translate.debug.describing import Describer
    from mapdb.translate.debug.restoring import Restorer

_SCOPE_KINDS: Final = (
    *BLOCK_KINDS,
    "DICompileUnit",
    "DICompositeType",
    "DIModule",
    "DINamespace",
    "DISubprogram",
)
_IMPORTABLE_KINDS: Final = ("DIGlobalVariable", "DIImportedEntity", "DIModule", "DINamespace", "DISubprogram")


class Itself(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.item(node)


class Source(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.source(node.child(fields[0]) if fields else None)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        if fields:
            put(node, fields[0], restorer.file(operand))


class TypeOrVoid(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.type(node.child(fields[0]))

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], restorer.type(operand))


class KnownType(TypeOrVoid):
    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], restorer.type(operand) or restorer.unknown_type)


class FunctionType(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        type = describer.type(node.child(fields[0]))
        if type is not None and type.name == "DebugTypeFunction":
            return type
        return Item("DebugTypeFunction", {"Flags": 0})

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        type = restorer.type(operand)
        put(node, fields[0], type if type is not None and type.kind == "DISubroutineType" else None)


class Scope(Form):
    def __init__(self, names_unit: bool = False) -> None:
        self.names_unit = names_unit

    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.scope(node.child(fields[0])) or describer.unit

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        scope = restorer.node(operand)
        if scope is not None and scope.kind in _SCOPE_KINDS:
            restorer.parents[node] = scope
            if self.names_unit or scope.kind != "DICompileUnit":
                put(node, fields[0], scope)


class FunctionScope(Scope):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        scope, unit = (describer.scope(node.child(field)) for field in fields)
        return scope or unit or describer.unit


class Declaration(Form):
    """A variable is declared by a member, and a function by a function."""

    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        declaration = node.child(fields[0])
        return describer.item(declaration) if self._declares(declaration, node) else None

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        declaration = restorer.node(operand)
        if self._declares(declaration, node):
            put(node, fields[0], declaration)

    def _declares(self, declaration: MetadataNode | None, node: MetadataNode) -> bool:
        if declaration is None:
            return False
        if node.kind != "DISubprogram":
            return declaration.number("tag") in MEMBER_TAGS
        return declaration.kind == node.kind and not is_definition(declaration)


class InlinedAt(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.item(node.child(fields[0]))

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        call = restorer.node(operand)
        put(node, fields[0], call if call is not None and call.kind == "DILocation" else None)


class Entity(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.item(node.child(fields[0]))

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        entity = restorer.node(operand)
        if entity is not None and (entity.kind in _IMPORTABLE_KINDS or entity.kind.endswith("Type")):
            put(node, fields[0], entity)


class Expression(Form):
    """An expression in a type. A set that lacks its operations has it in a note, so it may use them all."""

    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        expression = node.child(fields[-1])
        if expression is None or expression.kind != "DIExpression":
            return None
        item = expression_item(operations_of(expression), extra=True)
        if item is None:
            describer.lose("expressions in types")
        return item

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        operations = operations_in(operand) if isinstance(operand, Item) else None
        if operations is not None:
            put(node, fields[-1], expression_of(operations))


class Computed(Expression):
    """A variable in the first field, or an expression in the last."""

    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        variable = node.child(fields[0])
        if variable is not None and variable.kind in VARIABLE_KINDS:
            return describer.item(variable)
        return super().write(describer, node, fields)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        variable = restorer.node(operand)
        if variable is not None and variable.kind in VARIABLE_KINDS:
            put(node, fields[0], variable)
        else:
            super().read(restorer, node, fields, operand)


class Bound(Computed):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        number = node.fields.get(fields[0])
        return ConstantInt(I64, number) if isinstance(number, int) else super().write(describer, node, fields)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        if isinstance(operand, ConstantInt) and operand.width <= 64:
            put(node, fields[0], operand.signed())
        else:
            super().read(restorer, node, fields, operand)


class Definition(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.functions.get(node)

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        if isinstance(operand, Function):
            restorer.define(operand, node)


class Storage(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        variable, expression = describer.storage.get(node, (None, None))
        operations = without_address_space(operations_of(expression))
        if variable is not None and not operations:
            return variable
        number = constant_in(operations)
        if variable is None and number is not None and not describer.format.takes_global_expressions():
            return sized(number)
        value = None
        if variable is None and operations:
            value = expression_item(operations, describer.format.has_extra_operations)
        if value is None and operations:
            describer.lose("global variables that are not a whole variable in memory")
        return value

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        operations = operations_in(operand) if isinstance(operand, Item) else None
        if isinstance(operand, (ConstantInt, ConstantFloat)):
            bits = operand.value if isinstance(operand, ConstantInt) else operand.bits
            operations = [(CONSTANT, bits % (1 << 64)), (STACK_VALUE,)]
        if operations is None or any(each[0] in (ARGUMENT, FRAGMENT) for each in operations):
            operations = []
        restorer.locate(
            node, operand if isinstance(operand, GlobalVariable) else None, expression_of(operations)
        )


class MacroSource(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.source(describer.macro_files.get(node))

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        restorer.macros.append((restorer.file(operand), node))


class Macro(Form):
    def write(self, describer: Describer, node: MetadataNode, fields: Fields) -> Operand:
        return describer.item(describer.undefined_macros.get(node))

    def read(self, restorer: Restorer, node: MetadataNode, fields: Fields, operand: Operand) -> None:
        put(node, fields[0], operand.text("Name") if isinstance(operand, Item) else "")


FORMS: Final = {
    "bound": Bound(),
    "computed": Computed(),
    "declaration": Declaration(),
    "definition": Definition(),
    "entity": Entity(),
    "expression": Expression(),
    "function_scope": FunctionScope(),
    "function_type": FunctionType(),
    "inlined_at": InlinedAt(),
    "itself": Itself(),
    "macro": Macro(),
    "macro_source": MacroSource(),
    "scope": Scope(),
    "scope_or_unit": Scope(names_unit=True),
    "source": Source(),
    "storage": Storage(),
    "string_length": Computed(),
    "type": KnownType(),
    "type_or_void": TypeOrVoid(),
}
