"""Prints a fitted module: its header, structs, globals, functions, attribute groups and metadata."""

from __future__ import annotations

from mapdb.errors import MapdbError
from mapdb.llvm.dialect import BUILT_IN_LLVM, Dialect
from mapdb.llvm.fitting.features import OutdatedExpressionError
from mapdb.llvm.fitting.symbols import Symbols
from mapdb.llvm.module import Alias, Function, Global, GlobalVariable, Module
from mapdb.llvm.parsing.keywords import UNNAMED_ADDRESS
from mapdb.llvm.printing.instruction_printer import InstructionPrinter
from mapdb.llvm.printing.names import Namespace, identifier, metadata_identifier, quoted
from mapdb.llvm.records import operands_of
from mapdb.llvm.types import VOID
from mapdb.llvm.values import DebugRecord


class ModulePrinter(InstructionPrinter):
    def __init__(self, module: Module, dialect: Dialect, spv_ir: bool) -> None:
        super().__init__(dialect, spv_ir)
        self.module = module
        self._symbols = Symbols(module, dialect)

    def print(self) -> str:
        module = self.module
        self._name_globals()
        variables = [self._variable(variable) for variable in module.variables]
        aliases = [self._alias(alias) for alias in module.aliases]
        named = [
            f"!{metadata_identifier(name)} = !{{{', '.join([self.value(node) for node in nodes])}}}"
            for name, nodes in module.metadata.items()
        ]
        # LLVM verifies what is printed, and instructions can say all that its expressions no longer can.
        self.expressions_of = BUILT_IN_LLVM
        functions = [
            self._function(function) for function in module.functions if function not in self._symbols.repeats
        ]
        # Printing a node or a struct may find more of them.
        nodes: list[str] = []
        while len(nodes) < len(self.nodes):
            nodes.append(f"!{len(nodes)} = {self.node_body(self.nodes[len(nodes)])}")
        structs: list[str] = []
        while len(structs) < len(self.structs):
            struct = self.structs[len(structs)]
            structs.append(f"{self.type(struct)} = type {self.struct_body(struct)}")
        groups = [f"attributes #{number} = {{ {text}}}" for text, number in self.attribute_groups.items()]
        before = ["\n".join(lines) for lines in (self._header(), structs, variables, aliases) if lines]
        after = ["\n".join(lines) for lines in (groups, named, nodes) if lines]
        return "\n\n".join(before + functions + after) + "\n"

    def _header(self) -> list[str]:
        module = self.module
        fields = {
            "source_filename": module.source_filename,
            "target datalayout": module.data_layout,
            "target triple": module.triple,
        }
        return [f"{name} = {quoted(text)}" for name, text in fields.items() if text]

    def _name_globals(self) -> None:
        unnamed = Namespace(".")
        for member, name in self._symbols.names.items():
            self.shared[member] = "@" + (identifier(name) if name else unnamed.claim(""))
        for declaration, first in self._symbols.repeats.items():
            self._repeat(declaration, first)

    def _repeat(self, declaration: Function, first: Function) -> None:
        own, other = self.type(declaration.type), self.type(first.type)
        name = self.shared[first]
        self.shared[declaration] = name if own == other else f"bitcast ({other} {name} to {own})"

    def _prefix(self, member: Global, says_external: bool) -> list[str]:
        words = [member.linkage] if says_external or member.linkage != "external" else []
        return words + [
            flag for flag in member.flags if flag not in UNNAMED_ADDRESS and flag != "externally_initialized"
        ]

    def _placement(self, member: Global) -> list[str]:
        words = [flag for flag in member.flags if flag in UNNAMED_ADDRESS]
        if member.space and not isinstance(member, Alias):
            words.append(f"addrspace({member.space})")
        return words

    def _properties(self, member: Global, separator: str) -> str:
        section = f"{separator}section {quoted(member.section)}" if member.section else ""
        return f"{section}{separator}align {member.align}" if member.align else section

    def _variable(self, variable: GlobalVariable) -> str:
        words = self._prefix(variable, variable.initializer is None) + self._placement(variable)
        if "externally_initialized" in variable.flags:
            words.append("externally_initialized")
        words += ["constant" if variable.constant else "global", self.type(variable.value_type)]
        if variable.initializer is not None:
            try:
                words.append(self.value(variable.initializer))
            except MapdbError as error:
                raise error.within(f"variable {self.value(variable)}") from None
        trailers = self._properties(variable, ", ") + self.attachments(variable.metadata, ", ")
        return (
            f"{self.value(variable)} = {' '.join(words)}{trailers}{self.attribute_group(variable.attributes)}"
        )

    def _alias(self, alias: Alias) -> str:
        words = [*self._prefix(alias, False), *self._placement(alias), "alias", self.type(alias.value_type)]
        aliasee = alias.aliasee
        target = self.typed(aliasee) if isinstance(aliasee, Global) else self.value(aliasee)
        return f"{self.value(alias)} = {' '.join(words)}, {target}"

    def _function(self, function: Function) -> str:
        try:
            try:
                return self._function_text(function)
            except OutdatedExpressionError:
                from mapdb.llvm.outdated import expand_expressions

                self.depth = 0
                expand_expressions(function, self.expressions_of)
                return self._function_text(function)
        except MapdbError as error:
            raise error.within(f"function {self.value(function)}") from None

    def _function_text(self, function: Function) -> str:
        self._name_locals(function)
        if not function.blocks:
            return f"declare{self.attachments(function.metadata, ' ')} {self._prototype(function)}"
        lines = [f"define {self._prototype(function)}{self.attachments(function.metadata, ' ')} {{"]
        names = self.locals
        for block in function.blocks:
            if len(lines) > 1:
                lines.append("")
            if block.name or len(lines) > 1:
                lines.append(names[block][1:] + ":")
            records = block.records
            for instruction in block.instructions:
                if records is not None and instruction in records:
                    lines += [self._record(record) for record in records[instruction]]
                if instruction.type is not VOID:
                    lines.append(f"  {names[instruction]} = {self.instruction(instruction)}")
                else:
                    lines.append("  " + self.instruction(instruction))
        lines.append("}")
        return "\n".join(lines)

    def _record(self, record: DebugRecord) -> str:
        operands = [self.metadata(operand) for operand in [*operands_of(record), record.location]]
        return f"    #dbg_{record.kind}({', '.join(operands)})"

    def _name_locals(self, function: Function) -> None:
        self.locals = {}
        names = Namespace("")
        for argument in function.arguments:
            self.locals[argument] = names.claim_local(argument.name)
        for block in function.blocks:
            self.locals[block] = names.claim_local(block.name)
            for instruction in block.instructions:
                if instruction.type is not VOID:
                    self.locals[instruction] = names.claim_local(instruction.name)

    def _prototype(self, function: Function) -> str:
        parameters: list[str] = []
        for argument in function.arguments:
            name = self.locals[argument] if function.blocks else ""
            parameters.append(
                f"{self.type(argument.type)} {self.attributes(argument.attributes)}{name}".rstrip()
            )
        if function.signature.variadic:
            parameters.append("...")
        words = self._prefix(function, False)
        if function.convention:
            words.append(function.convention)
        words.append(self.attributes(function.result_attributes) + self.type(function.signature.result))
        words.append(f"{self.value(function)}({', '.join(parameters)})")
        words += self._placement(function)
        return " ".join(words) + self.attribute_group(function.attributes) + self._properties(function, " ")
