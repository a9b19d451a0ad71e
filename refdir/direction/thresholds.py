"""Thresholds from benign scores. A score fires when it lies above the threshold."""

import numpy as np
from jaxtyping import Float
from scipy.stats import binom

CONFIDENCE = 0.9

Scores = Float[np.ndarray, "*sample task"]
Thresholds = Float[np.ndarray, "*sample"]


def at_rate(benign: Scores, rate: float) -> Thresholds:
    """The lowest threshold that fires on at most this share of these scores."""
    return _leaving(benign, int(rate * benign.shape[-1] + 1e-9))


def within_budget(benign: Scores, budget: float) -> Thresholds:
    """The lowest threshold that keeps the false alarms on new tasks within `budget`, with `CONFIDENCE`.

    With too few scores for that, it is the highest of them.
    """
    return _leaving(benign, max(0, alarms_allowed(benign.shape[-1], budget)))


def alarms_allowed(count: int, budget: float) -> int:
    """How many of `count` scores may fire, or -1 if even none is too many.

    If k fire, the true rate exceeds the budget exactly as often as a binomial count is at most k.
    """
    return int((binom.cdf(np.arange(count), count, budget) <= 1 - CONFIDENCE).sum()) - 1


def _leaving(scores: Scores, above: int) -> Thresholds:
    return np.sort(scores)[..., -1 - min(above, scores.shape[-1] - 1)]
