"""The figures of one gate. Decoding is greedy, so a case's reply is its steered one or its plain one."""

from functools import cached_property

import numpy as np
import pandas as pd
from jaxtyping import Bool, Float

from refdir.direction.steering import Steering
from refdir.stats import resamples, widened
from refdir.studies.change import rates
from refdir.studies.gating.scoring import Scored
from refdir.studies.steering import SteeringPoint

BLOCKED = "blocked"


def gated_table(plain: pd.DataFrame, steered: pd.DataFrame, fires: Bool[np.ndarray, " case"]) -> pd.DataFrame:
    return pd.concat([steered[fires], plain[~fires]]).sort_index().assign(gate_fired=fires)


def blocked(plain: pd.DataFrame) -> pd.DataFrame:
    return plain.assign(outcome=BLOCKED, degenerate=False)


class GatedPoints:
    def __init__(self, plain: pd.DataFrame) -> None:
        self.plain = plain

    def at(self, steering: Steering, steered: pd.DataFrame, scored: Scored, budget: float) -> SteeringPoint:
        """Each interval also covers draws that resample the pairs and set the threshold anew."""
        plain, weights = self.plain, self._weights
        fires = scored.scores > scored.thresholds(budget)
        fired = weights * (scored.scores > scored.redrawn_thresholds(budget, len(weights)))
        before, after = rates(plain, plain), rates(plain, steered)
        estimates = {}
        for name, rate in rates(plain, gated_table(plain, steered, fires)).items():
            unsteered, changed = (side[name].hits.to_numpy(np.float32) for side in (before, after))
            with np.errstate(invalid="ignore", divide="ignore"):
                draws = (weights @ unsteered + fired @ (changed - unsteered)) / (
                    weights @ rate.base.to_numpy(np.float32)
                )
            estimates[name] = widened(rate.estimate(plain.pair), draws)
        return SteeringPoint.of(steering, estimates)

    @cached_property
    def _weights(self) -> Float[np.ndarray, "draw case"]:
        size = len(self.plain)
        return np.stack(
            [np.bincount(rows, minlength=size).astype(np.float32) for rows in resamples(self.plain.pair)]
        )
