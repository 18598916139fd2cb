"""Refuses, by name, what the real pytest has and this one lacks."""

from collections.abc import Callable
from typing import NoReturn, TypeVar

from .outcomes import UsageError

T = TypeVar("T")


class NotSimulated(NotImplementedError):
    __module__ = "builtins"


def not_simulated(what: str) -> str:
    return f"{what} is not simulated in Turnlab"


class Refusal(UsageError):
    """Ends the session, where `NotSimulated` only fails the test that met it."""

    def __init__(self, what: str) -> None:
        super().__init__(not_simulated(what))


def refuse(what: str) -> NoReturn:
    raise NotSimulated(not_simulated(what))


def lacking(label: str, names: str) -> Callable[[type[T]], type[T]]:
    """Makes these attributes of a class say that they are refused, where they would seem misspelt."""

    def refusing(name: str) -> property:
        return property(lambda _: refuse(f"{label}.{name}"))

    def decorate(cls: type[T]) -> type[T]:
        for name in names.split():
            setattr(cls, name, refusing(name))
        return cls

    return decorate
