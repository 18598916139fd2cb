"""The name patterns of `python_files`, `python_classes`, `python_functions` and `norecursedirs`."""

from fnmatch import fnmatchcase


def matches_path(patterns: list[str], path: str) -> bool:
    name = path.rpartition("/")[2]
    return any(
        fnmatchcase(path, f"*/{pattern.lstrip('/')}") if "/" in pattern else fnmatchcase(name, pattern)
        for pattern in patterns
    )


def matches_name(patterns: list[str], name: str) -> bool:
    """A pattern is a prefix, or a glob."""
    return any(
        name.startswith(pattern) or (not pattern.isidentifier() and fnmatchcase(name, pattern))
        for pattern in patterns
    )
