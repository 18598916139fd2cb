"""What `--collect-only`, `--fixtures`, `--markers` and `-h` print."""

from __future__ import annotations

import inspect
import textwrap
from collections import Counter
from typing import TYPE_CHECKING

from .._collect.nodes import Dir, Node, code_of
from .frames import RUNNER_FOLDER
from .terminal import TerminalReporter

if TYPE_CHECKING:
    from .._run.session import Session


def print_tests(session: Session) -> None:
    terminal = session.terminal
    verbosity = session.config.get_verbosity("test_cases")
    if verbosity < -1:
        for file, count in sorted(Counter(test.nodeid.partition("::")[0] for test in session.items).items()):
            terminal.line(f"{file}: {count}")
    elif verbosity < 0:
        terminal.line("\n".join(test.nodeid for test in session.items))
    else:
        terminal.line()
        previous: list[Node] = []
        for test in session.items:
            for depth, node in enumerate(test.chain[1:]):
                if node in previous:
                    continue
                terminal.line(f"{'  ' * depth}{node}")
                if verbosity > 0 and not isinstance(node, Dir):
                    for line in (inspect.getdoc(node.obj) or "").splitlines():
                        terminal.line(f"{'  ' * depth}  {line}")
            previous = test.chain


def print_fixtures(session: Session) -> None:
    terminal = session.terminal
    nodes = dict.fromkeys([session, *(node for test in session.found for node in test.chain)])
    module = None
    for definition in (each for node in nodes for named in node.fixtures.values() for each in named):
        if definition.argname.startswith("_") and terminal.verbosity <= 0:
            continue
        code = code_of(definition.func)
        place = "built in"
        if code and not code.co_filename.startswith(RUNNER_FOLDER):
            place = f"{session.config.shown_path(code.co_filename)}:{code.co_firstlineno}"
            if module != (module := definition.func.__module__):
                terminal.line()
                terminal.write_sep("-", f"fixtures defined from {module}")
        scope = "" if definition.scope == "function" else f" [{definition.scope} scope]"
        terminal.line(f"{definition.argname}{scope} -- {place}")
        text = inspect.getdoc(definition.func) or "no docstring available"
        terminal.line(textwrap.indent(text if terminal.verbosity > 0 else text.partition("\n\n")[0], "    "))
        terminal.line()


def print_markers(terminal: TerminalReporter) -> None:
    for line in terminal.config.marker_lines():
        name, _, description = line.partition(":")
        terminal.line(f"@pytest.mark.{name}:{description}\n")


def print_help(terminal: TerminalReporter) -> None:
    parser = terminal.config.parser
    terminal.line(parser.flags.format_help())
    terminal.line("configuration keys, in pytest.toml, pytest.ini, pyproject.toml, tox.ini or setup.cfg:")
    keys = ", ".join(sorted(parser.keys))
    terminal.line(textwrap.fill(keys, 79, initial_indent="  ", subsequent_indent="  "))
    terminal.line(
        "\nThis is Turnlab's own pytest. It refuses by name any flag or key that is not listed here."
    )
