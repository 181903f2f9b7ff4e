"""Adds scopes, lines and the places of variables to a function whose instructions are written already."""

from __future__ import annotations

from typing import Final

from mapdb.generated import op
from mapdb.llvm.expressions import FRAGMENT, Operation, operations_of
from mapdb.llvm.flow import immediate_dominators
from mapdb.llvm.instructions import Instruction as LlvmInstruction
from mapdb.llvm.module import Block, Function, GlobalVariable
from mapdb.llvm.record_values import memory_record
from mapdb.llvm.types import I32
from mapdb.llvm.values import Argument, Constant, ConstantInt, DebugRecord, MetadataNode, Undefined, Value
from mapdb.spirv.module import Instruction
from mapdb.translate.debug.constants import constant_id
from mapdb.translate.debug.describing import Describer
from mapdb.translate.debug.expressions import ARGUMENT, CONSTANT, DEREFERENCE, expression_item
from mapdb.translate.debug.items import Id, Item, without_casts
from mapdb.translate.debug.sources import joined_path
from mapdb.translate.to_spirv.bodies import ORIGIN_MARK
from mapdb.translate.to_spirv.declarations import Declaration
from mapdb.translate.to_spirv.writer import Writer

_VARIABLES: Final = (op.Variable, op.UntypedVariableKHR)

Code = list[Instruction | Item]


class _Dominance:
    """Numbers the tree of dominators, so that a block's descendants are a range."""

    def __init__(self, function: Function) -> None:
        children: dict[Block, list[Block]] = {}
        for block, dominator in immediate_dominators(function).items():
            children.setdefault(dominator, []).append(block)
        self.first: dict[Block, int] = {}
        self.last: dict[Block, int] = {}
        waiting = function.blocks[:1]
        while waiting:
            block = waiting[-1]
            if block in self.first:
                self.last[waiting.pop()] = len(self.first)
            else:
                self.first[block] = len(self.first)
                waiting += children.get(block, [])

    def holds(self, definition: Block, use: Block) -> bool:
        return definition is use or self.first.get(definition, 0) <= self.first.get(use, -1) < self.last.get(
            definition, 0
        )


class CodeWriter:
    """Each of LLVM's instructions has left a mark in the code, where its own instructions begin."""

    def __init__(self, writer: Writer, describer: Describer, declared: Declaration) -> None:
        self.writer, self.describer, self.declared = writer, describer, declared
        self.format = describer.format
        self.function = declared.function
        self.code: Code = []
        # What is in force in the block so far.
        self._scope: tuple[Item | None, Item | None] = (None, None)
        self._line: tuple[object, int, int] | None = None
        # The block of each instruction that has been passed.
        self._passed: dict[Value, Block] = {}
        # The same for the stores among them, by the node that links each to its record.
        self._assigned: dict[MetadataNode | None, Block] = {}
        self._dominance = _Dominance(self.function) if any(b.records for b in self.function.blocks) else None
        self._declarable = {
            each.result for each in declared.code if each.opcode in (op.Variable, op.FunctionParameter)
        }
        self._expressions: dict[tuple[Operation, ...], Item | None] = {}
        self._paths: dict[MetadataNode | None, int] = {}

    def write(self, subprogram: MetadataNode | None) -> Code:
        """A function with no subprogram may still hold code that has a place in the source."""
        origins = ((block, each) for block in self.function.blocks for each in block.instructions)
        allocas = {each.mark: each for each in self.function.blocks[0].instructions if each.op == "alloca"}
        origin: LlvmInstruction | None = None
        if subprogram and not self.format.non_semantic:
            self._move_to_line(subprogram, subprogram)
        for instruction in self.declared.code:
            if instruction is ORIGIN_MARK:
                if subprogram and not self._passed and self.format.non_semantic:
                    operands = {
                        "Function": self.describer.item(subprogram),
                        "Definition": Id(self.declared.id),
                    }
                    self.code.append(Item("DebugFunctionDefinition", {**operands}))
                block, origin = next(origins)
                if block.records is not None and origin in block.records:
                    for record in block.records[origin]:
                        self._write_record(self._followed(record, block), block)
                self._passed[origin] = block
                if origin.metadata is not None and "DIAssignID" in origin.metadata:
                    self._assigned[origin.metadata["DIAssignID"]] = block
                continue
            if instruction.opcode == op.Label:
                self._scope, self._line, origin = (None, None), None, None
            elif instruction.opcode in _VARIABLES and not self.format.non_semantic:
                self._move_to(_location_of(allocas.get(instruction.result)))
            elif origin is not None and instruction.opcode != op.Phi:
                # Some drivers stop looking for phis at the first other instruction.
                self._move_to(_location_of(origin))
                origin = None
            self.code.append(instruction)
        return self.code

    def _move_to(self, location: MetadataNode | None) -> None:
        node = None if location is None else location.child("scope")
        scope = self.describer.scope(node)
        if scope is None or location is None or node is None:
            if self._scope[0] is not None:
                self.code.append(Item("DebugNoScope"))
            self._scope = (None, None)
            self._end_line()
            return
        call = self.describer.item(location.child("inlinedAt"))
        if scope is not self._scope[0] or call is not self._scope[1]:
            self._scope = (scope, call)
            self.code.append(Item("DebugScope", {"Scope": scope, "Inlined At": call}))
        self._move_to_line(location, node)

    def _move_to_line(self, place: MetadataNode, scope: MetadataNode) -> None:
        file, line, column = scope.child("file"), place.number("line"), place.number("column")
        if self.format.non_semantic and not line and not self.format.exact:
            self._end_line()
        elif (file, line, column) != self._line:
            self._line = (file, line, column)
            if self.format.non_semantic:
                lines = {
                    "Line Start": line,
                    "Line End": line,
                    "Column Start": column,
                    "Column End": column + 1,
                }
                self.code.append(Item("DebugLine", {"Source": self.describer.source(file), **lines}))
            else:
                self.code.append(Instruction(op.Line, 0, 0, [self._path(file), line, column]))

    def _path(self, file: MetadataNode | None) -> int:
        if file not in self._paths:
            self._paths[file] = self.writer.sections.string("" if file is None else joined_path(file))
        return self._paths[file]

    def _end_line(self) -> None:
        if self._line is not None:
            self._line = None
            self.code.append(
                Item("DebugNoLine") if self.format.non_semantic else Instruction(op.NoLine, 0, 0, [])
            )

    def _followed(self, record: DebugRecord, block: Block) -> DebugRecord:
        """After a store that was kept, the variable is in memory, where a call may change it unseen."""
        is_stored = record.address is not None and not isinstance(record.address, Undefined)
        return (
            memory_record(record) if is_stored and self._assigned.get(record.assign_id) is block else record
        )

    def _write_record(self, record: DebugRecord, block: Block) -> None:
        variable = self.describer.item(record.variable)
        if variable is None or variable.name != "DebugLocalVariable":
            self.describer.lose("labels")
            return
        operations = operations_of(record.expression)
        fragment = [each for each in operations if each[0] == FRAGMENT]
        value, operations = self._single_value(record, operations)
        number = 0 if value is None or isinstance(value, Undefined) else self._id_of(value, block)
        declares = record.kind == "declare" and (self.format.exact or number in self._declarable)
        if record.kind == "declare" and not declares:
            # spirv-val wants a variable, so the value is described as what the address points to.
            operations = [*[each for each in operations if each[0] != FRAGMENT], DEREFERENCE, *fragment]
        expression = self._expression(operations)
        if not number or expression is None:
            if any(not isinstance(each, Undefined) for each in record.values):
                self._report(record, value is None or expression is None)
            if record.kind == "declare" and not (declares and expression is not None):
                return
            if not declares:
                number = self._undefined(record)
                expression = expression if isinstance(value, Undefined) else None
        expression = expression or self._expression(fragment) or self._expression([])
        self._move_to(record.location)
        name, operand = ("DebugDeclare", "Variable") if declares else ("DebugValue", "Value")
        subject = Id(number) if number else None
        item = Item(name, {"Local Variable": variable, operand: subject, "Expression": expression})
        if record.kind == "declare" and not declares:
            item.exact = Item("DebugDeclare")
        self.code.append(item)

    def _report(self, record: DebugRecord, is_computed: bool) -> None:
        if not is_computed:
            self.describer.lose("values that SPIR-V has no id for")
        elif len(record.values) > 1:
            self.describer.lose("values that are computed from several others")
        elif self.format.has_extra_operations:
            self.describer.lose("values that need an operation which it lacks")
        else:
            self.describer.lose("values that need --spirv-allow-extra-diexpressions")

    def _undefined(self, record: DebugRecord) -> int:
        return constant_id(self.writer, Undefined(record.values[0].type if record.values else I32))

    def _single_value(
        self, record: DebugRecord, operations: list[Operation]
    ) -> tuple[Value | None, list[Operation]]:
        """An instruction has one value. Of a list, the constants move into the expression."""
        values = record.values
        if not record.is_list or any(isinstance(each, Undefined) for each in values):
            return next(
                (each for each in values if len(values) == 1 or isinstance(each, Undefined)), None
            ), operations
        varying = (
            list(dict.fromkeys(each for each in values if not isinstance(each, ConstantInt))) or values[:1]
        )
        if len(varying) != 1 or (values.count(varying[0]) > 1 and not self.format.non_semantic):
            return None, operations
        # A reader repeats the value for as many arguments as the expression names.
        positions = [index for index, each in enumerate(values) if each is varying[0]]
        steps: list[Operation] = []
        for step in operations:
            value = values[step[1]] if step[0] == ARGUMENT and step[1] < len(values) else None
            if value is varying[0]:
                step = (ARGUMENT, positions.index(step[1]))
            elif isinstance(value, ConstantInt):
                step = (CONSTANT, value.signed() % (1 << 64))
            steps.append(step)
        uses = [index for index, step in enumerate(steps) if step[0] == ARGUMENT]
        return varying[0], steps[1:] if uses == [0] and not self.format.has_extra_operations else steps

    def _id_of(self, value: Value, block: Block) -> int:
        if isinstance(value, Constant):
            number = constant_id(self.writer, value)
            if isinstance(without_casts(value), Function):
                return 0
            if isinstance(without_casts(value), GlobalVariable) and number:
                # An entry point lists each variable that its functions name.
                self.declared.variables.add(number)
            return number
        if isinstance(value, Argument):
            return value.mark
        assert self._dominance is not None
        is_defined = value in self._passed and self._dominance.holds(self._passed[value], block)
        return value.mark if is_defined or value.mark in self._declarable else 0

    def _expression(self, operations: list[Operation]) -> Item | None:
        key = tuple(operations)
        if key not in self._expressions:
            self._expressions[key] = expression_item(operations, self.format.has_extra_operations)
        return self._expressions[key]


def _location_of(instruction: LlvmInstruction | None) -> MetadataNode | None:
    return None if instruction is None or instruction.metadata is None else instruction.metadata.get("dbg")
