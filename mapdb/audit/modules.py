"""What a user's modules need, and what in them is unmapped."""

from collections import Counter
from collections.abc import Iterator, Sequence

import pandas as pd

from mapdb.audit.overloads import kept_import
from mapdb.audit.report import Report, Section
from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import Decoration, LinkageType
from mapdb.llvm import module as llvm
from mapdb.llvm.instructions import Call
from mapdb.llvm.reading import read_module
from mapdb.lookup.store import Store, escaped
from mapdb.lookup.trials import least_translation
from mapdb.mangling.demangle import demangle
from mapdb.spirv import grammar
from mapdb.spirv.binary import is_binary
from mapdb.spirv.grammar import InUse
from mapdb.spirv.module import Module, string_at, version_text
from mapdb.spirv.reading import check_acceptable, read_spirv
from mapdb.spirv.text import is_text
from mapdb.translate import pipeline, settings
from mapdb.translate.builtins.recognition import recognise
from mapdb.translate.builtins.rulebook import RuleBook
from mapdb.translate.options import Options
from mapdb.translate.spv_ir.names import PREFIX, plain_name

COLUMNS = ["kind", "name", "count", "status", "why"]
Need = tuple[str, str, int, str, str]


def calls_in(module: llvm.Module) -> Counter[llvm.Function]:
    """How often each function without a body is called."""
    instructions = (each for f in module.functions for block in f.blocks for each in block.instructions)
    callees = (each.callee for each in instructions if isinstance(each, Call))
    return Counter(each for each in callees if isinstance(each, llvm.Function) and not each.blocks)


def imports_of(module: Module) -> set[str]:
    decorations = [each.operands for each in module.instructions if each.opcode == op.Decorate]
    return {
        string_at(words, 2)[0]
        for words in decorations
        if words[1] == Decoration.LinkageAttributes and words[-1] == LinkageType.Import
    }


def modules_report(modules: dict[str, bytes], store: Store, tables: Sequence[str], every_gap: bool) -> Report:
    """`modules` are by the name to show. With `every_gap`, only what is unmapped is listed."""
    options = Options()
    settings.use_tables(options, list(tables))
    frames = {name: _needs_frame(name, data, store, options) for name, data in modules.items()}
    needs = pd.concat(frames, names=["file"]).reset_index("file")
    judged = needs[needs.status != "needed"]
    # Nothing counts as mapped in a module that cannot be translated.
    refused = judged.file[judged.kind == "module"]
    mapped = int(((judged.status == "mapped") & ~judged.file.isin(refused)).sum())
    if every_gap:
        needs = needs[needs.status == "unmapped"]
    shown = dict(table for name in frames for table in _readable(name, needs[needs.file == name]))
    sections = [Section("needs", needs, shown)]
    return Report(mapped, len(judged), "called functions are mapped", sections, title=", ".join(modules))


def _needs_frame(name: str, data: bytes, store: Store, options: Options) -> pd.DataFrame:
    try:
        with InUse(options.grammar):
            needs = list(_Survey(store, options.copy()).needs(data))
    except Exception as error:
        raise pipeline.as_mapdb_error(error).within(name) from None
    rows = [[escaped(cell) if isinstance(cell, str) else cell for cell in need] for need in needs]
    return pd.DataFrame(rows, columns=COLUMNS)


def _readable(file: str, needs: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    calls, others = needs[needs.status != "needed"], needs[needs.status == "needed"]
    yield f"What {file} calls", calls[COLUMNS if calls.why.ne("").any() else COLUMNS[:-1]]
    yield f"What {file} needs", others.groupby("kind", sort=False).name.agg(names=", ".join).reset_index()


class _Survey:
    def __init__(self, store: Store, options: Options) -> None:
        self.store = store
        self.options = options
        self.book = RuleBook(options.rules)
        options.target_env = "CL2.0"
        # As imports, all of them are listed. As an error, only the first would be.
        options.unknown_intrinsics = ("llvm.",)

    def needs(self, data: bytes) -> Iterator[Need]:
        spirv = module = None
        from_spirv = is_binary(data) or is_text(data)
        if from_spirv:
            spirv = read_spirv(data)
            check_acceptable(spirv, self.options.max_version, None)
        else:
            module = read_module(data)
        try:
            spirv = spirv or least_translation(data, self.options)
            module = module or read_module(pipeline.unverified_llvm(data, self.options))
        except UnsupportedError as error:
            yield "module", "its translation", 1, "unmapped", str(error)
        if module is not None:
            imports = imports_of(spirv) if spirv else set()
            for function, count in sorted(calls_in(module).items(), key=lambda pair: _shown(pair[0].name)):
                if not (from_spirv and function.name.startswith("llvm.")):
                    why = self._gap(function, module, function.name in imports, from_spirv)
                    kind = "intrinsic" if function.name.startswith("llvm.") else "builtin"
                    yield kind, _shown(function.name), count, "unmapped" if why else "mapped", why
        if spirv is not None:
            yield from ((*key, count, "needed", "") for key, count in _spirv_needs(spirv))

    def _gap(self, function: llvm.Function, module: llvm.Module, is_import: bool, from_spirv: bool) -> str:
        """Why a function is unmapped, or nothing."""
        name = plain_name(function.name)
        if recognise(function, self.book, module.pointer_width()):
            return ""
        if name.startswith(("llvm.", PREFIX)):
            if is_import:
                return "It has no translation, and stays an import."
            return "No builtin fits this instruction, or the module defines that name." if from_spirv else ""
        if kept := kept_import(self.store, name):
            return kept[1]
        if self.store.correspondences("file GLOB 'data/vendors/*' AND ? IN (key, value)", name):
            return "It is a vendor's own builtin, for `mapdb lower`."
        if name in self.book.by_name:
            return "No row of this name has these parameters, so it stays an import."
        return "No row has this name, so it stays an import."


def _shown(symbol: str) -> str:
    return str(demangle(symbol) or symbol)


def _spirv_needs(module: Module) -> list[tuple[tuple[str, str], int]]:
    found = Counter([("version", f"SPIR-V {version_text(module.version)}")])
    sets = {}
    for each in module.instructions:
        words = each.operands
        if each.opcode == op.Capability:
            found["capability", grammar.kind("Capability").name_of(words[0])] += 1
        elif each.opcode == op.Extension:
            found["extension", string_at(words, 0)[0]] += 1
        elif each.opcode == op.ExtInstImport:
            sets[each.result] = string_at(words, 0)[0]
        elif each.opcode == op.Decorate and words[1] == Decoration.BuiltIn:
            found["variable", grammar.kind("BuiltIn").name_of(words[2])] += 1
        elif each.opcode == op.ExtInst:
            its_set = sets.get(words[0])
            known = grammar.current().instruction_set(its_set or "")
            name = words[1] if known is None else known.name_of(words[1])
            found["instruction", f"{its_set} {name}"] += 1
        else:
            found["instruction", f"Op{grammar.instructions().name_of(each.opcode)}"] += 1
    return sorted(found.items(), key=lambda pair: (pair[0][0] == "instruction", pair[0]))
