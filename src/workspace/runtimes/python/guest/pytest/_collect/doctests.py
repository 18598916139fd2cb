"""Makes tests of the examples in docstrings and text files. `doctest` is imported only if there are any."""

from __future__ import annotations

import traceback
from collections.abc import Iterator
from types import ModuleType
from typing import TYPE_CHECKING

from .._api.outcomes import Exit, OutcomeException, PlainError, Skipped
from .._api.refusals import Refusal
from .._fixtures.lookup import needed_fixtures
from .._fixtures.request import FixtureRequest
from .nodes import Function, Module

if TYPE_CHECKING:
    from doctest import DocTest, Example

LINES_SHOWN = 10


class DoctestModule(Module):
    pass


class DoctestTextfile(Module):
    pass


class DoctestItem(Function):
    def __init__(self, parent: Module, examples: DocTest) -> None:
        super().__init__(examples.name, parent, self._run, examples.name)
        self.dtest = examples
        self._flags = _option_flags(self.config.words("doctest_optionflags"))
        self.argnames = ("request", "doctest_namespace")
        self.fixturenames = needed_fixtures(self, [])

    @property
    def definition_site(self) -> tuple[str, int]:
        return self.file, (self.dtest.lineno or 0) + 1

    @property
    def location(self) -> tuple[str, int, str]:
        return *super().location[:2], f"[doctest] {self.name}"

    def _run(self, request: FixtureRequest, doctest_namespace: dict[str, object]) -> None:
        import doctest

        if all(example.options.get(doctest.SKIP) for example in self.dtest.examples):
            raise Skipped("all tests skipped by +SKIP option")
        self.dtest.globs.update(getfixture=request.getfixturevalue, **doctest_namespace)
        try:
            doctest.DebugRunner(verbose=False, optionflags=self._flags).run(self.dtest)
        except doctest.DocTestFailure as failure:
            example = failure.example
            difference = doctest.OutputChecker().output_difference(
                example, failure.got, self._flags | doctest.REPORT_UDIFF
            )
            headline = f"DocTestFailure: expected {example.want.strip()!r}, got {failure.got.strip()!r}"
            raise self._failure(example, difference, "DocTestFailure", headline) from None
        except doctest.UnexpectedException as failure:
            error = failure.exc_info[1]
            if isinstance(error, OutcomeException | Exit):
                raise error from None
            headline = f"UNEXPECTED EXCEPTION: {error!r}"
            text = "".join([f"{headline}\n", *traceback.format_exception(error)]).rstrip()
            raise self._failure(failure.example, text, "UnexpectedException", headline) from None

    def _failure(self, example: Example, text: str, kind: str, headline: str) -> PlainError:
        start = self.definition_site[1]
        lines = (self.dtest.docstring or "").split("\n")[: example.lineno + 1]
        shown = [f"{number:03} {line}" for number, line in enumerate(lines, start)][-LINES_SHOWN:]
        return PlainError(
            "\n".join([*shown, text, f"{self.file}:{start + example.lineno}: {kind}"]), headline
        )


def _option_flags(names: list[str]) -> int:
    from doctest import OPTIONFLAGS_BY_NAME

    for name in names:
        if name not in OPTIONFLAGS_BY_NAME:
            raise Refusal(f"the doctest option {name}")
    return sum({OPTIONFLAGS_BY_NAME[name] for name in names})


def is_program(node: Module) -> bool:
    """Importing one of these would run it."""
    if node.name == "setup.py":
        return any(tool in node.path.read_bytes() for tool in (b"setuptools", b"distutils"))
    return node.name == "__main__.py"


def doctests_in(node: Module) -> Iterator[Function]:
    if isinstance(node.obj, ModuleType):
        from doctest import DocTestFinder

        found = DocTestFinder().find(node.obj)
    elif b">>>" in node.path.read_bytes():
        from doctest import DocTestParser

        text = node.path.read_text("utf-8")
        found = [DocTestParser().get_doctest(text, {"__name__": "__main__"}, node.name, node.file, 0)]
    else:
        return
    yield from (DoctestItem(node, each) for each in found if each.examples)
