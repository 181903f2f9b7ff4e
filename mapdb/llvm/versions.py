"""When LLVM's text form gained or lost what."""

from typing import Final

ATTRIBUTE_SINCE: Final = {
    **dict.fromkeys(["allocalign", "allockind", "allocptr", "fn_ret_thunk_extern", "nosanitize_bounds"], 15),
    **dict.fromkeys(["memory", "skipprofile"], 16),
    "nofpclass": 17,
    **dict.fromkeys(["dead_on_unwind", "optdebug", "writable"], 18),
    **dict.fromkeys(["initializes", "range"], 19),
    **dict.fromkeys(["nodivergencesource", "noext"], 20),
    **dict.fromkeys(["captures", "dead_on_return"], 21),
    "nocreateundeforpoison": 22,
}
# The first version in which the instruction takes flags, "inbounds" aside.
FLAGS_SINCE: Final = {
    **dict.fromkeys(["or", "zext"], 18),
    **dict.fromkeys(["getelementptr", "trunc", "uitofp"], 19),
    **dict.fromkeys(["fpext", "fptrunc", "icmp"], 20),
}
ATOMIC_OPERATION_SINCE: Final = {
    **dict.fromkeys(["fmax", "fmin"], 15),
    **dict.fromkeys(["udec_wrap", "uinc_wrap"], 16),
    **dict.fromkeys(["usub_cond", "usub_sat"], 20),
    **dict.fromkeys(["fmaximum", "fminimum"], 21),
}
# The first version in which the operation is no longer a constant expression.
EXPRESSION_UNTIL: Final = {
    "freeze": 0,
    **dict.fromkeys(["extractvalue", "insertvalue", "udiv", "sdiv", "urem", "srem"], 15),
    **dict.fromkeys(["fadd", "fsub", "fmul", "fdiv", "frem"], 15),
    "fneg": 16,
    "select": 17,
    **dict.fromkeys(["and", "or", "lshr", "ashr", "zext", "sext", "fptrunc", "fpext"], 18),
    **dict.fromkeys(["fptoui", "fptosi", "uitofp", "sitofp"], 18),
    **dict.fromkeys(["icmp", "fcmp", "shl"], 19),
    "mul": 21,
}
