"""Checks that attributes stand where they can, on types that they fit, and agree with each other."""

from __future__ import annotations

from typing import Final

from mapdb.llvm.dialect import Dialect
from mapdb.llvm.module import Module
from mapdb.llvm.types import VOID, IntegerType, PointerType, Type, scalar_of
from mapdb.llvm.values import Attributes
from mapdb.llvm.verifying.constant_checker import ConstantChecker
from mapdb.llvm.verifying.operation_checker import is_floating
from mapdb.llvm.verifying.type_checker import check_alignment, described, invalid


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# LLVM judges any attribute that is in none of these.
_OF_FUNCTIONS: Final = words(
    "alwaysinline builtin cold convergent disable_sanitizer_instrumentation hot inlinehint memory minsize "
    "mustprogress nobuiltin nocallback nocreateundeforpoison nodivergencesource noduplicate nofree "
    "noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosync nounwind "
    "null_pointer_is_valid optnone optsize returns_twice sanitize_address sanitize_memory sanitize_thread "
    "speculatable ssp sspreq sspstrong strictfp uwtable willreturn"
)
_OF_RESULTS: Final = words(
    "align dereferenceable dereferenceable_or_null inreg noalias noext nofpclass nonnull noundef range "
    "signext zeroext"
)
_OF_PARAMETERS: Final = _OF_RESULTS | words(
    "allocalign allocptr byref byval captures dead_on_return dead_on_unwind immarg initializes nocapture "
    "nofree readnone readonly returned sret writable writeonly"
)
_ON_INTEGERS: Final = words("allocalign noext signext zeroext")
_ON_POINTERS: Final = words(
    "allocptr byref byval captures dead_on_return dead_on_unwind dereferenceable dereferenceable_or_null "
    "initializes noalias nocapture nonnull readnone readonly sret writable writeonly"
)
_WITH_TYPE: Final = words("byref byval sret")
_WITH_TEXT: Final = words(
    "align captures dereferenceable dereferenceable_or_null initializes memory nofpclass range"
)
# No two of a group go together.
_RIVALS: Final = (
    words("byref byval inreg sret"),
    words("noext signext zeroext"),
    words("readnone readonly writeonly"),
    words("readnone readonly writable"),
    words("returned sret"),
    words("alwaysinline noinline"),
    words("minsize optnone"),
    words("optnone optsize"),
)
_WITH_RIVALS: Final = frozenset([name for group in _RIVALS for name in group])
# LLVM holds the values of these to a few words or to numbers.
_USUAL_VALUES: Final = {
    '"frame-pointer"': ("all", "non-leaf", "none"),
    **dict.fromkeys(
        (
            *('"less-precise-fpmad"', '"no-infs-fp-math"', '"no-nans-fp-math"', '"no-signed-zeros-fp-math"'),
            *('"unsafe-fp-math"', '"approx-func-fp-math"', '"no-jump-tables"', '"use-sample-profile"'),
        ),
        ("true", "false"),
    ),
    **dict.fromkeys(
        ('"denormal-fp-math"', '"denormal-fp-math-f32"'),
        ("ieee,ieee", "preserve-sign,preserve-sign", "positive-zero,positive-zero", "dynamic,dynamic"),
    ),
}
_CHECKED_BY_LLVM: Final = (
    *('"patchable-function-', '"warn-stack-size"', '"sign-return-address', '"branch-', '"aarch64_'),
    *(
        '"vector-function-abi-variant"',
        '"alloc-variant-zeroed"',
        '"modular-format"',
        '"guarded-control-stack"',
    ),
)


class AttributeChecker(ConstantChecker):
    def __init__(self, module: Module, dialect: Dialect, spv_ir: bool) -> None:
        super().__init__(module, dialect, spv_ir)
        # Calls share their attributes, and mostly with the same types. The module keeps each id in use.
        self._checked_types: dict[int, Type] = {}
        self._checked_groups: set[int] = set()

    def check_function_attributes(self, attributes: Attributes) -> None:
        if id(attributes) in self._checked_groups:
            return
        self._checked_groups.add(id(attributes))
        for name, value in attributes.items():
            if name.startswith('"'):
                usual = _USUAL_VALUES.get(name)
                if name.startswith(_CHECKED_BY_LLVM) if usual is None else value not in usual:
                    self.complete = False
            elif name in _OF_FUNCTIONS:
                _check_form(name, value)
            elif name in _OF_PARAMETERS and name != "align":
                raise invalid(f"the attribute {name} is not one of a function")
            else:
                self.complete = False
        _check_rivals(attributes)
        if "optnone" in attributes and "noinline" not in attributes:
            raise invalid("the attribute optnone needs noinline")

    def check_result_attributes(self, attributes: Attributes, type: Type) -> None:
        self._check_value_attributes(attributes, type, _OF_RESULTS)

    def check_parameter_attributes(
        self, attributes: Attributes, type: Type, index: int, result: Type
    ) -> None:
        if "returned" in attributes and not self.same(type, result):
            self.complete = False
        if "sret" in attributes and (index > 1 or result is not VOID):
            raise invalid("sret belongs on the first or second parameter of a function that returns void")
        if self._checked_types.get(id(attributes)) is not type:
            self._check_value_attributes(attributes, type, _OF_PARAMETERS)
            self._checked_types[id(attributes)] = type

    def _check_value_attributes(self, attributes: Attributes, type: Type, allowed: frozenset[str]) -> None:
        written = self.written(type)
        for name, value in attributes.items():
            if name in allowed:
                _check_form(name, value)
                if not _fits(name, written):
                    raise invalid(f"the attribute {name} does not fit the type {described(type)}")
                if isinstance(value, Type):
                    self.expect_sized(value, f"the attribute {name}")
                    self.expect_pointer(type, value, f"a parameter with {name}")
                elif value:
                    self._check_text(name, value, written)
            elif name in _OF_FUNCTIONS or name in _OF_PARAMETERS:
                raise invalid(f"the attribute {name} stands where it does not apply")
            elif not name.startswith('"'):
                self.complete = False
        if len(attributes) > 1:
            _check_rivals(attributes)

    def _check_text(self, name: str, text: str, type: Type) -> None:
        if name == "align" or name.startswith("dereferenceable"):
            if not text.isdecimal() or text == "0":
                raise invalid(f"the attribute {name} cannot be {text}")
            if name == "align":
                check_alignment(int(text))
        elif name == "range":
            keyword, _, bounds = text.partition(" ")
            lower, _, upper = bounds.partition(", ")
            if keyword != scalar_of(type).keyword or lower == upper:
                raise invalid(f"range({text}) does not fit the type {described(type)}")
        elif name == "initializes":
            ends = [int(end.strip("()")) for end in text.split(", ")]
            if ends != sorted(set(ends)):
                raise invalid(f"the ranges of initializes({text}) are not in order")


def _check_form(name: str, value: str | Type) -> None:
    if isinstance(value, Type) != (name in _WITH_TYPE) or (
        isinstance(value, str) and name != "uwtable" and bool(value) != (name in _WITH_TEXT)
    ):
        raise invalid(f"the attribute {name} has the wrong kind of value")


def _check_rivals(attributes: Attributes) -> None:
    candidates = [name for name in attributes if name in _WITH_RIVALS]
    for group in _RIVALS if len(candidates) > 1 else ():
        present = [name for name in candidates if name in group]
        if len(present) > 1:
            raise invalid(f"the attributes {present[0]} and {present[1]} exclude each other")


def _fits(name: str, type: Type) -> bool:
    if name in _ON_INTEGERS:
        return isinstance(type, IntegerType)
    if name in _ON_POINTERS:
        return isinstance(type, PointerType)
    if name == "align":
        return isinstance(scalar_of(type), PointerType)
    if name == "range":
        return isinstance(scalar_of(type), IntegerType)
    return is_floating(type) if name == "nofpclass" else type is not VOID
