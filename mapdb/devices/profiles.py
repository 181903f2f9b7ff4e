"""Finds the device that `--device` names."""

import io
import json
import os
import re

from mapdb import limits
from mapdb.devices.clinfo import clinfo_devices, is_clinfo
from mapdb.devices.device import Answers, Device
from mapdb.errors import InputError, LimitError, OptionError
from mapdb.files import input_name, read_input
from mapdb.generated.profiles import MINIMUM_SPIRV, PROFILE_KEYS

MINIMUMS = [f"opencl{version}{kind}" for kind in ("", "-embedded") for version in MINIMUM_SPIRV]
_KINDS = "the output of `clinfo` or `clinfo --json`, or YAML with the keys 'opencl' and 'spirv'"


def device_named(profile: str) -> Device:
    """A built-in minimum, or a file. `FILE#2` or `FILE#NAME` chooses one of the file's devices."""
    if profile.lower() in MINIMUMS:
        return _minimum(profile.lower())
    path, mark, choice = profile.rpartition("#")
    if not mark or os.path.exists(profile):
        path, choice = profile, ""
    if path.lower().startswith("opencl") and not os.path.exists(path):
        raise OptionError(f"'{path}' is no file, and the built-in profiles are {', '.join(MINIMUMS)}")
    return _chosen([Device(answers) for answers in _devices_in(path)], choice, input_name(path))


def _minimum(name: str) -> Device:
    version, _, embedded = name.removeprefix("opencl").partition("-")
    answers: Answers = {
        "CL_DEVICE_NAME": (name,),
        "CL_DEVICE_VERSION": (version,),
        "CL_DEVICE_PROFILE": ("EMBEDDED_PROFILE" if embedded else "FULL_PROFILE",),
        "CL_DEVICE_IL_VERSION": (f"SPIR-V_{MINIMUM_SPIRV[version]}",),
        "CL_DEVICE_EXTENSIONS": (),
        "CL_DEVICE_OPENCL_C_FEATURES": (),
    }
    return Device(answers, is_minimum=True)


def _devices_in(path: str) -> list[Answers]:
    data, name = read_input(path), input_name(path)
    if len(data) > limits.TABLE_BYTES:
        raise LimitError(
            f"it is larger than the limit of {limits.TABLE_BYTES} bytes for a device profile", name
        )
    text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").read()
    if not text.strip():
        raise InputError(f"it is empty; a device profile is {_KINDS}", name)
    if re.search(rf"""^[\s{{]*["']?(?:{"|".join(PROFILE_KEYS)})["']?[ \t]*:""", text, re.MULTILINE):
        from mapdb.devices.written import written_device

        return [written_device(text, name)]
    if not is_clinfo(text):
        raise InputError(f"this is not a device profile, which is {_KINDS}", name)
    try:
        devices = clinfo_devices(text)
    except InputError as error:
        raise error.within(name) from None
    for answers in devices:
        if not any(re.match(r"[0-9]\.[0-9]", word) for word in answers["CL_DEVICE_VERSION"]):
            raise InputError("a device's CL_DEVICE_VERSION names no version of OpenCL", name)
    return devices


def _chosen(devices: list[Device], choice: str, path: str) -> Device:
    numbered = {str(number): device for number, device in enumerate(devices, 1)}
    if choice in numbered:
        return numbered[choice]
    is_number = choice.isdigit() and len(choice) < 3
    matching = [device for device in devices if choice.lower() in device.name.lower() and not is_number]
    # A machine may have several of one card.
    if len({(device.name, device.opencl, frozenset(device.listed)) for device in matching}) == 1:
        return matching[0]
    listing = "; ".join(f"#{number} {device.name}" for number, device in numbered.items())
    found = f"'#{choice}' fits {len(matching)} of its devices" if choice else f"it has {len(devices)} devices"
    raise OptionError(f"{found}; choose one by number or by name, as in '{path}#1': {listing}", path)
