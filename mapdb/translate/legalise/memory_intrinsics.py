"""Intrinsics that copy, fill and mark memory."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from mapdb.errors import UnsupportedError
from mapdb.generated import op
from mapdb.generated.enums import MemoryAccess
from mapdb.llvm.builder import Builder
from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Function, GlobalVariable
from mapdb.llvm.types import (
    I1,
    I8,
    I32,
    VOID,
    PointerType,
    Type,
    array_of,
    integer,
    lanes_of,
    pointer_to,
    scalar_of,
    scalar_width,
)
from mapdb.llvm.values import ConstantBytes, ConstantInt, ConstantNull, Literal, Value, constant_of
from mapdb.spirv.module import version_word
from mapdb.translate.legalise.context import Site, add_block
from mapdb.translate.legalise.integer_intrinsics import uniform_number
from mapdb.translate.legalise.lanes import assemble, lane
from mapdb.translate.legalise.sizes import STANDARD_WIDTHS

_CONSTANT_SPACE: Final = 2
_GENERIC_SPACE: Final = 4
# Private and constant memory are scarce, so anything longer is done by a loop.
_LONGEST_BUFFER: Final = 1024


def space_of(pointer: Value) -> int:
    type = scalar_of(pointer.type)
    assert isinstance(type, PointerType)
    return type.space


def byte_pointer(builder: Builder, pointer: Value, offset: Value) -> Instruction:
    return builder.element_pointer(pointer_to(I8, space_of(pointer)), I8, pointer, offset)


def _alignment(site: Site, position: int) -> int:
    call = site.origin
    assert isinstance(call, Call)
    attributes = call.argument_attributes
    text = attributes[position].get("align") if attributes and position < len(attributes) else None
    return int(text) if isinstance(text, str) else 0


def _is_volatile(site: Site) -> bool:
    return uniform_number(site.operands[-1]) == 1


def _length(site: Site) -> Value:
    length = site.operands[2]
    if site.context.sizes.odd(length.type):
        return site.builder.resize(length, integer(site.context.module.pointer_width()))
    return length


def _copy_memory(site: Site, target: Value, source: Value, *alignments: int) -> None:
    """One alignment is that of both pointers. Of two, the second is the source's."""
    operands = [target, source, _length(site)]
    volatile = MemoryAccess.Volatile if _is_volatile(site) else 0
    for alignment in alignments:
        words = [volatile | MemoryAccess.Aligned, alignment] if alignment else [volatile]
        operands += [Literal(word) for word in words]
    site.builder.spirv(op.CopyMemorySized, VOID, operands).metadata = site.origin.metadata


def _copy(site: Site) -> Value | None:
    target, source, length = site.operands[:3]
    alignments = [_alignment(site, 0), _alignment(site, 1)]
    # One alignment for both pointers is all that SPIR-V before 1.4 can state.
    can_differ = site.context.options.max_version >= version_word(1, 4)
    if not can_differ or min(alignments) in (0, max(alignments)):
        alignments = [min(alignments)]
    if uniform_number(length) != 0:
        _copy_memory(site, target, source, *alignments)
    return None


def _move(site: Site) -> Value | None:
    builder = site.builder
    target, source, length = site.operands[:3]
    spaces = (space_of(target), space_of(source))
    size = uniform_number(length)
    if size == 0 or not _may_overlap(spaces[0], spaces[1]):
        return _copy(site)
    if 0 < size <= _LONGEST_BUFFER:
        buffer = builder.variable(array_of(I8, size), max(_alignment(site, 0), _alignment(site, 1)))
        builder.spirv(op.LifetimeStart, VOID, [buffer, Literal(0)])
        _copy_memory(site, buffer, source, _alignment(site, 1))
        _copy_memory(site, target, buffer, _alignment(site, 0))
        builder.spirv(op.LifetimeStop, VOID, [buffer, Literal(0)])
        return None
    space = spaces[0] if spaces[0] == spaces[1] else _GENERIC_SPACE
    pointers = [
        end if space_of(end) == space else builder.make("addrspacecast", pointer_to(None, space), end)
        for end in (target, source)
    ]
    _call_loop(site, "memmove", space, pointers[0], pointers[1], pointer_to(I8, space))
    return None


def _may_overlap(target: int, source: int) -> bool:
    """The spaces below the generic one are separate. Those above it are parts of global memory."""
    return target == source or (source != _CONSTANT_SPACE and max(target, source) >= _GENERIC_SPACE)


def _fill(site: Site) -> Value | None:
    target, byte, length = site.operands[:3]
    number, size = uniform_number(byte), uniform_number(length)
    if number >= 0 and 0 < size <= _LONGEST_BUFFER:
        source = _filled_array(site, number, size)
        source.align = max(source.align, _alignment(site, 0))
        _copy_memory(site, target, source, _alignment(site, 0))
    elif size != 0:
        _call_loop(site, "memset", space_of(target), target, byte, I8)
    return None


def _filled_array(site: Site, byte: int, size: int) -> GlobalVariable:
    array = site.context.fills.get((byte, size))
    if array is None:
        type = array_of(I8, size)
        array = site.context.fills[byte, size] = GlobalVariable(type, "", _CONSTANT_SPACE)
        array.constant = True
        array.initializer = ConstantBytes(type, bytes([byte]) * size) if byte else ConstantNull(type)
        site.context.add_private(array)
    return array


def _call_loop(site: Site, name: str, space: int, target: Value, source: Value, source_type: Type) -> None:
    size_type = integer(site.context.module.pointer_width())
    flags = ("volatile",) if _is_volatile(site) else ()
    name = ".".join([name, f"p{space}", *flags])
    helper = site.context.helper(name, VOID, pointer_to(I8, space), source_type, size_type)
    if not helper.blocks:
        _write_loop(helper, flags)
    site.builder.call(helper, [target, source, site.builder.resize(site.operands[2], size_type)])


def _write_loop(helper: Function, flags: tuple[str, ...]) -> None:
    """Sets each byte of the target to the given byte, or to that of a source that may overlap it."""
    target, source, length = helper.arguments
    entry, start = add_block(helper, "entry")
    test, testing = add_block(helper, "test")
    body, builder = add_block(helper, "body")
    done, ending = add_block(helper, "done")
    count = testing.make("phi", length.type, constant_of(length.type, 0), entry)
    testing.branch_if(testing.compare("icmp", "ult", count, length), body, done)
    following = builder.binary("add", count, 1)
    offset: Value = count
    byte: Value = source
    if source.type is not I8:
        addresses = [start.make("ptrtoint", length.type, pointer) for pointer in (source, target)]
        backward = start.compare("icmp", "ult", addresses[0], addresses[1])
        offset = builder.select(backward, builder.binary("sub", length, following), count)
        byte = loaded = builder.load(I8, byte_pointer(builder, source, offset), 1)
        loaded.flags = flags
    builder.store(byte, byte_pointer(builder, target, offset), 1).flags = flags
    count.operands += [following, body]
    builder.branch(test)
    start.branch(test)
    ending.ret()


def _lifetime(site: Site) -> Value | None:
    """SPIR-V marks only private variables of a fixed size."""
    variable = site.operands[-1]
    if isinstance(variable, Instruction) and variable.op == "alloca" and space_of(variable) == 0:
        opcode = op.LifetimeStart if site.name == "lifetime.start" else op.LifetimeStop
        site.builder.spirv(opcode, VOID, [variable, Literal(0)])
    return None


def _masked_access(site: Site) -> Value | None:
    """A lane that is masked off may lie outside the object, so each goes through a function that branches."""
    builder, operands, loads = site.builder, site.operands, site.name == "masked.load"
    pointer, mask, vector = (
        (operands[0], *operands[-2:]) if loads else (operands[1], operands[-1], operands[0])
    )
    element = scalar_of(vector.type)
    if scalar_width(element) not in STANDARD_WIDTHS:
        raise UnsupportedError("only numbers of 8, 16, 32 or 64 bits can be accessed under a mask")
    lane_pointer = pointer_to(element, space_of(pointer))
    name = f"{site.name}.{element.keyword}.p{lane_pointer.space}"
    helper = site.context.helper(name, element, lane_pointer, I1, element)
    if not helper.blocks:
        _write_guarded_access(helper, loads)
    results: list[Value] = []
    for index in range(lanes_of(vector.type)):
        address = builder.element_pointer(lane_pointer, element, pointer, ConstantInt(I32, index))
        results.append(
            builder.call(helper, [address, lane(builder, mask, index), lane(builder, vector, index)])
        )
    return assemble(builder, vector.type, results) if loads else None


def _write_guarded_access(helper: Function, loads: bool) -> None:
    pointer, enabled, value = helper.arguments
    _, start = add_block(helper, "entry")
    access, builder = add_block(helper, "access")
    skip, skipping = add_block(helper, "skip")
    start.branch_if(enabled, access, skip)
    skipping.ret(value)
    if loads:
        builder.ret(builder.load(value.type, pointer, 1))
    else:
        builder.store(value, pointer, 1)
        builder.ret(value)


def _mask_pointer(site: Site) -> Value:
    """Steps back by the cleared bits, which keeps the pointer tied to its object."""
    builder = site.builder
    pointer, mask = site.operands
    address = builder.make("ptrtoint", mask.type, pointer)
    return byte_pointer(
        builder, pointer, builder.binary("sub", builder.binary("and", address, mask), address)
    )


EXPANSIONS: Final[dict[str, Callable[[Site], Value | None]]] = {
    "lifetime.end": _lifetime,
    "lifetime.start": _lifetime,
    "masked.load": _masked_access,
    "masked.store": _masked_access,
    "memcpy": _copy,
    "memcpy.inline": _copy,
    "memmove": _move,
    "memset": _fill,
    "memset.inline": _fill,
    "ptrmask": _mask_pointer,
}
