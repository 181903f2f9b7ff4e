"""Works out the SPV-IR functions that each overload becomes, by running its program on the translator."""

from itertools import chain
from types import SimpleNamespace
from typing import Any

from sqlalchemy.orm import Session

from mapdb.generate.programs.instances import Instance
from mapdb.generate.programs.model import (
    ARGUMENTS,
    Argument,
    Forward,
    InstructionName,
    Local,
    Number,
    Requirement,
    Step,
    TypeName,
    Variable,
)
from mapdb.generate.programs.operations import BUILDING, INDEXING
from mapdb.generate.python.grammar import GrammarEmitter
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Instruction, SpirvInstruction
from mapdb.llvm.module import Function, Module
from mapdb.llvm.types import I32, VOID, PointerType, StructType, Type, function_of, lanes_of, pointer_to
from mapdb.llvm.values import Literal, Value
from mapdb.mangling.ctype import CType, Signature, simple
from mapdb.mangling.mangle import mangle
from mapdb.rules.syntax import REST
from mapdb.spirv import grammar
from mapdb.translate.builtins.building import Building
from mapdb.translate.builtins.context import RuleContext
from mapdb.translate.builtins.rulebook import RuleBook
from mapdb.translate.erasure import llvm_type
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.names import VARIABLE_PREFIX
from mapdb.translate.spv_ir.raising import argument_for
from mapdb.translate.spv_ir.symbols import symbol_of

# The results of the operations that look at an argument's value. Only their types count here.
STAND_INS: dict[str, Value | list[Value]] = {
    "mapped": Value(I32),
    "mapped_literal": Literal(0),
    "block_kernel": Function(function_of(VOID, ()), "kernel"),
    "local_sizes": [],
}


class SymbolFinder:
    """For the latest SPIR-V, and for a call that has no variadic arguments."""

    def __init__(self, session: Session) -> None:
        # The grammar of this database, which may have instructions that the shipped one lacks.
        rows: dict[str, object] = {}
        exec(GrammarEmitter(session).rows().text(), rows)
        self.options = Options()
        self.options.grammar = grammar.Grammar(SimpleNamespace(**rows))
        self.options.target_env = "SPV-IR"
        self.options.extensions = self.options.grammar.extensions()
        self.context = RuleContext(Module(), self.options, RuleBook(self.options.rules))

    def symbols(self, forward: Forward, instances: list[Instance]) -> list[list[str]]:
        """For each instance: one for each `instruction` and `variable` step, in their order."""
        known: dict[object, list[str]] = {}
        found = []
        with grammar.InUse(self.options.grammar):
            for each in instances:
                types = [*each.overload.parameters, *each.types.values()]
                key = (*map(llvm_type, types), *each.numbers.values())
                if key not in known:
                    known[key] = self._run(forward, each)
                found.append(known[key])
        return found

    def _run(self, forward: Forward, instance: Instance) -> list[str]:
        overload = self.context.overload = instance.overload
        self.context.builder = Builder([])
        struct = None if llvm_type(overload.result) else _full_type(overload.result)
        building = Building(self.context, Instruction("call", VOID, []), struct)
        arguments = [Value(_full_type(each)) for each in overload.parameters if each.name != REST]
        values: dict[Local | None, Value | list[Value]] = {ARGUMENTS: arguments}
        symbols = []
        for step in forward.steps:
            made = values[step.result] = _apply(building, step, values, instance)
            if step.operation == "instruction":
                assert isinstance(made, SpirvInstruction)
                symbols.append(self._instruction_symbol(made))
            elif step.operation == "variable":
                assert isinstance(made, Value) and isinstance(step.arguments[0], InstructionName)
                lane = (simple("int"),) if lanes_of(made.type) == 3 else ()
                symbols.append(mangle(Signature(VARIABLE_PREFIX + step.arguments[0].name, lane)))
        return symbols

    def _instruction_symbol(self, made: SpirvInstruction) -> str:
        entry = grammar.instruction(made.opcode, made.extended)
        assert entry is not None
        passed = [
            argument_for(self.context.builder, made, entry, index) for index in range(len(made.operands))
        ]
        return symbol_of(made, entry, passed, self.options)


def _full_type(type: CType) -> Type:
    found = llvm_type(type)
    if isinstance(found, PointerType) and found.pointee is None:
        return pointer_to(_full_type(type.element), found.space)
    return found or StructType(type.name)


def _apply(
    building: Building, step: Step, values: dict[Local | None, Value | list[Value]], instance: Instance
) -> Value | list[Value]:
    def evaluated(argument: Argument) -> Any:
        match argument:
            case Local():
                return values[argument]
            case TypeName():
                return argument.text
            case Variable():
                return instance.numbers[argument.name]
            case Number():
                return argument.value
            case InstructionName():
                return argument.set, argument.number
            case Requirement():
                return argument.version_word(), argument.extensions
        return argument if isinstance(argument, str) else tuple(map(evaluated, argument))

    if step.operation in STAND_INS:
        return STAND_INS[step.operation]
    arguments = list(map(evaluated, step.arguments))
    made: Value | list[Value]
    if step.operation in INDEXING:
        whole, index = arguments
        made = whole[index] if step.operation == "item" else whole[index:]
    elif step.operation == "variable":
        made = Value(_full_type(instance.types[arguments[1]]))
    else:
        for index, sort in enumerate(BUILDING[step.operation].parameters.values()):
            if sort == "values":
                lists = (each if isinstance(each, list) else [each] for each in arguments[index])
                arguments[index] = list(chain.from_iterable(lists))
        made = getattr(building, step.operation)(*arguments)
    return made
