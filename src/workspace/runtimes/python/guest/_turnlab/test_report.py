"""How a test runner tells the harness its results, wherever its output goes."""

from _turnlab import host


def begin() -> None:
    host.call("testsBegin")


def result(file: str, name: str, status: str, message: str = "", inverted: bool = False) -> None:
    host.call("testResult", file, name, status, message, inverted)


def error(file: str | None, message: str) -> None:
    """A failure outside any test."""
    host.call("testError", file, message)


def printed(text: str) -> None:
    """What the code under test printed, as opposed to the runner."""
    host.call("testsPrinted", text)


def end() -> None:
    host.call("testsEnd")
