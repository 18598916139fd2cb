"""What a fresh Python would read as it starts, read again for each command."""

import errno
import io
import os
import random
import re
import sys
import time
import warnings
from typing import NoReturn, cast

from _turnlab import host

# What is in /dev goes away with the command, and never counts as a change.
CACHE_FOLDER = "/dev/shm/pycache"


class Trigger:
    """CPython has no hook between reading its arguments and running the program.

    The last thing that it does with them is to set `sys.dont_write_bytecode`, which drops this.
    """

    def __del__(self) -> None:
        launch()


def arm() -> None:
    host.replace(sys, dont_write_bytecode=Trigger())


def launch() -> None:
    script = None if sys.argv[0] in ("", "-", "-c", "-m") else sys.argv[0]
    variables = cast("dict[str, str]", host.call("launch", script))
    # C has them already, so this goes past `putenv`.
    stored: dict[bytes, bytes] = vars(os.environ)["_data"]
    stored.clear()
    stored.update({os.fsencode(name): os.fsencode(value) for name, value in variables.items()})

    if script is not None and not os.path.exists(script):
        _cannot_open(script)

    random.seed()
    sys.pycache_prefix = CACHE_FOLDER
    sys.path_importer_cache.pop("/boot", None)
    vars(warnings)["_processoptions"](sys.warnoptions)
    settings = {} if sys.flags.ignore_environment else variables
    if settings.get("PYTHONPATH"):
        sys.path[:0] = map(os.path.abspath, settings["PYTHONPATH"].split(":"))
    if settings.get("PYTHONUNBUFFERED") or _has_flag_u():
        _unbuffer()
    if settings.get("PYTHONIOENCODING"):
        encoding, _, errors = settings["PYTHONIOENCODING"].partition(":")
        for stream in sys.stdin, sys.stdout:
            cast("io.TextIOWrapper", stream).reconfigure(encoding=encoding or None, errors=errors or None)
    if variables.get("TZ"):
        now = time.localtime()
        west = -now.tm_gmtoff
        host.replace(time, timezone=west, altzone=west, tzname=(now.tm_zone, now.tm_zone))


def _cannot_open(script: str) -> NoReturn:
    """CPython would say this too, but with WebAssembly's number for the error."""
    problem = OSError(errno.ENOENT, os.strerror(errno.ENOENT))
    path = os.path.join(os.getcwd(), script)
    print(f"{sys.executable}: can't open file {path!r}: {problem}", file=sys.stderr)
    os._exit(2)


def _has_flag_u() -> bool:
    own_arguments = sys.orig_argv[1 : len(sys.orig_argv) - len(sys.argv) + 1]
    return any(re.match("-[bBdEiIOPqsSvx]*u", argument) for argument in own_arguments)


def _unbuffer() -> None:
    for name, descriptor in ("stdout", 1), ("stderr", 2):
        errors = getattr(sys, name).errors
        raw = io.FileIO(descriptor, "w", closefd=False)
        stream = io.TextIOWrapper(raw, "utf-8", errors, write_through=True)
        host.replace(sys, **{name: stream, f"__{name}__": stream})
