"""The end of a session's output: the details in order, the short summary and the totals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import TYPE_CHECKING

from .._api.exception_info import describe_exception
from .._api.outcomes import ExitCode
from .._collect.nodes import Function
from . import details
from .progress import STATUSES, overall_colour, status_of
from .tracebacks import place_of
from .words import columns, counted, fitted

if TYPE_CHECKING:
    from .._run.reports import TestReport
    from .._run.session import Session

CATEGORIES = {"f": "failed", "E": "error", "s": "skipped", "x": "xfailed", "X": "xpassed", "p": "passed"}
GROUPS = {"a": "sxXEf", "A": "PpsxXEf", "N": ""}
TOTALS = (
    "failed",
    "passed",
    "skipped",
    "deselected",
    "xfailed",
    "xpassed",
    "warning",
    "error",
    "subtests passed",
)


def _report_letters(given: str) -> str:
    letters = ""
    for letter in given.replace("F", "f").replace("S", "s"):
        letters = GROUPS.get(letter, letters if letter in letters else letters + letter)
    return letters


def print_ending(session: Session) -> None:
    terminal = session.terminal
    terminal.write("\n")
    # An exit code of the user's own, from pytest.exit(), gets only the totals.
    is_usual = session.exitstatus in list(ExitCode) and session.exitstatus != ExitCode.INTERNAL_ERROR
    if is_usual and not session.config.option.no_summary:
        _print_sections(session)
    if session.exitstatus == ExitCode.MAX_WARNINGS_ERROR:
        counts = f"{len(session.warnings.entries)} > {session.config.text('max_warnings')}"
        terminal.write_line(f"Tests pass, but maximum allowed warnings exceeded: {counts}", "red")
    if session.shouldfail:
        terminal.write_sep("!", str(session.shouldfail), "red")
    if session.exitstatus == ExitCode.INTERRUPTED:
        _print_interruption(session)
    if terminal.verbosity >= -1:
        _print_totals(session)
    if session.exitstatus != ExitCode.INTERRUPTED:
        _print_interruption(session)
    terminal.flush()


def _print_sections(session: Session) -> None:
    terminal, config = session.terminal, session.config
    letters = _report_letters(config.option.reportchars)
    has_tracebacks = config.option.tbstyle != "no"
    if has_tracebacks:
        details.print_errors(session)
        details.print_failures(session, "failed", "FAILURES")
        if config.option.xfail_tb:
            details.print_failures(session, "xfailed", "XFAILURES")
    if not config.option.disable_warnings:
        details.print_warnings(session)
    if has_tracebacks and "P" in letters:
        details.print_passes(session, "passed", "PASSES")
    if has_tracebacks and "X" in letters:
        details.print_passes(session, "xpassed", "XPASSES")
    if session.junit_path and terminal.verbosity >= 0:
        terminal.write_sep("-", f"generated xml file: {session.junit_path}")
    config.hooks.call(
        "terminal_summary", terminalreporter=terminal, exitstatus=session.exitstatus, config=config
    )
    if config.option.durations is not None:
        details.print_durations(session)
    if lines := [
        line for letter in letters if letter in CATEGORIES for line in _short_lines(session, letter)
    ]:
        terminal.write_sep("=", "short test summary info", "cyan", "bold")
        terminal.line("\n".join(lines))


def _short_lines(session: Session, letter: str) -> Iterator[str]:
    terminal, config = session.terminal, session.config
    reports = terminal.getreports(CATEGORIES[letter])
    if letter == "s" and config.option.fold_skipped:
        yield from _folded_skips(session, reports)
        return
    in_full = (config.on_ci or terminal.verbosity > 1) and not config.option.force_short_summary
    for report in reports:
        _, word, colour = status_of(report)
        nodeid = config.cwd_relative_nodeid(report.nodeid)
        path, separator, name = nodeid.partition("::")
        line = (
            f"{terminal.paint(word, colour)} {path}{separator}{terminal.paint(name, 'bold') if name else ''}"
        )
        if report.failed and report.message:
            room = terminal.width - columns(f"{word} {nodeid}")
            line += f" - {report.message}" if in_full else fitted(" - {}", report.message, room)
        elif report.reason:
            line += f" - {'Skipped: ' if letter == 's' else ''}{report.reason}"
        yield line


def _folded_skips(session: Session, reports: list[TestReport]) -> Iterator[str]:
    def place(report: TestReport) -> str:
        node = report.node
        file, line, _ = report.longrepr if isinstance(report.longrepr, tuple) else (node.file, 1, "")
        # A skip mark on a module or a class stands for no one line.
        is_inherited = isinstance(node, Function) and not hasattr(node.function, "pytestmark")
        is_whole = is_inherited and report.when == "setup" and node.get_closest_marker("skip")
        return session.config.shown_path(file) + ("" if is_whole else f":{line}")

    for (where, reason), count in Counter(
        (place(each), each.reason or "Skipped") for each in reports
    ).items():
        yield f"{session.terminal.paint(status_of(reports[0])[1], 'yellow')} [{count}] {where}: {reason}"


def _print_interruption(session: Session) -> None:
    error = session.interruption
    if error is None:
        return
    session.terminal.write_sep("!", describe_exception(error))
    if type(error) is KeyboardInterrupt:
        path, line = place_of(error, None)
        session.terminal.line(f"{path}:{line}: KeyboardInterrupt")
        session.terminal.line("(to show a full traceback on KeyboardInterrupt use --full-trace)", "yellow")


def _totals(session: Session) -> list[tuple[str, str]]:
    """Each count in words, with its colour."""
    counts = {name: len(reports) for name, reports in session.terminal.stats.items()}
    counts |= {"deselected": len(session.config.hook.deselected), "warning": len(session.warnings.entries)}
    if session.config.option.collectonly:
        return _collection_totals(len(session.items), counts["deselected"], counts.get("error", 0))
    return [
        (
            counted(counts[name], name) if name in ("warning", "error") else f"{counts[name]} {name}",
            STATUSES[name][2] if name in STATUSES else "yellow",
        )
        for name in TOTALS
        if counts.get(name)
    ] or [("no tests ran", "yellow")]


def _collection_totals(selected: int, deselected: int, errors: int) -> list[tuple[str, str]]:
    if not selected:
        text = "no tests collected"
    elif deselected:
        text = f"{selected}/{selected + deselected} tests collected"
    else:
        text = f"{counted(selected, 'test')} collected"
    found = (f"{text} ({deselected} deselected)" if deselected else text, "green" if selected else "yellow")
    return [found, (counted(errors, "error"), "red")] if errors else [found]


def _print_totals(session: Session) -> None:
    terminal = session.terminal
    overall = overall_colour(session, finished=True)
    seconds = terminal.elapsed
    took = f" in {seconds:.2f}s" + (f" ({timedelta(seconds=int(seconds))})" if seconds >= 60 else "")
    totals = _totals(session)
    painted = [
        terminal.paint(text, colour, *(["bold"] if colour == overall else [])) for text, colour in totals
    ]
    line = ", ".join(painted) + terminal.paint(took, overall)
    if terminal.verbosity >= 0:
        plain = ", ".join(text for text, _ in totals) + took
        left, _, right = terminal.rule("=", plain, terminal.width).partition(plain)
        terminal.write_line(left + line + terminal.paint(right, overall).removesuffix("\x1b[0m"), overall)
    else:
        terminal.write_line(line, overall)
