"""Reads what `clinfo`, `clinfo --raw` and `clinfo --json` print."""

import json
import re
from collections.abc import Iterator

from mapdb.devices.device import Answers
from mapdb.errors import InputError
from mapdb.generated.profiles import CLINFO_BITS, CLINFO_LABELS

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_HEADINGS = "|".join(map(re.escape, sorted(CLINFO_LABELS, key=len, reverse=True)))
# A label that begins another, as "Device Extensions" does "Device Extensions with Version", is not that one.
_LABELLED = re.compile(rf"\s*(?:\[\S+\]\s+)?({_HEADINGS}|CL_DEVICE_\w+)(?:\s+(?!with |ID\b)(.*))?$")
_COUNT = re.compile(r"(?:Number of|#)\s?(platforms|devices)[ \t]+([0-9]{1,4})\b", re.IGNORECASE)
_START_OF_JSON = re.compile(r'\{\s*"(?:platforms|devices)"')
# What follows the list of devices.
_EPILOGUE = re.compile(r"^\s*(?:NULL platform behavior|ICD loader properties)", re.MULTILINE)


def is_clinfo(text: str) -> bool:
    marks = r"Number of platforms|#PLATFORMS|Platform #0|Platform Name|Device Name\s|CL_DEVICE_NAME"
    return bool(_START_OF_JSON.search(text) or re.search(marks, text))


def clinfo_devices(text: str) -> list[Answers]:
    """A driver's warnings or a shell's prompt may stand around the output."""
    start = _START_OF_JSON.search(text)
    devices = _json_devices(text, start.start()) if start else _text_devices(_COLOUR.sub("", text))
    if not devices:
        raise InputError("clinfo lists no device in it")
    for answers in devices:
        for query in ("CL_DEVICE_VERSION", "CL_DEVICE_EXTENSIONS"):
            if query not in answers:
                name = " ".join(answers["CL_DEVICE_NAME"])
                raise InputError(f"it is cut off, or filtered: the device '{name}' has no {query}")
    return devices


def _json_devices(text: str, start: int) -> list[Answers]:
    try:
        document, _ = json.JSONDecoder(strict=False).raw_decode(text, start)
    except json.JSONDecodeError as error:
        is_cut = error.msg.startswith("Unterminated") or not re.search(r"[,}]", text[error.pos :])
        cause = "it is cut off before its JSON ends" if is_cut else f"its JSON is damaged: {error.msg}"
        raise InputError(cause, f"line {error.lineno}") from None
    except (RecursionError, ValueError):
        raise InputError("its JSON is not what `clinfo --json` prints") from None
    return [
        {query: tuple(_json_words(value)) for query, value in device.items() if not _is_failure(value)}
        for device in _objects(document)
        if isinstance(device.get("CL_DEVICE_NAME"), str)
    ]


def _objects(value: object) -> Iterator[dict[str, object]]:
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from _objects(item)


def _json_words(value: object) -> Iterator[str]:
    """A bit field is {"raw": 3, "names": [...]}, and a list with versions is {"name": {...}}."""
    if isinstance(value, dict):
        lists = [item for item in value.values() if isinstance(item, list)]
        yield from _json_words(lists) if lists else value
    elif isinstance(value, list):
        for item in value:
            yield from _json_words(item)
    else:
        yield from str(value).split()


def _is_failure(value: object) -> bool:
    """clinfo prints a query that failed as <function:line: ... error -30>."""
    return isinstance(value, str) and value.startswith("<")


def _text_devices(text: str) -> list[Answers]:
    body = _EPILOGUE.split(text)[0]
    devices: list[Answers] = []
    query = ""
    for line in body.splitlines():
        if labelled := _LABELLED.match(line):
            query, value = CLINFO_LABELS.get(labelled[1], labelled[1]), labelled[2] or ""
            if query == "CL_DEVICE_NAME":
                devices.append({query: tuple(value.split())})
            elif devices and not _is_failure(value):
                devices[-1][query] = _text_words(value)
        elif devices and query in devices[-1] and re.match(r"\s*(?:cl(?:es)?_|__opencl_)", line):
            # The next item of a list, or the rest of a line that was wrapped.
            devices[-1][query] += _text_words(line)
        elif line.strip():
            query = ""
    _check_whole(text, devices, ends_in_list=query == "CL_DEVICE_EXTENSIONS" and body == text)
    return devices


def _text_words(value: str) -> tuple[str, ...]:
    phrases = [CLINFO_BITS.get(phrase.strip(), phrase) for phrase in value.split(",")]
    return tuple(re.findall(r"[^\s:|()]+", " ".join(phrases)))


def _check_whole(text: str, devices: list[Answers], ends_in_list: bool) -> None:
    remedy = "save all that `clinfo` or `clinfo --json` prints"
    if not devices and "Platform #0" in text:
        raise InputError(f"this is only the list that `clinfo -l` prints; {remedy}")
    if not devices and re.search(r"Number of platforms:", text):
        raise InputError("this is from AMD's program of the same name; use Debian's or Homebrew's clinfo")
    counts = [(what.lower(), int(number)) for what, number in _COUNT.findall(text)]
    platforms = sum(number for what, number in counts if what == "platforms")
    of_each = [number for what, number in counts if what == "devices"]
    if len(of_each) < platforms or len(devices) < sum(of_each):
        raise InputError(f"it is cut off: it does not have all the devices that it counts; {remedy}")
    # Only `--raw`, or a part that someone has copied, ends with the extensions.
    if ends_in_list and ("Number of platforms" in text or not text.endswith("\n")):
        raise InputError(f"it is cut off in the list of the device's extensions; {remedy}")
