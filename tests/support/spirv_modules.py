"""Small SPIR-V modules for tests, written in llvm-spirv's text form."""

from mapdb.spirv.module import string_words


def counted(body, version=0x10000):
    """The text of a module, from instructions without word counts, each on a line or ended by " | "."""
    lines = [f"119734787 {version} 0 1000 0"]
    for line in body.replace(" | ", "\n").splitlines():
        pieces = line.strip().split('"')
        count = sum(len(string_words(p)) if index % 2 else len(p.split()) for index, p in enumerate(pieces))
        if count:
            lines.append(f"{count} {line.strip()}")
    return "\n".join(lines) + "\n"


# Stores the number of bits set in the sum of 7 and specialisation constant 5.
KERNEL = counted("""
    Capability Addresses | Capability Kernel | ExtInstImport 1 "OpenCL.std" | MemoryModel 2 2
    EntryPoint 6 10 "añadir" | Name 11 "out" | Decorate 7 SpecId 5
    TypeVoid 2 | TypeInt 3 32 0 | TypePointer 4 5 3 | TypeFunction 5 2 4
    Constant 3 6 7 | SpecConstant 3 7 35
    Function 2 10 0 5 | FunctionParameter 4 11 | Label 12
    IAdd 3 13 6 7 | ExtInst 3 14 1 popcount 13 | Store 11 14 2 4 | Return | FunctionEnd
""")

LLVM_KERNEL = """\
target triple = "spir64-unknown-unknown"

define spir_kernel void @scale(ptr addrspace(1) %out, float %x) {
  %y = call float @llvm.fmuladd.f32(float %x, float %x, float 1.0)
  store float %y, ptr addrspace(1) %out, align 4
  ret void
}

declare float @llvm.fmuladd.f32(float, float, float)
"""
