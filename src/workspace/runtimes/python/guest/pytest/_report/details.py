"""The sections after a run that show each error, failure and warning in full."""

from __future__ import annotations

import re
import textwrap
from collections import Counter
from typing import TYPE_CHECKING

from .._api.warning_types import DOCS
from .tracebacks import Failure
from .words import counted

if TYPE_CHECKING:
    from .._run.reports import TestReport
    from .._run.session import Session

PLACE = re.compile(r"([^\s:]+)(:\d+: .*)")


def _print_traceback(session: Session, report: TestReport) -> None:
    terminal = session.terminal
    for line in str(report.longrepr).split("\n"):
        if place := PLACE.fullmatch(line):
            terminal.line(terminal.paint(place[1], "bold", "red") + place[2])
        else:
            terminal.line(line, *(("bold", "red") if line.startswith("E   ") else ()))


def _print_captured(session: Session, report: TestReport) -> None:
    sections = list(report.sections)
    if report.when == "call" and not report.subtest:
        teardowns = (each for each in session.terminal.getreports("") if each.node is report.node)
        sections += [part for each in teardowns for part in each.sections if part[0].endswith("teardown")]
    wanted = session.config.option.showcapture
    for title, text in sections:
        if wanted == "all" or (wanted != "no" and wanted in title):
            session.terminal.write_sep("-", title)
            session.terminal.line(text.removesuffix("\n"))


def print_errors(session: Session) -> None:
    terminal = session.terminal
    if reports := terminal.getreports("error"):
        terminal.write_sep("=", "ERRORS")
    for report in reports:
        when = "collecting" if report.when == "collect" else f"at {report.when} of"
        terminal.write_sep("_", f"ERROR {when} {report.head_line}", "red", "bold")
        _print_traceback(session, report)
        _print_captured(session, report)


def print_failures(session: Session, category: str, title: str) -> None:
    terminal = session.terminal
    one_line_each = session.config.option.tbstyle == "line"
    if reports := terminal.getreports(category):
        terminal.write_sep("=", title)
    for report in reports:
        if not one_line_each:
            terminal.write_sep("_", report.head_line, "red", "bold")
        _print_traceback(session, report)
        _print_captured(session, report)
        if one_line_each:
            failure = report.longrepr
            if isinstance(failure, Failure) and (crash := failure.reprcrash):
                terminal.line(f"{crash.path}:{crash.lineno}: {crash.message.splitlines()[0]}")
            else:
                terminal.line(str(failure)[:50])


def print_passes(session: Session, category: str, title: str) -> None:
    terminal = session.terminal
    if reports := terminal.getreports(category):
        terminal.write_sep("=", title)
    for report in reports:
        if report.sections:
            terminal.write_sep("_", report.head_line, "green", "bold")
        _print_captured(session, report)


def print_warnings(session: Session) -> None:
    terminal = session.terminal
    places_by_text: dict[str, list[str]] = {}
    for entry in session.warnings.entries:
        places_by_text.setdefault(entry.text, []).extend(filter(None, [entry.place]))
    if not places_by_text:
        return
    terminal.write_sep("=", "warnings summary", "yellow")
    for text, places in places_by_text.items():
        if len(places) >= 10:
            files = Counter(place.partition("::")[0] for place in places)
            places = [f"{file}: {counted(count, 'warning')}" for file, count in files.items()]
        indented = textwrap.indent(text, "  ", lambda _: True) if places else text
        terminal.line("\n".join([*places, indented.rstrip(), ""]))
    terminal.line(f"-- Docs: {DOCS}/how-to/capture-warnings.html")


def print_durations(session: Session) -> None:
    terminal, option = session.terminal, session.config.option
    shortest = option.durations_min
    if shortest is None:
        shortest = 0 if terminal.verbosity > 1 else 0.005
    reports = sorted(
        (each for each in session.reports if each.when != "collect"), key=lambda each: -each.duration
    )
    if not reports:
        return
    terminal.write_sep(
        "=", f"slowest {option.durations} durations" if option.durations else "slowest durations"
    )
    reports = reports[: option.durations or None]
    shown = [report for report in reports if report.duration >= shortest]
    for report in shown:
        terminal.line(f"{report.duration:02.2f}s {report.when:<8} {report.nodeid}")
    if hidden := len(reports) - len(shown):
        hint = "  Use -vv to show these durations." if option.durations_min is None else ""
        terminal.line(f"\n({hidden} durations < {shortest:g}s hidden.{hint})")
