"""The flags that pytest takes, and those that it refuses."""

import argparse
import sys
from typing import NoReturn

from .._api.outcomes import UsageError
from .._api.refusals import Refusal

USAGE = "%(prog)s [options] [file_or_dir] [file_or_dir] [...]"

UNSUPPORTED = """
    --fixtures-per-test --pdb --pdbcls --trace --nf --new-first --cache-show --sw --stepwise --sw-skip
    --stepwise-skip --sw-reset --stepwise-reset --pastebin --keep-duplicates --keepduplicates --trace-config
    --traceconfig --debug --setup-only --setuponly --setup-plan --setupplan --log-auto-indent --doctest-report
    --doctest-ignore-import-errors --doctest-continue-on-failure --doctest-glob
""".split()  # noqa: SIM905

# By how their flags begin.
PLUGINS = {
    "pytest-cov": ("--cov", "--no-cov"),
    "pytest-xdist": ("-n", "--numprocesses", "--dist", "--looponfail", "--maxprocesses"),
    "pytest-timeout": ("--timeout",),
    "pytest-rerunfailures": ("--reruns",),
    "pytest-html": ("--html", "--self-contained-html"),
    "pytest-json-report": ("--json-report",),
    "pytest-benchmark": ("--benchmark-",),
    "pytest-randomly": ("--randomly-",),
    "pytest-repeat": ("--count",),
    "pytest-forked": ("--forked",),
    "pytest-django": ("--ds", "--reuse-db", "--create-db"),
    "hypothesis": ("--hypothesis-",),
}


class FlagParser(argparse.ArgumentParser):
    def __init__(self, *parents: argparse.ArgumentParser) -> None:
        super().__init__(
            "pytest", USAGE, parents=parents, add_help=False, allow_abbrev=False, fromfile_prefix_chars="@"
        )

    def error(self, message: str) -> NoReturn:
        # The command `pytest` starts Python with -P.
        program = "pytest" if sys.flags.safe_path else "python -m pytest"
        raise UsageError(f"usage: {USAGE % {'prog': program}}\n{program}: error: {message}")


def refuse_known_flags(unrecognized: list[str]) -> None:
    for word in unrecognized:
        flag = word.partition("=")[0] if word.startswith("--") else word[:2]
        if flag in UNSUPPORTED:
            raise Refusal(flag)
        for plugin, beginnings in PLUGINS.items():
            if flag.startswith(beginnings):
                raise Refusal(f"{flag} ({plugin})")


def _add_selection(parser: FlagParser) -> None:
    add = parser.add_argument_group("choosing tests").add_argument
    add("-k", dest="keyword", default="", metavar="EXPRESSION", help="Run tests whose names match")
    add("-m", dest="markexpr", default="", metavar="MARKEXPR", help="Run tests whose marks match")
    add("--deselect", action="append", metavar="nodeid_prefix", help="Leave out these tests")
    add("--ignore", action="append", metavar="path", help="Do not collect this path")
    add("--ignore-glob", action="append", metavar="pattern", help="Do not collect paths that match")
    add("--lf", "--last-failed", dest="lf", action="store_true", help="Run only what failed last time")
    add("--ff", "--failed-first", dest="failedfirst", action="store_true", help="Run the last failures first")
    add(
        "--lfnf",
        "--last-failed-no-failures",
        dest="last_failed_no_failures",
        choices=("all", "none"),
        default="all",
        help="What --lf runs when nothing failed",
    )
    add("--cache-clear", dest="cacheclear", action="store_true", help="Forget what failed last time")
    add(
        "--collect-only",
        "--collectonly",
        "--co",
        dest="collectonly",
        action="store_true",
        help="List the tests",
    )
    add("--doctest-modules", dest="doctestmodules", action="store_true", help="Run docstrings' examples too")
    add("--pyargs", action="store_true", help="Read arguments as module names")
    add("--noconftest", action="store_true", help="Load no conftest.py")
    add("--confcutdir", metavar="dir", help="Load no conftest.py above this folder")
    add("--collect-in-virtualenv", action="store_true", help="Look inside virtual environments too")
    add("--continue-on-collection-errors", action="store_true", help="Run the files that did load")
    add(
        "--import-mode",
        dest="importmode",
        choices=("prepend", "append", "importlib"),
        default="prepend",
        help="How test files are imported",
    )


def _add_running(parser: FlagParser) -> None:
    add = parser.add_argument_group("running").add_argument
    add("--maxfail", type=int, default=0, metavar="num", help="Stop after this many failures")
    add("-x", "--exitfirst", dest="maxfail", action="store_const", const=1, help="Stop at the first failure")
    add("--capture", choices=("fd", "sys", "no", "tee-sys"), default="fd", help="How output is captured")
    add("-s", dest="capture", action="store_const", const="no", help="The same as --capture=no")
    add("--runxfail", action="store_true", help="Ignore xfail marks")
    add(
        "-W",
        "--pythonwarnings",
        action="append",
        metavar="filter",
        help="Filter warnings, as Python's -W does",
    )
    add("--max-warnings", type=int, metavar="num", help="Exit with 6 if there are more warnings than this")
    add(
        "--assert", dest="assertmode", choices=("rewrite", "plain"), default="rewrite", help="Explain asserts"
    )
    add("--basetemp", metavar="dir", help="Where tmp_path is made. The folder is emptied first")
    add("--asyncio-mode", metavar="MODE", help="strict runs marked async tests, and auto runs all of them")
    add("--asyncio-debug", action="store_true", help="Put the event loop in debug mode")


def _add_reporting(parser: FlagParser) -> None:
    add = parser.add_argument_group("reporting").add_argument
    add("-v", "--verbose", action="count", default=0, help="Say more")
    add("-q", "--quiet", action="count", default=0, help="Say less")
    add("--verbosity", dest="verbose", type=int, default=0, help="Set how much is said")
    add(
        "-r",
        "--report-chars",
        dest="reportchars",
        default="fE",
        metavar="chars",
        help="Summarize (f)ailed, (E)rror, (s)kipped, (x)failed, (X)passed, (p)assed, (P)assed with output, "
        "(a)ll but passed, (A)ll or (N)one",
    )
    add(
        "--tb",
        dest="tbstyle",
        choices=("auto", "long", "short", "no", "line", "native"),
        default="auto",
        help="How tracebacks are printed",
    )
    add("-l", "--showlocals", action="store_true", help="Show local variables in tracebacks")
    add("--no-showlocals", dest="showlocals", action="store_false", help="Undo --showlocals")
    add("--full-trace", "--fulltrace", dest="fulltrace", action="store_true", help="Show hidden frames too")
    add("--xfail-tb", action="store_true", help="Show the tracebacks of expected failures")
    add(
        "--show-capture",
        dest="showcapture",
        choices=("no", "stdout", "stderr", "log", "all"),
        default="all",
        help="Which captured output a failure shows",
    )
    add("--no-header", action="store_true", help="Leave out the header")
    add("--no-summary", action="store_true", help="Leave out the failures and the summary")
    add("--no-fold-skipped", dest="fold_skipped", action="store_false", help="List skipped tests one by one")
    add("--force-short-summary", action="store_true", help="Keep summary lines short at any verbosity")
    add("--disable-warnings", "--disable-pytest-warnings", action="store_true", help="Do not list warnings")
    add("--durations", type=int, metavar="N", help="List the N slowest steps, or all for 0")
    add("--durations-min", type=float, metavar="seconds", help="Leave quicker steps out of that list")
    add("--setup-show", "--setupshow", dest="setupshow", action="store_true", help="Trace the fixtures")
    add("--color", choices=("yes", "no", "auto"), default="auto", help="Colour the output")
    add("--code-highlight", choices=("yes", "no"), default="no", help="Only no is simulated")
    add("--junitxml", "--junit-xml", dest="xmlpath", metavar="path", help="Write a JUnit report")
    add("--junitprefix", "--junit-prefix", metavar="text", help="Put this before its class names")


def _add_logging(parser: FlagParser) -> None:
    add = parser.add_argument_group("logging").add_argument
    for prefix, where in (
        ("log", "captured"),
        ("log-cli", "shown live"),
        ("log-file", "written to the file"),
    ):
        add(f"--{prefix}-level", metavar="LEVEL", help=f"The lowest level that is {where}")
        add(f"--{prefix}-format", metavar="FORMAT", help=f"The format of what is {where}")
        add(f"--{prefix}-date-format", metavar="FORMAT", help="The format of its dates")
    add("--log-file", metavar="path", help="Write log records to this file")
    add("--log-file-mode", choices=("w", "a"), help="Replace the file, or append to it")
    add("--log-disable", dest="logger_disable", action="append", metavar="name", help="Silence this logger")


def _add_configuration(parser: FlagParser) -> None:
    add = parser.add_argument_group("configuration").add_argument
    add("-c", "--config-file", dest="inifilename", metavar="FILE", help="Read this configuration file")
    add("-o", "--override-ini", action="append", metavar="key=value", help="Override one of its keys")
    add("--rootdir", help="The folder that test ids are relative to")
    add("-p", dest="plugins", action="append", metavar="name", help="Load a module as a plugin, or no:NAME")
    add("--disable-plugin-autoload", action="store_true", help="Do not load pytest-asyncio")
    add("--strict-markers", action="store_true", help="Reject marks that are not registered")
    add("--strict-config", action="store_true", help="Reject unknown configuration keys")
    add("--strict", action="store_true", help="Turn on every strict option")
    add("--markers", action="store_true", help="List the marks")
    add("--fixtures", "--funcargs", dest="showfixtures", action="store_true", help="List the fixtures")
    add("-V", "--version", action="count", default=0, help="Print the version")
    add("-h", "--help", action="store_true", help="Print this help")


# Built once, before the snapshot that every command starts from.
BUILT_IN = FlagParser()
for _add_group in (_add_selection, _add_running, _add_reporting, _add_logging, _add_configuration):
    _add_group(BUILT_IN)
