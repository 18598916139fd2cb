"""Lays an exception out in each of the styles of `--tb`."""

from __future__ import annotations

import inspect
import os
import traceback
from collections.abc import Iterator
from dataclasses import dataclass
from os import getcwd
from typing import TYPE_CHECKING, NamedTuple

from .._api.exception_info import describe_exception
from .._api.outcomes import OutcomeException, PlainError
from .._api.refusals import lacking
from .._assertion.reprs import USUAL_SIZE, safe_repr
from .._collect.nodes import Function, Node, TestCaseFunction
from .frames import RUNNER_FOLDER, Frame, all_frames, shown_frames, up_to_repetition
from .source import dedented, read_lines, statement_range
from .terminal import terminal_width

if TYPE_CHECKING:
    from .._config.config import Config

CAUSE = "The above exception was the direct cause of the following exception:"
CONTEXT = "During handling of the above exception, another exception occurred:"


class Crash(NamedTuple):
    path: str
    lineno: int
    message: str


@lacking("longrepr", "addsection chain reprtraceback toterminal")
@dataclass
class Failure:
    lines: list[str]
    # What the harness is told.
    headline: str
    # What the short summary and `--tb=line` say.
    reprcrash: Crash | None = None

    def __str__(self) -> str:
        return "\n".join(self.lines)


def _chain(error: BaseException) -> list[tuple[BaseException, str | None]]:
    """From the first exception to the last, each with the sentence that leads to the next."""
    chain: list[tuple[BaseException, str | None]] = [(error, None)]
    while True:
        earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        if earlier is None or any(earlier is known for known, _ in chain):
            return chain
        chain.insert(0, (earlier, CAUSE if error.__cause__ else CONTEXT))
        error = earlier


def _carets(frame: Frame, original: str, shown: str) -> list[str]:
    """Marks the failing expression, unless it is the whole line."""
    if frame.columns is None:
        return []
    start, end = (len(original.encode()[:offset].decode(errors="replace")) for offset in frame.columns)
    if start == len(original) - len(original.lstrip()) and end == len(original):
        return []
    return ["    " + " " * (start - len(original) + len(shown)) + "^" * (end - start)]


def _error_lines(error: BaseException, indent: int) -> list[str]:
    return [f"E   {' ' * indent}{line}" for line in describe_exception(error, shorten=True).split("\n")]


class Layout:
    def __init__(self, config: Config, style: str, node: Node | None = None) -> None:
        self._config = config
        self._style = style
        self._node = node
        self._width = terminal_width()

    def lines(self, error: BaseException) -> list[str]:
        if self._style == "native":
            return self._native(error, chain=True)
        lines = []
        for each, link in _chain(error):
            lines += self._one_exception(each)
            lines += ["", link] if link else []
        return lines

    def _native(self, error: BaseException, chain: bool) -> list[str]:
        summary = traceback.TracebackException.from_exception(error)
        shown = {(frame.path, frame.line) for frame in shown_frames(error, self._node)}
        summary.stack[:] = [entry for entry in summary.stack if (entry.filename, entry.lineno) in shown]
        for member in summary.exceptions or []:
            member.stack[:] = [
                entry for entry in member.stack if not entry.filename.startswith(RUNNER_FOLDER)
            ]
        return "".join(summary.format(chain=chain)).splitlines()

    def _one_exception(self, error: BaseException) -> list[str]:
        if self._style == "value":
            return str(error).split("\n")
        if isinstance(error, BaseExceptionGroup) or error.__traceback__ is None:
            return self._native(error, chain=False)
        frames = shown_frames(error, self._node, self._config.option.fulltrace)
        frames, note = up_to_repetition(frames) if isinstance(error, RecursionError) else (frames, None)
        if self._style == "line" or not frames:
            first, *rest = _error_lines(error, 0)
            lines = [first, *(f" {line[1:]}" if self._style == "line" else line for line in rest)]
        else:
            lines = list(self._entries(frames, error, cut_short=note is not None))
        return [*lines, note] if note else lines

    def _entries(self, frames: list[Frame], error: BaseException, cut_short: bool) -> Iterator[str]:
        last = len(frames) - 1
        # After a failed assertEqual, the long entry would have been unittest's own, which is not shown.
        ends_in_unittest = isinstance(self._node, TestCaseFunction) and all_frames(error)[-1].is_of_unittest
        ends = (0,) if cut_short or ends_in_unittest else (0, last)
        was_long = False
        for index, frame in enumerate(frames):
            is_long = self._style == "long" or (self._style == "auto" and index in ends)
            if index and (is_long or was_long):
                yield ("_ " * self._width)[: self._width]
            entry = self._long_entry if is_long else self._short_entry
            yield from entry(frame, error if index == last else None)
            was_long = is_long

    def _path(self, frame: Frame) -> str:
        start = str(self._config.invocation_params.dir)
        try:
            moved = getcwd() != start
        except OSError:
            moved = True
        return frame.path if moved else min(frame.path, self._config.shown_path(frame.path), key=len)

    def _short_entry(self, frame: Frame, error: BaseException | None) -> Iterator[str]:
        yield f"{self._path(frame)}:{frame.line}: in {frame.code.co_name}"
        lines = read_lines(frame.path)
        if frame.line <= len(lines):
            original = lines[frame.line - 1]
            yield f"    {original.strip()}"
            yield from _carets(frame, original, original.lstrip())
        elif not os.path.isabs(frame.path):
            yield "    ???"
        if error:
            yield from _error_lines(error, 0)
        yield from (f"        {line}" for line in self._locals(frame))

    def _long_entry(self, frame: Frame, error: BaseException | None) -> Iterator[str]:
        yield ""
        if arguments := self._arguments(frame):
            yield from (*arguments, "")
        lines = read_lines(frame.path)
        indent = 0
        if frame.line <= len(lines):
            start, end = statement_range(lines, frame.line)
            top = min(frame.code.co_firstlineno, start)
            shown = dedented(lines[top - 1 : end])
            for number, line in enumerate(shown, top):
                yield f">   {line}" if number == frame.line else f"    {line}"
                if number == frame.line:
                    yield from _carets(frame, lines[number - 1], line)
            indent = len(shown[start - top]) - len(shown[start - top].lstrip())
        elif not (error and os.path.isabs(frame.path)):
            yield ">   ???"
        if error:
            yield from _error_lines(error, indent)
        if variables := self._locals(frame):
            yield from ("", *variables)
        yield from ("", f"{self._path(frame)}:{frame.line}: {type(error).__name__ if error else ''}")

    def _arguments(self, frame: Frame) -> list[str]:
        code, variables = frame.code, frame.frame.f_locals
        starred = bool(code.co_flags & inspect.CO_VARARGS) + bool(code.co_flags & inspect.CO_VARKEYWORDS)
        size = None if self._config.get_verbosity() > 2 else USUAL_SIZE
        lines: list[str] = []
        for name in code.co_varnames[: code.co_argcount + code.co_kwonlyargcount + starred]:
            if name in variables:
                text = f"{name} = {safe_repr(variables[name], size)}"
                if lines and len(lines[-1]) + len(text) + 2 <= self._width:
                    lines[-1] += f", {text}"
                else:
                    lines.append(text)
        return lines

    def _locals(self, frame: Frame) -> list[str]:
        if not self._config.option.showlocals:
            return []
        size = None if self._config.get_verbosity() > 1 else USUAL_SIZE
        variables = frame.frame.f_locals
        return [
            f"{name:<10} = {'<builtins>' if name == '__builtins__' else safe_repr(variables[name], size)}"
            for name in sorted(variables)
            if not name.startswith("@")
        ]


def place_of(error: BaseException, node: Node | None) -> tuple[str, int]:
    """The last line of the user's code that the exception came through."""
    if frames := shown_frames(error, node):
        return frames[-1].path, frames[-1].line
    if isinstance(node, Function):
        return node.definition_site
    return (node.file, 1) if node else (all_frames(error)[-1].path, all_frames(error)[-1].line)


def _headline(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error}"
    return describe_exception(error).partition("\n")[0]


def _summary(error: BaseException) -> str:
    """A group of one, as a `TaskGroup` mostly raises, is told by its member."""
    member = error
    while isinstance(member, BaseExceptionGroup) and len(member.exceptions) == 1:
        member = member.exceptions[0]
    if isinstance(member, BaseExceptionGroup) or member is error:
        return describe_exception(error, shorten=True)
    return f"{safe_repr(member)} [single exception in {type(error).__name__}]"


def describe_failure(error: BaseException, node: Node) -> Failure:
    if isinstance(error, PlainError):
        return Failure(str(error).split("\n"), error.headline)
    option = node.config.option
    style = option.tbstyle
    if option.fulltrace:
        style = "long"
    elif isinstance(error, OutcomeException) and not error.pytrace:
        style = "value"
    elif style == "no" or (style == "auto" and not isinstance(node, Function)):
        style = "short"
    # Python's own wording of a syntax error begins with the file, so the short summary leaves it out.
    is_broken_file = isinstance(error, SyntaxError) and not isinstance(node, Function)
    crash = None if is_broken_file else Crash(*place_of(error, node), _summary(error))
    return Failure(Layout(node.config, style, node).lines(error), _headline(error), crash)


def describe_import_error(error: ImportError, module: Node) -> PlainError:
    lines = [
        f"ImportError while importing test module '{module.file}'.",
        "Hint: make sure your test modules/packages have valid Python names.",
        "Traceback:",
        *Layout(module.config, "short").lines(error),
    ]
    return PlainError("\n".join(lines), _headline(error))
