"""Records of a vendor's compiler: its platforms and intrinsics, and the rows that lower its builtins."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import combinations, product

from mapdb import limits
from mapdb.errors import TableError
from mapdb.rules.family import Family
from mapdb.rules.syntax import parse_expression, parse_signature
from mapdb.tables.grammar import Entry, kind_named
from mapdb.tables.nodes import Faults, Node, Place, optional_text, optional_texts
from mapdb.tables.rows import Case, Vocabulary, expanded_cases, parameter_names
from mapdb.tables.vendor_trees import Intrinsic, Step, StepCompiler, tree_text

MODES = ("bindful", "bindless")
_SECTIONS = ("platforms", "intrinsics", "values", "builtins")
# Only the file that introduces a vendor has these.
_SETTINGS = ("intrinsic_prefix", "image_intrinsic")
_CASE_KEYS = ("mode", "from", "before", "opencl", "spirv", "why")
_LLVM_NAME = re.compile(r"[A-Za-z_][\w.]*", re.ASCII)


@dataclass(frozen=True, slots=True)
class VendorRule:
    """One builtin. It holds in `mode`, or in both, and from the platform `first` to just `before` another.

    A builtin that is kept has a `why`, and no steps.
    """

    place: Place
    builtin: str
    signature: str
    steps: list[Step]
    tree: str
    mode: str
    first: str
    before: str
    override: bool
    why: str
    opencl: tuple[str, ...]
    spirv: tuple[Entry, ...]


@dataclass(slots=True)
class Vendor:
    """`image_intrinsic` gives the pointer of a bindful image."""

    name: str
    intrinsic_prefix: str
    image_intrinsic: str
    # The generation of each, from 0 for the oldest. A generation's own name is a platform too.
    platforms: dict[str, int] = field(default_factory=dict)
    intrinsics: dict[str, Intrinsic] = field(default_factory=dict)
    values: dict[str, str] = field(default_factory=dict)
    rules: list[VendorRule] = field(default_factory=list)

    def generations_of(self, rule: VendorRule) -> range:
        return range(self.platforms.get(rule.first, 0), self.platforms.get(rule.before, len(self.platforms)))


def read_vendors(
    sections: list[Node], vocabulary: Vocabulary, builtins: set[str], faults: Faults
) -> list[Vendor]:
    """`builtins` are the names of OpenCL's."""
    vendors: dict[str, Vendor] = {}
    rows: list[tuple[Vendor, Node]] = []
    # Rows come last, so that any file may use the intrinsics and values of any other.
    for section in sections:
        with faults.at(section.place):
            for name, node in section.mapping().items():
                vendor = _declare(name, node, vendors, faults)
                fields = node.mapping()
                rows += [(vendor, row) for row in fields["builtins"].items()] if "builtins" in fields else []
    for vendor, row in rows:
        with faults.at(row.place):
            vendor.rules += _read_row(row, vendor, vocabulary, builtins)
    for vendor in vendors.values():
        _check_overlaps(vendor, faults)
    return list(vendors.values())


def _declare(name: str, node: Node, vendors: dict[str, Vendor], faults: Faults) -> Vendor:
    if name not in vendors:
        if not node.mapping().keys() >= set(_SETTINGS):
            raise node.fault(f"unknown vendor '{name}'; the vendors are {', '.join(vendors)}")
        fields = node.fields(_SETTINGS, _SECTIONS)
        prefix, image_intrinsic = (_llvm_name(fields[key].text()) for key in _SETTINGS)
        vendors[name] = Vendor(name, prefix, image_intrinsic)
    else:
        fields = node.fields([], _SECTIONS)
    vendor = vendors[name]
    for generation, members in fields["platforms"].mapping().items() if "platforms" in fields else ():
        number = vendor.platforms.get(generation.lower(), len(set(vendor.platforms.values())))
        for platform in (generation, *members.texts()):
            if vendor.platforms.setdefault(platform.lower(), number) != number:
                faults.add(members.place, f"the platform '{platform}' is in another generation already")
    for item in fields["intrinsics"].items() if "intrinsics" in fields else ():
        with faults.at(item.place):
            _declare_intrinsic(item, vendor)
    for value, tree in fields["values"].mapping().items() if "values" in fields else ():
        with faults.at(tree.place):
            if _llvm_name(value) in vendor.values:
                raise TableError(f"the value '{value}' is defined already")
            parse_expression(tree.text())
            vendor.values[value] = tree.text()
    if vendor.image_intrinsic not in vendor.intrinsics:
        raise node.fault(f"'{vendor.image_intrinsic}' is not among the intrinsics")
    return vendor


def _llvm_name(name: str) -> str:
    if not _LLVM_NAME.fullmatch(name):
        raise TableError(f"'{name}' is not a name of letters, digits, '_' and '.'")
    return name


def _declare_intrinsic(node: Node, vendor: Vendor) -> None:
    syntax = parse_signature(node.text())
    if syntax.result is None:
        raise TableError("the signature has no result type")
    if other := vendor.intrinsics.get(_llvm_name(syntax.name)):
        raise TableError(f"the intrinsic '{syntax.name}' is also declared at {other.place}")
    vendor.intrinsics[syntax.name] = Intrinsic(node.place, " ".join(node.text().split()), syntax)


def _cases(fields: dict[str, Node]) -> list[dict[str, Node]]:
    """A list of lists stands for every way to take one case from each."""
    cases = fields["cases"].items() if "cases" in fields else []
    if not all(isinstance(each.value, list) for each in cases):
        return [each.mapping() for each in cases]
    if math.prod(len(each.items()) for each in cases) > limits.VENDOR_RULES:
        raise fields["cases"].fault(f"there are more cases than the limit of {limits.VENDOR_RULES}")
    return [
        {key: value for part in parts for key, value in part.mapping().items()}
        for parts in product(*(each.items() for each in cases))
    ]


def _read_row(node: Node, vendor: Vendor, vocabulary: Vocabulary, builtins: set[str]) -> list[VendorRule]:
    fields = node.fields(["cl"], ["tree", "for", "cases", "override", *_CASE_KEYS])
    rules: list[VendorRule] = []
    for case in expanded_cases(node, fields, _cases(fields), _CASE_KEYS, vocabulary):
        for name in optional_texts(case.settings, "opencl"):
            if name not in builtins:
                raise case.settings["opencl"].fault(f"no row has an OpenCL builtin '{name}'")
        rules += _rules(node.place, case, vendor, vocabulary)
        if len(vendor.rules) + len(rules) > limits.VENDOR_RULES:
            raise TableError(f"a vendor may have {limits.VENDOR_RULES} rules")
    return rules


def _rules(place: Place, case: Case, vendor: Vendor, vocabulary: Vocabulary) -> list[VendorRule]:
    fields = case.settings
    if ("tree" in fields) == ("why" in fields):
        raise TableError("a row has a 'tree', or else says 'why' its builtin is kept")
    family = Family(case.alternative.signature(fields["cl"].text()), case.capitals)
    names = parameter_names(family.signature)
    first, before = (_platform(fields, key, vendor) for key in ("from", "before"))
    instructions = kind_named(vocabulary.grammar, "Op")
    rules = []
    for overload in family.overloads(vocabulary.facts, 64):
        compiler = StepCompiler(overload, names, vendor.intrinsics, vendor.values)
        steps = compiler.compile(case.alternative.tree(fields["tree"].text())) if "tree" in fields else []
        parameters = ", ".join(map("{} {}".format, overload.parameters, names))
        rule = VendorRule(
            place,
            _llvm_name(overload.name),
            f"{overload.result} {overload.name}({parameters})",
            steps,
            tree_text(steps) if steps else "",
            fields["mode"].choice(MODES) if "mode" in fields else "",
            first,
            before,
            "override" in fields and fields["override"].flag(),
            optional_text(fields, "why"),
            optional_texts(fields, "opencl"),
            tuple(instructions.entry(name) for name in optional_texts(fields, "spirv")),
        )
        if not vendor.generations_of(rule):
            raise TableError("'from' and 'before' leave no platform")
        rules.append(rule)
    return rules


def _platform(fields: dict[str, Node], key: str, vendor: Vendor) -> str:
    return fields[key].choice(list(vendor.platforms)) if key in fields else ""


def _check_overlaps(vendor: Vendor, faults: Faults) -> None:
    """A plain C name has no overloads, so the name alone decides."""
    alike = defaultdict(list)
    for rule in vendor.rules:
        alike[rule.builtin].append(rule)
    for rules in alike.values():
        for one, other in combinations(rules, 2):
            share_mode = one.mode == other.mode or not (one.mode and other.mode)
            share_platform = set(vendor.generations_of(one)) & set(vendor.generations_of(other))
            if share_mode and share_platform and one.override == other.override:
                advice = "" if one.override else "; to replace it, say 'override: true'"
                faults.add(other.place, f"{other.builtin} also has the row at {one.place}{advice}")
                break
