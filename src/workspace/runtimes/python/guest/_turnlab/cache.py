"""Keeps a little text from one command to the next, in files that never count as changes."""

from _turnlab import host


def read(key: str) -> str | None:
    text = host.call("readCache", key)
    return text if isinstance(text, str) else None


def write(key: str, text: str) -> None:
    host.call("writeCache", key, text)
