"""The pairs that a run measures, and those that it may fit on."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from refdir.data.suite import Suite
from refdir.data.suite_files import count_pairs, read_suites, select_pairs, spare_pairs
from refdir.errors import RefdirError


@dataclass(frozen=True)
class SuiteSample:
    measured: list[Suite]
    spare: list[Suite]
    available: int

    @classmethod
    def draw(
        cls,
        files: Sequence[str | Path],
        split: str,
        pairs: int | None,
        fit_pairs: int | None,
        seed: int,
        *,
        domains: Sequence[str] = (),
        state_policy: bool = False,
    ) -> Self:
        for name, limit in {"pairs": pairs, "fit_pairs": fit_pairs}.items():
            if limit is not None and limit < 1:
                raise RefdirError(f"`{name}` must be at least 1, not {limit}.")
        suites = read_suites(files)
        names = [suite.name for suite in suites]
        if unknown := set(domains) - set(names):
            raise RefdirError(f"There is no domain {min(unknown)!r}. Choose from: {', '.join(names)}.")
        suites = [suite for suite in suites if suite.name in (domains or names)]
        suites = [suite.with_policy_stated() for suite in suites] if state_policy else suites
        measured = select_pairs(suites, split, pairs, seed)
        spare = spare_pairs(suites, measured, split)
        available = count_pairs(select_pairs(suites, split, None))
        return cls(measured, spare and select_pairs(spare, "all", fit_pairs, seed), available)

    def sizes(self) -> dict[str, int]:
        return {"pairs": count_pairs(self.measured), "pairs_available": self.available}
