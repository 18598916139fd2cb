"""`pytest.RaisesGroup`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from types import GenericAlias, TracebackType

from .exception_info import Pattern
from .outcomes import fail
from .raises import Expectation, RaisesExc


def _leaves(error: BaseException) -> Iterator[BaseException]:
    if isinstance(error, BaseExceptionGroup):
        for member in error.exceptions:
            yield from _leaves(member)
    else:
        yield error


def _label(expected: RaisesExc | RaisesGroup) -> str:
    if isinstance(expected, RaisesGroup):
        return f"ExceptionGroup({', '.join(map(_label, expected.expected_exceptions))})"
    return expected._expected_names()


class RaisesGroup(Expectation):
    def __init__(
        self,
        expected_exception: type[BaseException] | RaisesExc | RaisesGroup,
        /,
        *others: type[BaseException] | RaisesExc | RaisesGroup,
        allow_unwrapped: bool = False,
        flatten_subgroups: bool = False,
        match: Pattern | None = None,
        check: Callable[[BaseException], bool] | None = None,
    ) -> None:
        self.expected_exceptions: list[RaisesExc | RaisesGroup] = [
            each if isinstance(each, RaisesExc | RaisesGroup) else RaisesExc(each)
            for each in (expected_exception, *others)
        ]
        is_nested = any(isinstance(each, RaisesGroup) for each in self.expected_exceptions)
        if allow_unwrapped and (others or is_nested or match is not None or check is not None):
            raise ValueError("`allow_unwrapped=True` takes one exception, and no group, `match` or `check`")
        if flatten_subgroups and is_nested:
            raise ValueError("`flatten_subgroups=True` leaves no inner group for a RaisesGroup to match")
        self.allow_unwrapped = allow_unwrapped
        self.flatten_subgroups = flatten_subgroups
        self._match = None if match is None else RaisesExc(match=match)
        self._check = RaisesExc(BaseExceptionGroup, check=check)

    def __class_getitem__(cls, member: type) -> GenericAlias:
        return GenericAlias(cls, member)

    def _objection(self, error: BaseException) -> str | None:
        first = self.expected_exceptions[0]
        if not isinstance(error, BaseExceptionGroup):
            fits = len(self.expected_exceptions) == 1 and first.matches(error)
            if self.allow_unwrapped:
                return first.fail_reason
            hint = ", but would match with `allow_unwrapped=True`" if fits else ""
            return f"`{type(error).__name__}()` is not an exception group{hint}"
        # The pattern is for the group's own words, without the count of members that `str` adds.
        words = Exception("\n".join([error.message, *getattr(error, "__notes__", [])]))
        if self._match and not self._match.matches(words):
            return self._match.fail_reason
        members = list(_leaves(error)) if self.flatten_subgroups else error.exceptions
        return self._unpaired(members) or (None if self._check.matches(error) else self._check.fail_reason)

    def _unpaired(self, members: Sequence[BaseException]) -> str | None:
        """As in pytest, each expectation takes the first member that fits, and never gives it back."""
        left, missing = list(members), []
        for expected in self.expected_exceptions:
            index = next((n for n, member in enumerate(left) if expected.matches(member)), None)
            if index is None:
                missing.append(expected)
            else:
                del left[index]
        if len(missing) == len(left) == 1:
            return missing[0].fail_reason
        problems = [f"nothing matched `{_label(each)}`" for each in missing]
        return ", and ".join([*problems, *(f"{each!r} was not expected" for each in left)]) or None

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, tb: TracebackType | None
    ) -> bool:
        if error is None:
            fail(f"DID NOT RAISE any exception, expected `{_label(self)}`")
        if not self.matches(error):
            fail(f"Raised exception group did not match: {self.fail_reason}")
        self.excinfo._error = error
        return True
