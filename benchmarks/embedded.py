"""Takes SPIR-V modules out of shared libraries, such as those of dpnp."""

import struct
from pathlib import Path

_MAGIC = struct.pack("<I", 0x07230203)
_HEADER_BYTES = 20
# A module's first instruction is an OpCapability of two words.
_CAPABILITY = struct.pack("<HH", 17, 2)
_FUNCTION = 54
_FUNCTION_END = 56


def sample_modules(libraries: Path, count: int, folder: Path) -> list[Path]:
    """Writes that many of the modules under `libraries` to `folder`, evenly spread over all of them."""
    places = [(path, start) for path in sorted(libraries.rglob("*.so")) for start in _starts(path)]
    chosen = places[:: max(len(places) // count, 1)][:count]
    written: list[Path] = []
    for path in dict.fromkeys(path for path, _ in chosen):
        data = path.read_bytes()
        for start in (start for each, start in chosen if each == path):
            if module := _module_at(data, start):
                written.append(folder / f"embedded-{len(written)}.spv")
                written[-1].write_bytes(module)
    return written


def _starts(library: Path) -> list[int]:
    data, starts = library.read_bytes(), [-1]
    while (start := data.find(_MAGIC, starts[-1] + 1)) >= 0:
        starts.append(start)
    return [start for start in starts[1:] if data.startswith(_CAPABILITY, start + _HEADER_BYTES)]


def _module_at(data: bytes, start: int) -> bytes:
    """Nothing gives its length, so it ends with the first function that no other follows."""
    end, previous = start + _HEADER_BYTES, 0
    while end + 4 <= len(data):
        opcode, words = struct.unpack_from("<HH", data, end)
        if previous == _FUNCTION_END and opcode != _FUNCTION:
            return data[start:end]
        if not words:
            break
        end, previous = end + 4 * words, opcode
    return b""
