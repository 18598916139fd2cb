"""Explains how two strings differ."""

import difflib
from os.path import commonprefix

# A shared start or end longer than this is left out, but for a little context.
LONGEST_SHARED = 42
CONTEXT = 10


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
    changes = difflib.ndiff(right.splitlines(keepends=True), left.splitlines(keepends=True))
    return notes + [line.strip("\n") for line in changes]
