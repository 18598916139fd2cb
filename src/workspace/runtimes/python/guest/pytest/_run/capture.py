"""Captures what tests write, at the level of descriptors or of `sys.stdout`."""

import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

# Bound now, so that a test which patches `os` does not reach the runner.
from os import close, dup, dup2, memfd_create
from typing import BinaryIO, NoReturn, TextIO, cast

NAMES = {1: "stdout", 2: "stderr"}


class NoInput(io.TextIOBase):
    encoding = "utf-8"

    def read(self, size: int | None = -1) -> NoReturn:
        raise OSError("pytest: reading from stdin while output is captured!  Consider using `-s`.")

    def readline(self, size: int | None = -1) -> NoReturn:
        self.read()

    def fileno(self) -> NoReturn:
        raise io.UnsupportedOperation("redirected stdin is pseudofile, has no fileno()")

    @property
    def buffer(self) -> object:
        return self


class Copying:
    """A stream that hands a copy of what it writes to a function."""

    def __init__(self, stream: TextIO, copy: Callable[[str], object]) -> None:
        self._stream = stream
        self._copy = copy

    def write(self, text: str) -> int:
        written = self._stream.write(text)
        self._copy(text)
        return written

    def writelines(self, lines: Iterable[str]) -> None:
        self.write("".join(lines))

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


class _KeptFile(io.FileIO):
    """The runner still has to read it after a test has closed `sys.stdout`."""

    def close(self) -> None:
        pass

    def release(self) -> None:
        super().close()


class _KeptBytes(io.BytesIO):
    def close(self) -> None:
        pass


class _Stream:
    def __init__(self, descriptor: int, method: str) -> None:
        self._descriptor = descriptor
        self._name = NAMES[descriptor]
        self._outer: TextIO = getattr(sys, self._name)
        self._saved = dup(descriptor) if method == "fd" else None
        self._store: BinaryIO = _KeptFile(memfd_create(self._name), "r+") if method == "fd" else _KeptBytes()
        self._text = io.TextIOWrapper(self._store, "utf-8", "replace", newline="", write_through=True)
        self._tees = method == "tee-sys"
        self._current: object = Copying(self._text, self._outer.write) if self._tees else self._text
        self._passed_on = 0

    def resume(self) -> None:
        if self._saved is not None:
            with suppress(ValueError, OSError):
                self._outer.flush()
            dup2(self._store.fileno(), self._descriptor)
        setattr(sys, self._name, self._current)

    def suspend(self) -> None:
        setattr(sys, self._name, self._outer)
        if self._saved is not None:
            dup2(self._saved, self._descriptor)

    def _read(self) -> bytes:
        if not self._store.tell():
            return b""
        self._store.seek(0)
        return self._store.read()

    def take(self) -> bytes:
        if written := self._read():
            self._store.seek(0)
            self._store.truncate()
        self._passed_on = 0
        return written

    def pass_on(self) -> None:
        fresh = self._read()[self._passed_on :]
        self._passed_on += len(fresh)
        if fresh and not self._tees:
            self._outer.write(fresh.decode(errors="replace"))

    def close(self) -> None:
        if self._saved is not None:
            close(self._saved)
            cast(_KeptFile, self._store).release()


class Capture:
    def __init__(self, method: str) -> None:
        self.streams = [] if method == "no" else [_Stream(1, method), _Stream(2, method)]

    def resume(self) -> None:
        for stream in self.streams:
            stream.resume()

    def suspend(self) -> None:
        for stream in self.streams:
            stream.suspend()

    def take(self) -> list[bytes]:
        return [stream.take() for stream in self.streams] or [b"", b""]

    def pass_on(self) -> None:
        """Lets the capture around this one see what has not been read."""
        for stream in self.streams:
            stream.pass_on()

    def close(self) -> None:
        for stream in self.streams:
            stream.close()


class OutputCapture:
    """The session's capture, with those of `capsys` and subtests stacked on it."""

    def __init__(self, method: str, printed: Callable[[str], None]) -> None:
        self._method = method
        self._printed = printed
        self._originals = sys.stdin, sys.stdout, sys.stderr
        sys.stdout, sys.stderr = (
            cast(TextIO, Copying(stream, printed)) for stream in (sys.stdout, sys.stderr)
        )
        self._stack = [Capture(method)]
        self._active = False
        self._saved_input = None
        if method in ("fd", "sys"):
            sys.stdin = cast(TextIO, NoInput())
        if method == "fd":
            self._saved_input, empty = dup(0), memfd_create("stdin")
            dup2(empty, 0)
            close(empty)

    def close(self) -> None:
        for capture in self._stack:
            capture.close()
        sys.stdin, sys.stdout, sys.stderr = self._originals
        if self._saved_input is not None:
            dup2(self._saved_input, 0)
            close(self._saved_input)

    def push(self, capture: Capture) -> None:
        self._stack.append(capture)
        capture.resume()

    def remove(self, capture: Capture) -> None:
        capture.pass_on()
        if self._active:
            capture.suspend()
        capture.close()
        self._stack.remove(capture)

    def _resume(self) -> None:
        self._active = True
        for capture in self._stack:
            capture.resume()

    def _suspend(self) -> None:
        self._active = False
        for capture in reversed(self._stack):
            capture.suspend()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        was_active = self._active
        self._suspend()
        try:
            yield
        finally:
            if was_active:
                self._resume()

    def _take(self, capture: Capture, keep: Callable[[str, str], object]) -> None:
        for name, written in zip(NAMES.values(), capture.take(), strict=True):
            if text := written.decode(errors="replace"):
                keep(name, text)
                if self._method != "tee-sys":
                    self._printed(text)

    @contextmanager
    def capturing(self, keep: Callable[[str, str], object]) -> Iterator[None]:
        """At the end, `keep` is given the name and the text of each stream that was written to."""
        self._resume()
        try:
            yield
        finally:
            for capture in reversed(self._stack[1:]):
                capture.pass_on()
            self._suspend()
            self._take(self._stack[0], keep)

    @contextmanager
    def capturing_apart(self, keep: Callable[[str, str], object]) -> Iterator[None]:
        """Like `capturing`, for one part of a test that is already being captured."""
        capture = Capture(self._method if len(self._stack) == 1 else "no")
        self.push(capture)
        try:
            yield
        finally:
            self._take(capture, keep)
            self.remove(capture)
