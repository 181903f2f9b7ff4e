"""Replaces what a set lacks, or what spirv-val or llvm-spirv refuses, with the nearest thing that they take.

A debugger shows the same values for a stand-in. `notes` lets mapdb restore what it stands for.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from mapdb.generated.address_spaces import STORAGE_CLASSES, WIDER_CLASSES
from mapdb.generated.debug_values import ENCODINGS, QUALIFIER_TAGS
from mapdb.generated.enums import StorageClass
from mapdb.llvm.types import I32, I64
from mapdb.llvm.values import ConstantFloat, ConstantInt, Value
from mapdb.translate.debug.items import (
    NO_STORAGE_CLASS,
    VARIABLES,
    Item,
    Operand,
    number_in,
    sized,
    without_casts,
)
from mapdb.translate.debug.sets import Format

_MOST_LANES: Final = 4
_UNKNOWN_COUNT: Final = ConstantInt(I64, -1)
_PLAIN_CLASSES: Final = frozenset(STORAGE_CLASSES[space] for space in range(4))


def _exact(item: Item) -> Item:
    return item.exact or item


def _kept(item: Item, *names: str) -> dict[str, Operand]:
    return {name: item.operands.get(name) for name in names}


def _class_of(member: Item) -> Item | None:
    owner = member.owner or member.child("Parent")
    return owner if owner is not None and owner.name == "DebugTypeComposite" else None


def _unspecified(name: str, size: Operand = None) -> dict[str, Operand]:
    """The operands of a basic type that says nothing of its bits."""
    return {"Name": name, "Size": size or sized(0), "Encoding": 0, "Flags": 0}


def needs_exact_forms(items: list[Item], format: Format) -> bool:
    """Whether the module uses something that was asked for, and that only llvm-spirv's forms can hold."""
    for item in items:
        if item.name == "DebugModule" and (format.allows_modules or format.has_extras):
            return True
        if format.has_extras and (
            item.name in ("DebugTypeString", "DebugTypeArrayDynamic")
            or item.operands.get("Target Function Name") is not None
            or (item.name == "DebugTypeSubrange" and not _is_count(item))
        ):
            return True
    return False


def _is_count(subrange: Item) -> bool:
    others = [subrange.operands.get(name) for name in ("Lower Bound", "Upper Bound", "Stride")]
    return all(each is None or (isinstance(each, ConstantInt) and not each.value) for each in others)


class Fitter:
    def __init__(self, format: Format, storage_classes: set[int], untyped: set[Value]) -> None:
        """`storage_classes` are those that the code uses, and `untyped` its untyped global variables."""
        self.format = format
        self.untyped = untyped
        self.storage_classes = storage_classes | _PLAIN_CLASSES
        self._underlying: dict[Item, Item | None] = {}
        # For the instructions that the set lacks or lays out otherwise.
        self._for_all: dict[str, Callable[[Item], None]] = {
            "DebugModule": self._module,
            "DebugTypeArray": self._array,
            "DebugTypeArrayDynamic": self._dynamic_array,
            "DebugTypePointer": self._pointer,
            "DebugTypeString": self._string,
            "DebugGlobalVariable": self._global_variable,
        }
        # For those that only exact forms may leave as they are.
        self._for_validity: dict[str, Callable[[Item], None]] = {
            "DebugImportedEntity": self._import,
            "DebugInlinedAt": self._inlined_at,
            "DebugLexicalBlockDiscriminator": self._discriminator,
            "DebugTypeComposite": self._composite,
            "DebugTypeEnum": self._enumeration,
            "DebugTypeInheritance": self._inheritance,
            "DebugTypeMember": self._member,
            "DebugTypeTemplate": self._template,
            "DebugTypeTemplateParameter": self._constant,
            "DebugTypeVector": self._vector,
            "DebugTypedef": self._typedef,
        }

    def fit(self, item: Item) -> None:
        fitter = self._for_all.get(item.name) or (
            None if self.format.exact else self._for_validity.get(item.name)
        )
        if fitter is not None:
            fitter(item)

    def _without_typedefs(self, type: Item | None) -> Item | None:
        passed: list[Item] = []
        while type is not None and type not in self._underlying and _exact(type).name == "DebugTypedef":
            self._underlying[type] = None
            passed.append(type)
            type = _exact(type).child("Base Type")
        found = None if type is None else self._underlying.get(type, type)
        self._underlying.update(dict.fromkeys(passed, found))
        return found

    def _typedef(self, item: Item) -> None:
        """spirv-val wants the base to be a basic type. `restrict` changes nothing that a debugger shows."""
        base = self._without_typedefs(item)
        if base is None:
            item.amend({"Base Type": Item("DebugTypeBasic", _unspecified("void"))})
        elif _exact(base).name != "DebugTypeBasic":
            qualifier = QUALIFIER_TAGS["DW_TAG_restrict_type"]
            item.stand_in("DebugTypeQualifier", _kept(item, "Base Type") | {"Type Qualifier": qualifier})
        elif base is not item.child("Base Type"):
            item.amend({"Base Type": base})

    def _vector(self, item: Item) -> None:
        base, count = self._without_typedefs(item.child("Base Type")), item.number("Component Count")
        if base is None or _exact(base).name != "DebugTypeBasic" or not 0 < count <= _MOST_LANES:
            item.stand_in(
                "DebugTypeArray", _kept(item, "Base Type") | {"Component Counts": [sized(count or 1)]}
            )
        elif base is not item.child("Base Type"):
            item.amend({"Base Type": base})

    def _pointer(self, item: Item) -> None:
        """Where it is an enumerant, a class may need a capability, which only the code may ask for."""
        storage = item.number("Storage Class")
        if self.format.non_semantic or self.format.exact or storage in self.storage_classes:
            return
        if storage == NO_STORAGE_CLASS:
            item.operands["Storage Class"] = StorageClass.Function
        else:
            item.amend({"Storage Class": WIDER_CLASSES.get(storage, StorageClass.Function)})

    def _array(self, item: Item) -> None:
        if self.format.exact and self.format.has_extras:
            return
        ranges = item.children("Component Counts")
        counts = [self._count(each) for each in ranges]
        if self.format.exact:
            lower = [each.operands.get("Lower Bound") for each in ranges]
            counts += [each if isinstance(each, ConstantInt) else None for each in lower]
            fitted: dict[str, Operand] = {"Component Counts": counts}
        else:
            # llvm-spirv would take the later counts for lower bounds, so each dimension is an array.
            base = item.operands.get("Base Type")
            for count in counts[:0:-1]:
                base = Item("DebugTypeArray", {"Base Type": base, "Component Counts": [count]})
            fitted = {"Base Type": base, "Component Counts": counts[:1]}
        given = [each for each in ranges[0].operands.values() if each is not None]
        if len(ranges) == 1 and len(given) == 1 and number_in(given[0]) == number_in(counts[0]) > 0:
            item.operands |= fitted
        else:
            item.amend(fitted)

    def _count(self, subrange: Item) -> Operand:
        count, lower, upper = (
            subrange.operands.get(name) for name in ("Count", "Lower Bound", "Upper Bound")
        )
        if count is None and isinstance(lower, ConstantInt) and isinstance(upper, ConstantInt):
            count = ConstantInt(I64, upper.signed() - lower.signed() + 1)
        if isinstance(count, ConstantInt) and count.signed() > 0:
            return sized(count.value)
        if isinstance(count, Item) and count.name in VARIABLES and (self.format.exact or _is_unsigned(count)):
            return count
        return unknown_count(self.format)

    def _dynamic_array(self, item: Item) -> None:
        """The variable is a descriptor, so the elements are not where an array's would be."""
        if self.format.layout(item.name) is None:
            item.stand_in("DebugTypeBasic", _unspecified("dynamic array"))

    def _string(self, item: Item) -> None:
        if self.format.layout(item.name) is None:
            item.stand_in("DebugTypeBasic", _unspecified(item.text("Name"), item.operands.get("Size")))

    def _module(self, item: Item) -> None:
        if self.format.allows_modules:
            item.name = "DebugModuleINTEL"
        elif self.format.layout(item.name) is None:
            item.stand_in(
                "DebugLexicalBlock", _kept(item, "Source", "Line", "Parent", "Name") | {"Column": 0}
            )

    def _global_variable(self, item: Item) -> None:
        member = item.child("Static Member Declaration")
        if member is not None and _class_of(member) is None:
            item.amend({"Static Member Declaration": None})
        if item.child("Variable") is not None and not self.format.takes_global_expressions():
            item.amend({"Variable": None})
        variable = item.operands.get("Variable")
        if isinstance(variable, Value) and without_casts(variable) in self.untyped and not self.format.exact:
            # spirv-val takes only an OpVariable.
            item.amend({"Variable": None})

    def _import(self, item: Item) -> None:
        """llvm-spirv reads past the end of this instruction in OpenCL.DebugInfo.100, and crashes."""
        if not self.format.non_semantic:
            item.stand_in("DebugExpression", {})

    def _inlined_at(self, item: Item) -> None:
        if self.format.has_extras and item.number("Column"):
            item.amend({"Column": 0})

    def _discriminator(self, item: Item) -> None:
        """llvm-spirv refuses a block at line 0 in a non-semantic set."""
        item.stand_in("DebugLexicalBlock", _kept(item, "Source", "Parent") | {"Line": 1, "Column": 0})

    def _composite(self, item: Item) -> None:
        """A method names its class as its parent, so it need not be listed."""
        members = item.children("Members")
        methods = [each for each in members if each.name == "DebugFunctionDeclaration"]
        item.operands["Members"] = [each for each in members if each.name != "DebugFunctionDeclaration"]
        for earlier, method in pairwise(methods):
            method.follows = earlier

    def _member(self, item: Item) -> None:
        """A member and its class name each other, although clang may leave out either side."""
        owner = _class_of(item)
        if owner is None:
            item.stand_in("DebugExpression", {})
            return
        if item.owner is None:
            owner.listed("Members").append(item)
        item.owner = item.operands["Parent"] = owner
        self._constant(item)

    def _enumeration(self, item: Item) -> None:
        if not item.number("Size"):
            item.amend({"Size": sized(32)})

    def _inheritance(self, item: Item) -> None:
        """Where spirv-val takes none, a member without a name is searched as a base class is."""
        base = self._without_typedefs(item.child("Parent"))
        if self.format.non_semantic or base is None or base.name != "DebugTypeComposite":
            place: dict[str, Operand] = {"Source": Item("DebugSource", {"File": ""}), "Line": 0, "Column": 0}
            member = {"Name": "", "Type": item.operands["Parent"], "Parent": item.operands["Child"]}
            item.stand_in("DebugTypeMember", _kept(item, "Offset", "Size", "Flags") | place | member)
        elif base is not item.child("Parent"):
            item.amend({"Parent": base})

    def _constant(self, item: Item) -> None:
        """spirv-val wants an OpConstant."""
        value = item.operands.get("Value")
        if isinstance(value, ConstantInt) and value.width == 1:
            item.amend({"Value": ConstantInt(I32, value.value)})
        elif value is not None and not isinstance(value, (ConstantInt, ConstantFloat)):
            item.amend({"Value": None})

    def _template(self, item: Item) -> None:
        """spirv-val takes no pack, and llvm-spirv takes a template template parameter for one."""
        parameters, target = item.children("Parameters"), item.child("Target")
        flat = [each for one in parameters for each in one.children("Template Parameters") or [one]]
        plain = [each for each in flat if each.name == "DebugTypeTemplateParameter"]
        if target is None or _exact(target).name not in ("DebugTypeComposite", "DebugFunction"):
            item.stand_in("DebugExpression", {})
        elif plain != parameters:
            item.amend({"Parameters": [*plain]})


def unknown_count(format: Format) -> ConstantInt:
    return sized(0) if format.non_semantic and not format.exact else _UNKNOWN_COUNT


def _is_unsigned(variable: Item) -> bool:
    type = variable.child("Type")
    return (
        type is not None
        and _exact(type).name == "DebugTypeBasic"
        and type.number("Encoding") == ENCODINGS["DW_ATE_unsigned"]
        and type.number("Size") in (32, 64)
    )
