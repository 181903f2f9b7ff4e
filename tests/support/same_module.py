"""Compares two LLVM modules part by part, whatever read them."""

from mapdb.llvm.instructions import Instruction
from mapdb.llvm.module import Block, Global
from mapdb.llvm.types import StructType, Type
from mapdb.llvm.values import Argument, MetadataNode

# Scratch space, and what only some readers list.
UNCOMPARED = {"derived", "serial", "mark", "structs", "symbols"}
PLAIN = (str, int, bytes, type(None))


def parts_of(thing):
    """Works on the compiled core too, whose classes have descriptors in place of `__slots__`."""
    names = {name for kind in type(thing).__mro__[:-1] for name in vars(kind) if not name.startswith("_")}
    parts = {name: getattr(thing, name) for name in sorted(names - UNCOMPARED)}
    if isinstance(thing, Block) and thing.records:
        parts["records"] = [thing.records.get(instruction) for instruction in thing.instructions]
    return {name: part for name, part in parts.items() if not callable(part)}


def has_identity(thing):
    if isinstance(thing, MetadataNode):
        return thing.distinct
    is_named_struct = isinstance(thing, StructType) and not thing.literal
    return is_named_struct or isinstance(thing, (Instruction, Block, Argument, Global))


def first_difference(ours, theirs):
    """The path to it, or "" if there is none."""
    waiting = [(ours, theirs, "module")]
    seen, partners = set(), {}
    while waiting:
        one, other, path = waiting.pop()
        if type(one) is not type(other) or (isinstance(one, PLAIN) and one != other):
            if one or other:
                return f"{path}: {one!r} and {other!r}"
        elif isinstance(one, dict):
            if one.keys() != other.keys():
                return f"{path}: only one has {one.keys() ^ other.keys()}"
            waiting += [(one[key], other[key], f"{path}[{key}]") for key in one]
        elif isinstance(one, (list, tuple)):
            if len(one) != len(other):
                return f"{path}: {one} and {other}"
            waiting += [
                (*pair, f"{path}[{index}]") for index, pair in enumerate(zip(one, other, strict=True))
            ]
        elif not isinstance(one, PLAIN) and (one, other) not in seen:
            is_constant = isinstance(one, Instruction) and path.endswith(".expression")
            if has_identity(one) and not is_constant and partners.setdefault(one, other) is not other:
                return f"{path}: another {type(one).__name__}"
            if not (isinstance(one, Type) and one is other):
                seen.add((one, other))
                others = parts_of(other)
                waiting += [
                    (part, others[name], f"{path[-150:]}.{name}") for name, part in parts_of(one).items()
                ]
    return ""
