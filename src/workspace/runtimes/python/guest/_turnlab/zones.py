"""Gives `zoneinfo` its zones from the host's database, as the shell's `date` gets them."""

import io
import struct
import sys
import zoneinfo
from typing import cast

from _turnlab import host


def load(key: str) -> io.BytesIO:
    """Writes the zone in version 1 of the format that RFC 8536 describes."""
    changes = cast("list[tuple[int, int, str]] | None", host.call("zoneChanges", key))
    if changes is None:
        raise zoneinfo.ZoneInfoNotFoundError(f"No time zone found with key {key}")
    offsets = [offset for _since, offset, _name in changes]
    kinds: dict[bytes, int] = {}
    names = bytearray()
    chosen = bytearray()
    for place, (_since, offset, name) in enumerate(changes):
        # The host does not say what is summer time. It is what lies between two lower offsets.
        is_summer = 0 < place < len(changes) - 1 and offset > max(offsets[place - 1], offsets[place + 1])
        label = name.encode() + b"\0"
        if label not in names:
            names += label
        kind = struct.pack(">l?B", offset, is_summer, names.index(label))
        chosen.append(kinds.setdefault(kind, len(kinds)))
    header = struct.pack(">4s16x6l", b"TZif", 0, 0, 0, len(changes), len(kinds), len(names))
    times = b"".join(struct.pack(">l", since) for since, _offset, _name in changes)
    return io.BytesIO(header + times + chosen + b"".join(kinds) + names)


def install() -> None:
    host.replace(sys.modules["zoneinfo._common"], load_tzdata=load)
