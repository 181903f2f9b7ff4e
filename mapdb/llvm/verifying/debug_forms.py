"""What LLVM lets each node of debug information refer to, and which tags it can have."""

from __future__ import annotations

from typing import Final

from mapdb.generated.dwarf import DW_TAG


def _tags(names: str) -> frozenset[int]:
    return frozenset([DW_TAG[f"DW_TAG_{name}"] for name in names.split()])


TUPLE: Final = ("",)
TYPES: Final = (
    *("DIDerivedType", "DIBasicType", "DICompositeType", "DISubroutineType"),
    *("DIStringType", "DISubrangeType", "DIFixedPointType"),
)
LOCAL_SCOPES: Final = ("DISubprogram", "DILexicalBlock", "DILexicalBlockFile")
_SCOPES: Final = (
    *LOCAL_SCOPES,
    "DICompileUnit",
    "DIFile",
    "DINamespace",
    "DIModule",
    "DICommonBlock",
    *TYPES,
)
_BOUNDS: Final = ("DILocalVariable", "DIGlobalVariable", "DIExpression")
_TEMPLATE_PARAMETERS: Final = ("DITemplateTypeParameter", "DITemplateValueParameter")
_MACROS: Final = ("DIMacro", "DIMacroFile")

# The kinds of node that a field can hold, by its name alone, unless its own kind of node has an entry.
FIELD_KINDS: Final[dict[str, tuple[str, ...]]] = {
    "scope": _SCOPES,
    "file": ("DIFile",),
    "inlinedAt": ("DILocation",),
    "unit": ("DICompileUnit",),
    "var": ("DIGlobalVariable",),
    "expr": ("DIExpression",),
    "elements": TUPLE,
    **dict.fromkeys(("type", "baseType", "containingType", "vtableHolder"), TYPES),
    **dict.fromkeys(("count", "lowerBound", "upperBound", "stride"), _BOUNDS),
}
OWN_FIELD_KINDS: Final[dict[str, dict[str, tuple[str, ...]]]] = {
    "DILocation": {"scope": LOCAL_SCOPES},
    "DILexicalBlock": {"scope": LOCAL_SCOPES},
    "DILexicalBlockFile": {"scope": LOCAL_SCOPES},
    "DILabel": {"scope": LOCAL_SCOPES},
    "DILocalVariable": {"scope": LOCAL_SCOPES, "type": tuple([k for k in TYPES if k != "DISubroutineType"])},
    "DISubprogram": {"type": ("DISubroutineType",), "declaration": ("DISubprogram",)},
    "DIGlobalVariable": {"declaration": ("DIDerivedType",)},
    "DICommonBlock": {"declaration": ("DIGlobalVariable",)},
    "DIImportedEntity": {"entity": (*_SCOPES, "DIGlobalVariable", "DILocalVariable", "DIImportedEntity")},
    "DISubrangeType": dict.fromkeys(("lowerBound", "upperBound", "stride"), (*_BOUNDS, "DIDerivedType")),
}
# The fields that are tuples, and what those can hold. Only a list of types can have gaps.
ITEM_KINDS: Final[dict[str, tuple[str, ...]]] = {
    "types": TYPES,
    "thrownTypes": TYPES,
    "templateParams": _TEMPLATE_PARAMETERS,
    "retainedNodes": ("DILocalVariable", "DILabel", "DIImportedEntity"),
    "retainedTypes": (*TYPES, "DISubprogram"),
    "enums": ("DICompositeType",),
    "globals": ("DIGlobalVariableExpression",),
    "imports": ("DIImportedEntity",),
    "macros": _MACROS,
    "nodes": _MACROS,
}
REQUIRED_FIELDS: Final = {
    **dict.fromkeys(
        ("DILocation", "DILexicalBlock", "DILexicalBlockFile", "DILocalVariable", "DILabel"), "scope"
    ),
    "DICompileUnit": "file",
    "DIGlobalVariableExpression": "var",
    "DIMacro": "name",
}
TAGS: Final = {
    "DIBasicType": _tags("base_type unspecified_type string_type"),
    "DIDerivedType": _tags(
        "typedef pointer_type ptr_to_member_type reference_type rvalue_reference_type const_type "
        "immutable_type volatile_type restrict_type atomic_type LLVM_ptrauth_type member variable "
        "inheritance friend set_type template_alias"
    ),
    "DICompositeType": _tags(
        "array_type structure_type union_type enumeration_type class_type variant_part variant namelist"
    ),
    "DITemplateValueParameter": _tags(
        "template_value_parameter GNU_template_template_param GNU_template_parameter_pack"
    ),
    "DIImportedEntity": _tags("imported_module imported_declaration"),
    "DIStringType": _tags("string_type"),
}
# The fields that go only with some tags.
TAGS_WITH_FIELD: Final = {
    "dwarfAddressSpace": _tags("pointer_type reference_type rvalue_reference_type"),
    **dict.fromkeys(("dataLocation", "associated", "allocated", "rank"), _tags("array_type")),
}
