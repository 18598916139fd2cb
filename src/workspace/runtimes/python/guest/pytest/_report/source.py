"""Reads the lines of source that a traceback shows."""

import ast
import functools
import io
import sys
import textwrap
import warnings
from importlib.util import decode_source
from types import CodeType

# Bound now, so that a test which patches `open` does not reach the runner.
_FileIO = io.FileIO


def read_lines(path: str) -> list[str]:
    """Nothing for a file that has no source, as the standard library has none here."""
    try:
        with _FileIO(path) as file:
            return decode_source(file.readall()).split("\n")
    except (OSError, ValueError, SyntaxError):
        return []


@functools.lru_cache(maxsize=16)
def _statements(text: str) -> list[ast.stmt | ast.ExceptHandler]:
    """Every statement, each one before those inside it."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes: list[ast.AST] = [ast.parse(text)]
    except (SyntaxError, ValueError):
        return []
    for node in nodes:
        for field in ("body", "handlers", "cases", "orelse", "finalbody"):
            nodes += getattr(node, field, [])
    return [node for node in nodes if isinstance(node, ast.stmt | ast.ExceptHandler)]


def _first_line(node: ast.AST) -> int:
    starts = [node, *getattr(node, "decorator_list", [])]
    return min(int(getattr(each, "pattern", each).lineno) for each in starts)


def statement_range(lines: list[str], line: int) -> tuple[int, int]:
    """The first and last line of the statement at a line. Of an `if` or a `with`, only the head counts."""
    around = [
        node for node in _statements("\n".join(lines)) if _first_line(node) <= line <= (node.end_lineno or 0)
    ]
    if not around:
        return line, line
    node = around[-1]
    for decorator in getattr(node, "decorator_list", []):
        if decorator.lineno <= line <= decorator.end_lineno:
            return decorator.lineno, decorator.end_lineno
    inner = getattr(node, "body", None) or getattr(node, "cases", None)
    last = _first_line(inner[0]) - 1 if inner else node.end_lineno or line
    while last > line and lines[last - 1].strip()[:1] in ("", "#"):
        last -= 1
    return min(node.lineno, line), max(last, line)


def dedented(lines: list[str]) -> list[str]:
    return textwrap.dedent("\n".join(lines)).split("\n") if lines else []


def function_lines(code: CodeType) -> list[str]:
    lines = read_lines(code.co_filename)
    starting = (node for node in _statements("\n".join(lines)) if _first_line(node) == code.co_firstlineno)
    node = next(starting, None)
    return dedented(lines[code.co_firstlineno - 1 : node.end_lineno]) if node else []


def line_of_class(cls: type) -> tuple[str, int]:
    return getattr(sys.modules.get(cls.__module__), "__file__", cls.__module__), getattr(
        cls, "__firstlineno__", 1
    )
