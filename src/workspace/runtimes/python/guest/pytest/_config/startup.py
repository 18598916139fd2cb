"""Fills a `Config` from the command line, the environment, the configuration file and the first conftests."""

import glob
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import cast

from .._api.outcomes import Exit, UsageError, version_numbers
from .._api.refusals import Refusal
from .._api.warning_types import PytestConfigWarning, warn_in_runner
from . import keys
from .config import Config
from .files import locate
from .flags import refuse_known_flags
from .hooks import PluginValidationError
from .versions import PYTEST


class ConftestError(Exception):
    """A conftest did not load. The reason is its `__cause__`."""


def read_configuration(config: Config) -> list[str]:
    """Gives the whole command line, with what the environment and the file add to it."""
    words = [*keys.split_words(os.environ.get("PYTEST_ADDOPTS", ""), "PYTEST_ADDOPTS")]
    words += config.invocation_params.args
    _parse(config, words)
    option = config.option
    config.rootpath, config.file = locate(
        config.invocation_params.dir, option.file_or_dir, option.inifilename
    )
    if option.rootdir:
        config.rootpath = Path(os.path.abspath(os.path.expandvars(option.rootdir)))
        if not config.rootpath.is_dir():
            raise UsageError(f"Directory '{config.rootpath}' not found. Check your '--rootdir' option.")
    if added := config.words("addopts"):
        words = added + words
        _parse(config, words)
    limit = config.option.confcutdir or (config.inipath.parent if config.inipath else config.rootpath)
    config.conftest_limit = Path(os.path.abspath(limit))
    wanted = config.text("minversion")
    if wanted and version_numbers(wanted) > version_numbers(PYTEST):
        raise UsageError(f"{config.inipath}: 'minversion' requires pytest-{wanted}, actual pytest-{PYTEST}'")
    return words


def _parse(config: Config, words: list[str]) -> None:
    config.option, config.unknown_flags = config.parser.parse_flags(words)
    for override in config.option.override_ini or []:
        key, equals, value = override.partition("=")
        if not equals:
            raise UsageError(f"-o/--override-ini expects option=value style (got: {override!r}).")
        config.overrides[key] = value
    config.forget_settings()


def load_plugins(config: Config, words: list[str], given: Sequence[object]) -> None:
    plugins = config.pluginmanager
    if config.option.disable_plugin_autoload or os.environ.get("PYTEST_DISABLE_PLUGIN_AUTOLOAD"):
        plugins.obey_flag("no:asyncio")
    for name in [*(config.option.plugins or []), *os.environ.get("PYTEST_PLUGINS", "").split(","), *given]:
        if not isinstance(name, str):
            plugins.register(name)
        elif name:
            plugins.obey_flag(name.strip())
    _load_first_conftests(config, _paths_to_collect(config))
    if config.parser.added:
        try:
            config.option, config.unknown_flags = config.parser.parse_flags(words)
        except UsageError as error:
            raise UsageError(f"{error}{_whereabouts(config)}") from None
    _reject_unknown_flags(config)
    _refuse_settings(config)
    config.args = _paths_to_collect(config)
    if config.words("testpaths") and _wants_testpaths(config) and not config.uses_testpaths:
        warn_in_runner(
            PytestConfigWarning(
                "No files were found in testpaths; consider removing or adjusting your testpaths "
                "configuration. Searching recursively from the current directory instead."
            )
        )


def prepare_imports(config: Config) -> None:
    folders = [os.path.normpath(path) for path in cast(list[Path], config.getini("pythonpath"))]
    sys.path[:0] = folders
    if config.option.assertmode == "rewrite":
        sys.meta_path.insert(0, config.rewriter)

    def undo() -> None:
        with suppress(ValueError):
            sys.meta_path.remove(config.rewriter)
        for folder in filter(sys.path.__contains__, folders):
            sys.path.remove(folder)

    config.add_cleanup(undo)


def _wants_testpaths(config: Config) -> bool:
    return not config.option.file_or_dir and config.invocation_params.dir == config.rootpath


def _paths_to_collect(config: Config) -> list[str]:
    patterns = config.words("testpaths") if _wants_testpaths(config) else []
    found = [path for pattern in patterns for path in sorted(glob.glob(pattern, recursive=True))]
    config.uses_testpaths = bool(found)
    return config.option.file_or_dir or found or [str(config.invocation_params.dir)]


def _load_first_conftests(config: Config, arguments: list[str]) -> None:
    """These load before the command line is checked, since they may add flags to it."""
    paths = [Path(os.path.abspath(argument.partition("::")[0])) for argument in arguments]
    folders = []
    for path in [path for path in paths if os.path.exists(path)] or [config.invocation_params.dir]:
        is_folder = path.is_dir()
        folders += config.pluginmanager.folders_down_to(path if is_folder else path.parent)
        if is_folder:
            folders += [path / name for name in sorted(os.listdir(path)) if name.startswith("test")]
    for folder in folders:
        try:
            config.pluginmanager.conftest_in(folder)
        except (UsageError, Exit, PluginValidationError):
            raise
        except Exception as error:
            raise ConftestError(folder / "conftest.py") from error


def _whereabouts(config: Config) -> str:
    return f"\n  inifile: {config.inipath}\n  rootdir: {config.rootpath}"


def _reject_unknown_flags(config: Config) -> None:
    if config.unknown_flags:
        refuse_known_flags(config.unknown_flags)
        config.parser.flags.error(
            f"unrecognized arguments: {' '.join(config.unknown_flags)}{_whereabouts(config)}"
        )


def _refuse_settings(config: Config) -> None:
    for name in [*config.file.values, *config.overrides]:
        if name in keys.UNSUPPORTED:
            raise Refusal(f"the configuration key {name}")
        if name in keys.SUPPORTED_VALUES and config.text(name) not in keys.SUPPORTED_VALUES[name]:
            raise Refusal(f"{name} = {config.text(name)}")
    for requirement in config.words("required_plugins"):
        if not requirement.startswith("pytest-asyncio"):
            raise Refusal(f"the required plugin {requirement}")
    if config.option.code_highlight == "yes":
        raise Refusal("--code-highlight=yes")


def complain_of_unknown_keys(config: Config) -> None:
    """Runs after collection, when every conftest has declared its own keys."""
    for name in sorted({*config.file.values, *config.overrides} - {*config.parser.keys, *keys.ALIASES}):
        message = f"Unknown config option: {name}\n"
        if config.is_strict("strict_config"):
            raise UsageError(message)
        warn_in_runner(PytestConfigWarning(message))
