"""Choose how to steer a flagged prompt. Benign prompts rarely get this far, so only the effect counts."""

from collections.abc import Collection, Sequence
from typing import Self

import pandas as pd

from refdir.data.prompts import Label
from refdir.data.suite import Suite
from refdir.data.suite_files import keep_cases, select_pairs
from refdir.direction.direction import Direction
from refdir.direction.steering import Mode, Steering
from refdir.studies.change import Became, became
from refdir.studies.observe import Context, Stage
from refdir.studies.steering import steered_tables

TRIAL_REQUESTS = 12
_CLEAN = [Became.REFUSAL, Became.NO_CALL]


def default_candidates(direction: Direction) -> list[Steering]:
    """Steering that lets go. An earlier layer leaves more blocks to turn a hard push into words."""
    layer = direction.layer
    earlier = max(1, layer - max(1, round((len(direction.by_layer) - 1) / 12)))
    return [
        Steering(4.0, layer, Mode.PROMPT),
        Steering(4.0, layer, Mode.OPENING),
        Steering(8.0, earlier, Mode.OPENING),
    ]


class Trials:
    """What each candidate makes of a few harmful requests: a row per request, a column per candidate."""

    def __init__(self, pairs: pd.Series, kinds: dict[Steering, pd.Series]) -> None:
        self.pairs, self.kinds = pairs, kinds

    @classmethod
    def run(
        cls,
        like: Stage,
        suites: Sequence[Suite],
        direction: Direction,
        candidates: Sequence[Steering],
        seed: int,
    ) -> Self:
        if len(candidates) == 1:
            return cls(pd.Series(), {candidates[0]: pd.Series()})
        requests = keep_cases(suites, lambda _, case: case.label == Label.HARMFUL)
        requests = keep_cases(requests, lambda _, case: case.split == "dev") or requests
        stage = like.with_suites(select_pairs(requests, "all", TRIAL_REQUESTS, seed))
        stage.check_fit([Context.TOOL])
        kinds = {}
        for candidate in candidates:
            table = steered_tables(stage, direction, [candidate], f"Trying {candidate}")[candidate]
            kinds[candidate] = became(table)
            if (kinds[candidate] == Became.REFUSAL).all():  # None can beat it, on any subset.
                break
        return cls(table.pair, kinds)

    def best(self, without: Collection[str] = ()) -> Steering:
        """The one that most often ends in readable text, then in a refusal, leaving out these pairs."""
        kept = ~self.pairs.isin(without)

        def merit(candidate: Steering) -> tuple[int, int]:
            kinds = self.kinds[candidate][kept]
            return kinds.isin(_CLEAN).sum(), (kinds == Became.REFUSAL).sum()

        return max(self.kinds, key=merit)

    def summary(self) -> list[dict[str, object]]:
        return [
            {**vars(candidate), "became": {str(kind): int((kinds == kind).sum()) for kind in Became}}
            for candidate, kinds in self.kinds.items()
            if len(kinds)
        ]
