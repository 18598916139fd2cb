"""`Stash`: where a conftest keeps its own data on a node or on the configuration."""

from typing import Generic, TypeVar

T = TypeVar("T")


class StashKey(Generic[T]):
    pass


class Stash(dict[object, object]):
    pass
