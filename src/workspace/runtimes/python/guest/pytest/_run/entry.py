"""`pytest.main()`: from the command line to the exit code."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import cast

from .._api.marks import mark
from .._api.outcomes import Exit, ExitCode, OutcomeException, UsageError
from .._config.config import Config
from .._config.startup import ConftestError, load_plugins, prepare_imports, read_configuration
from .._config.versions import PYTEST
from .._report import listings
from .._report.problems import crash_lines, print_conftest_error, print_internal_error, print_usage_error
from .._report.terminal import TerminalReporter
from .capture import OutputCapture
from .ledger import Ledger
from .session import Session
from .warning_log import WarningLog

# With one of these, no test is meant to run, so the harness is told of no run.
ONLY_INFORMS = ("collectonly", "help", "markers", "showfixtures", "version")


def main(args: list[str] | os.PathLike[str] | None = None, plugins: Sequence[object] | None = None) -> int:
    if args is not None and not isinstance(args, list | os.PathLike):
        raise TypeError(
            f"`args` parameter expected to be a list of strings, got: {args!r} (type: {type(args)})"
        )
    given = sys.argv[1:] if args is None else args if isinstance(args, list) else [args]
    config = Config([os.fspath(word) for word in given])
    ledger = Ledger()
    try:
        with config.cleanups:
            code = _run(config, plugins or [], ledger)
    except UsageError as error:
        _enter_early_error(config, ledger, None, f"UsageError: {error}")
        print_usage_error(error)
        code = ExitCode.USAGE_ERROR
    except ConftestError as error:
        cause = cast(BaseException, error.__cause__)
        _enter_early_error(config, ledger, str(error), f"{type(cause).__name__}: {cause}")
        print_conftest_error(str(error), cause, config)
        code = ExitCode.USAGE_ERROR
    except Exit as error:
        _enter_early_error(config, ledger, None, f"Exit: {error}")
        print(f"Exit: {error}", file=sys.stderr)
        code = ExitCode.INTERRUPTED if error.returncode is None else error.returncode
    except BaseException as error:
        _enter_early_error(config, ledger, None, f"{type(error).__name__}: {error}")
        raise
    finally:
        ledger.close()
    with suppress(ValueError):
        return ExitCode(code)
    return code


def console_main() -> int:
    try:
        code = main()
    except (Exception, OutcomeException) as error:  # noqa: BLE001
        print("\n".join(crash_lines(error)), file=sys.stderr)
        return 1
    sys.stdout.flush()
    return code


def _open(config: Config, ledger: Ledger) -> None:
    if not any(getattr(config.option, name, False) for name in ONLY_INFORMS):
        ledger.open()


def _enter_early_error(config: Config, ledger: Ledger, file: str | None, message: str) -> None:
    _open(config, ledger)
    # A bad flag's message begins with a line of usage, which says nothing of the problem.
    ledger.error(file, message.partition("pytest: error: ")[2] or message)


def _run(config: Config, plugins: Sequence[object], ledger: Ledger) -> int:
    words = read_configuration(config)
    if config.option.version:
        print(f"pytest {PYTEST}")
        return ExitCode.OK
    _open(config, ledger)
    _set_up_globals(config)
    prepare_imports(config)
    terminal = TerminalReporter(config, sys.stdout)
    capture = OutputCapture(config.option.capture, ledger.printed)
    config.add_cleanup(capture.close)
    warnings = WarningLog(config)
    warnings.watch_unraisable()
    early: dict[str, str] = {}
    try:
        with capture.capturing(early.__setitem__), warnings.catching():
            load_plugins(config, words, plugins)
    except ConftestError:
        terminal.write("".join(early.values()))
        raise
    if config.option.help:
        listings.print_help(terminal)
        return ExitCode.OK
    config.pluginmanager.named["terminalreporter"] = terminal
    config.add_cleanup(partial(config.hooks.call, "unconfigure", config=config))
    try:
        with warnings.catching():
            config.configured = True
            config.hooks.call("configure", config=config)
    except (UsageError, Exit):
        raise
    except Exception as error:  # noqa: BLE001
        ledger.error(None, f"{type(error).__name__}: {error}")
        print_internal_error(error, partial(print, file=sys.stderr))
        return ExitCode.INTERNAL_ERROR
    config.add_cleanup(partial(setattr, mark, "_config", mark._config))
    mark._config = config
    if config.option.markers:
        listings.print_markers(terminal)
        return ExitCode.OK
    return Session(terminal, capture, warnings, ledger).run()


def _set_up_globals(config: Config) -> None:
    if "PYTEST_VERSION" not in os.environ:
        os.environ["PYTEST_VERSION"] = PYTEST
        config.add_cleanup(partial(os.environ.pop, "PYTEST_VERSION", None))
    if config.option.runxfail:
        package = sys.modules["pytest"]
        config.add_cleanup(partial(setattr, package, "xfail", package.xfail))
        vars(package)["xfail"] = lambda reason="": None
