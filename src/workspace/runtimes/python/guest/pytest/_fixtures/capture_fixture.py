"""What `capsys`, `capfd` and their binary forms give."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from .._run.capture import Capture, OutputCapture

T = TypeVar("T")


class CaptureResult(NamedTuple):
    out: str | bytes
    err: str | bytes


class CaptureFixture(Generic[T]):
    __module__ = "_pytest.capture"

    def __init__(self, name: str, owner: OutputCapture) -> None:
        self.name = name
        self._owner = owner
        self._capture = Capture("fd" if "fd" in name else "tee-sys" if "tee" in name else "sys")
        owner.push(self._capture)

    def close(self) -> None:
        self._owner.remove(self._capture)

    def readouterr(self) -> CaptureResult:
        out, err = self._capture.take()
        if self.name.endswith("binary"):
            return CaptureResult(out, err)
        return CaptureResult(out.decode(errors="replace"), err.decode(errors="replace"))

    @contextmanager
    def disabled(self) -> Iterator[None]:
        with self._owner.suspended():
            yield
