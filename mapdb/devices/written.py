"""Reads a profile that was written by hand, in YAML."""

from difflib import get_close_matches

from mapdb.devices.device import Answers
from mapdb.devices.environment import FEATURES
from mapdb.errors import InputError, TableError
from mapdb.generated.profiles import MINIMUM_SPIRV, PROFILE_KEYS
from mapdb.tables.nodes import Faults, Node, parse_document

_REQUIRED = ("opencl", "spirv")
_CHOICES = {
    "opencl": tuple(MINIMUM_SPIRV),
    "spirv": ("none", "1.0", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"),
    "profile": ("full", "embedded"),
    "address_bits": ("32", "64"),
}
_SPELLINGS = {"spirv": "SPIR-V_{}", "profile": "{}_PROFILE"}
_NUMBERS = ("max_work_group_size", "sub_group_sizes", "local_memory_size")


def written_device(text: str, path: str) -> Answers:
    faults = Faults()
    try:
        document = parse_document(text.encode(), path, faults)
        fields = document.fields(_REQUIRED, [key for key in PROFILE_KEYS if key not in _REQUIRED])
        answers = {PROFILE_KEYS[key]: _words(key, node) for key, node in fields.items()}
        faults.raise_any()
    except TableError as error:
        raise InputError(error.cause, error.place) from None
    name = answers.get("CL_DEVICE_NAME") or (path,)
    return {"CL_DEVICE_PROFILE": ("FULL_PROFILE",), **answers, "CL_DEVICE_NAME": name}


def _words(key: str, node: Node) -> tuple[str, ...]:
    if key in _CHOICES:
        return (_SPELLINGS.get(key, "{}").format(node.choice(_CHOICES[key]).upper()),)
    if key == "name":
        return tuple(node.text().split())
    # A list may also be one line of words, as clinfo prints it.
    items = [
        Node(item.place, word) for item in node.items() for word in item.text().replace(",", " ").split()
    ]
    if key in _NUMBERS:
        return tuple(str(item.number()) for item in items)
    for item in items if key in ("extensions", "features") else ():
        _check_name(item)
    return tuple(item.text() for item in items)


def _check_name(item: Node) -> None:
    """Any vendor may have names that mapdb does not know, so only what cannot be one is refused."""
    name = item.text()
    if name not in FEATURES and not name.startswith(("cl_", "cles_", "__opencl_c_")):
        near = get_close_matches(name, FEATURES, 1, 0.4)
        hint = f"; did you mean {near[0]}?" if near else ""
        raise item.fault(f"'{name}' is not the name of an OpenCL extension or feature{hint}")
