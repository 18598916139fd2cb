"""The ids in square brackets after a parametrized test's name."""

import enum
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Sized

from .._api.marks import ParameterSet, Special
from .._api.outcomes import fail
from .._assertion.reprs import safe_repr
from .nodes import Function

Ids = Iterable[object] | Callable[[object], object] | None
NO_ESCAPING = "disable_test_id_escaping_and_forfeit_all_rights_to_community_support"


def _id_of(value: object, escape: bool) -> str | None:
    if isinstance(value, re.Pattern):
        return _id_of(value.pattern, True)
    if isinstance(value, bytes):
        return value.decode("latin-1").encode("unicode_escape").decode().replace("\\\\", "\\")
    if isinstance(value, str):
        return value.encode("unicode_escape").decode() if escape else value
    if isinstance(value, Special):
        return value.name
    if value is None or isinstance(value, int | float | complex | enum.Enum):
        return str(value)
    name = getattr(value, "__name__", None)
    return name if isinstance(name, str) else None


def _made_unique(ids: list[str | None]) -> list[str | None]:
    counts = Counter(ids)
    taken = set(ids)
    unique = []
    for text in ids:
        if text is not None and counts[text] > 1:
            stem = f"{text}_" if text[-1:].isdigit() else text
            text = next(f"{stem}{n}" for n in itertools.count() if f"{stem}{n}" not in taken)
            taken.add(text)
        unique.append(text)
    return unique


def make_ids(test: Function, names: Sequence[str], sets: list[ParameterSet], ids: Ids) -> list[str | None]:
    """None stands for an id that `HIDDEN_PARAM` hides."""
    config = test.config
    escape = not config.getini(NO_ESCAPING)
    listed: list[object] = []
    if ids is not None and not callable(ids):
        if isinstance(ids, Sized) and len(ids) not in (0, len(sets)):
            fail(
                f"In {test.nodeid}: {len(sets)} parameter sets specified, with different number of ids: {len(ids)}",
                pytrace=False,
            )
        listed = list(itertools.islice(ids, len(sets)))

    def part(name: str, value: object, index: int) -> str:
        try:
            chosen = ids(value) if callable(ids) and value is not Special.NOTSET else None
        except Exception as error:
            raise ValueError(
                f"{test.nodeid}: error raised while trying to determine id of parameter '{name}' at position {index}"
            ) from error
        if chosen is not None and (text := _id_of(chosen, escape)) is not None:
            return text
        hook = config.hooks.call("make_parametrize_id", config=config, val=value, argname=name)
        text = str(hook[0]) if hook else _id_of(value, escape)
        return f"{name}{index}" if text is None else text

    def whole(index: int, each: ParameterSet) -> str | None:
        given = listed[index] if each.id is None and index < len(listed) else each.id
        if given is Special.HIDDEN_PARAM:
            return None
        if given is None:
            return "-".join(part(name, value, index) for name, value in zip(names, each.values, strict=True))
        text = _id_of(given, escape)
        if text is None:
            fail(
                f"In {test.nodeid}: ids contains unsupported value {safe_repr(given)} (type: {type(given)!r}) at "
                f"index {index}. Supported types are: str, bytes, int, float, complex, bool, enum, regex or "
                "anything with a __name__.",
                pytrace=False,
            )
        return text

    made = list(itertools.starmap(whole, enumerate(sets)))
    if len(set(made)) == len(made):
        return made
    if config.is_strict("strict_parametrization_ids"):
        repeated = ", ".join(str(text) for text, count in Counter(made).items() if count > 1)
        fail(
            "Duplicate parametrization IDs detected, but strict_parametrization_ids is set.\n\n"
            f"Test name:      {test.nodeid}\nDuplicates:     {repeated}",
            pytrace=False,
        )
    return _made_unique(made)
