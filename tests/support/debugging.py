"""What the tests of debug information share."""

import re

import mapdb
from support import tools

VALID_FORMATS = ["ocl-100", "nonsemantic-shader-100", "nonsemantic-shader-200"]
FORMATS = [*VALID_FORMATS, "legacy"]
# A module around a function `f`, whose subprogram is !5. !7 is a variable of it, and !8 a place in it.
FRAME = """target triple = "spir64"
{code}
!llvm.dbg.cu = !{{!0}}
!llvm.module.flags = !{{!2, !3}}
!0 = distinct !DICompileUnit(language: {language}, file: !1, emissionKind: FullDebug{unit})
!1 = !DIFile(filename: "f.cl", directory: "/src"{file})
!2 = !{{i32 2, !"Debug Info Version", i32 3}}
!3 = !{{i32 7, !"Dwarf Version", i32 5}}
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = distinct !DISubprogram(name: "f", file: !1, line: 2, type: !6, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DISubroutineType(types: !{{null}})
!7 = !DILocalVariable(name: "x", scope: !5, file: !1, line: 3, type: {type})
!8 = !DILocation(line: 3, column: 7, scope: !5)
{nodes}"""
HOLDING_X = """define spir_func void @f(ptr %p) !dbg !5 {
  #dbg_declare(ptr %p, !7, !DIExpression(), !8)
  ret void, !dbg !8
}"""


def module(code=HOLDING_X, type="!4", nodes="", unit="", file="", language="DW_LANG_OpenCL"):
    return FRAME.format(code=code, type=type, nodes=nodes, unit=unit, file=file, language=language)


def trip(llvm, format="ocl-100", warnings=(), valid=True, **options):
    """What comes back. Each of `warnings` is part of one, and there is no other about debug information."""
    said = []
    spirv = mapdb.to_spirv(llvm, debug_format=format, on_warning=said.append, **options)
    if valid and format in VALID_FORMATS:
        tools.validate(spirv)
    back = mapdb.to_llvm(spirv, on_warning=said.append)
    said = [each for each in said if "debug" in each]
    assert len(said) == len(warnings), said
    assert all(part in whole for part, whole in zip(warnings, said, strict=True)), said
    return back


def records(llvm):
    """Each record's kind, value and expression."""
    return re.findall(r"#dbg_(\w+)\((.*?), !\d+, !DIExpression\((.*?)\)", llvm)


def for_this_processor(llvm):
    """Without SPIR's calling conventions, and without the operation that names an address space to gdb."""
    return re.sub(
        r"(?m)^target .*|\bspir_(func|kernel) |DW_OP_\w+(, \d)?, DW_OP_swap, DW_OP_xderef(, )?",
        "",
        llvm,
    )


def dwarf(llvm):
    """The entries that LLVM makes of it, as llvm-dwarfdump prints them."""
    code = tools.run(
        "llc-22", "-O0", "-mtriple=x86_64-linux", "-filetype=obj", stdin=for_this_processor(llvm)
    )
    return tools.run("llvm-dwarfdump-22", "--debug-info", "-", stdin=code).decode()
