"""What ten times the input costs."""

from collections.abc import Iterator
from pathlib import Path

from grown import FLAGS, GROWTHS, shared_constant, write_module
from processes import Command, measure

SIZE = 4000
SIZES = (1, SIZE, 10 * SIZE)
LIMIT = 12


def _least(command: Command, runs: int) -> tuple[float, float]:
    costs = [measure(command) for _ in range(runs)]
    return min(cost.processor_seconds for cost in costs), min(cost.peak_bytes for cost in costs)


def scaling_table(translator: Path, folder: Path, runs: int) -> Iterator[str]:
    yield f"| From {SIZE:,} to {10 * SIZE:,} | To SPIR-V: time | memory | To LLVM: time | memory | Limit |"
    yield "|---|--:|--:|--:|--:|--:|"
    text, spirv, bitcode = folder / "grown.ll", folder / "grown.spv", folder / "grown.bc"
    back: Command = [translator, "-r", spirv, "-o", bitcode]
    for name, grow in GROWTHS.items():
        figures = []
        for size in SIZES:
            write_module(text, grow(size))
            there: Command = [translator, *FLAGS.get(grow, []), text, "-o", spirv]
            figures.append([*_least(there, runs), *_least(back, runs)])
        yield f"| {name} | {_ratios(figures)} | {LIMIT}x |"
    figures = []
    for size in SIZES:
        text.write_text("\n".join(shared_constant(size)) + "\n")
        measure([translator, "--to-binary", text, "-o", spirv])
        figures.append([*_least(back, runs)])
    yield f"| Uses of one constant | | | {_ratios(figures)} | {LIMIT}x |"


def _ratios(figures: list[list[float]]) -> str:
    return " | ".join(
        f"{large / small:.1f}x ({(large - base) / (small - base):.1f}x)"
        for base, small, large in zip(*figures, strict=True)
    )
