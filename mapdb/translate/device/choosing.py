"""Chooses the version and the extensions for a device."""

from __future__ import annotations

from mapdb.devices.device import Device
from mapdb.spirv.module import version_word
from mapdb.translate.options import Options
from mapdb.translate.settings import allowed_extensions


def aim_at(device: Device, options: Options, changes: list[str]) -> None:
    """Allows the extensions that the device is known to take, and then makes the user's `changes`.

    `+all` leaves out those that it is known to lack.
    """
    gaps = {name: device.gap_in_declaring("spirv_extension", name) for name in options.grammar.extensions()}
    offered = [f"+{name}" for name, gap in gaps.items() if gap is None]
    allowed = allowed_extensions(offered + changes, frozenset(), options.grammar)
    lacking = {name for name, gap in gaps.items() if gap and gap.is_certain and f"+{name}" not in changes}
    options.device = device
    options.extensions = allowed - lacking
    options.max_version = min(options.max_version, max(device.spirv, version_word(1, 0)))
