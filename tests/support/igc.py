"""Modules as IGC has them, for `mapdb lower --target igc`."""

import re

from mapdb.translate.vendor.igc import lower_igc

UAV, RESOURCE, SAMPLER = 1, 2, 3
IMAGE = "ptr addrspace(1)"
# The type, index and extension of each argument.
BINDINGS = {"a": (RESOURCE, 3, 0), "b": (UAV, 5, 0), "s": (SAMPLER, 1, 0)}
PARAMETERS = f"{IMAGE} %a, {IMAGE} %b, ptr addrspace(2) %s, i1 %flag, i32 %n, {IMAGE} %buffer"


def node(name, *operands):
    return "!{" + ", ".join([f'!"{name}"', *operands]) + "}"


def number(name, value):
    return node(name, f"i32 {value}")


def kernel(body, extra="", *, flags=(), bindings=None, facts=(), compiled=(), parameters=PARAMETERS):
    """A kernel @k, with a declaration of each vendor's builtin that it or `extra` calls."""
    declarations = {
        f"declare {result} {name}({', '.join(each.rpartition(' ')[0] for each in arguments.split(', '))})"
        for result, name, arguments in re.findall(r"call (.*) (@__\w+)\((.*)\)", f"{body}\n{extra}")
    }
    entries = [
        node(
            "argAllocMDListVec",
            number("type", type),
            number("extensionType", extension),
            number("indexType", index),
        )
        for type, index, extension in (bindings or BINDINGS).values()
    ]
    resources = node("resAllocMD", number("samplersNumType", 2), node("argAllocMDList", *entries))
    functions = [node("FuncMDMap", "ptr @k"), "!2"]
    for name in compiled:
        functions += [
            node("FuncMDMap", f"ptr @{name}"),
            "!2" if name.startswith("k") else node("FuncMDValue"),
        ]
    listed = [f"!{10 + position}" for position in range(len(compiled) + 1)]
    lines = [
        f"define spir_kernel void @k({parameters}) {{\nentry:\n{body}\nret void\n}}",
        extra,
        *sorted(declarations),
        f"!igc.functions = !{{{', '.join(listed)}}}",
        *(f"{each} = !{{ptr @{name}, !{{}}}}" for each, name in zip(listed, ["k", *compiled], strict=True)),
        "!IGCMetadata = !{!1}",
        f"!1 = {node('ModuleMD', node('FuncMD', *functions), *(node(flag, 'i1 true') for flag in flags))}",
        f"!2 = {node('FuncMDValue', resources, *facts)}",
    ]
    return "\n".join(lines) + "\n"


def lowered(text, **options):
    return lower_igc(text.encode(), **options)[0]


def last_intrinsic(text):
    """Its name and operands, each spelt out down to the arguments, as in `%at[1]` or `float(%color)[0]`."""
    known = {}
    for name, instruction in re.findall(r"(%[\w.]+) = (.*)", text):
        values = [known.get(each, each) for each in re.findall(r"%[\w.]+|zeroinitializer", instruction)]
        if instruction.startswith("extractelement"):
            known[name] = f"{values[0]}[{instruction.rpartition(' ')[2]}]"
        elif instruction.startswith("bitcast"):
            known[name] = f"{'float' if instruction.endswith(('float', 'float>')) else 'int'}({values[0]})"
        elif "GetBufferPtr" in instruction or instruction.startswith("addrspacecast"):
            known[name] = "sampler" if "655612" in instruction else "image"
    name, operands = re.findall(r"call .* @llvm\.genx\.GenISA\.([\w.]+)\((.*)\)", text)[-1]
    values = [each.rpartition(" ")[2] for each in operands.split(", ")]
    return name, " ".join(known.get(each, each) for each in values).replace("0.000000e+00", "0.0")
