"""Prepares an LLVM module's kernels, so that each is an entry point that nothing calls."""

from __future__ import annotations

from mapdb.generated.metadata import STARTUP_LISTS
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call
from mapdb.llvm.module import Block, Function, GlobalVariable, Module
from mapdb.llvm.values import ConstantAggregate, MetadataNode, Value
from mapdb.translate.to_spirv.calls import called_function
from mapdb.translate.to_spirv.declarations import is_kernel
from mapdb.translate.to_spirv.metadata import nodes_in, strings_in


def prepare_kernels(module: Module) -> None:
    _attach_listed_metadata(module)
    for name in STARTUP_LISTS:
        for function in listed_functions(module, name):
            function.convention = "spir_kernel"
    bodies: dict[Function, Function] = {}
    for call in _kernel_calls(module):
        kernel = called_function(call.callee)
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
    return None if first is None else called_function(first)


def listed_functions(module: Module, name: str) -> list[Function]:
    """The functions in a list such as @llvm.global_ctors."""
    listing = module.symbols.get(name)
    if not isinstance(listing, GlobalVariable) or not isinstance(listing.initializer, ConstantAggregate):
        return []
    entries = [entry for entry in listing.initializer.elements if isinstance(entry, ConstantAggregate)]
    functions = [called_function(entry.elements[1]) for entry in entries]
    return [function for function in functions if function is not None]


def _kernel_calls(module: Module) -> list[Call]:
    found: list[Call] = []
    for function in module.functions:
        for block in function.blocks:
            for instruction in block.instructions:
                if isinstance(instruction, Call):
                    callee = called_function(instruction.callee)
                    if callee is not None and is_kernel(callee):
                        found.append(instruction)
    return found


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
