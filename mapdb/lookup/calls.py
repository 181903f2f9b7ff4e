"""Writes an LLVM module that calls overloads."""

from collections.abc import Sequence
from sqlite3 import Row

from mapdb.generated.types import STRUCT_TYPES
from mapdb.llvm.printer import type_text
from mapdb.llvm.types import PointerType
from mapdb.lookup.store import Store
from mapdb.mangling.ctype import CType
from mapdb.names import read_signature
from mapdb.rules.syntax import REST, parse_signature
from mapdb.translate.erasure import llvm_type

# The enumerants that an example passes where a map has them, since every instruction allows these.
_USUAL = ("Workgroup", "SequentiallyConsistent", "WorkgroupMemory")
# Instructions whose last operand, at this position, has to be a constant in some or all versions.
_CONSTANT_OPERANDS = """
    SELECT term.rule_id, term.name FROM rule_term AS term
    JOIN rule_term AS parent ON parent.id = term.parent_id AND parent.role = 'instruction'
    JOIN entry_operand AS last ON last.entry_id = parent.entry_id
    WHERE term.role = 'parameter'
    AND (last.name GLOB '*ClusterSize*' OR parent.name = 'GroupNonUniformBroadcast')
    AND (SELECT count(*) FROM rule_term WHERE rule_id = term.rule_id AND parent_id = parent.id
         AND id <= term.id) = last.position - 1
    AND last.position = (SELECT max(position) FROM entry_operand WHERE entry_id = parent.entry_id)
"""
_BLOCK = """
@literal = internal addrspace(1) constant { i32, i32 } { i32 8, i32 4 }, align 4

define spir_kernel void @block(ptr addrspace(4) %literal) {
  ret void
}
"""
_BLOCK_ARGUMENTS = {
    "block_kernel": "addrspacecast (ptr @block to ptr addrspace(4))",
    "block_size": "addrspacecast (ptr addrspace(1) @literal to ptr addrspace(4))",
}


class Caller:
    """Calls a rule's overloads: with constants for flags, scopes and blocks, else run-time values."""

    def __init__(self, store: Store, rule_id: int) -> None:
        self.names = _parameter_names(store, rule_id)
        fixed = store.rows(f"{_CONSTANT_OPERANDS} AND term.rule_id = ?", rule_id)
        self.constants = {name: "2" for _, name in fixed}
        uses = store.rows(
            "SELECT term.name, parent.role, parent.name FROM rule_term AS term JOIN rule_term AS parent "
            "ON parent.id = term.parent_id WHERE term.rule_id = ? AND term.role = 'parameter' "
            "ORDER BY term.id",
            rule_id,
        )
        for name, role, user in uses:
            if role == "map":
                self.constants[name] = str(int(self.constants.get(name, 0)) | _usual_value(store, user))
            elif user in _BLOCK_ARGUMENTS:
                self.constants[name] = _BLOCK_ARGUMENTS[user]
        counts = [name for name, _, user in uses if user == "local_sizes"]
        self.constants |= dict.fromkeys(counts[:1], "1")

    def function(self, overload: Row, function: str) -> str:
        ctypes = read_signature(f"f({overload['parameters']})").parameters
        fixed = [
            (name, _spelled(type))
            for name, type in zip(self.names, ctypes, strict=False)
            if type.name != REST
        ]
        declared = [type for _, type in fixed] + [REST] * (len(fixed) < len(ctypes))
        arguments = [f"{type} {self.constants.get(name, f'%{name}')}" for name, type in fixed]
        parameters = [f"{type} %{name}" for name, type in fixed if name not in self.constants]
        if overload["result"] in STRUCT_TYPES:
            result, slot = "void", f"ptr sret(%{overload['result']})"
            declared.insert(0, slot)
            arguments.insert(0, f"{slot} %.result")
            parameters.insert(0, "ptr %.result")
        else:
            result = "".join(map(_spelled, read_signature(f"f({overload['result']})").parameters)) or "void"
        callee = f"{result} ({', '.join(declared)})" if REST in declared else result
        call = f"call spir_func {callee} @{overload['symbol']}({', '.join(arguments)})"
        body = f"{call}\n  ret void" if result == "void" else f"%.result = {call}\n  ret {result} %.result"
        return (
            f"\ndefine spir_func {result} @{function}({', '.join(parameters)}) {{\n  {body}\n}}\n\n"
            f"declare spir_func {result} @{overload['symbol']}({', '.join(declared)})\n"
        )


def calling_module(overloads: Sequence[Row], callers: dict[int, Caller]) -> str:
    """The overloads are for one width of pointer, and `callers` are by rule."""
    width = overloads[0]["pointer_width"] or 64
    functions = "".join(
        callers[each["rule_id"]].function(each, example_name(at)) for at, each in enumerate(overloads)
    )
    head = f'target triple = "{"spir64" if width == 64 else "spir"}"\n'
    if any(argument in functions for argument in _BLOCK_ARGUMENTS.values()):
        head += _BLOCK
    for name in STRUCT_TYPES:
        if any(name in overload["parameters"] + overload["result"] for overload in overloads):
            head += f"\n%{name} = type {{ i32, [3 x i{width}], [3 x i{width}], [3 x i{width}] }}\n"
    return head + functions


def example_name(index: int) -> str:
    return f"example.{index}" if index else "example"


def constant_positions(store: Store) -> set[tuple[str, int]]:
    """The symbol and position of each parameter whose argument an instruction wants as a constant."""
    found = set()
    for rule_id, name in store.rows(_CONSTANT_OPERANDS):
        position = _parameter_names(store, rule_id).index(name)
        found |= {(overload["symbol"], position) for overload in store.overloads("rule_id = ?", rule_id)}
    return found


def _parameter_names(store: Store, rule_id: int) -> list[str]:
    (signature,) = store.texts("SELECT signature FROM rule WHERE id = ?", rule_id)
    return [parameter.name for parameter in parse_signature(signature).parameters]


def _usual_value(store: Store, map_name: str) -> int:
    values = store.rows("SELECT opencl_number, spirv_name FROM enum_maps WHERE map = ?", map_name)
    return int(min(values, key=lambda value: (value[1] not in _USUAL, value[0]))[0])


def _spelled(ctype: CType) -> str:
    type = llvm_type(ctype)
    if isinstance(type, PointerType):
        return f"ptr addrspace({type.space})" if type.space else "ptr"
    return f"%{ctype.name}" if type is None else type_text(type)
