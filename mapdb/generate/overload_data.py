"""Each overload's types, SPV-IR symbols and needs, as plain data for the JSON target."""

from collections import defaultdict

from sqlalchemy import text
from sqlalchemy.orm import Session

from mapdb.db.type_facts import stored_type_facts
from mapdb.generate.program_data import Json
from mapdb.generate.programs.compiling import CompiledRule
from mapdb.generate.programs.instances import Instance, instances_of
from mapdb.generate.programs.symbols import SymbolFinder
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import PointerType, pointer_to
from mapdb.mangling.ctype import CType
from mapdb.rules.type_scope import ANY_SPACE
from mapdb.translate.erasure import llvm_type

COLUMNS = ("name", "result", "parameters", "pointer_width", "symbol", "spirv_version")
# By their kind in the view `overload_needs`.
NEEDS = {
    "capability": "capabilities",
    "extension": "extensions",
    "extension_for_earlier_versions": "extensions_for_earlier_versions",
}


class OverloadData:
    def __init__(self, session: Session) -> None:
        self.facts = stored_type_facts(session)
        self.finder = SymbolFinder(session)
        # Every type that has been named so far, by its spelling. A type's parts come before it.
        self.types: dict[str, Json] = {}
        self.rows: dict[int, list[Json]] = defaultdict(list)
        by_id: dict[int, Json] = {}
        query = text(f"SELECT id, rule_id, {', '.join(COLUMNS)} FROM overloads ORDER BY id")
        for key, rule_id, *values in session.execute(query):
            by_id[key] = dict(zip(COLUMNS, values, strict=True)) | {name: [] for name in NEEDS.values()}
            self.rows[rule_id].append(by_id[key])
        for key, kind, need in session.execute(text("SELECT overload_id, kind, need FROM overload_needs")):
            if kind in NEEDS:
                by_id[key][NEEDS[kind]].append(need)

    def of(self, rule: CompiledRule) -> Json:
        """The rule's `overloads`, and the signatures that it is `given` if it has no builtin of its own."""
        instances, forward = instances_of(rule, self.facts), rule.program.forward
        symbols = self.finder.symbols(forward, instances) if forward else [[] for _ in instances]
        by_signature: dict[tuple[str, str], list[tuple[Instance, Json]]] = defaultdict(list)
        for each, own_symbols in zip(instances, symbols, strict=True):
            signature = each.overload.name, ", ".join(type.text for type in each.overload.parameters)
            by_signature[signature].append((each, self._instance(each) | {"spv_ir": own_symbols}))
        overloads = []
        for row in self.rows[rule.stored.rule.id]:
            found = [
                (each, data)
                for each, data in by_signature[row["name"], row["parameters"]]
                if each.overload.result.text == row["result"]
                and row["pointer_width"] in (None, each.pointer_width)
            ]
            overload = found[0][0].overload
            self._spelling(overload.result)
            parameters = list(map(self._spelling, overload.parameters))
            overloads.append(row | {"parameter_types": parameters, "instances": [data for _, data in found]})
        given = list(map(self._instance, instances)) if rule.stored.back else []
        return {"overloads": overloads, "given": given}

    def _instance(self, instance: Instance) -> Json:
        types = {name: self._spelling(type) for name, type in instance.types.items()}
        return {"pointer_width": instance.pointer_width, "types": types, "numbers": instance.numbers}

    def _spelling(self, type: CType) -> str:
        if type.text not in self.types:
            self.types[type.text] = {
                "kind": type.kind,
                "element": None if type.element is type else self._spelling(type.element),
                "length": type.length if type.kind in ("vector", "array") else None,
                "address_space": type.space if type.kind == "pointer" and type.space != ANY_SPACE else None,
                "const": type.const,
                "volatile": type.volatile,
                "parameters": list(map(self._spelling, type.parameters)),
                "llvm": _in_llvm(type),
            }
        return type.text


def _in_llvm(type: CType) -> str | None:
    erased = llvm_type(type)
    if isinstance(erased, PointerType):
        erased = None if erased.space == ANY_SPACE else pointer_to(None, erased.space)
    return None if erased is None else type_text(erased)
