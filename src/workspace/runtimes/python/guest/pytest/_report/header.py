"""What a session prints before its first test."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING

from .._config.versions import PLUGGY, PYTEST, PYTEST_ASYNCIO
from .._run.async_tests import header_line
from .listings import print_tests
from .words import counted

if TYPE_CHECKING:
    from .._run.session import Session


def _lines_from_hook(session: Session, hook: str, **arguments: object) -> list[str]:
    answers = session.config.hooks.call(
        hook, config=session.config, start_path=session.startpath, **arguments
    )
    return [
        str(line)
        for each in reversed(answers)
        for line in (each if isinstance(each, list | tuple) else [each])
    ]


def _header_lines(session: Session) -> list[str]:
    config = session.config
    verbose = config.get_verbosity() > 0
    version = ".".join(map(str, sys.version_info[:3]))
    lines = [f"platform {sys.platform} -- Python {version}, pytest-{PYTEST}, pluggy-{PLUGGY}"]
    if verbose:
        lines[0] += f" -- {sys.executable}"
    if (verbose or config.text("cache_dir") != ".pytest_cache") and not config.pluginmanager.is_blocked(
        "cacheprovider"
    ):
        lines.append(f"cachedir: {config.text('cache_dir')}")
    lines += [*_lines_from_hook(session, "report_header"), f"rootdir: {config.rootpath}"]
    if config.inipath:
        shadowed = ", ".join(config.file.shadowed)
        note = f" (WARNING: ignoring pytest config in {shadowed}!)" if shadowed else ""
        lines.append(f"configfile: {os.path.relpath(config.inipath, config.rootpath)}{note}")
    if config.uses_testpaths:
        lines.append(f"testpaths: {', '.join(config.words('testpaths'))}")
    if config.runs_asyncio:
        lines += [f"plugins: asyncio-{PYTEST_ASYNCIO}", header_line(config)]
    return lines


def print_header(session: Session) -> None:
    terminal = session.terminal
    if terminal.verbosity < 0:
        return
    terminal.write_sep("=", "test session starts", "bold")
    if not session.config.option.no_header:
        terminal.line("\n".join(_header_lines(session)))
    if terminal.verbosity > 0:
        terminal.write("collecting ... ", "bold")
    terminal.flush()


def print_collected(session: Session) -> None:
    terminal = session.terminal
    if terminal.verbosity >= 0:
        errors, skipped = (len(terminal.getreports(name)) for name in ("error", "skipped"))
        deselected = len(session.config.hook.deselected)
        total = session.testscollected or len(session.found)
        parts = [
            f"collected {counted(total, 'item')}",
            errors and counted(errors, "error"),
            deselected and f"{deselected} deselected",
            skipped and f"{skipped} skipped",
            deselected and f"{total - deselected} selected",
        ]
        terminal.write_line(" / ".join(str(part) for part in parts if part))
        if session.last_failed.status:
            terminal.write_line(f"run-last-failure: {session.last_failed.status}")
    for line in _lines_from_hook(session, "report_collectionfinish", items=session.items):
        terminal.write_line(line)
    if session.config.option.collectonly and session.items:
        print_tests(session)
