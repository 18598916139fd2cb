"""Captures log records for the report and for `caplog`, and sends them to the terminal or a file if asked."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .._api.outcomes import UsageError
from .._config.config import Config


class RecordingHandler(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.records: list[logging.LogRecord] = []
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        # An error in formatting fails the test, where another handler would print it and go on.
        self.records.append(record)
        self.lines.append(f"{self.format(record)}\n")


class _LiveHandler(logging.Handler):
    def __init__(self, show: Callable[[str], None]) -> None:
        super().__init__()
        self._show = show

    def emit(self, record: logging.LogRecord) -> None:
        self._show(self.format(record))


def _set_up(handler: logging.Handler, config: Config, prefix: str) -> None:
    def setting(name: str) -> str:
        return config.text(f"{prefix}_{name}") or config.text(f"log_{name}")

    handler.setFormatter(logging.Formatter(setting("format"), setting("date_format")))
    if level := setting("level").upper():
        try:
            handler.setLevel(int(level) if level.isdigit() else level)
        except ValueError:
            raise UsageError(
                f"'{level}' is not recognized as a logging level name for '{prefix}_level'. "
                "Please consider passing the logging level num instead."
            ) from None


class LogCapture:
    def __init__(self, config: Config, show_live: Callable[[str, str], None]) -> None:
        self._enabled = not config.pluginmanager.is_blocked("logging")
        self._phase = "collection"
        self.records_by_phase: dict[str, list[logging.LogRecord]] = {}
        self.for_caplog, self._for_report = RecordingHandler(), RecordingHandler()
        _set_up(self.for_caplog, config, "log")
        _set_up(self._for_report, config, "log")
        self.is_live = self._enabled and bool(config.option.log_cli_level or config.getini("log_cli"))
        # With a handler on the root, `logging.basicConfig()` at import does nothing, as under pytest.
        self._outlets: list[logging.Handler] = [logging.NullHandler()]
        if self.is_live:
            self._outlets.append(_LiveHandler(lambda line: show_live(self._phase, line)))
            _set_up(self._outlets[-1], config, "log_cli")
        if self._enabled and (name := config.text("log_file")):
            path = config.invocation_params.dir / name
            path.parent.mkdir(parents=True, exist_ok=True)
            self._outlets.append(logging.FileHandler(path, config.text("log_file_mode"), "utf-8"))
            _set_up(self._outlets[-1], config, "log_file")
            config.add_cleanup(self._outlets[-1].close)
        for name in config.option.logger_disable or []:
            logging.getLogger(name).disabled = True

    @contextmanager
    def _attached(self, handlers: list[logging.Handler], levels: list[int]) -> Iterator[None]:
        if not self._enabled:
            yield
            return
        root = logging.root
        before = root.level
        levels = [level for level in levels if level]
        for handler in handlers:
            root.addHandler(handler)
        if levels:
            root.setLevel(min(before, *levels))
        try:
            yield
        finally:
            if levels:
                root.setLevel(before)
            for handler in handlers:
                root.removeHandler(handler)

    @contextmanager
    def to_outlets(self, stage: str) -> Iterator[None]:
        self._phase = stage
        with self._attached(self._outlets, [handler.level for handler in self._outlets]):
            yield

    @contextmanager
    def for_phase(self, phase: str, keep: Callable[[str, str], object]) -> Iterator[None]:
        self._phase = phase
        for handler in (self.for_caplog, self._for_report):
            handler.records, handler.lines = [], []
        if phase == "setup":
            self.records_by_phase = {}
        self.records_by_phase[phase] = self.for_caplog.records
        try:
            with self._attached([self.for_caplog, self._for_report], [self._for_report.level]):
                yield
        finally:
            keep("log", "".join(self._for_report.lines).strip())
