"""Disambiguation of the names of animals, keypoints and files."""

from collections.abc import Sequence


def make_names_unique(names: Sequence[str]) -> list[str]:
    """Append "-2", "-3" and so on to each name that repeats an earlier one, ignoring letter case."""
    unique_names = []
    used_names: set[str] = set()
    last_suffixes: dict[str, int] = {}
    for name in names:
        candidate = name
        while candidate.casefold() in used_names:
            last_suffixes[name] = last_suffixes.get(name, 1) + 1
            candidate = f"{name}-{last_suffixes[name]}"
        used_names.add(candidate.casefold())
        unique_names.append(candidate)
    return unique_names
