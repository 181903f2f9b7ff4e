"""SPV_INTEL_memory_access_aliasing: `!alias.scope` and `!noalias`.

Each names a list of scopes, and each scope a domain. A load or store carries the lists as memory operands,
and a call or an atomic instruction as decorations. They only permit, so leaving one out is always safe.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mapdb.errors import InputError
from mapdb.generated import op
from mapdb.generated.alias_scopes import (
    ALIAS_DECORATIONS,
    ALIAS_DECORATIONS_BACK,
    ALIAS_OPERANDS,
    ALIAS_OPERANDS_BACK,
)
from mapdb.llvm.flow import looping_blocks
from mapdb.llvm.instructions import Call, Instruction, SpirvInstruction
from mapdb.llvm.module import Function, Module
from mapdb.llvm.values import MetadataNode, MetadataString, Value
from mapdb.spirv import grammar
from mapdb.spirv import module as spirv
from mapdb.translate.options import Options

if TYPE_CHECKING:
    from mapdb.translate.to_llvm.context import Context
    from mapdb.translate.to_spirv.sections import Sections

_SCOPE_START: Final = "llvm.experimental.noalias.scope.decl"
# What is written only to fit an access's operands or its result.
_AROUND_AN_ACCESS: Final = ("Composite", "Memory")
_CASTS: Final = (op.Bitcast, op.ConvertPtrToU, op.ConvertUToPtr, op.IEqual, op.PtrCastToGeneric, op.Select)


def forget_repeated_scopes(module: Module, options: Options) -> None:
    """A scope that begins anew in each turn of a loop promises nothing between two turns.

    SPIR-V cannot say where a scope begins, so one that may begin twice is taken out of every `!noalias`.
    """
    if _SCOPE_START not in module.symbols:
        return
    for function in module.functions:
        repeated = _repeated_scopes(function)
        shortened: dict[MetadataNode, MetadataNode] = {}
        for block in function.blocks if repeated else []:
            for instruction in block.instructions:
                if instruction.metadata is not None and "noalias" in instruction.metadata:
                    scopes = instruction.metadata["noalias"]
                    if scopes not in shortened:
                        kept = [scope for scope in scopes.operands if scope not in repeated]
                        shortened[scopes] = MetadataNode(kept)
                    instruction.metadata = {**instruction.metadata, "noalias": shortened[scopes]}


def _repeated_scopes(function: Function) -> set[Value | None]:
    # Any other function may be inlined into a loop.
    runs_once = function.convention == "spir_kernel" and function.blocks
    return {
        scope
        for block in (looping_blocks(function) if runs_once else function.blocks)
        for call in block.instructions
        if isinstance(call, Call) and call.callee.name == _SCOPE_START
        for scopes in call.operands
        if isinstance(scopes, MetadataNode)
        for scope in scopes.operands
    }


def write_scopes(sections: Sections, written: spirv.Instruction, metadata: dict[str, MetadataNode]) -> None:
    """Gives the lists among an LLVM instruction's attachments to the instruction that it became."""
    opcode = written.opcode
    is_access = opcode == op.Load or opcode == op.Store
    has_decorate_id = sections.options.max_version >= spirv.version_word(1, 2)
    if not is_access and not (has_decorate_id and written.result and _may_be_decorated(opcode)):
        return
    for name, bit in ALIAS_OPERANDS.items():
        listed = _list_id(sections, metadata[name]) if name in metadata else 0
        if listed and is_access:
            mask_at = 1 if opcode == op.Load else 2
            if len(written.operands) == mask_at:
                written.operands.append(0)
            written.operands[mask_at] |= bit
            written.operands.append(listed)
        elif listed:
            words = [written.result, ALIAS_DECORATIONS[name], listed]
            sections.decorations.append(spirv.Instruction(op.DecorateId, 0, 0, words))


def _may_be_decorated(opcode: int) -> bool:
    """LLVM spells most instructions as calls, and SYCL's compiler leaves their lists on them."""
    entry = grammar.instructions().entry(opcode)
    return entry is not None and entry.category not in _AROUND_AN_ACCESS and opcode not in _CASTS


def _list_id(sections: Sections, scopes: MetadataNode) -> int:
    """0 for a list that is empty, or is not one of scopes."""
    if scopes not in sections.node_ids:
        members = [
            scope for scope in scopes.operands if isinstance(scope, MetadataNode) and _has_domain(scope)
        ]
        if not members or len(members) < len(scopes.operands):
            return 0
        _declare(
            sections, scopes, op.AliasScopeListDeclINTEL, [_scope_id(sections, each) for each in members]
        )
    return sections.node_ids[scopes]


def _has_domain(scope: MetadataNode) -> bool:
    return len(scope.operands) > 1 and isinstance(scope.operands[1], MetadataNode)


def _scope_id(sections: Sections, scope: MetadataNode) -> int:
    domain = scope.operands[1]
    assert isinstance(domain, MetadataNode)
    domain_id = _declare(sections, domain, op.AliasDomainDeclINTEL, [])
    return _declare(sections, scope, op.AliasScopeDeclINTEL, [domain_id])


def _declare(sections: Sections, node: MetadataNode, opcode: int, operands: list[int]) -> int:
    if node not in sections.node_ids:
        sections.node_ids[node] = sections.new_id()
        sections.alias_scopes.append(spirv.Instruction(opcode, 0, sections.node_ids[node], operands))
    return sections.node_ids[node]


def attach_operand_scopes(context: Context, made: Instruction, mask: int, lists: list[int]) -> None:
    """`lists` are the ids that follow a memory operand's mask and alignment."""
    names = [name for bit, name in ALIAS_OPERANDS_BACK.items() if mask & bit]
    for name, listed in zip(names, lists, strict=False):
        _attach(context, made, name, listed)


def attach_decorated_scopes(context: Context, made: Instruction, decoration: int, listed: int) -> None:
    if isinstance(made, (Call, SpirvInstruction)) or made.op in ("load", "store"):
        _attach(context, made, ALIAS_DECORATIONS_BACK[decoration], listed)


def _attach(context: Context, made: Instruction, name: str, listed: int) -> None:
    made.metadata = {**(made.metadata or {}), name: _node(context, listed, op.AliasScopeListDeclINTEL)}


def _node(context: Context, number: int, opcode: int) -> MetadataNode:
    declared = context.index.definitions.get(number)
    if declared is None or declared.opcode != opcode:
        raise InputError(f"id {number} is not an Op{grammar.instructions().name_of(opcode)}")
    if number not in context.alias_nodes:
        words = declared.operands
        if opcode == op.AliasScopeListDeclINTEL:
            node = context.node(*[_node(context, scope, op.AliasScopeDeclINTEL) for scope in words])
        else:
            # A scope or a domain is told from others by naming itself.
            node = MetadataNode([], distinct=True)
            node.operands.append(node)
            if opcode == op.AliasScopeDeclINTEL:
                node.operands.append(_node(context, words[0], op.AliasDomainDeclINTEL))
            if words and words[-1] in context.index.strings:
                node.operands.append(MetadataString(context.index.strings[words[-1]]))
        context.alias_nodes[number] = node
    return context.alias_nodes[number]
