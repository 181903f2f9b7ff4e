"""Says whether each kernel of a SPIR-V module can run on a device."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from mapdb.devices.contents import Contents
from mapdb.devices.device import Device, Gap
from mapdb.devices.gaps import GapFinder
from mapdb.generated import op
from mapdb.generated.enums import StorageClass
from mapdb.spirv.module import Instruction, Module

# Stands among the kernels for what none of them uses. A driver still refuses the module for it.
REST_OF_MODULE = "(the rest of the module)"


@dataclass(frozen=True, slots=True)
class Lack:
    """The device `lacks` an OpenCL extension, feature or version, for the SPIR-V that `reason` names.

    `verdict` is "no", or "unknown" where the profile cannot tell. `needed_by` is a builtin or an instruction.
    """

    verdict: str
    lacks: str
    reason: str
    needed_by: str | None = None
    function: str | None = None
    source_file: str | None = None
    line: int | None = None

    def place(self) -> str:
        line = f"{self.source_file}:{self.line}" if self.line else ""
        return " at ".join(filter(None, (self.function, line)))


@dataclass(frozen=True, slots=True)
class Verdict:
    """`runs` is "yes", "no" or "unknown"."""

    kernel: str
    runs: str
    lacks: tuple[Lack, ...]


# From the name of an imported function to what the device lacks for it.
ImportJudge = Callable[[str], Gap | None]


def judge_module(module: Module, device: Device, judge_import: ImportJudge | None = None) -> list[Verdict]:
    """A library has no kernels, so each function that no other calls is judged as one."""
    contents = Contents(module)
    judge = _Judge(contents, device, judge_import)
    called = {callee for callees in judge.callees.values() for callee in callees}
    roots = list(contents.kernels) or [id for id in contents.functions if id not in called | contents.imports]
    header = [_lack(gap) for gap in judge.finder.of_header()]
    verdicts = [verdict_of(contents.name_of(root), [*header, *judge.of_kernel(root)]) for root in roots]
    reported = {way for verdict in verdicts for lack in verdict.lacks for way in _ways(lack)}
    rest = [] if roots else header
    for lacks in (judge.of_unreached(roots), map(_lack, judge.of_module())):
        rest += [lack for lack in lacks if reported.isdisjoint(_ways(lack))]
        reported |= {way for lack in rest for way in _ways(lack)}
    return [*verdicts, verdict_of(REST_OF_MODULE, rest)] if rest else verdicts


def _ways(lack: Lack) -> list[str]:
    return lack.lacks.split(" or ")


def verdict_of(kernel: str, lacks: Iterable[Lack]) -> Verdict:
    distinct = tuple(sorted(dict.fromkeys(lacks), key=lambda lack: (lack.verdict, lack.lacks, lack.reason)))
    return Verdict(kernel, distinct[0].verdict if distinct else "yes", distinct)


def _lack(gap: Gap, needed_by: str = "", function: str = "", file: str = "", line: int = 0) -> Lack:
    verdict = "no" if gap.is_certain else "unknown"
    return Lack(
        verdict, gap.lacks, gap.reason, needed_by or None, function or None, file or None, line or None
    )


class _Judge:
    def __init__(self, contents: Contents, device: Device, judge_import: ImportJudge | None) -> None:
        self.contents = contents
        self.device = device
        self.judge_import = judge_import
        self.finder = GapFinder(contents, device)
        self.callees: dict[int, list[int]] = {}
        self.calls: dict[int, set[int]] = {}
        self.local_variables: dict[int, set[int]] = {}
        local = {
            each.result
            for each in contents.globals
            if each.opcode == op.Variable and each.operands[0] == StorageClass.Workgroup
        }
        for function, body in contents.functions.items():
            used = dict.fromkeys(id for each in body for id in contents.ids_in(each))
            self.callees[function] = [id for id in used if id in contents.functions]
            self.calls[function] = {each.operands[0] for each in body if each.opcode == op.FunctionCall}
            self.local_variables[function] = local.intersection(used)
        self.lacks = {function: list(self._of_function(function)) for function in contents.functions}

    def _of_function(self, function: int) -> Iterator[Lack]:
        contents = self.contents
        # An import's types are its callers' too.
        for instruction, file, line in () if function in contents.imports else contents.placed(function):
            for gap in sorted(self.finder.of_instruction(instruction) | self._of_import(instruction)):
                yield _lack(
                    gap, contents.instruction_name(instruction), contents.name_of(function), file, line
                )

    def _of_import(self, call: Instruction) -> set[Gap]:
        if self.judge_import and call.opcode == op.FunctionCall and call.operands[0] in self.contents.imports:
            return set(filter(None, [self.judge_import(self.contents.names[call.operands[0]])]))
        return set()

    def _reached(self, roots: list[int]) -> list[int]:
        found = list(dict.fromkeys(roots))
        seen = set(found)
        for function in found:
            found += [callee for callee in self.callees.get(function, ()) if callee not in seen]
            seen.update(self.callees.get(function, ()))
        return [function for function in found if function in self.callees]

    def of_kernel(self, kernel: int) -> Iterator[Lack]:
        reached = self._reached([kernel])
        for function in reached:
            yield from self.lacks[function]
        variables = {id for function in reached for id in self.local_variables[function]}
        yield from (_lack(gap) for gap in self.finder.of_sizes(kernel, variables))
        for function in self._in_a_cycle(reached):
            for gap in self.device.gaps_in_use({"form": frozenset(["recursive"])}):
                yield _lack(gap, "OpFunctionCall", self.contents.name_of(function))

    def _in_a_cycle(self, functions: list[int]) -> list[int]:
        """One function that calls itself, directly or not, if there is any."""
        try:
            TopologicalSorter({function: self.calls[function] for function in functions}).prepare()
        except CycleError as error:
            return list(error.args[1][:1])
        return []

    def of_unreached(self, roots: list[int]) -> Iterator[Lack]:
        reached = set(self._reached(roots))
        return (lack for function in self.lacks if function not in reached for lack in self.lacks[function])

    def of_module(self) -> list[Gap]:
        return [*sorted(self.finder.everywhere), *self.finder.of_declarations()]
