"""Chooses the frames of a traceback that are worth showing."""

import itertools
from types import TracebackType

from .._api.exception_info import ExceptionInfo
from .._collect.nodes import Function, Module, Node, TestCaseFunction, code_of

# The folder that holds this runner, as its own code objects name it.
RUNNER_FOLDER = code_of.__code__.co_filename.rpartition("_collect/")[0]
# Modules whose frames only lead to the user's code.
PLUMBING = ("importlib", "_frozen_importlib", "_turnlab")


class Frame:
    def __init__(self, traceback: TracebackType) -> None:
        self._traceback = traceback
        self.frame = traceback.tb_frame
        self.code = self.frame.f_code
        self.path = self.code.co_filename
        self.line = traceback.tb_lineno or self.code.co_firstlineno

    @property
    def module(self) -> str:
        return str(self.frame.f_globals.get("__name__"))

    @property
    def is_of_unittest(self) -> bool:
        return "__unittest" in self.frame.f_globals

    @property
    def columns(self) -> tuple[int, int] | None:
        """The bytes of its line that the failing expression covers, unless it spans several lines."""
        positions = itertools.islice(self.code.co_positions(), max(self._traceback.tb_lasti, 0) // 2, None)
        first, last, start, end = next(positions)
        return None if first != last or start is None or end is None else (start, end)

    def is_hidden(self, error: BaseException) -> bool:
        hide = self.frame.f_locals.get("__tracebackhide__", self.frame.f_globals.get("__tracebackhide__"))
        return bool(hide(ExceptionInfo(error)) if callable(hide) else hide)


def all_frames(error: BaseException) -> list[Frame]:
    frames = []
    traceback = error.__traceback__
    while traceback is not None:
        frames.append(Frame(traceback))
        traceback = traceback.tb_next
    return frames


def _from_the_test(frames: list[Frame], node: Node | None) -> list[Frame]:
    if not isinstance(node, Function | Module):
        return frames
    code = code_of(node.function) if isinstance(node, Function) else None
    path = code.co_filename if code else node.file
    starts = [n for n, frame in enumerate(frames) if frame.code is code]
    starts += [n for n, frame in enumerate(frames) if frame.path == path]
    # An async fixture in a conftest is reached through the event loop's frames.
    starts += [n for n, frame in enumerate(frames) if not frame.module.startswith(("asyncio.", "contextlib"))]
    return frames[starts[0] :] if starts else frames


def shown_frames(error: BaseException, node: Node | None, everything: bool = False) -> list[Frame]:
    frames = [frame for frame in all_frames(error) if not frame.path.startswith(RUNNER_FOLDER)]
    if everything:
        return frames
    frames = _from_the_test([frame for frame in frames if not frame.module.startswith(PLUMBING)], node)
    # The context managers of this runner leave a frame of contextlib at the end.
    while (
        frames and frames[-1].module == "contextlib" and all_frames(error)[-1].path.startswith(RUNNER_FOLDER)
    ):
        frames.pop()
    if isinstance(node, TestCaseFunction):
        frames = [frame for frame in frames if not frame.is_of_unittest]
    return [frame for frame in frames if not frame.is_hidden(error)]


def up_to_repetition(frames: list[Frame]) -> tuple[list[Frame], str | None]:
    """Cuts a runaway recursion short, and says why."""
    seen: dict[tuple[object, int], list[dict[str, object]]] = {}
    for index, frame in enumerate(frames):
        variables = dict(frame.frame.f_locals)
        earlier = seen.setdefault((frame.code, frame.line), [])
        try:
            if variables in earlier:
                return frames[: index + 1], "!!! Recursion detected (same locals & position)"
        except Exception:  # noqa: BLE001
            note = "!!! Recursion error detected, but an error occurred locating the origin of recursion."
            return frames[:10] + frames[-10:], note
        earlier.append(variables)
    return frames, None
