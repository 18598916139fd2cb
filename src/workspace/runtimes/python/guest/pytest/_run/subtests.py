"""Parts of a test that are reported one by one: the `subtests` fixture, and unittest's `subTest`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from .._api.outcomes import Exit
from .._collect.nodes import Function
from .reports import TestReport, make_report
from .skipping import expected_failure


def subtest_report(
    test: Function, message: object, values: Mapping[str, object], error: BaseException | None
) -> TestReport:
    report = make_report(test, "call", error, 0, expected_failure(test) if error else None)
    label = [] if message is None else [f"[{message}]"]
    if values:
        label.append(f"({', '.join(f'{name}={value!r}' for name, value in values.items())})")
    report.subtest = " ".join(label) or "(<subtest>)"
    test.session.ledger.enter(report)
    return report


class Subtests:
    __module__ = "_pytest.subtests"

    def __init__(self, test: Function) -> None:
        self._test = test

    @contextmanager
    def test(self, msg: str | None = None, **kwargs: object) -> Iterator[None]:
        session = self._test.session
        written: dict[str, str] = {}
        error = None
        try:
            with session.capture.capturing_apart(written.__setitem__):
                yield
        except (Exit, KeyboardInterrupt):
            raise
        except BaseException as caught:  # noqa: BLE001
            error = caught
        report = subtest_report(self._test, msg, kwargs, error)
        report.sections += [(f"Captured {name} call", text) for name, text in written.items()]
        self._test.failed_subtests += report.failed
        with session.capture.suspended():
            session.log(report)
        if error and session.shouldfail:
            raise error
