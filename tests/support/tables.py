"""The shipped tables as records, and calls of their builtins as LLVM IR."""

import functools

from mapdb.llvm.printer import type_text
from mapdb.mangling.mangle import mangle
from mapdb.tables.loading import load_tables
from mapdb.tables.sources import Sources
from mapdb.translate.erasure import llvm_type

EXTENSIONS = [
    *(
        "SPV_EXT_shader_atomic_float_add",
        "SPV_EXT_shader_atomic_float16_add",
        "SPV_EXT_shader_atomic_float_min_max",
    ),
    *(
        "SPV_KHR_bit_instructions",
        "SPV_KHR_integer_dot_product",
        "SPV_KHR_shader_clock",
        "SPV_KHR_subgroup_rotate",
    ),
    *("SPV_KHR_uniform_group_instructions", "SPV_INTEL_subgroups"),
]
# Arguments that are constants in real code.
CONSTANTS = {
    "flags": 3,
    "order": 5,
    "success": 4,
    "failure": 2,
    "scope": 2,
    "cluster_size": 4,
    "dimension": 1,
    "bits": 0x25,
}


@functools.cache
def shipped():
    return load_tables(Sources())


def overloads_of(rule, width=64):
    return rule.overloads.get(width) or rule.overloads.get(0, [])


def text_of(c_type):
    if c_type.kind == "pointer":
        return f"ptr addrspace({c_type.space})"
    return type_text(llvm_type(c_type))


def symbol_of(rule, overload):
    return mangle(overload) if rule.row.mangled else overload.name


def calling_module(calls, width=64):
    """LLVM IR with a function `callN` for each (rule, overload), which passes its parameters on."""
    lines = [f'target triple = "{"spir64" if width == 64 else "spir"}"']
    declarations = {}
    for index, (rule, overload) in enumerate(calls):
        names = [name for name in overload.scope.known if name != "result"][: len(overload.parameters)]
        types = [text_of(each) for each in overload.parameters if each.name != "..."]
        variadic = ", ..." * (len(types) < len(overload.parameters))
        result, symbol = text_of(overload.result), symbol_of(rule, overload)
        passed = ", ".join(
            f"{type} {CONSTANTS.get(name, f'%{name}')}" for type, name in zip(types, names, strict=False)
        )
        parameters = ", ".join(f"{type} %{name}" for type, name in zip(types, names, strict=False))
        call = f"call spir_func {result} ({', '.join(types)}{variadic}) @{symbol}({passed})"
        body = f"{call}\n  ret void" if result == "void" else f"%.r = {call}\n  ret {result} %.r"
        lines.append(f"define spir_func {result} @call{index}({parameters}) {{\n  {body}\n}}")
        declarations[symbol] = f"declare spir_func {result} @{symbol}({', '.join(types)}{variadic})"
    return "\n".join(
        [*lines, *declarations.values(), "!opencl.ocl.version = !{!0}", "!0 = !{i32 2, i32 0}", ""]
    )


def sampled_calls(width=64, guarded=False):
    """The first and last overload of each forward rule whose arguments a caller can simply pass on.

    With `guarded`, of those that stay imports unless their extension is allowed, and otherwise of the rest.
    """
    calls = []
    for rule in shipped().chapters.rules():
        overloads = overloads_of(rule, width)
        special = rule.row.hook or rule.extension.startswith("SPV_") or "ndrange_t" in rule.signature
        relaxed_printf = rule.direction == "forward" and "printf" in rule.signature
        wanted = rule.direction != "reverse" and guarded == (rule.tree.name == "if_allowed")
        if wanted and not special and not relaxed_printf:
            calls += [(rule, overload) for overload in dict.fromkeys([overloads[0], overloads[-1]])]
    return calls
