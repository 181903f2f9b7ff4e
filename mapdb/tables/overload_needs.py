"""Works out what a call of each overload needs of SPIR-V, and of an OpenCL device.

The translator decides the same of a real module. A test holds the two equal.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from mapdb.mangling.ctype import CType
from mapdb.rules.family import Overload
from mapdb.rules.terms import Term
from mapdb.tables.environment import DeviceRule
from mapdb.tables.grammar import Entry
from mapdb.tables.loading import Tables
from mapdb.tables.requirements import Condition, Requirement
from mapdb.tables.sketches import Sketcher, Use

# These are left out of what an overload needs.
IN_EVERY_MODULE = ("Addresses", "Kernel", "Linkage")
FIRST_VERSION = "1.0"


class Demand(NamedTuple):
    """Any one of `capabilities`, and `version` or any one of `extensions`. No version means not in core."""

    capabilities: tuple[Entry, ...]
    version: str = FIRST_VERSION
    extensions: tuple[str, ...] = ()


Found = frozenset[Demand | DeviceRule]


@dataclass(frozen=True, slots=True)
class Needs:
    """With the lowest version that needs the fewest extensions. `stand_ins` would allow an earlier one."""

    version: str
    capabilities: tuple[str, ...]
    extensions: tuple[str, ...]
    stand_ins: tuple[str, ...]
    device_rules: tuple[DeviceRule, ...]


class NeedFinder:
    def __init__(self, tables: Tables) -> None:
        self.sketcher = Sketcher(tables)
        self.capabilities = tables.grammar["Capability"]
        self.rules = [rule for rule in tables.environment.rules if rule.needs]
        self.kernel_extensions = {extension.name for extension in tables.additions.extensions}
        self.preferred = self.sketcher.pairs["preferred_capabilities"]
        self.requirements: defaultdict[Entry, list[Requirement]] = defaultdict(list)
        for requirement in tables.additions.requirements:
            for entry in requirement.entries:
                self.requirements[entry].append(requirement)
        conditions = [
            each for requirement in tables.additions.requirements for each in requirement.conditions
        ]
        self.telling_lanes = {
            answer for each in conditions if each.property == "lanes" for answer in each.answers
        }
        # Overloads are many, and most differ only in what has been worked out before.
        self.by_type: dict[CType, Found] = {}
        self.by_tree: dict[Hashable, Found] = {}
        self.by_traits: dict[tuple[tuple[str, str], ...], list[DeviceRule]] = {}
        self.by_demands: dict[Found, Needs] = {}

    def needs_of(self, tree: Term, overload: Overload) -> Needs:
        types = self.sketcher.types_in(tree, overload)
        likeness = (id(tree), *map(self._likeness, types))
        if likeness not in self.by_tree:
            self.by_tree[likeness] = self._in_uses(self.sketcher.uses_in_tree(tree, overload))
        found = self.by_tree[likeness].union(*map(self._in_type, types))
        if found not in self.by_demands:
            self.by_demands[found] = self._settled(found)
        return self.by_demands[found]

    def _likeness(self, type: CType) -> Hashable:
        """All of a type that an instruction's needs can depend on: not its sign, nor most lengths."""
        if type.kind == "pointer":
            return type.space
        lanes = type.length if type.length in self.telling_lanes else None
        return type.kind, type.element.name.removeprefix("u"), lanes

    def _in_type(self, type: CType) -> Found:
        if type not in self.by_type:
            self.by_type[type] = self._in_uses(self.sketcher.uses_in_type(type)) | self._in_value(type)
        return self.by_type[type]

    def _in_value(self, type: CType) -> Found:
        """A pointer to halves needs less than a half itself."""
        is_half = type.kind != "pointer" and type.element.name == "half"
        return frozenset([Demand((self.capabilities.entry("Float16"),))] if is_half else [])

    def _in_uses(self, uses: Iterable[Use]) -> Found:
        found: set[Demand | DeviceRule] = set()
        for use in uses:
            found.add(self._own_demand(use))
            for each in self.requirements[use.entry]:
                if not each.refusal and not each.where_allowed and _applies(each, use):
                    version = each.version or ("" if each.extensions else FIRST_VERSION)
                    found.add(Demand(each.capabilities, version, each.extensions))
            found.update(self._rules_for(tuple(use.traits)))
        return frozenset(found)

    def _own_demand(self, use: Use) -> Demand:
        entry = use.entry
        choices = tuple(map(self.capabilities.entry, entry.capabilities))
        if "GroupNonUniformClustered" in entry.capabilities:
            # That capability enables clustered reductions, and only those, whatever the grammar lets it.
            operation = use.operands[1].get("value") if len(use.operands) > 1 else None
            is_clustered = isinstance(operation, Entry) and operation.name == "ClusteredReduce"
            choices = () if is_clustered else choices[:1]
        return Demand(choices, entry.version, entry.extensions)

    def _rules_for(self, traits: tuple[tuple[str, str], ...]) -> list[DeviceRule]:
        if traits not in self.by_traits:
            self.by_traits[traits] = [
                rule
                for rule in self.rules
                if list(rule.when) != ["capability"]
                and all(
                    any((trait, value) in traits for value in values) for trait, values in rule.when.items()
                )
            ]
        return self.by_traits[traits]

    def _with_implied(self, capability: Entry) -> Iterator[Entry]:
        yield capability
        for name in capability.capabilities:
            yield from self._with_implied(self.capabilities.entry(name))

    def _cost(self, capability: Entry) -> tuple[bool, bool]:
        is_for_shaders = any(each.name == "Shader" for each in self._with_implied(capability))
        return is_for_shaders, capability.name not in self.preferred

    def _settled(self, found: Found) -> Needs:
        demands = [each for each in found if isinstance(each, Demand)]
        declared: set[str] = set()
        enabled = {
            each for name in IN_EVERY_MODULE for each in self._with_implied(self.capabilities.entry(name))
        }
        # Those that leave no choice come first.
        for demand in sorted(
            demands, key=lambda each: (len(each.capabilities), [c.number for c in each.capabilities])
        ):
            if len(demand.capabilities) == 1 or (
                demand.capabilities and enabled.isdisjoint(demand.capabilities)
            ):
                chosen = min(demand.capabilities, key=self._cost)
                # What an extension's capability implies is declared too, for drivers that do not know it.
                declared.update(
                    each.name for each in ([chosen] if chosen.version else self._with_implied(chosen))
                )
                enabled.update(self._with_implied(chosen))
        demands += [Demand((), each.version, each.extensions) for each in enabled]
        version = max(each.version for each in demands)
        extensions = {self._for_kernels(each) for each in demands if each.extensions and not each.version}
        last = [each for each in demands if each.version == version != FIRST_VERSION]
        stand_ins = {self._for_kernels(each) for each in last} & self.kernel_extensions
        granting = [
            rule
            for rule in self.rules
            if list(rule.when) == ["capability"] and rule.when["capability"][0] in declared
        ]
        granting += self._rules_for(tuple(("spirv_extension", name) for name in sorted(extensions)))
        return Needs(
            version,
            tuple(sorted(declared.difference(IN_EVERY_MODULE))),
            tuple(sorted(extensions)),
            tuple(sorted(stand_ins)) if all(each.extensions for each in last) else (),
            _narrowest([rule for rule in self.rules if rule in found or rule in granting]),
        )

    def _for_kernels(self, demand: Demand) -> str:
        names = [name for name in demand.extensions if name in self.kernel_extensions]
        return (*names, *demand.extensions, "")[0]


def _applies(requirement: Requirement, use: Use) -> bool:
    exceptions = [_holds(each, use) for each in requirement.conditions if each.is_exception]
    plain = all(_holds(each, use) for each in requirement.conditions if not each.is_exception)
    return plain and not (exceptions and all(exceptions))


def _holds(condition: Condition, use: Use) -> bool:
    if condition.position is None:
        return use.result.get(condition.property) in condition.answers
    operands = use.operands[condition.position :]
    return bool(operands) and operands[0].get(condition.property) in condition.answers


def _narrowest(rules: list[DeviceRule]) -> tuple[DeviceRule, ...]:
    """Leaves out a rule that any device meets which meets another."""
    distinct = {frozenset(rule.needs): rule for rule in rules}
    return tuple(rule for needs, rule in distinct.items() if not any(other < needs for other in distinct))
