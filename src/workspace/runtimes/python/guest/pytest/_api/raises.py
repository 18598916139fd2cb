"""`pytest.raises`."""

import re
import typing
from abc import ABC, abstractmethod
from collections.abc import Callable
from types import TracebackType

from .._assertion.text_diff import diff_text
from .exception_info import ExceptionInfo, Kinds, Pattern, mismatch, searchable_text
from .outcomes import fail
from .warning_types import PytestWarning, warn_in_runner

# A pattern such as "^no stock$" can match only one text, so a diff explains it better.
WHOLE_TEXT = re.compile(r"\^((?:\\\W|[^\\{}()+.*?^$\[\]|])*)\$")


def _exception_type(given: object) -> type[BaseException]:
    kind = typing.get_origin(given) or given
    if not isinstance(kind, type):
        raise TypeError(f"Expected a BaseException type, but got {type(given).__name__!r}")
    if not issubclass(kind, BaseException):
        raise ValueError(f"Expected a BaseException type, but got {kind.__name__!r}")
    return kind


def _compile(match: Pattern) -> re.Pattern[str]:
    if match == "":
        warn_in_runner(
            PytestWarning(
                "matching against an empty string will *always* pass. If you want to check for an empty "
                "message you need to pass '^$'. If you don't want to match you should pass `None` or leave "
                "out the parameter."
            )
        )
    try:
        return re.compile(match)
    except re.error as error:
        problem = error
    fail(f"Invalid regex pattern provided to 'match': {problem}")


class Expectation(ABC):
    """What a block should raise: one exception, or a group of them."""

    fail_reason: str | None = None

    @abstractmethod
    def _objection(self, error: BaseException) -> str | None:
        """Why the error does not fit, if it does not."""

    def matches(self, exception: BaseException | None) -> bool:
        self.fail_reason = "exception is None" if exception is None else self._objection(exception)
        return self.fail_reason is None

    def __enter__(self) -> ExceptionInfo[BaseException]:
        self.excinfo: ExceptionInfo[BaseException] = ExceptionInfo()
        return self.excinfo


class RaisesExc(Expectation):
    def __init__(
        self,
        expected_exception: Kinds | None = None,
        /,
        *,
        match: Pattern | None = None,
        check: Callable[[BaseException], bool] | None = None,
    ) -> None:
        given = expected_exception if isinstance(expected_exception, tuple) else (expected_exception,)
        self.expected_exceptions = tuple(_exception_type(kind) for kind in given if kind is not None)
        if not self.expected_exceptions and match is None and check is None:
            raise ValueError("You must specify at least one parameter to match on.")
        self.match = None if match is None else _compile(match)
        self.check = check

    def _has_type(self, error: BaseException) -> bool:
        return not self.expected_exceptions or isinstance(error, self.expected_exceptions)

    def _objection(self, error: BaseException) -> str | None:
        if not self._has_type(error):
            return f"`{type(error).__name__}()` is not an instance of `{self._expected_names()}`"
        if self.match is not None and not self.match.search(text := searchable_text(error)):
            if whole := WHOLE_TEXT.fullmatch(self.match.pattern):
                return "\n".join(["", *diff_text(re.sub(r"\\(\W)", r"\1", whole[1]), text, 0)])
            return mismatch(self.match, text)
        if self.check is not None and not self.check(error):
            return f"check {self.check!r} did not return True"
        return None

    def _expected_names(self) -> str:
        names = [kind.__name__ for kind in self.expected_exceptions]
        if len(names) > 1:
            return f"any of ({', '.join(names)})"
        return names[0] if names else "any exception"

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, tb: TracebackType | None
    ) -> bool:
        if error is None:
            fail(f"DID NOT RAISE {self._expected_names()}")
        if not self._has_type(error):
            return False
        if not self.matches(error):
            raise AssertionError(self.fail_reason) from None
        self.excinfo._error = error
        return True


def raises(expected_exception: Kinds | None = None, *args: object, **kwargs: object) -> object:
    if not args:
        if unknown := sorted(set(kwargs) - {"match", "check"}):
            raise TypeError(
                f"Unexpected keyword arguments passed to pytest.raises: {', '.join(unknown)}\n"
                "Use context-manager form instead?"
            )
        return RaisesExc(
            expected_exception,
            match=typing.cast(Pattern | None, kwargs.get("match")),
            check=typing.cast(Callable[[BaseException], bool] | None, kwargs.get("check")),
        )
    function, *rest = args
    if not callable(function):
        raise TypeError(f"{function!r} object (type: {type(function)}) must be callable")
    with RaisesExc(expected_exception) as info:
        function(*rest, **kwargs)
    return info
