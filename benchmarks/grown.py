"""Modules that grow in one respect only."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

Lines = Iterator[str]
_GLOBAL = "ptr addrspace(1)"


def _kernel(body: Iterable[str]) -> Lines:
    yield f"define spir_kernel void @main({_GLOBAL} %out, i32 %v0) {{"
    yield from body
    yield "ret void\n}"


def functions(count: int) -> Lines:
    """Each calls the one before it, and a builtin."""
    yield "declare spir_func i32 @_Z3clzj(i32)"
    yield f"declare spir_func i32 @f0({_GLOBAL}, i32)"
    for n in range(1, count + 1):
        yield f"define spir_func i32 @f{n}({_GLOBAL} %p, i32 %x) {{"
        yield "%y = call spir_func i32 @_Z3clzj(i32 %x)"
        yield f"%z = call spir_func i32 @f{n - 1}({_GLOBAL} %p, i32 %y)"
        yield "ret i32 %z\n}"
    yield from _kernel([f"call spir_func i32 @f{count}({_GLOBAL} %out, i32 %v0)"])


def blocks(count: int) -> Lines:
    """A row of loops in one function."""

    def loops() -> Lines:
        yield "br label %b0\nb0:\nbr label %b1"
        for n in range(1, count + 1):
            yield f"b{n}:\n%p{n} = phi i32 [%v{n - 1}, %b{n - 1}], [%v{n}, %b{n}]"
            yield f"%v{n} = add i32 %p{n}, 1\n%c{n} = icmp slt i32 %v{n}, %v0"
            yield f"br i1 %c{n}, label %b{n}, label %b{n + 1}"
        yield f"b{count + 1}:\nstore i32 %v{count}, {_GLOBAL} %out"

    yield from _kernel(loops())


def types(count: int) -> Lines:
    """Structs, each with an array type of its own."""
    for n in range(count):
        yield f"%struct.s{n} = type {{ i32, [{n + 1} x float] }}"
    yield from _kernel(f"getelementptr %struct.s{n}, {_GLOBAL} %out, i32 %v0, i32 1" for n in range(count))


def globals_(count: int) -> Lines:
    for n in range(count):
        yield f"@g{n} = addrspace(1) global i32 {n}"
    yield from _kernel(f"store i32 %v0, {_GLOBAL} @g{n}" for n in range(count))


def constants(count: int) -> Lines:
    yield from _kernel(f"store <2 x i32> <i32 {n}, i32 {-n}>, {_GLOBAL} %out" for n in range(count))


def kernels(count: int) -> Lines:
    """Each uses a global of its own."""
    for n in range(count):
        yield f"@g{n} = addrspace(1) global i32 {n}"
        yield f"define spir_kernel void @k{n}(i32 %x) {{\nstore i32 %x, {_GLOBAL} @g{n}\nret void\n}}"


def kernels_sharing_globals(count: int) -> Lines:
    """Each calls one function, which uses every global."""
    for n in range(count):
        yield f"@g{n} = addrspace(1) global i32 {n}"
        yield f"define spir_kernel void @k{n}(i32 %x) {{\ncall spir_func void @all(i32 %x)\nret void\n}}"
    yield "define internal spir_func void @all(i32 %x) {"
    yield from (f"store i32 %x, {_GLOBAL} @g{n}" for n in range(count))
    yield "ret void\n}"


def debug_types(count: int) -> Lines:
    """A variable whose type is that many deep: by turns a struct, its member, a pointer and a typedef."""
    yield f"define spir_kernel void @main({_GLOBAL} %out) !dbg !3 {{\n%a = alloca i64"
    yield "#dbg_declare(ptr %a, !4, !DIExpression(), !DILocation(line: 1, scope: !3))\nret void\n}"
    yield '!llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!1}\n!1 = !{i32 2, !"Debug Info Version", i32 3}'
    yield "!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !2, emissionKind: FullDebug)"
    yield '!2 = !DIFile(filename: "deep.cl", directory: "/")\n!5 = !DISubroutineType(types: !{null})'
    yield '!3 = distinct !DISubprogram(name: "k", file: !2, type: !5, spFlags: DISPFlagDefinition, unit: !0)'
    yield '!7 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)'
    last = 7
    for n in range(8, 8 + count, 4):
        member = f'tag: DW_TAG_member, name: "m", file: !2, baseType: !{last}, size: 64'
        struct = f'tag: DW_TAG_structure_type, name: "s{n}", file: !2, size: 64, elements: !{{!{n}}}'
        yield f"!{n} = !DIDerivedType({member})\n!{n + 1} = !DICompositeType({struct})"
        yield f"!{n + 2} = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !{n + 1}, size: 64)"
        yield f'!{n + 3} = !DIDerivedType(tag: DW_TAG_typedef, name: "t{n}", file: !2, baseType: !{n + 2})'
        last = n + 3
    yield f'!4 = !DILocalVariable(name: "a", scope: !3, file: !2, line: 1, type: !{last})'


def variables(count: int) -> Lines:
    """Each is changed under an `if` of its own, and all are read at the end."""

    def body() -> Lines:
        for n in range(count):
            yield f"%a{n} = alloca i32\nstore i32 %v0, ptr %a{n}"
        for n in range(count):
            yield f"%c{n} = icmp eq i32 %v0, {n}\nbr i1 %c{n}, label %then{n}, label %after{n}"
            yield f"then{n}:\nstore i32 {n}, ptr %a{n}\nbr label %after{n}\nafter{n}:"
        for n in range(count):
            yield f"%r{n} = load i32, ptr %a{n}\nstore i32 %r{n}, {_GLOBAL} %out"

    yield from _kernel(body())


def shared_constant(count: int) -> Lines:
    """SPIR-V as text, in which as many variables as an array is long start as that one array."""
    yield f"119734787 65536 0 {count + 8} 0"
    yield "2 Capability Addresses\n2 Capability Linkage\n2 Capability Kernel"
    yield f"3 MemoryModel 2 2\n4 TypeInt 1 32 0\n4 Constant 1 2 {count}\n4 Constant 1 3 1\n4 TypeArray 4 1 2"
    yield f"4 TypePointer 5 5 4\n{count + 3} ConstantComposite 4 6 2{' 3' * (count - 1)}"
    for n in range(count):
        yield f"5 Variable 5 {n + 7} 5 6"


GROWTHS: dict[str, Callable[[int], Lines]] = {
    "Functions": functions,
    "Blocks in one function": blocks,
    "Types": types,
    "Globals": globals_,
    "Constants": constants,
    "Kernels, each with a global": kernels,
    "Kernels that all use all globals": kernels_sharing_globals,
    "Depth of a debug type": debug_types,
    "Variables, with `--spirv-mem2reg`": variables,
}
FLAGS: dict[object, list[str]] = {variables: ["--spirv-mem2reg"]}


def write_module(path: Path, lines: Lines) -> None:
    with path.open("w") as file:
        file.write('target triple = "spir64"\n')
        file.writelines(f"{line}\n" for line in lines)
