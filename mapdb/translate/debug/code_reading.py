"""Follows scopes, lines and variables through a function, while its instructions are converted."""

from __future__ import annotations

from mapdb.generated import op
from mapdb.generated.dwarf import DI_SP_FLAG, DW_TAG
from mapdb.llvm.expressions import FRAGMENT, Operation
from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Block, Function
from mapdb.llvm.records import add_record
from mapdb.llvm.types import I32, PointerType, pointer_to
from mapdb.llvm.values import ConstantInt, DebugRecord, MetadataNode, Undefined, Value
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.debug.completing import Completion
from mapdb.translate.debug.decoding import IN_FUNCTIONS
from mapdb.translate.debug.expressions import ARGUMENT, DEREFERENCE
from mapdb.translate.debug.forms.form import new_node, nodes_of
from mapdb.translate.debug.items import Item, Operand
from mapdb.translate.debug.notes import DECLARATION_NOTE
from mapdb.translate.debug.sources import joined_path
from mapdb.translate.samplers import sampler_bits
from mapdb.translate.to_llvm.lines import Location, location_in

Place = tuple[MetadataNode | None, int, int]


class _Waiting:
    """A DebugDeclare or DebugValue, whose value may be defined further on."""

    __slots__ = ("block", "item", "location", "previous", "value")

    def __init__(self, item: Item, value: int, block: Block, location: Location | None) -> None:
        self.item, self.value, self.block = item, value, block
        self.previous = block.instructions[-1] if block.instructions else None
        self.location = None if location is None else location["dbg"]


class CodeReader:
    def __init__(self, completion: Completion, function: Function, has_only_lines: bool) -> None:
        self.completion, self.restorer = completion, completion.restorer
        self.decoder = self.restorer.decoder
        self.function, self.has_only_lines = function, has_only_lines
        self._block: Block | None = None
        # What is in force: a scope with the call that it was inlined at, and a file, line and column.
        self._scope: tuple[MetadataNode, MetadataNode | None] | None = None
        self._line: Place | None = None
        # That of an OpLine, which yields to a DebugLine.
        self._core_line: Place | None = None
        self._has_left_scope = False
        self._locations: dict[tuple[object, ...], Location] = {}
        self._parts: dict[tuple[MetadataNode, MetadataNode], MetadataNode] = {}
        self._waiting: list[_Waiting] = []

    def after(self, step: Step, block: Block) -> Location | None:
        """The location that holds after an OpLine, an OpNoLine or an instruction that computes nothing."""
        if block is not self._block:
            self._block, self._has_left_scope = block, False
            self._scope = self._line = self._core_line = None
        name = self.decoder.name_of(step)
        if step.opcode == op.Line:
            file, line, column = step.operands
            self._core_line = (self.restorer.file(self.decoder.index.strings.get(file)), line, column)
        elif step.opcode == op.NoLine:
            self._core_line = None
        elif name == "DebugNoLine":
            self._line = None
        elif name in IN_FUNCTIONS:
            self._follow(Item(name, self.decoder.operands(step, name)), step, block)
        return self._location()

    def _follow(self, item: Item, step: Step, block: Block) -> None:
        if item.name == "DebugLine":
            file = self.restorer.file(item.operands.get("Source"))
            self._line = (file, item.number("Line Start") % (1 << 32), item.number("Column Start"))
        elif item.name in ("DebugScope", "DebugNoScope"):
            scope, call = (self.restorer.node(item.child(name)) for name in ("Scope", "Inlined At"))
            self._scope = (scope, call) if scope is not None and self._is_here(scope, call) else None
            self._has_left_scope = item.name == "DebugNoScope"
        elif len(step.operands) > 3:
            if self.decoder.index.names.get(step.result) == DECLARATION_NOTE:
                item.exact = Item("DebugDeclare")
            self._waiting.append(_Waiting(item, step.operands[3], block, self._location()))

    def _is_here(self, scope: MetadataNode, call: MetadataNode | None) -> bool:
        """Whether the scope is this function's, or was inlined into it. Without a subprogram, any is."""
        subprogram = self.completion.outermost_subprogram(scope, call)
        return subprogram is not None and subprogram is self.function.metadata.get("dbg", subprogram)

    def _location(self) -> Location | None:
        place = self._line or self._core_line
        has_subprogram = self.has_only_lines or "dbg" in self.function.metadata
        if self._scope is None and (place is None or self._has_left_scope or not has_subprogram):
            return None
        file, line, column = place or (None, 0, 0)
        scope, call = self._scope or (self._own_subprogram(file, line), None)
        key = (scope, call, file, line, column)
        found = self._locations.get(key)
        if found is None:
            found = self._locations[key] = location_in(self._in_file(scope, file), line, column)
            if call is not None:
                found["dbg"].fields["inlinedAt"] = call
        return found

    def _own_subprogram(self, file: MetadataNode | None, line: int) -> MetadataNode:
        """Makes one for a function that has only lines."""
        if "dbg" not in self.function.metadata:
            node = self.function.metadata["dbg"] = new_node(
                "DISubprogram",
                name=self.function.name,
                file=file or self.completion.no_file,
                line=line,
                type=new_node("DISubroutineType", types=MetadataNode([None])),
                spFlags=DI_SP_FLAG["DISPFlagDefinition"],
                unit=self.completion.units[0],
            )
            node.distinct = True
            self.completion.subprograms[node] = node
        return self.function.metadata["dbg"]

    def _in_file(self, scope: MetadataNode, file: MetadataNode | None) -> MetadataNode:
        """In LLVM a line is in the file of its scope."""
        own = scope.child("file")
        if file is None or file is own or (own is not None and joined_path(own) == joined_path(file)):
            return scope
        if (scope, file) not in self._parts:
            part = self._parts[scope, file] = new_node("DILexicalBlockFile", scope=scope, file=file)
            self.completion.subprograms[part] = self.completion.subprograms[scope]
        return self._parts[scope, file]

    def add_records(self, values: dict[int, Value]) -> None:
        """`values` has what each id of the function became."""
        followers: dict[tuple[Block, Instruction | None], Instruction] = {}
        for block in dict.fromkeys(each.block for each in self._waiting):
            follower = block.instructions[-1] if block.instructions else None
            for instruction in reversed(block.instructions):
                assert follower is not None
                followers[block, instruction] = follower
                follower = follower if instruction.op == "phi" else instruction
                followers[block, None] = follower
        for waiting in self._waiting:
            record = self._record(waiting, values.get(waiting.value) or self._constant(waiting.value))
            follower = followers.get((waiting.block, waiting.previous))
            if record is None or follower is None:
                self.restorer.lose("variables outside their functions")
            else:
                add_record(waiting.block, follower, record)

    def _constant(self, number: int) -> Value | None:
        context = self.decoder.context
        step = context.deferred.get(number)
        if step is not None and step.opcode == op.ConstantSampler:
            # Only a call could make the sampler itself, so the variable shows what the source set it to.
            return sampler_bits(step.operands, context.options)
        return context.values.get(number)

    def _record(self, waiting: _Waiting, value: Value | None) -> DebugRecord | None:
        item = waiting.item
        variable = self.restorer.node(item.child("Local Variable"))
        location = None if variable is None else self._location_for(variable, waiting.location)
        if variable is None or location is None:
            return None
        declares = item.name == "DebugDeclare"
        operations = self.restorer.operations(item.child("Expression"))
        if item.exact is not None and operations is not None and DEREFERENCE in operations:
            declares = True
            del operations[max(index for index, step in enumerate(operations) if step == DEREFERENCE)]
        if operations is not None:
            operations = self._with_fragment(variable, operations, item.listed("Indexes"))
        if operations is None:
            self.restorer.lose("expressions that LLVM lacks")
        if operations is None or value is None or (declares and not isinstance(value.type, PointerType)):
            value = Undefined(pointer_to(None) if declares else I32 if value is None else value.type, True)
        count = max([step[1] + 1 for step in operations or [] if step[0] == ARGUMENT], default=0)
        if count > len(operations or []) or (count and declares):
            return None
        kind = "declare" if declares else "value"
        record = DebugRecord(
            kind, [value] * max(count, 1), variable, self.restorer.expression(operations or []), location
        )
        record.is_list = count > 0
        return record

    def _location_for(self, variable: MetadataNode, location: MetadataNode | None) -> MetadataNode | None:
        """LLVM wants a record's location in the function that its variable is in."""
        subprograms, scope = self.completion.subprograms, variable.child("scope")
        if variable.kind != "DILocalVariable" or scope is None or scope not in subprograms:
            return None
        while location is not None:
            place = location.child("scope")
            if place is not None and subprograms.get(place) is subprograms[scope]:
                return location
            location = location.child("inlinedAt")
        return (
            new_node("DILocation", line=variable.number("line"), scope=scope)
            if self._is_here(scope, None)
            else None
        )

    def _with_fragment(
        self, variable: MetadataNode, operations: list[Operation], indexes: list[Operand]
    ) -> list[Operation] | None:
        """Indexes name a part of the variable, as a fragment does. LLVM wants it less than the whole."""
        type = variable.child("type")
        whole = 0 if type is None else self.completion.sizes.get(type, 0)
        if indexes:
            part = self._part(type, indexes)
            if part is None or any(step[0] == FRAGMENT for step in operations):
                return None
            operations = [*operations, (FRAGMENT, *part)]
        if not (whole and operations and operations[-1][0] == FRAGMENT):
            return operations
        _, offset, size = operations[-1]
        size = min(size, whole - offset)
        if size <= 0:
            return None
        return operations[:-1] if size == whole else [*operations[:-1], (FRAGMENT, offset, size)]

    def _part(self, type: MetadataNode | None, indexes: list[Operand]) -> tuple[int, int] | None:
        """The offset and size of a member or an element."""
        offset = 0
        for index in indexes:
            while type is not None and type.kind == "DIDerivedType" and not type.number("size"):
                type = type.child("baseType")
            if type is None or not isinstance(index, ConstantInt):
                return None
            parts = nodes_of(type, "elements")
            if type.number("tag") == DW_TAG["DW_TAG_array_type"] and len(parts) == 1:
                type = type.child("baseType")
                offset += index.value * (0 if type is None else self.completion.sizes.get(type, 0))
            elif index.value < len(parts) and parts[index.value].kind == "DIDerivedType":
                offset += parts[index.value].number("offset")
                type = parts[index.value].child("baseType")
            else:
                return None
        size = 0 if type is None else self.completion.sizes.get(type, 0)
        return (offset, size) if size and not offset >> 64 else None
