"""Child processes, which run in the workspace's shell.

A child cannot run beside its parent. It runs whole, as late as it can: when the parent waits for
it, reads from it, sleeps or ends. By then it has been given all of its input. The parent
hears of its end only when the clock gets there.
"""

import atexit
import errno
import os
import shlex
from collections.abc import Callable, Iterable, Mapping
from itertools import count

# Bound now, so that a test which patches `os` does not change which programs there are.
from os import access, getcwd
from os.path import exists, isdir
from typing import cast

from _turnlab import host

Name = str | bytes | os.PathLike[str] | os.PathLike[bytes]

# Programs of their own on Linux, which our shell has built in.
BUILT_IN = ("test", "[", "kill")

_pids = count(os.getpid() + 1)
_waiting: "list[Child]" = []
_alive: "dict[int, Child]" = {}


def elapsed() -> float:
    """Seconds on the workspace's clock. Unlike `time.monotonic`, looking does not move it."""
    return cast("float", host.call("elapsed"))


def cannot_resume() -> NotImplementedError:
    return host.not_simulated("Waiting again for a child after a timeout", "Kill it first.")


class Child:
    def __init__(
        self,
        words: Iterable[Name],
        cwd: Name | None = None,
        env: Mapping[str, str] | None = None,
        streams: tuple[int, int, int] = (0, 1, 2),
    ) -> None:
        folder = os.path.normpath(os.path.join(getcwd(), os.fsdecode(cwd or ".")))
        if not isdir(folder):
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
        self.on_end: Callable[[], object] = lambda: None
        self.started_at = self.ends_at = elapsed()
        # The exit code that it will have at `ends_at`.
        self.outcome: int | None = None
        self.was_cut_short = False
        _waiting.append(self)
        _alive[self.pid] = self

    @property
    def has_run(self) -> bool:
        return self not in _waiting

    def run(self, time_limit: float | None = None) -> bool:
        """Waits for its end. False if the time limit came first."""
        if self.exit_code is not None:
            return True
        if self.was_cut_short:
            raise cannot_resume()
        self.play(time_limit, in_background=elapsed() > self.started_at)
        left = self.ends_at - elapsed()
        if left > 0:
            host.call("sleep", left if time_limit is None else max(min(left, time_limit), 0))
        if self.outcome is not None and (time_limit is None or left <= time_limit):
            self.end(self.outcome)
        return self.exit_code is not None

    def poll(self) -> int | None:
        if self.outcome is not None and self.ends_at <= elapsed():
            self.end(self.outcome)
        return self.exit_code

    def play(self, time_limit: float | None = None, in_background: bool = True) -> None:
        """Does all that the child does, unless it has been done. In the background, the clock stays."""
        if self.has_run:
            return
        for earlier in _waiting[: _waiting.index(self)]:
            if not earlier.has_run and os.path.sameopenfile(earlier.streams[1], self.streams[0]):
                earlier.play()
        if time_limit is not None:
            time_limit += elapsed() - self.started_at
        how = {"streams": self.streams, "timeLimit": time_limit, "inBackground": in_background}
        self.outcome, seconds = cast("tuple[int | None, float]", host.call("child", self.request | how))
        self.ends_at = round(self.started_at + seconds, 3)
        self.was_cut_short = self.outcome is None
        self._stop_waiting()

    def send_signal(self, number: int) -> None:
        if self.poll() is None and number:
            self.end(-number)

    def end(self, exit_code: int) -> None:
        if self.exit_code is None:
            self.exit_code = exit_code
            del _alive[self.pid]
            self._stop_waiting()
            self.on_end()

    def _stop_waiting(self) -> None:
        if not self.has_run:
            _waiting.remove(self)
            for descriptor in self.streams:
                os.close(descriptor)


def require_program(program: str, folder: str, path: str) -> None:
    """Fails as starting the program would."""
    folders = [""] if "/" in program else path.split(":")
    places = [place for each in folders if exists(place := os.path.join(folder, each, program))]
    if program not in BUILT_IN and not any(access(place, os.X_OK) and not isdir(place) for place in places):
        number = errno.EACCES if places else errno.ENOENT
        raise OSError(number, os.strerror(number), program)


def run_waiting() -> None:
    while _waiting:
        _waiting[0].play()


def reaching_children(send: Callable[[int, int], None]) -> Callable[[int, int], None]:
    """Makes `os.kill` or `os.killpg` know our children. Each counts as a group of its own."""
    return lambda pid, number: _alive[pid].send_signal(number) if pid in _alive else send(pid, number)


def system(command: Name) -> int:
    child = Child(["sh", "-c", command])
    child.run()
    return (child.exit_code or 0) << 8


def install() -> None:
    group_of = os.getpgid
    host.replace(os, system=system, kill=reaching_children(os.kill), killpg=reaching_children(os.killpg))
    host.replace(os, getpgid=lambda pid: pid if pid in _alive else group_of(pid))
    atexit.register(run_waiting)
