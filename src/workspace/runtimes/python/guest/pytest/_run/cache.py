"""`config.cache`: JSON values that last from one run to the next, outside the workspace's files."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from _turnlab.cache import read, write

from .._api.refusals import lacking

if TYPE_CHECKING:
    from .._config.config import Config


@lacking("cache", "mkdir makedir")
class Cache:
    def __init__(self, config: Config) -> None:
        self._config = config

    @property
    def _name(self) -> str:
        return f"pytest:{self._config.rootpath / self._config.text('cache_dir')}"

    def _values(self) -> dict[str, object]:
        return dict(json.loads(read(self._name) or "{}"))

    def get(self, key: str, default: object) -> object:
        return self._values().get(key, default)

    def set(self, key: str, value: object) -> None:
        write(self._name, json.dumps({**self._values(), key: value}))

    def clear(self) -> None:
        write(self._name, "{}")
