"""Prepares an LLVM module's kernels, so that each is an entry point that nothing calls."""

from __future__ import annotations

from mapdb.generated.metadata import STARTUP_LISTS
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, SpirvInstruction
from mapdb.llvm.module import Block, Function, GlobalVariable, Module
from mapdb.llvm.rewriting import apply_replacements
from mapdb.llvm.types import I8, PointerType, pointer_to
from mapdb.llvm.values import Argument, ConstantAggregate, MetadataNode, Value
from mapdb.translate.options import Options
from mapdb.translate.to_spirv.declarations import is_kernel
from mapdb.translate.to_spirv.metadata import nodes_in, strings_in
from mapdb.translate.to_spirv.writer import named_function


def prepare_kernels(module: Module, options: Options) -> None:
    _attach_listed_metadata(module)
    for name in STARTUP_LISTS:
        for function in listed_functions(module, name):
            function.convention = "spir_kernel"
    bodies: dict[Function, Function] = {}
    calls, enqueued = _kernel_uses(module)
    for function in enqueued:
        _take_byte_pointers(function)
    for call in calls:
        kernel = named_function(call.callee)
        assert kernel is not None
        if kernel not in bodies:
            bodies[kernel] = _move_body(module, kernel)
        call.callee = bodies[kernel]


def _attach_listed_metadata(module: Module) -> None:
    """SPIR 1.2 lists each kernel in `!opencl.kernels`, with what later became its attachments."""
    for node in module.metadata.get("opencl.kernels", []):
        kernel = function_in(node)
        if kernel is not None:
            kernel.convention = "spir_kernel"
            for fact in nodes_in(node):
                for name in strings_in(fact)[:1]:
                    kernel.metadata.setdefault(name, MetadataNode(fact.operands[1:]))


def function_in(node: MetadataNode) -> Function | None:
    first = node.operands[0] if node.operands else None
    return None if first is None else named_function(first)


def listed_functions(module: Module, name: str) -> list[Function]:
    """The functions in a list such as @llvm.global_ctors."""
    listing = module.symbols.get(name)
    if not isinstance(listing, GlobalVariable) or not isinstance(listing.initializer, ConstantAggregate):
        return []
    entries = [entry for entry in listing.initializer.elements if isinstance(entry, ConstantAggregate)]
    functions = [named_function(entry.elements[1]) for entry in entries]
    return [function for function in functions if function is not None]


def _kernel_uses(module: Module) -> tuple[list[Call], list[Function]]:
    """The calls of kernels, and the functions that SPIR-V instructions name."""
    calls: list[Call] = []
    enqueued: list[Function] = []
    for function in module.functions:
        for block in function.blocks:
            for instruction in block.instructions:
                if isinstance(instruction, Call):
                    callee = named_function(instruction.callee)
                    if callee is not None and is_kernel(callee):
                        calls.append(instruction)
                elif isinstance(instruction, SpirvInstruction):
                    for operand in instruction.operands:
                        named = named_function(operand)
                        if named is not None:
                            enqueued.append(named)
    return calls, enqueued


def _take_byte_pointers(function: Function) -> None:
    """SPIR-V wants a block's kernel to take the block, and any local memory, as bytes."""
    builder = Builder([])
    for position, argument in enumerate(function.arguments):
        type = argument.type
        if isinstance(type, PointerType) and type.pointee is not I8 and "byval" not in argument.attributes:
            untyped = function.arguments[position] = Argument(pointer_to(I8, type.space), argument.name)
            untyped.attributes = argument.attributes
            argument.replacement = builder.cast("retype", untyped, type)
    if builder.output and function.blocks:
        function.blocks[0].instructions[:0] = builder.output
        apply_replacements(function)


def _move_body(module: Module, kernel: Function) -> Function:
    """Moves a kernel's body into a function of its own, which the kernel then calls."""
    body = Function(kernel.signature, f"{kernel.name}.body")
    body.linkage = "internal"
    body.attributes = kernel.attributes
    body.arguments, kernel.arguments = kernel.arguments, body.arguments
    for inner, outer in zip(body.arguments, kernel.arguments, strict=True):
        outer.name = inner.name
        outer.type = inner.type
        outer.attributes = inner.attributes
    if "dbg" in kernel.metadata:
        body.metadata["dbg"] = kernel.metadata.pop("dbg")
    body.blocks = kernel.blocks
    kernel.blocks = [Block()]
    builder = Builder(kernel.blocks[0].instructions)
    arguments: list[Value] = list(kernel.arguments)
    builder.call(body, arguments)
    builder.ret()
    module.add(body)
    return body
