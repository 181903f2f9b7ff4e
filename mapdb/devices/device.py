"""What a device has. Each answer is True, False, or None where its profile cannot tell."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mapdb.devices.environment import FEATURES, DeviceRule, Traits, granting_rule, rules_for
from mapdb.generated.profiles import MINIMUM_SPIRV
from mapdb.spirv import grammar
from mapdb.spirv.module import version_text, version_word
from mapdb.spirv.needs import Need

# The words of each answer, by the name of its query.
Answers = dict[str, tuple[str, ...]]

NO_DEVICE_HAS = "what no version of OpenCL allows"
_FALSE_WORDS = ("0", "No", "False", "CL_FALSE", "n/a")
_SPIRV_LISTS = {
    "capability": "CL_DEVICE_SPIRV_CAPABILITIES_KHR",
    "spirv_extension": "CL_DEVICE_SPIRV_EXTENSIONS_KHR",
    "instruction_set": "CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR",
}


@dataclass(frozen=True, slots=True, order=True)
class Gap:
    """The device `lacks` something for `reason`, or may lack it if that is not certain."""

    lacks: str
    reason: str
    is_certain: bool


def any_of(answers: Iterable[bool | None]) -> bool | None:
    found = set(answers)
    return True if True in found else None if None in found else False


class Device:
    """A minimum has only what its version of OpenCL promises, so nothing is unknown of it."""

    def __init__(self, answers: Answers, is_minimum: bool = False) -> None:
        self.answers = answers
        self.is_minimum = is_minimum
        self.name = " ".join(answers["CL_DEVICE_NAME"])
        stated = _versions(answers["CL_DEVICE_VERSION"], "")[0]
        # The rules begin at the first version, and a later one than the last keeps its promises.
        self.opencl = max([each for each in MINIMUM_SPIRV if each <= stated], default=min(MINIMUM_SPIRV))
        languages = answers.get("CL_DEVICE_IL_VERSION") or answers.get("CL_DEVICE_IL_VERSION_KHR", ())
        versions = [version_word(*map(int, each.split("."))) for each in _versions(languages, "SPIR-V_")]
        # The highest version of SPIR-V that it takes, or 0 if it takes none.
        self.spirv = max(versions, default=0)
        self.listed = {
            *answers.get("CL_DEVICE_EXTENSIONS", ()),
            *answers.get("CL_DEVICE_OPENCL_C_FEATURES", ()),
        }

    def numbers(self, query: str) -> list[int]:
        return [int(word) for word in self.answers.get(query, ()) if re.fullmatch(r"[0-9]{1,20}", word)]

    def has(self, name: str) -> bool | None:
        """Whether it has an OpenCL extension or optional feature."""
        feature = FEATURES.get(name)
        if name in self.listed or (feature and self.opencl in feature.core):
            return True
        if feature is None:
            return self._unlisted(name)
        if self.opencl < feature.since or (feature.part_of and self.has(feature.part_of) is False):
            return False
        if feature.query in self.answers:
            words = self.answers[feature.query]
            return feature.bit in words if feature.bit else bool(words) and words[0] not in _FALSE_WORDS
        if feature.spirv_only:
            has_hidden_lists = self.has("cl_khr_spirv_queries") and not self._lists("spirv_extension")
            return None if has_hidden_lists else self._unlisted(name)
        # Some drivers state an extension's parts only through its own query.
        siblings = [each.name for each in FEATURES.values() if each.part_of == feature.part_of]
        if feature.part_of and self.listed.isdisjoint(siblings) and not self.is_minimum:
            return None
        return self._unlisted(name)

    def _unlisted(self, name: str) -> bool | None:
        query = "CL_DEVICE_EXTENSIONS" if name.startswith("cl") else "CL_DEVICE_OPENCL_C_FEATURES"
        return False if query in self.answers else None

    def _lists(self, trait: str) -> bool:
        return _SPIRV_LISTS[trait] in self.answers

    def meets(self, rule: DeviceRule) -> bool | None:
        return self.opencl in rule.core or any_of(map(self.has, rule.needs))

    def allows(self, traits: Traits) -> bool:
        return not any(self.gaps_in_use(traits))

    def gaps_in_use(self, traits: Traits) -> Iterator[Gap]:
        for rule, surely_applies in rules_for(traits):
            answer = self.meets(rule)
            if not answer:
                reason = rule.what if surely_applies else f"{rule.what}, if a run-time value asks for it"
                yield Gap(self._lacking(rule), reason, surely_applies and answer is False)

    def _lacking(self, rule: DeviceRule) -> str:
        """A part is named by its whole if that is missing too, and only if nothing nearer would do."""
        wholes = {
            name: whole
            for name in rule.needs
            if (whole := FEATURES[name].part_of) and self.has(whole) is False
        }
        nearer = [name for name in rule.needs if name not in wholes]
        if rule.needs:
            return " or ".join(nearer or wholes.values())
        return f"OpenCL {rule.core[0]}" if rule.core else NO_DEVICE_HAS

    def gap_in_declaring(self, trait: str, name: str, aliases: Iterable[str] = ()) -> Gap | None:
        """`trait` is "capability", "spirv_extension" or "instruction_set"."""
        listed = self.answers.get(_SPIRV_LISTS[trait], ())
        if any(each in listed for each in (name, *aliases)):
            return None
        reason = f"{trait.removeprefix('spirv_').replace('_', ' ')} {name}"
        rule = granting_rule(trait, name)
        if rule is None:
            return Gap(
                name, f"{reason}, which no OpenCL extension offers", self.is_minimum or self._lists(trait)
            )
        answer = self.meets(rule)
        return None if answer else Gap(self._lacking(rule), reason, answer is False)

    def gap_in_version(self, what: str, version: int, extensions: tuple[str, ...]) -> Gap | None:
        """For what is in SPIR-V from `version` on, and in each of `extensions`."""
        if version <= max(self.spirv, version_word(1, 0)):
            return None
        if extensions:
            return _least([self.gap_in_declaring("spirv_extension", name) for name in extensions])
        # What only an extension's capability enables has no version of its own.
        return None if version == grammar.NOT_IN_CORE else Gap(f"SPIR-V {version_text(version)}", what, True)

    def gap_in_capability(self, capability: grammar.Entry) -> Gap | None:
        reason = f"capability {capability.name}"
        in_version = self.gap_in_version(reason, capability.version, capability.extensions)
        numbers = grammar.kind("Capability").numbers
        aliases = [str(capability.number), *(name for name in numbers if numbers[name] == capability.number)]
        own = self.gap_in_declaring("capability", capability.name, aliases)
        if own and capability.extensions and granting_rule("capability", capability.name) is None:
            # With nothing else to go by, a capability comes with its extension.
            by_extension = self.gap_in_version(reason, grammar.NOT_IN_CORE, capability.extensions)
            if by_extension or not self._lists("capability"):
                return by_extension and Gap(by_extension.lacks, reason, by_extension.is_certain)
        return own or in_version

    def gaps_in_need(self, need: Need) -> list[Gap]:
        entries = [grammar.kind("Capability").entry(number) for number in need.capabilities]
        # Of the capabilities that would do, name one that an OpenCL device can have.
        choices = sorted(filter(None, entries), key=_is_foreign)
        in_capability = _least([self.gap_in_capability(each) for each in choices]) if choices else None
        in_version = self.gap_in_version(need.what, need.version, need.extensions)
        # What offers a capability offers its extension too.
        return list(filter(None, [in_capability, None if in_capability and need.extensions else in_version]))


def _is_foreign(capability: grammar.Entry) -> bool:
    rule = granting_rule("capability", capability.name)
    return rule is None or not (rule.needs or rule.core)


def _least(gaps: list[Gap | None]) -> Gap | None:
    """For a choice of ways: nothing if one is open, and else the first."""
    return gaps[0] if all(gaps) else None


def _versions(words: tuple[str, ...], prefix: str) -> list[str]:
    return [found[1] for word in words if (found := re.match(rf"{prefix}([0-9]\.[0-9])", word))]
