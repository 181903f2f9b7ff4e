"""The words of LLVM's text form, by the part that they play."""

from typing import Final


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


BINARY: Final = _words("add sub mul udiv sdiv urem srem shl lshr ashr and or xor fadd fsub fmul fdiv frem")
CASTS: Final = _words(
    "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp ptrtoint ptrtoaddr inttoptr bitcast "
    "addrspacecast"
)
# Their operands are a plain list of typed values.
LISTED: Final = _words("fneg freeze select extractelement insertelement shufflevector")
MEMBER_ACCESS: Final = _words("extractvalue insertvalue")
EXPRESSIONS: Final = BINARY | CASTS | LISTED | MEMBER_ACCESS | _words("getelementptr icmp fcmp")
TAIL_MARKS: Final = _words("tail musttail notail")
TERMINATORS: Final = _words("ret br switch unreachable")
FOREIGN_INSTRUCTIONS: Final = _words(
    "invoke callbr indirectbr resume landingpad catchswitch catchret catchpad cleanupret cleanuppad va_arg"
)
FOREIGN_CONSTANTS: Final = _words("blockaddress dso_local_equivalent no_cfi ptrauth")
FOREIGN_TYPES: Final = _words("fp128 x86_fp80 ppc_fp128 x86_mmx x86_amx")

FAST_MATH: Final = _words("fast nnan ninf nsz arcp contract afn reassoc")
FLAGS: Final = FAST_MATH | _words(
    "nuw nsw exact disjoint nneg samesign inbounds nusw volatile weak inalloca swifterror"
)
ORDERINGS: Final = _words("unordered monotonic acquire release acq_rel seq_cst")

LINKAGES: Final = _words(
    "private internal available_externally linkonce weak common appending extern_weak linkonce_odr weak_odr "
    "external"
)
# Those that stand before a global's type, and those that may stand after a function's parameters.
GLOBAL_PREFIXES: Final = _words(
    "dso_local dso_preemptable default hidden protected dllimport dllexport thread_local"
)
UNNAMED_ADDRESS: Final = _words("unnamed_addr local_unnamed_addr")
TYPE_ATTRIBUTES: Final = _words("byval byref sret elementtype inalloca preallocated")

# Any other lower-case word, where an attribute may stand, is one.
NOT_ATTRIBUTES: Final = (
    EXPRESSIONS
    | TAIL_MARKS
    | TERMINATORS
    | FOREIGN_INSTRUCTIONS
    | FOREIGN_CONSTANTS
    | FOREIGN_TYPES
    | _words("alloca load store fence cmpxchg atomicrmw phi call")
    | _words("void half bfloat float double label metadata token ptr target addrspace")
    | _words("true false null none undef poison zeroinitializer splat asm")
    | _words("define declare attributes source_filename module uselistorder uselistorder_bb")
    | _words("section partition comdat gc prefix prologue personality")
)
