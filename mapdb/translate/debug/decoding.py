"""Reads the instructions of any debug set, from any producer, as items."""

from __future__ import annotations

from typing import Final

from mapdb.generated.debug_rows import Layout
from mapdb.generated.debug_sets import FORMATS
from mapdb.generated.debug_values import EARLY_ENCODINGS_BACK, ENCODINGS, NODE_FLAGS
from mapdb.llvm.types import I64
from mapdb.llvm.values import ConstantInt, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.debug.items import STRUCTURAL, Item, Operand, number_in, without_casts
from mapdb.translate.debug.notes import restore_from_notes
from mapdb.translate.debug.sets import SET_200, is_non_semantic, known_set, layouts_of, llvm_spirv_layouts
from mapdb.translate.debug.sources import fuller_sources, separate_checksum
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.index import EXTENDED_INSTRUCTIONS

# How llvm-spirv names the compiler, in an OpModuleProcessed.
PRODUCER_PREFIX: Final = "Debug info producer: "
# These are about the code around them.
IN_FUNCTIONS: Final = frozenset(
    {"DebugScope", "DebugNoScope", "DebugLine", "DebugNoLine", "DebugDeclare", "DebugValue"}
)
_LLVM_SPIRV: Final = 6
_MODULE_SCOPES: Final = ("DebugCompilationUnit", "DebugModuleINTEL", "DebugFunction", "DebugLexicalBlock")
_FORWARD: Final = NODE_FLAGS["DIFlagFwdDecl"]
_TEMPLATE_TEMPLATE: Final = "DebugTypeTemplateTemplateParameter"
_PACK: Final = "DebugTypeTemplateParameterPack"


class Decoder:
    def __init__(self, context: Context) -> None:
        self.context, self.index = context, context.index
        imported = self.index.instruction_sets
        self.sets = {number: known_set(name) for number, name in imported.items() if known_set(name)}
        self._names = {
            number: {layout[0]: name for name, layout in layouts_of(each).items()}
            for number, each in self.sets.items()
        }
        self._is_from_llvm_spirv = self.index.generator >> 16 == _LLVM_SPIRV
        # By id, in the module's order.
        self.items: dict[int, Item] = {}
        # The items that another instruction names.
        self.named: set[Item] = set()
        # The item that each repeated one gives way to.
        self.same: dict[Item, Item] = {}
        self.notes_are_whole = True

    def name_of(self, step: Step) -> str:
        """That of a debug instruction, or ""."""
        words = step.operands
        if step.opcode not in EXTENDED_INSTRUCTIONS or words[0] not in self.sets:
            return ""
        name = self._names[words[0]].get(words[1], "DebugInfoNone")
        if name in (_TEMPLATE_TEMPLATE, _PACK):
            # llvm-spirv swaps their numbers.
            return _TEMPLATE_TEMPLATE if len(words) > 3 and words[3] in self.index.strings else _PACK
        return name

    def decode_module(self) -> None:
        steps = self.index.declarations.copy()
        for text in self.index.functions.values():
            steps += [each for each in text.body if each.opcode in EXTENDED_INSTRUCTIONS]
        described: list[Step] = []
        for step in steps:
            name = self.name_of(step)
            if name and name != "DebugInfoNone" and name not in IN_FUNCTIONS:
                self.items[step.result] = Item(name)
                described.append(step)
        for step in described:
            self.items[step.result].operands = self.operands(step, self.items[step.result].name)
        self._mend(described)
        self.named = {other for item in self.items.values() for _, other in item.references()}
        self.notes_are_whole = restore_from_notes(self.items, self.index.names, self.context.module)
        self._merge()

    def operands(self, step: Step, name: str) -> dict[str, Operand]:
        words = step.operands
        found: dict[str, Operand] = {}
        at = 2
        for operand, is_literal, quantifier in self._layout(step, name)[1][: len(words) - 2]:
            if quantifier == "*":
                found[operand] = [word if is_literal else self._operand(word) for word in words[at:]]
            else:
                found[operand] = words[at] if is_literal else self._operand(words[at])
            at += 1
        return found

    def _layout(self, step: Step, name: str) -> Layout:
        """Khronos's or llvm-spirv's, whichever the words fit."""
        set_name, words = self.sets[step.operands[0]], step.operands[2:]
        own, theirs = layouts_of(set_name)[name], llvm_spirv_layouts(set_name)[name]
        if name == "DebugImportedEntity":
            base = layouts_of(FORMATS["ocl-100"])[name] if len(own[1]) > len(words) else own
            return theirs if len(words) == len(theirs[1]) else base
        if name == "DebugModuleINTEL" and len(words) > 3:
            return theirs if words[3] in self.items and self.items[words[3]].name in _MODULE_SCOPES else own
        if name == "DebugSource" and len(words) == 2:
            return (own[0], (own[1][0], own[1][-1]))
        if name == "DebugSource" and len(words) > 2:
            return layouts_of(SET_200)[name]
        if name == "DebugInlinedAt" and len(words) > 1 and words[1] in self.items:
            return (own[0], tuple(each for each in own[1] if each[0] != "Column"))
        return own

    def _operand(self, number: int) -> Operand:
        if number in self.items:
            return self.items[number]
        if number in self.index.strings:
            return self.index.strings[number]
        value: Value | None = self.context.values.get(number)
        return None if value is None else without_casts(value)

    def _mend(self, steps: list[Step]) -> None:
        """Puts what producers and sets write differently in one way."""
        source: Item | None = None
        texts: dict[Item, list[str]] = {}
        numbered: list[tuple[Item, int]] = []
        for step in steps:
            item, set_name = self.items[step.result], self.sets[step.operands[0]]
            if item.name == "DebugSource":
                source = item
                texts[source] = [item.text("Text")]
            elif item.name == "DebugSourceContinued" and source is not None:
                texts[source].append(item.text("Text"))
            elif item.name == "DebugTypeArray":
                self._count_as_subranges(item, is_non_semantic(set_name))
            elif item.name == "DebugTypeBasic" and set_name == "DebugInfo":
                item.operands["Encoding"] = ENCODINGS.get(
                    EARLY_ENCODINGS_BACK.get(item.number("Encoding"), ""), 0
                )
            elif "Arg Number" in item.operands and is_non_semantic(set_name):
                numbered.append((item, step.operands[-1]))
        for source, pieces in texts.items():
            source.operands["Text"] = "".join(pieces) or None
            separate_checksum(source)
        # llvm-spirv 19 writes a literal here, even in a set that has none.
        if any(not isinstance(item.operands["Arg Number"], ConstantInt) for item, _ in numbered):
            for item, word in numbered:
                item.operands["Arg Number"] = word

    def _count_as_subranges(self, array: Item, is_non_semantic: bool) -> None:
        counts = array.listed("Component Counts")
        if any(isinstance(each, Item) and each.name == "DebugTypeSubrange" for each in counts):
            return
        # llvm-spirv follows the counts with as many lower bounds.
        half = len(counts) // 2
        lower: list[Operand] = [None] * len(counts)
        has_bounds = self._is_from_llvm_spirv or any(
            not isinstance(each, Item) and not number_in(each) for each in counts[half:]
        )
        if half and len(counts) == 2 * half and has_bounds:
            counts, lower = counts[:half], counts[half:]
        ranges: list[Operand] = []
        for count, bound in zip(counts, lower, strict=True):
            if isinstance(count, ConstantInt):
                is_unknown = not count.value and is_non_semantic and not self._is_from_llvm_spirv
                count = ConstantInt(I64, -1 if is_unknown else count.value)
            is_upper = isinstance(count, Item) and bound is not None
            ranges.append(
                Item(
                    "DebugTypeSubrange", {"Upper Bound" if is_upper else "Count": count, "Lower Bound": bound}
                )
            )
        array.operands["Component Counts"] = ranges

    def _merge(self) -> None:
        """Lets one item serve for equal ones, a target for its template, a type for its declaration."""
        same = self._definitions()
        for item in self.items.values():
            target = item.child("Target") if item.name == "DebugTypeTemplate" else item.child("Variable")
            if (
                item.name in ("DebugTypeTemplate", "DebugInlinedVariable")
                and target
                and target.name != item.name
            ):
                same[item] = same.get(target, target)
        equal: dict[tuple[object, ...], Item] = {}
        for item in self.items.values():
            if item.name in STRUCTURAL or item.name == "DebugSource":
                key = (item.name, *[(name, _key(each, same)) for name, each in item.operands.items()])
                if equal.setdefault(key, item) is not item:
                    same[item] = equal[key]
        sources = [item for item in self.items.values() if item.name == "DebugSource"]
        self.same = same | {bare: same.get(full, full) for bare, full in fuller_sources(sources).items()}

    def _definitions(self) -> dict[Item, Item]:
        """For each declaration of a composite type, the one definition with its name and place."""
        found: dict[tuple[object, ...], list[Item]] = {}
        composites = [item for item in self.items.values() if item.name == "DebugTypeComposite"]
        for item in composites:
            if not item.number("Flags") & _FORWARD:
                found.setdefault(_identity(item), []).append(item)
                found.setdefault((*_identity(item), item.child("Parent")), []).append(item)
        definitions: dict[Item, Item] = {}
        for item in composites:
            if item.number("Flags") & _FORWARD:
                matches = found.get((*_identity(item), item.child("Parent"))) or found.get(
                    _identity(item), []
                )
                if len(matches) == 1:
                    definitions[item] = matches[0]
        return definitions


def _identity(composite: Item) -> tuple[object, ...]:
    texts = composite.text("Name"), composite.text("Linkage Name")
    return (*texts, composite.number("Tag"), composite.child("Source"), composite.number("Line"))


def _key(operand: Operand, same: dict[Item, Item]) -> object:
    if isinstance(operand, list):
        return tuple(_key(each, same) for each in operand)
    if isinstance(operand, ConstantInt):
        return (operand.width, operand.value)
    return same.get(operand, operand) if isinstance(operand, Item) else operand
