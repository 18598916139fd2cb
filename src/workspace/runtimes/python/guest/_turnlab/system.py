"""Makes `os`, `sys` and `time` describe the workspace's machine, as the shell does."""

import math
import os
import signal
import sys
import time
from operator import index
from typing import SupportsIndex, cast

from _turnlab import children, host

USER_ID = 1000
# Longer than any call may take.
FOR_EVER = 1e9
NAMES = os.uname_result(("Linux", "localhost", "simulated", "simulated", "x86_64"))


def sleep(seconds: float | SupportsIndex, /) -> None:
    length = seconds if isinstance(seconds, float) else index(seconds)
    if not length >= 0:
        raise ValueError("sleep length must be non-negative")
    if not math.isfinite(length):
        raise OverflowError("timestamp out of range for platform time_t")
    children.run_waiting()
    host.call("sleep", length)


def link(source: str | os.PathLike[str], target: str | os.PathLike[str], **_options: object) -> None:
    host.call("hardLink", os.path.abspath(source), os.path.abspath(target))


def memfd_create(_name: str, _flags: int = 0) -> int:
    return cast("int", host.call("memoryFile"))


def install() -> None:
    # `subprocess`, which on Linux wants a C module that we lack, has been imported by now.
    host.replace(sys, platform="linux")
    host.replace(time, sleep=sleep)
    host.replace(os, link=link, memfd_create=memfd_create, uname=lambda: NAMES)
    host.replace(os, **dict.fromkeys(["getuid", "geteuid", "getgid", "getegid"], lambda: USER_ID))
    for module, names in (os, "fork execv execve"), (signal, "alarm setitimer"):
        refusals = {name: host.refusal(f"{module.__name__}.{name}") for name in names.split()}
        host.replace(module, **refusals)
