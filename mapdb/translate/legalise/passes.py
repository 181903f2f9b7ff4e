"""Runs the passes that a module needs. One that needs none costs a single scan."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.instructions import Call, Instruction
from mapdb.llvm.module import Block, Function, Global, Module
from mapdb.llvm.types import BFLOAT, Type, scalar_of
from mapdb.llvm.values import Value
from mapdb.translate.legalise.detection import SUSPECT_OPS, is_expanded, needs_expansion
from mapdb.translate.legalise.sizes import AllowedSizes
from mapdb.translate.options import Options

_BLOCKS: Final = 1
_VARIABLES: Final = 2
_EXPANSION: Final = 4


def legalise(module: Module, options: Options) -> None:
    sizes = AllowedSizes(options)
    # An odd type that functions share may reach any of them. Any other concerns only its own function.
    shared_odd = sizes.odd_within(_shared_types(module))
    has_bfloat = False
    plain: list[Function] = []
    odd: dict[Function, list[Type]] = {}
    for function in module.functions:
        types: set[Type] = set()
        passes = _survey(function, types)
        _place(function, options, passes)
        has_bfloat = has_bfloat or any(scalar_of(type) is BFLOAT for type in types)
        own_odd = sizes.odd_within([type for type in types if not shared_odd or sizes.odd(type)])
        if own_odd or shared_odd:
            odd[function] = own_odd
        elif passes & _EXPANSION:
            plain.append(function)
    if plain or odd or shared_odd:
        from mapdb.translate.legalise.expander import Expander

        expander = Expander(module, options)
        expander.expand(plain, odd_types=False)
        if odd or shared_odd:
            from mapdb.translate.legalise.odd_types import remove_odd_types

            remove_odd_types(expander, odd, shared_odd)
    if has_bfloat and "SPV_INTEL_bfloat16_arithmetic" not in options.extensions:
        from mapdb.translate.legalise.bfloats import BFloatWidener

        for function in module.functions:
            BFloatWidener().rewrite(function)
    _remove_unused_intrinsics(module, options)


def _place(function: Function, options: Options, passes: int) -> None:
    if passes & _BLOCKS:
        from mapdb.translate.legalise.blocks import tidy_blocks

        tidy_blocks(function)
    if passes & _VARIABLES:
        from mapdb.translate.legalise.variables import place_variables

        place_variables(function, options)


def _shared_types(module: Module) -> list[Type]:
    types: list[Type] = [*module.structs, *[variable.value_type for variable in module.variables]]
    for function in module.functions:
        if not is_expanded(function.name):
            types.append(function.signature)
            for argument in function.arguments:
                types += [each for each in argument.attributes.values() if isinstance(each, Type)]
    return types


def _survey(function: Function, types: set[Type]) -> int:
    """Says which passes the function needs, and adds the types that it uses to `types`."""
    passes = 0 if _plainly_ordered(function.blocks) else _BLOCKS
    in_entry = True
    for block in function.blocks:
        for instruction in block.instructions:
            types.add(instruction.type)
            for operand in instruction.operands:
                if not isinstance(operand, Instruction):
                    types.add(operand.type)
            subject = instruction.subject
            if subject is not None:
                types.add(subject)
            if instruction.op in SUSPECT_OPS and needs_expansion(instruction):
                passes |= _EXPANSION
            elif instruction.op == "alloca" and (instruction.operands or not in_entry):
                passes |= _VARIABLES | _EXPANSION
        in_entry = False
    return passes


def _plainly_ordered(blocks: list[Block]) -> bool:
    """Whether no edge is repeated, and each block comes after a predecessor and so after its dominators."""
    reached: set[Value] = set(blocks[:1])
    for block in blocks:
        if block not in reached:
            return False
        targets = _targets(block.instructions[-1])
        if len(targets) > 1 and len(set(targets)) < len(targets):
            return False
        reached.update(targets)
    return True


def _targets(terminator: Instruction) -> list[Value]:
    operands = terminator.operands
    if terminator.op == "switch":
        return operands[1::2]
    return operands[-2:] if terminator.op == "br" else []


def _remove_unused_intrinsics(module: Module, options: Options) -> None:
    unused: set[Global] = {function for function in module.functions if function.name.startswith("llvm.")}
    if options.unknown_intrinsics or not all(is_expanded(function.name) for function in unused):
        for function in module.functions:
            for block in function.blocks:
                for instruction in block.instructions:
                    if isinstance(instruction, Call) and isinstance(instruction.callee, Function):
                        unused.discard(instruction.callee)
    if unused:
        module.remove(unused)
