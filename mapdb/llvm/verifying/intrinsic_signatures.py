"""The signatures of the intrinsics that kernels use. LLVM judges a module that has any other."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.types import (
    I1,
    I32,
    VOID,
    FloatType,
    FunctionType,
    IntegerType,
    PointerType,
    Type,
    VectorType,
    scalar_of,
    scalar_width,
    shaped_like,
    struct_of,
)

# The result, then the parameters. `floats` and `integers` are scalars or vectors, and `same` is the first
# type that is one of those. A name that ends in "!" is of a parameter that must be a constant number.
_NAMES_BY_SIGNATURE: Final = {
    "floats same": "acos arithmetic.fence asin atan canonicalize ceil cos cosh exp exp10 exp2 fabs floor log "
    "log10 log2 nearbyint rint round roundeven sin sinh sqrt tan tanh trunc",
    "floats same same": "atan2 copysign maximum maximumnum maxnum minimum minimumnum minnum pow",
    "floats same same same": "fma fmuladd",
    "floats same integer": "powi",
    "floats same integers": "ldexp",
    "integers floats": "fptosi.sat fptoui.sat",
    "booleans floats i32!": "is.fpclass",
    "integers same": "bitreverse ctpop",
    "byte_pairs same": "bswap",
    "integers same i1!": "abs ctlz cttz",
    "integers same same": "expect sadd.sat smax smin sshl.sat ssub.sat uadd.sat umax umin ushl.sat usub.sat",
    "integers same same same": "fshl fshr",
    "with_overflow integers same": "sadd.with.overflow smul.with.overflow ssub.with.overflow "
    "uadd.with.overflow umul.with.overflow usub.with.overflow",
    "lane integers": "vector.reduce.add vector.reduce.and vector.reduce.mul vector.reduce.or "
    "vector.reduce.smax vector.reduce.smin vector.reduce.umax vector.reduce.umin vector.reduce.xor",
    "lane floats": "vector.reduce.fmax vector.reduce.fmaximum vector.reduce.fmin vector.reduce.fminimum",
    "lane lane floats": "vector.reduce.fadd vector.reduce.fmul",
    "with_exponent floats": "frexp",
    "pair floats": "modf sincos",
    "i1 anything": "is.constant",
    "void": "debugtrap donothing sideeffect trap",
    "void i1": "assume",
    "void pointer pointer integer i1!": "memcpy memmove",
    "void pointer i8 integer i1!": "memset",
    "void pointer": "lifetime.end lifetime.start stackrestore",
    "void i64! pointer": "lifetime.end lifetime.start",
    "pointer": "stacksave",
    "pointer i64! pointer": "invariant.start",
    "void pointer i64! pointer": "invariant.end",
    "void pointer pointer pointer i32 pointer": "var.annotation",
    "pointer pointer pointer pointer i32 pointer": "ptr.annotation",
    "void metadata": "dbg.label experimental.noalias.scope.decl",
    "void metadata metadata metadata": "dbg.declare dbg.value",
    "void metadata metadata metadata metadata metadata metadata": "dbg.assign",
}


def known_signature(name: str, signature: FunctionType) -> list[str] | None:
    """The words for the parameters, if the name is an intrinsic's and the signature is one of its own."""
    parts = [signature.result, *signature.parameters]
    stem = _stem(name)
    for words, names in _NAMES_BY_SIGNATURE.items():
        if stem in names.split() and not signature.variadic and _matches(words.split(), parts):
            return words.split()[1:]
    return None


def _stem(name: str) -> str:
    """The name without "llvm." and the suffixes that spell its types."""
    words = name.split(".")[1:]
    for index in range(1, len(words)):
        if words[index].removeprefix("b")[1:2].isdigit():
            return ".".join(words[:index])
    return ".".join(words)


def _matches(words: list[str], parts: list[Type]) -> bool:
    if len(words) != len(parts):
        return False
    pairs = list(zip(words, parts, strict=True))
    chosen = [part for word, part in pairs if word in ("floats", "integers", "byte_pairs")] or [VOID]
    if len({shaped_like(part, I1) for part in chosen}) > 1:
        return False
    return all([_is_a(word.removesuffix("!"), part, chosen[0]) for word, part in pairs])


def _is_a(word: str, type: Type, chosen: Type) -> bool:
    if word == "floats":
        return isinstance(scalar_of(type), FloatType)
    if word == "integers" or word == "byte_pairs":
        return isinstance(scalar_of(type), IntegerType) and (
            word == "integers" or scalar_width(type) % 16 == 0
        )
    if word == "integer":
        return isinstance(type, IntegerType)
    if word == "pointer":
        return isinstance(type, PointerType)
    if word == "same":
        return type is chosen
    if word == "lane":
        return isinstance(chosen, VectorType) and type is chosen.element
    if word == "booleans":
        return type is shaped_like(chosen, I1)
    if word == "with_overflow":
        return type is struct_of((chosen, shaped_like(chosen, I1)))
    if word == "with_exponent":
        return type is struct_of((chosen, shaped_like(chosen, I32)))
    if word == "pair":
        return type is struct_of((chosen, chosen))
    return word == "anything" or type.keyword == word
