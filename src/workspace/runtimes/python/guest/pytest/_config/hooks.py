"""Calls the `pytest_*` functions of conftest files and plugins."""

import inspect
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from typing import cast

from .._api.refusals import Refusal

# Each hook, without its `pytest_`, and the arguments that it may ask for.
HOOKS = {
    "addoption": "parser pluginmanager",
    "configure": "config",
    "unconfigure": "config",
    "sessionstart": "session",
    "sessionfinish": "session exitstatus",
    "ignore_collect": "collection_path config",
    "generate_tests": "metafunc",
    "make_parametrize_id": "config val argname",
    "itemcollected": "item",
    "collection_modifyitems": "session config items",
    "collection_finish": "session",
    "deselected": "items",
    "runtest_logstart": "nodeid location",
    "runtest_setup": "item",
    "runtest_call": "item",
    "pyfunc_call": "pyfuncitem",
    "runtest_teardown": "item nextitem",
    "runtest_makereport": "item call",
    "runtest_logreport": "report",
    "runtest_logfinish": "nodeid location",
    "assertrepr_compare": "config op left right",
    "report_header": "config start_path",
    "report_collectionfinish": "config start_path items",
    "terminal_summary": "terminalreporter exitstatus config",
}
FIRST_ANSWER_WINS = ("ignore_collect", "make_parametrize_id", "pyfunc_call", "runtest_makereport")

UNSUPPORTED = """
    addhooks plugin_registered cmdline_parse load_initial_conftests cmdline_main collection collect_directory
    collect_file collectstart collectreport make_collect_report pycollect_makemodule pycollect_makeitem
    runtestloop runtest_protocol report_to_serializable report_from_serializable fixture_setup
    fixture_post_finalizer assertion_pass report_teststatus warning_recorded markeval_namespace internalerror
    keyboard_interrupt exception_interact enter_pdb leave_pdb asyncio_loop_factories
""".split()  # noqa: SIM905


class PluginValidationError(Exception):
    __module__ = "pluggy._manager"


def hookimpl(function: object = None, **options: object) -> object:
    if function is None:
        return partial(hookimpl, **options)
    setattr(function, "pytest_impl", options)  # noqa: B010
    return function


@dataclass
class Implementation:
    function: Callable[..., object]
    parameters: list[str]
    options: dict[str, object]
    # A conftest's hooks about one test apply only to the tests under its folder.
    folder: str

    @property
    def wraps(self) -> bool:
        return bool(self.options.get("wrapper") or self.options.get("hookwrapper"))

    def __call__(self, arguments: dict[str, object]) -> object:
        return self.function(*(arguments[name] for name in self.parameters))


class Result:
    """What a `hookwrapper=True` hook receives from its `yield`."""

    def __init__(self, inner: Callable[[], object]) -> None:
        self.exception: BaseException | None = None
        try:
            self._value = inner()
        except BaseException as error:  # noqa: BLE001
            self.exception = error

    @property
    def excinfo(self) -> tuple[object, ...] | None:
        error = self.exception
        return None if error is None else (type(error), error, error.__traceback__)

    def get_result(self) -> object:
        if self.exception is not None:
            raise self.exception
        return self._value

    def force_result(self, result: object) -> None:
        self._value, self.exception = result, None

    def force_exception(self, exception: BaseException) -> None:
        self.exception = exception


def _wrap(wrapper: Implementation, arguments: dict[str, object], inner: Callable[[], object]) -> object:
    steps = cast(Generator[None, object, object], wrapper(arguments))
    next(steps)
    result = Result(inner)
    old_style = wrapper.options.get("hookwrapper")
    try:
        if old_style:
            steps.send(result)
        elif result.exception is None:
            steps.send(result.get_result())
        else:
            steps.throw(result.exception)
    except StopIteration as stop:
        if not old_style:
            return stop.value
    else:
        raise RuntimeError(f"{wrapper.function.__name__} has second yield")
    return result.get_result()


class Hooks:
    def __init__(self) -> None:
        self._by_name: dict[str, list[Implementation]] = {}
        self.unknown: list[str] = []

    def add(self, plugin: object, label: str, folder: str) -> list[tuple[str, Implementation]]:
        added = []
        for attribute in dir(plugin):
            function = getattr(plugin, attribute) if attribute.startswith("pytest_") else None
            if not inspect.isroutine(function) or not callable(function):
                continue
            options = getattr(function, "pytest_impl", {})
            name = options.get("specname", attribute).removeprefix("pytest_")
            if name in UNSUPPORTED:
                raise Refusal(f"{label}: the hook pytest_{name}")
            if name not in HOOKS:
                if not options.get("optionalhook"):
                    self.unknown.append(f"unknown hook 'pytest_{name}' in plugin {plugin!r}")
                continue
            declared = inspect.signature(function).parameters
            parameters = [each.name for each in declared.values() if each.default is each.empty]
            if strangers := set(parameters) - set(HOOKS[name].split()):
                raise PluginValidationError(
                    f"Plugin {label!r} for hook 'pytest_{name}'\n"
                    f"hookimpl definition: {attribute}({', '.join(declared)})\n"
                    f"Argument(s) {strangers} are declared in the hookimpl but can not be found in the hookspec"
                )
            added.append((name, Implementation(function, parameters, options, folder)))
            # The plugin that was loaded last is called first.
            self._by_name.setdefault(name, []).insert(0, added[-1][1])
        return added

    def has(self, name: str) -> bool:
        return name in self._by_name

    def call(
        self,
        name: str,
        own: Callable[[], object] | None = None,
        under: str | None = None,
        /,
        **arguments: object,
    ) -> list[object]:
        """Gives the answers that are not None.

        `own` is pytest's own part, which runs after the ordinary hooks and before those marked `trylast`.
        `under` is the path that the call is about.
        """
        known = self._by_name.get(name)
        if not known:
            answer = own() if own else None
            return [] if answer is None else [answer]
        found = [each for each in known if under is None or under.startswith(each.folder)]
        found.sort(key=lambda each: bool(each.options.get("trylast")) - bool(each.options.get("tryfirst")))
        plain = [each for each in found if not each.wraps]
        steps: list[Callable[[], object]] = [partial(each, arguments) for each in plain]
        if own:
            steps.insert(sum(not each.options.get("trylast") for each in plain), own)

        def run_steps() -> object:
            answers = (answer for step in steps if (answer := step()) is not None)
            return next(answers, None) if name in FIRST_ANSWER_WINS else list(answers)

        run: Callable[[], object] = run_steps
        for wrapper in reversed([each for each in found if each.wraps]):
            run = partial(_wrap, wrapper, arguments, run)
        answer = run()
        if answer is None:
            return []
        return [answer] if name in FIRST_ANSWER_WINS else cast(list[object], answer)
