"""Explains how two strings differ."""

import difflib
from collections.abc import Iterator
from os.path import commonprefix

# A shared start or end longer than this is left out, but for a little context.
LONGEST_SHARED = 42
CONTEXT = 10

# Marking the characters that changed takes cubic time. Past these sizes it could use up the command's
# computing allowance, and a failed test would end as a timeout.
MOST_LINE_PAIRS = 900
MOST_CHARACTER_PAIRS = 4_000_000


def _is_cheap_to_mark(old: list[str], new: list[str]) -> bool:
    return (
        len(old) * len(new) <= MOST_LINE_PAIRS
        and len("".join(old)) * len("".join(new)) <= MOST_CHARACTER_PAIRS
    )


def diff_lines(old: list[str], new: list[str]) -> Iterator[str]:
    blocks = difflib.SequenceMatcher(None, old, new).get_opcodes()
    if all(_is_cheap_to_mark(old[a:b], new[c:d]) for tag, a, b, c, d in blocks if tag == "replace"):
        yield from difflib.ndiff(old, new)
        return
    for tag, a, b, c, d in blocks:
        yield from (f"{' ' if tag == 'equal' else '-'} {line}" for line in old[a:b])
        if tag != "equal":
            yield from (f"+ {line}" for line in new[c:d])


def diff_text(left: str, right: str, verbosity: int) -> list[str]:
    notes = []
    if verbosity < 1:
        shared = min(len(commonprefix([left, right])), len(left) - 1, len(right) - 1)
        if shared > LONGEST_SHARED:
            cut = shared - CONTEXT
            notes.append(f"Skipping {cut} identical leading characters in diff, use -v to show")
            left, right = left[cut:], right[cut:]
        shared = len(commonprefix([left[::-1], right[::-1]])) + 1
        if len(left) == len(right) and shared > LONGEST_SHARED:
            cut = shared - CONTEXT
            notes.append(f"Skipping {cut} identical trailing characters in diff, use -v to show")
            left, right = left[:-cut], right[:-cut]
    if left.isspace() or right.isspace():
        notes.append("Strings contain only whitespace, escaping them using repr()")
        left, right = repr(left), repr(right)
    changes = diff_lines(right.splitlines(keepends=True), left.splitlines(keepends=True))
    return notes + [line.strip("\n") for line in changes]
