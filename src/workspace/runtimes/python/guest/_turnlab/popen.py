"""Joins `subprocess.Popen` to our children, by replacing the methods that touch the system."""

import io
import os
import subprocess
from collections.abc import Callable, Iterable, Mapping
from types import SimpleNamespace
from typing import IO, TYPE_CHECKING

from _turnlab import host
from _turnlab.children import Child, Name

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer

Stream = IO[str] | IO[bytes]

UNSET = -1
SECONDS_PER_POLL = 0.001

# The child at the other end of each pipe that `Popen` is about to open.
_other_ends: dict[int, Child] = {}


class Pipe(io.FileIO):
    """Its child runs as soon as the parent reads."""

    def __init__(self, descriptor: int, mode: str) -> None:
        super().__init__(descriptor, mode)
        self.descriptor = descriptor
        self.waits = True

    def run_child(self) -> None:
        if self.waits:
            _other_ends[self.descriptor].run()

    def readinto(self, buffer: "WriteableBuffer", /) -> int:
        self.run_child()
        return super().readinto(buffer) or 0

    def read(self, size: int | None = -1, /) -> bytes:
        self.run_child()
        return super().read(size) or b""

    def readall(self) -> bytes:
        self.run_child()
        return super().readall()

    def write(self, data: "ReadableBuffer", /) -> int:
        if _other_ends[self.descriptor].has_run:
            host.refuse("Writing to a child that has run", "Give it all its input first.")
        return super().write(data) or 0


def open_pipe(descriptor: int, mode: str, buffer_size: int) -> object:
    pipe = Pipe(descriptor, mode)
    if mode == "wb":
        # With no buffer, what is written is there whenever the child runs.
        return pipe
    return io.BufferedReader(pipe) if buffer_size else pipe


class Methods:
    """What `Popen` gets. The signatures are those of its own private methods."""

    args: Name
    stdin: Stream | None
    stdout: Stream | None
    stderr: Stream | None
    returncode: int | None
    _child: Child
    _close_pipe_fds: Callable[[int, int, int, int, int, int], None]
    _stdin_write: Callable[[object], None]

    def _execute_child(
        self,
        args: Name | Iterable[Name],
        executable: Name | None,
        preexec_fn: object,
        _close_fds: bool,
        pass_fds: object,
        cwd: Name | None,
        env: Mapping[str, str] | None,
        _startup_info: object,
        _creation_flags: int,
        shell: bool,
        *rest: int,
    ) -> None:
        if preexec_fn or pass_fds:
            host.refuse("preexec_fn" if preexec_fn else "pass_fds")
        words = [args] if isinstance(args, str | bytes | os.PathLike) else list(args)
        words = ["sh", "-c", *words] if shell else words
        ends = rest[:6]
        child_in, parent_in, parent_out, child_out, parent_errors, child_errors = ends
        streams = (
            0 if child_in == UNSET else child_in,
            1 if child_out == UNSET else child_out,
            2 if child_errors == UNSET else child_errors,
        )
        self._child = Child([executable or words[0], *words[1:]], cwd, env, streams)
        self._child_created = True
        self._was_polled = False
        self.pid = self._child.pid
        _other_ends.update(dict.fromkeys([parent_in, parent_out, parent_errors], self._child))
        self._close_pipe_fds(*ends)

    def _wait(self, timeout: float | None) -> int | None:
        if not self._child.run(timeout):
            raise subprocess.TimeoutExpired(self.args, timeout or 0)
        self.returncode = self._child.exit_code
        return self.returncode

    def _internal_poll(self, _deadstate: int | None = None) -> int | None:
        # At first a child is still running. Whoever asks again is waiting for it.
        awaits_input = self.stdin and not self.stdin.closed
        if self._was_polled and _deadstate is None and not awaits_input:
            self._child.play()
            # A loop that does nothing but poll has to come to an end.
            if self._child.poll() is None:
                host.call("sleep", SECONDS_PER_POLL)
        self._was_polled = True
        self.returncode = self._child.poll()
        return self.returncode

    def _communicate(
        self, given: object, _deadline: float | None, timeout: float | None
    ) -> tuple[str | bytes | None, ...]:
        if self.stdin and not self.stdin.closed:
            self._stdin_write(given)
        pipes = (self.stdout, self.stderr)
        if not self._child.run(timeout):
            so_far = [peek(pipe) for pipe in pipes]
            raise subprocess.TimeoutExpired(self.args, timeout or 0, *so_far)
        return tuple(drain(pipe) for pipe in pipes)

    def send_signal(self, number: int) -> None:
        self._child.send_signal(number)


def peek(pipe: Stream | None) -> bytes | None:
    """What the child has printed so far."""
    buffered = getattr(pipe, "buffer", pipe)
    if not isinstance(buffered, io.BufferedReader) or not isinstance(buffered.raw, Pipe):
        return None
    buffered.raw.waits = False
    so_far = buffered.peek()
    buffered.raw.waits = True
    return so_far or None


def drain(pipe: Stream | None) -> str | bytes | None:
    if pipe is None:
        return None
    with pipe:
        return pipe.read()


def install() -> None:
    methods = {name: each for name, each in vars(Methods).items() if callable(each)}
    host.replace(subprocess.Popen, **methods)
    streams = SimpleNamespace(**{**vars(io), "open": open_pipe})
    host.replace(subprocess, _can_fork_exec=True, io=streams)
