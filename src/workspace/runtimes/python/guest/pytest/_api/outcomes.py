"""The exceptions that end a test or a session, and the functions that raise them."""

import enum
import importlib
import re
import warnings
from collections.abc import Callable
from types import ModuleType
from typing import Generic, NoReturn, ParamSpec

P = ParamSpec("P")


class ExitCode(enum.IntEnum):
    OK = 0
    TESTS_FAILED = 1
    INTERRUPTED = 2
    INTERNAL_ERROR = 3
    USAGE_ERROR = 4
    NO_TESTS_COLLECTED = 5
    MAX_WARNINGS_ERROR = 6


class OutcomeException(BaseException):
    """Not an Exception, so that `except Exception` in the code under test lets it through."""

    def __init__(self, msg: str | None = None, pytrace: bool = True) -> None:
        if msg is not None and not isinstance(msg, str):
            raise TypeError(
                f"{type(self).__name__} expected string as 'msg' parameter, got '{type(msg).__name__}' instead.\n"
                "Perhaps you meant to use a mark?"
            )
        super().__init__(msg)
        self.msg = msg
        self.pytrace = pytrace

    def __str__(self) -> str:
        return f"<{type(self).__name__} instance>" if self.msg is None else self.msg

    __repr__ = __str__


# Tracebacks name an exception by its `__module__`, so each one is set to what pytest prints.
class Skipped(OutcomeException):
    __module__ = "builtins"
    allow_module_level = False
    # Whether the summary points at the test, and not at the line that raised this.
    at_test = False


class Failed(OutcomeException):
    __module__ = "builtins"


class XFailed(Failed):
    __module__ = "_pytest.outcomes"


class Exit(Exception):
    __module__ = "_pytest.outcomes"

    def __init__(self, msg: str = "unknown reason", returncode: int | None = None) -> None:
        super().__init__(msg)
        self.msg = msg
        self.returncode = returncode


class UsageError(Exception):
    __module__ = "pytest"


class Interrupted(KeyboardInterrupt):
    __module__ = "builtins"


class PlainError(Exception):
    """Printed as it stands, with no traceback, and left out of the short summary."""

    def __init__(self, text: str, headline: str | None = None) -> None:
        super().__init__(text)
        self.headline = headline or text.partition("\n")[0]


class Raiser(Generic[P]):
    """A function that names the exception it raises, as in `pytest.skip.Exception`."""

    def __init__(self, function: Callable[P, NoReturn], exception: type[BaseException]) -> None:
        self._function = function
        self.Exception = exception

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> NoReturn:
        self._function(*args, **kwargs)


def skip(reason: str = "", *, allow_module_level: bool = False) -> NoReturn:
    skipped = Skipped(reason)
    skipped.allow_module_level = allow_module_level
    raise skipped


def fail(reason: str = "", pytrace: bool = True) -> NoReturn:
    raise Failed(reason, pytrace)


def xfail(reason: str = "") -> NoReturn:
    raise XFailed(reason)


def exit_session(reason: str = "", returncode: int | None = None) -> NoReturn:
    raise Exit(reason, returncode)


def version_numbers(version: str) -> tuple[int, ...]:
    return tuple(int(number) for number in [*re.findall(r"\d+", version), 0, 0][:3])


def importorskip(
    modname: str,
    minversion: str | None = None,
    reason: str | None = None,
    *,
    exc_type: type[ImportError] | None = None,
) -> ModuleType:
    absence = exc_type or ModuleNotFoundError
    try:
        with warnings.catch_warnings(action="ignore"):
            module = importlib.import_module(modname)
    except absence as error:
        skip(reason or f"could not import {modname!r}: {error}", allow_module_level=True)
    found = getattr(module, "__version__", None)
    if minversion is not None and (found is None or version_numbers(found) < version_numbers(minversion)):
        skip(
            f"module {modname!r} has __version__ {found!r}, required is: {minversion!r}",
            allow_module_level=True,
        )
    return module
