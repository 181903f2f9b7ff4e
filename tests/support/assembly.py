"""Small SPIR-V modules, written in spirv-as's syntax around a fixed set of types and constants."""

import re

import mapdb
from support.tools import assemble

SCALARS = {"i8": "Int 8 0", "i16": "Int 16 0", "i32": "Int 32 0", "i64": "Int 64 0", "bool": "Bool"}
SCALARS |= {"f16": "Float 16", "f32": "Float 32", "f64": "Float 64"}
VECTORS = {f"v{length}{name}": f"Vector %{name} {length}" for name in SCALARS for length in (2, 3, 4)}
TYPES = "\n".join(
    f"%{name} = OpType{words}\n%p_{name} = OpTypePointer Function %{name}\n"
    f"%g_{name} = OpTypePointer CrossWorkgroup %{name}"
    for name, words in (SCALARS | VECTORS).items()
)
CONSTANTS = "\n".join(f"%c{number} = OpConstant %i32 {number}" for number in range(9))


def module(functions="", *, declarations="", header="", addressing="Physical64"):
    """`header` is all that goes between the memory model and the types."""
    return assemble(
        f"""OpCapability Addresses
        OpCapability Kernel
        OpCapability Linkage
        %std = OpExtInstImport "OpenCL.std"
        OpMemoryModel {addressing} OpenCL
        {header}
        %void = OpTypeVoid
        {TYPES}
        {CONSTANTS}
        {declarations}
        {functions}""",
        "1.6",
    )


def function(
    body, parameters="", *, result="void", name="f", control="None", declarations="", header="", **rest
):
    """A module that exports one function. Its parameters, such as "i32 a, p_i32 b", keep their names."""
    pairs = [parameter.split() for parameter in parameters.split(",") if parameter]
    names = "\n".join(f'OpName %{parameter} "{parameter}"' for _, parameter in pairs)
    listed = "\n".join(f"%{parameter} = OpFunctionParameter %{type}" for type, parameter in pairs)
    ending = "" if re.search(r"Op(Return|Branch|Unreachable)[^\n]*\s*$", body) else "OpReturn"
    return module(
        f"%{name} = OpFunction %{result} {control} %signature\n{listed}\n%entry = OpLabel\n"
        f"{body}\n{ending}\nOpFunctionEnd\n{rest.pop('functions', '')}",
        declarations=f"{declarations}\n%signature = OpTypeFunction %{result} "
        + " ".join(f"%{type}" for type, _ in pairs),
        header=f'{header}\n{names}\nOpDecorate %{name} LinkageAttributes "{name}" Export',
        **rest,
    )


def converted(*arguments, options=None, **parts):
    """The LLVM text of `function(...)`."""
    return mapdb.to_llvm(function(*arguments, **parts), **(options or {}))
