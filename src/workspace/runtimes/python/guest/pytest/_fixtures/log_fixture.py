"""What `caplog` gives."""

import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from .._run.logs import LogCapture, RecordingHandler


class LogCaptureFixture:
    __module__ = "_pytest.logging"

    def __init__(self, capture: LogCapture) -> None:
        self._capture = capture
        self.restore = ExitStack()

    @property
    def handler(self) -> RecordingHandler:
        return self._capture.for_caplog

    @property
    def records(self) -> list[logging.LogRecord]:
        return self.handler.records

    @property
    def text(self) -> str:
        return "".join(self.handler.lines)

    @property
    def messages(self) -> list[str]:
        return [record.getMessage() for record in self.records]

    @property
    def record_tuples(self) -> list[tuple[str, int, str]]:
        return [(record.name, record.levelno, record.getMessage()) for record in self.records]

    def get_records(self, when: str) -> list[logging.LogRecord]:
        return self._capture.records_by_phase.get(when, [])

    def clear(self) -> None:
        self.handler.records.clear()
        self.handler.lines.clear()

    def set_level(self, level: int | str, logger: str | None = None) -> None:
        self.restore.enter_context(self.at_level(level, logger))

    @contextmanager
    def at_level(self, level: int | str, logger: str | None = None) -> Iterator[None]:
        target = logging.getLogger(logger)
        with ExitStack() as restore:
            restore.callback(target.setLevel, target.level)
            restore.callback(self.handler.setLevel, self.handler.level)
            restore.callback(logging.disable, logging.root.manager.disable)
            target.setLevel(level)
            self.handler.setLevel(level)
            if logging.root.manager.disable >= target.level:
                logging.disable(max(target.level - 10, logging.NOTSET))
            yield

    @contextmanager
    def filtering(self, filter_: logging.Filter | Callable[[logging.LogRecord], bool]) -> Iterator[None]:
        self.handler.addFilter(filter_)
        try:
            yield
        finally:
            self.handler.removeFilter(filter_)
