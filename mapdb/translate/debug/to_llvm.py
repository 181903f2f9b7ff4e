"""Reads debug information: its nodes before the functions are converted, and its records with them."""

from __future__ import annotations

from mapdb.llvm.module import Function
from mapdb.llvm.records import records_of
from mapdb.llvm.values import MetadataNode
from mapdb.spirv.module import Instruction as Step
from mapdb.translate.debug.code_reading import CodeReader
from mapdb.translate.debug.completing import Completion
from mapdb.translate.debug.decoding import PRODUCER_PREFIX, Decoder
from mapdb.translate.debug.restoring import Restorer, mark_as_main
from mapdb.translate.to_llvm.context import Context
from mapdb.translate.to_llvm.index import FunctionText
from mapdb.translate.to_llvm.lines import declare_units


class DebugReader:
    def __init__(self, context: Context) -> None:
        self.context = context
        decoder = Decoder(context)
        decoder.decode_module()
        self.restorer = Restorer(context.module, decoder)
        if not decoder.notes_are_whole:
            self.restorer.lose("what mapdb's notes say, since another tool has changed them")
        self.completion = Completion(self.restorer, self.restorer.restore_all())
        producers = [text for text in context.index.processes if text.startswith(PRODUCER_PREFIX)]
        self.completion.run(producers[0].removeprefix(PRODUCER_PREFIX) if producers else "")
        self._defined = set(self.restorer.functions.values())
        # The subprograms that a function has taken.
        self.claimed: set[MetadataNode] = set()

    def reader_of(self, text: FunctionText, function: Function) -> CodeReader:
        first_scope = self._first_scope(text)
        subprogram = self.restorer.functions.get(function) or self._namesake(function, first_scope)
        if subprogram is not None and subprogram not in self.claimed:
            self.claimed.add(subprogram)
            function.metadata["dbg"] = subprogram
            if text.header.result in self.context.index.entry_points:
                mark_as_main(subprogram)
        return CodeReader(self.completion, function, has_only_lines=first_scope is None)

    def _first_scope(self, text: FunctionText) -> Step | None:
        for step in text.body:
            if self.restorer.decoder.name_of(step) == "DebugScope":
                return step
        return None

    def _namesake(self, function: Function, scope: Step | None) -> MetadataNode | None:
        """Some producers do not say which function a subprogram describes, and only use its scope there."""
        if scope is None:
            return None
        operands = self.restorer.decoder.operands(scope, "DebugScope")
        node, call = (self.restorer.node(operands.get(name)) for name in ("Scope", "Inlined At"))
        found = None if node is None else self.completion.outermost_subprogram(node, call)
        if found is None or found in self._defined:
            return None
        return found if function.name in ("", found.text("linkageName") or found.text("name")) else None

    def finish(self) -> None:
        module, units = self.context.module, self.completion.units
        roots = [function.metadata["dbg"] for function in module.functions if "dbg" in function.metadata]
        if not (roots or self.restorer.nodes):
            return
        for function in module.functions:
            roots += [node for record in records_of(function) for node in (record.variable, record.location)]
            for block in function.blocks:
                for instruction in block.instructions:
                    if instruction.metadata is not None:
                        for node in instruction.metadata.values():
                            roots.append(node)
        self.completion.retain_types(units + roots)
        declare_units(self.context, units, self.restorer.dwarf_version)
        if self.restorer.lost:
            self.context.options.warn(f"debug information leaves out {'; '.join(self.restorer.lost)}")
