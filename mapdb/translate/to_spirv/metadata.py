"""Reads LLVM metadata."""

from __future__ import annotations

from mapdb.llvm.values import ConstantInt, MetadataNode, MetadataString, Value


def numbers_in(node: MetadataNode) -> list[int]:
    return [operand.value for operand in node.operands if isinstance(operand, ConstantInt)]


def strings_in(node: MetadataNode | None) -> list[str]:
    if node is None:
        return []
    return [operand.text for operand in node.operands if isinstance(operand, MetadataString)]


def nodes_in(node: Value | None) -> list[MetadataNode]:
    if not isinstance(node, MetadataNode):
        return []
    return [operand for operand in node.operands if isinstance(operand, MetadataNode)]
