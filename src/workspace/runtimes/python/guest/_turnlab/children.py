"""Child processes, which run in the workspace's shell.

A child cannot run beside its parent. It runs whole, as late as it can: when the parent waits for
it, reads from it, sleeps or ends. By then it has been given all of its input.
"""

import atexit
import errno
import os
import shlex
import shutil
from collections.abc import Iterable, Mapping
from itertools import count

from _turnlab import host

Name = str | bytes | os.PathLike[str] | os.PathLike[bytes]

# Programs of their own on Linux, which our shell has built in.
BUILT_IN = ("test", "[", "kill")
KILLED = -9

_pids = count(os.getpid() + 1)
_waiting: "list[Child]" = []


class Child:
    def __init__(
        self,
        words: Iterable[Name],
        cwd: Name | None = None,
        env: Mapping[str, str] | None = None,
        streams: tuple[int, int, int] = (0, 1, 2),
    ) -> None:
        folder = os.path.abspath(os.fsdecode(cwd or "."))
        if not os.path.isdir(folder):
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT), cwd)
        given = os.environ if env is None else env
        variables = {os.fsdecode(name): os.fsdecode(value) for name, value in given.items()}
        arguments = [os.fsdecode(word) for word in words]
        require_program(arguments[0], folder, variables.get("PATH", os.defpath))
        # Only the shell knows in which order the two streams were written.
        joined = " 2>&1" if streams[1] == streams[2] else ""
        self.request = {"command": shlex.join(arguments) + joined, "cwd": folder, "env": variables}
        self.streams = [os.dup(descriptor) for descriptor in streams]
        self.pid = next(_pids)
        self.exit_code: int | None = None
        _waiting.append(self)

    def run(self, time_limit: float | None = None) -> bool:
        """False if the time limit cut it short."""
        if self.exit_code is not None:
            return True
        for earlier in _waiting[: _waiting.index(self)]:
            if earlier.exit_code is None and os.path.sameopenfile(earlier.streams[1], self.streams[0]):
                earlier.run()
        request = {**self.request, "streams": self.streams, "timeLimit": time_limit}
        exit_code = host.call("child", request)
        self.end(exit_code if isinstance(exit_code, int) else KILLED)
        return exit_code is not None

    def end(self, exit_code: int) -> None:
        if self.exit_code is None:
            self.exit_code = exit_code
            _waiting.remove(self)
            for descriptor in self.streams:
                os.close(descriptor)


def require_program(program: str, folder: str, path: str) -> None:
    """Fails as starting the program would."""
    place = os.path.join(folder, program) if "/" in program else program
    if program not in BUILT_IN and not shutil.which(place, path=path):
        number = errno.EACCES if "/" in program and os.path.exists(place) else errno.ENOENT
        raise OSError(number, os.strerror(number), program)


def run_waiting() -> None:
    while _waiting:
        _waiting[0].run()


def system(command: Name) -> int:
    child = Child(["sh", "-c", command])
    child.run()
    return (child.exit_code or 0) << 8


def install() -> None:
    host.replace(os, system=system)
    atexit.register(run_waiting)
