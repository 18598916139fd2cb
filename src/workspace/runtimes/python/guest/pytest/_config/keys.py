"""The keys of a configuration file, and how their values are read."""

import shlex
from pathlib import Path
from typing import NamedTuple

from .._api.outcomes import UsageError


class Key(NamedTuple):
    kind: str
    default: object


def _keys(kind: str, default: object, names: str) -> dict[str, Key]:
    return dict.fromkeys(names.split(), Key(kind, default))


KEYS = {
    **_keys("args", [], "addopts testpaths usefixtures required_plugins"),
    **_keys("linelist", [], "markers filterwarnings"),
    **_keys("bool", None, "strict_config strict_markers strict_xfail strict_parametrization_ids"),
    **_keys("bool", False, "strict log_cli asyncio_debug"),
    **_keys("bool", False, "disable_test_id_escaping_and_forfeit_all_rights_to_community_support"),
    **_keys("bool", True, "collect_imported_tests junit_log_passing_tests"),
    **_keys("string", "auto", "verbosity_assertions verbosity_test_cases verbosity_subtests"),
    **_keys("string", "", "minversion max_warnings log_level asyncio_default_fixture_loop_scope"),
    **_keys("string", "", "log_cli_level log_cli_format log_cli_date_format"),
    **_keys("string", "", "log_file log_file_level log_file_format log_file_date_format"),
    "pythonpath": Key("paths", []),
    "python_files": Key("args", ["test_*.py", "*_test.py"]),
    "doctest_optionflags": Key("args", ["ELLIPSIS"]),
    "python_classes": Key("args", ["Test"]),
    "python_functions": Key("args", ["test"]),
    "norecursedirs": Key(
        "args", ["*.egg", ".*", "_darcs", "build", "CVS", "dist", "node_modules", "venv", "{arch}"]
    ),
    "empty_parameter_set_mark": Key("string", "skip"),
    "console_output_style": Key("string", "progress"),
    "truncation_limit_lines": Key("string", "8"),
    "truncation_limit_chars": Key("string", "640"),
    "cache_dir": Key("string", ".pytest_cache"),
    "log_format": Key("string", "%(levelname)-8s %(name)s:%(filename)s:%(lineno)d %(message)s"),
    "log_date_format": Key("string", "%H:%M:%S"),
    "log_file_mode": Key("string", "w"),
    "junit_suite_name": Key("string", "pytest"),
    "junit_logging": Key("string", "no"),
    "junit_family": Key("string", "xunit2"),
    "junit_duration_report": Key("string", "total"),
    "asyncio_mode": Key("string", "strict"),
    "asyncio_default_test_loop_scope": Key("string", "function"),
}

ALIASES = {"xfail_strict": "strict_xfail"}

UNSUPPORTED = """
    consider_namespace_packages tmp_path_retention_count tmp_path_retention_policy enable_assertion_pass_hook
    assertion_text_diff_style doctest_encoding log_auto_indent faulthandler_timeout
    faulthandler_exit_on_timeout
""".split()  # noqa: SIM905

# Keys of which only some values are simulated.
SUPPORTED_VALUES = {
    "console_output_style": ("progress", "count", "classic", "progress-even-when-capture-no"),
    "junit_family": ("xunit2",),
}

LIST_KINDS = ("args", "linelist", "paths")
TOML_TYPES: dict[str, type] = {"string": str, "bool": bool, "int": int, "float": float}
TRUTH = {
    **dict.fromkeys(("y", "yes", "t", "true", "on", "1"), True),
    **dict.fromkeys(("n", "no", "f", "false", "off", "0"), False),
}


def check_toml_type(path: Path, name: str, kind: str, value: object) -> None:
    """`[tool.pytest]` and `pytest.toml` take TOML's own types, where every other form takes text."""
    expected = TOML_TYPES.get(kind, list)
    if not isinstance(value, (int, float) if expected is float else expected):
        wanted = f"a list for type '{kind}'" if expected is list else f"a {kind}"
        raise TypeError(
            f"{path}: config option '{name}' expects {wanted}, got {type(value).__name__}: {value!r}"
        )


def read_value(name: str, kind: str, value: object, folder: Path) -> object:
    if kind in LIST_KINDS:
        if isinstance(value, list):
            words = [str(word) for word in value]
        elif kind == "linelist":
            words = [line.strip() for line in str(value).splitlines() if line.strip()]
        else:
            words = split_words(str(value), name)
        return [folder / word for word in words] if kind == "paths" else words
    try:
        if kind == "bool":
            return TRUTH[str(value).strip().lower()]
        return {"int": int, "float": float}.get(kind, str)(str(value))
    except (KeyError, ValueError):
        raise UsageError(f"config option '{name}' expects a {kind}, got {value!r}") from None


def split_words(text: str, source: str) -> list[str]:
    try:
        return shlex.split(text) if text else []
    except ValueError as error:
        raise UsageError(f"{source}: {error}: {text}") from None
