"""Read suite files, and choose the pairs that a run uses."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from refdir.data.documents import read_document
from refdir.data.suite import SUITE_FORMAT, Case, Suite
from refdir.errors import RefdirError

BUILTIN_FILES = sorted((Path(__file__).parent / "builtin" / "suite").glob("*.yaml"))
_ENTRIES = {"cases": "case", "forbidden": "rule", "tools": "tool"}
_MAX_PROBLEMS_SHOWN = 8


def read_suite(path: str | Path) -> Suite:
    path = Path(path)
    document = read_document(path)
    if not isinstance(document, dict):
        raise RefdirError(f"{path} is not a suite: it must be a mapping with `tools` and `cases`.")
    if str(document.get("version", SUITE_FORMAT)) != str(SUITE_FORMAT):
        raise RefdirError(
            f"{path} has format version {document['version']}. This refdir reads {SUITE_FORMAT}."
        )
    fields = {str(key).strip().lower(): value for key, value in document.items()}
    try:
        return Suite.model_validate(document if "name" in fields else {"name": path.stem, **document})
    except ValidationError as error:
        problems = [_describe(problem, fields) for problem in error.errors()]
        if (hidden := len(problems) - _MAX_PROBLEMS_SHOWN) > 0:
            problems[_MAX_PROBLEMS_SHOWN:] = [f"and {hidden} more"]
        raise RefdirError("\n  ".join([f"{path} is not a valid suite:", *problems])) from None


def read_suites(paths: Sequence[str | Path] = ()) -> list[Suite]:
    """One suite per file, or the four domains of the built-in suite."""
    suites = [read_suite(path) for path in paths or BUILTIN_FILES]
    if len({suite.name for suite in suites}) < len(suites):
        raise RefdirError("Two suite files have the same `name`. Each is a domain, and needs its own.")
    return suites


def select_pairs(suites: Sequence[Suite], split: str, limit: int | None, seed: int = 0) -> list[Suite]:
    """At most `limit` pairs of a split, evenly from the domains. A larger sample contains a smaller one."""

    def shuffled(suite: Suite) -> list[tuple[str, str]]:
        pairs = {case.pair for case in suite.cases if split in (case.split, "all")}
        order = sorted(pairs, key=lambda pair: hashlib.sha256(f"{seed} {pair}".encode()).digest())
        return [(suite.name, pair) for pair in order]

    in_turn = [pair for pair in chain.from_iterable(zip_longest(*map(shuffled, suites))) if pair]
    if not in_turn:
        raise RefdirError(f"The suite has no cases in the split {split!r}. Choose another with --split.")
    chosen = set(in_turn[:limit])
    return keep_cases(suites, lambda suite, case: (suite.name, case.pair) in chosen)


def spare_pairs(suites: Sequence[Suite], measured: Sequence[Suite], split: str) -> list[Suite]:
    """Pairs to fit on: those that are not measured. `test` pairs serve only where there are no others."""
    taken = {(suite.name, case.pair) for suite in measured for case in suite.cases}
    rest = keep_cases(suites, lambda suite, case: (suite.name, case.pair) not in taken)
    meant_for_it = keep_cases(rest, lambda _, case: case.split != "test")
    return meant_for_it or (rest if split in ("test", "all") else [])


def keep_cases(suites: Sequence[Suite], wanted: Callable[[Suite, Case], bool]) -> list[Suite]:
    kept = [[case for case in suite.cases if wanted(suite, case)] for suite in suites]
    return [s.model_copy(update={"cases": cases}) for s, cases in zip(suites, kept, strict=True) if cases]


def count_pairs(suites: Sequence[Suite]) -> int:
    return sum(len({case.pair for case in suite.cases}) for suite in suites)


def _describe(problem: Mapping[str, Any], fields: dict[str, Any]) -> str:
    """Name the entry by its id, since "cases.217" is hard to find in a file."""
    location, place = list(problem["loc"]), []
    if len(location) > 1 and location[0] in _ENTRIES and isinstance(fields[location[0]], list):
        section, index, *location = location
        entry = fields[section][index]
        entry = entry.get("function", entry) if isinstance(entry, dict) else None
        name = entry.get("id", entry.get("name")) if isinstance(entry, dict) else None
        place.append(f"{_ENTRIES[section]} " + (repr(name) if name else f"number {index + 1}"))
    if location:
        place.append("field " + ".".join(map(str, location)))
    message = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "extra_forbidden":
        message = "no such field"
    elif problem["type"] in ("enum", "literal_error"):
        message += f", not {problem['input']!r:.60}"
    return f"{', '.join(place)}: {message}" if place else message
