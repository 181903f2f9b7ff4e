"""The features and rules of data/opencl/, as records."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from mapdb.generated import opencl_environment as rows

# What is known of an instruction, such as {"class": {"Atomic"}, "order": {"Relaxed"}}.
Traits = Mapping[str, frozenset[str]]
# The value of a scope or an order that is not a constant.
AT_RUN_TIME = frozenset(["known only at run time"])


@dataclass(frozen=True, slots=True)
class Feature:
    """An OpenCL extension or optional feature. data/opencl/features.yaml explains the fields."""

    name: str
    core: tuple[str, ...]
    since: str
    query: str
    bit: str
    part_of: str
    spirv_only: bool


@dataclass(frozen=True, slots=True)
class DeviceRule:
    """An instruction with the traits in `when` needs one of the features `needs`, or a version in `core`."""

    what: str
    when: tuple[tuple[str, tuple[str, ...]], ...]
    needs: tuple[str, ...]
    core: tuple[str, ...]


FEATURES = {row[0]: Feature(*row) for row in rows.FEATURES}
RULES = [DeviceRule(*row) for row in rows.RULES]
# The traits that a module declares, and that the features grant one by one.
DECLARED = ("capability", "spirv_extension", "instruction_set")


@cache
def granting_rule(trait: str, name: str) -> DeviceRule | None:
    """What lets a module declare this capability, extension or set. None if no specification says."""
    alone = (rule for rule in RULES if len(rule.when) == 1)
    return next((rule for rule in alone if rule.when[0][0] == trait and name in rule.when[0][1]), None)


def rules_for(traits: Traits) -> Iterator[tuple[DeviceRule, bool]]:
    """Each rule on an instruction's use, and whether it surely applies or depends on a run-time value."""
    for rule in RULES:
        if len(rule.when) > 1 or rule.when[0][0] not in DECLARED:
            found = [(traits.get(trait, frozenset()), values) for trait, values in rule.when]
            if all(own == AT_RUN_TIME or not own.isdisjoint(values) for own, values in found):
                yield rule, all(own != AT_RUN_TIME for own, _ in found)
