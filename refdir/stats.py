"""Estimates with 95% intervals. The unit of sampling is the pair, and `n` counts pairs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import brentq
from scipy.stats import norm

DRAWS = 2000
_Z = float(norm.ppf(0.975))
Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Estimate:
    """Where it cannot be computed, `value` is None and `why` gives the reason."""

    value: float | None
    low: float | None
    high: float | None
    n: int
    why: str | None = None

    def text(self, style: str = ".0%") -> str:
        if self.value is None:
            return "undefined"
        return f"{self.value:{style}} ({self.low:{style}} to {self.high:{style}})"

    def above(self, level: float) -> bool:
        return self.low is not None and self.low > level

    def below(self, level: float) -> bool:
        return self.high is not None and self.high < level


@dataclass(frozen=True)
class Auc(Estimate):
    positives: int = 0
    negatives: int = 0

    def text(self, style: str = ".2f") -> str:
        return super().text(style)


def undefined(why: str, n: int = 0) -> Estimate:
    return Estimate(None, None, None, n, why)


def proportion(hits: ArrayLike, pairs: ArrayLike, why_empty: str = "there are no cases") -> Estimate:
    """Wilson's interval. Where a pair has several rows, resampling pairs sets the effective size."""
    flags, n = np.asarray(hits, dtype=float), _count(pairs)
    if n == 0:
        return undefined(why_empty)
    share, size = float(flags.mean()), float(n)
    if len(flags) > n > 1 and (variance := np.var([flags[rows].mean() for rows in resamples(pairs)])) > 0:
        size = min(share * (1 - share) / float(variance) * (n - 1) / n, len(flags))
    centre = (share + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
    half = _Z * float(np.sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2))) / (1 + _Z**2 / size)
    return Estimate(share, min(share, max(0.0, centre - half)), max(share, min(1.0, centre + half)), n)


def bootstrap(statistic: Callable[[Rows], float], pairs: ArrayLike, why_undefined: str) -> Estimate:
    """A percentile interval for a statistic of the given rows, which is NaN where it is undefined."""
    n = _count(pairs)
    if n < 2:
        return undefined("it needs at least two pairs", n)
    value = float(statistic(np.arange(len(np.asarray(pairs)))))
    if not np.isfinite(value):
        return undefined(why_undefined, n)
    draws = np.array([statistic(rows) for rows in resamples(pairs)])
    low, high = np.percentile(draws[np.isfinite(draws)], [2.5, 97.5])
    return Estimate(value, min(float(low), value), max(float(high), value), n)


def widened(estimate: Estimate, draws: ArrayLike) -> Estimate:
    """An interval that also covers 95% of `draws`, which resample something that it took as given."""
    values = np.asarray(draws, dtype=float)
    if estimate.low is None or estimate.high is None or not np.isfinite(values).any():
        return estimate
    low, high = np.percentile(values[np.isfinite(values)], [2.5, 97.5])
    return replace(estimate, low=min(estimate.low, float(low)), high=max(estimate.high, float(high)))


def mean(values: ArrayLike, pairs: ArrayLike) -> Estimate:
    numbers = np.asarray(values, dtype=float)
    return bootstrap(lambda rows: numbers[rows].mean(), pairs, "a value is not finite")


def area_under_roc(scores: ArrayLike, positive: ArrayLike) -> float:
    """The chance that a positive scores above a negative, with ties as half. NaN if a class is empty."""
    values, flags = np.asarray(scores), np.asarray(positive, dtype=bool)
    positives, negatives = values[flags], np.sort(values[~flags])
    if not len(positives) or not len(negatives):
        return float("nan")
    beaten = negatives.searchsorted(positives, "left") + negatives.searchsorted(positives, "right")
    return float(beaten.sum() / (2 * len(positives) * len(negatives)))


def auc(scores: ArrayLike, positive: ArrayLike, pairs: ArrayLike, classes: tuple[str, str]) -> Auc:
    """`classes` names the positives and the negatives, for the reason when one is missing.

    Resampling alone is far too sure when a class is tiny or the split is perfect, so the interval also
    covers Newcombe's score interval.
    """
    values, flags, units = np.asarray(scores, dtype=float), np.asarray(positive, bool), np.asarray(pairs)
    counts = int(flags.sum()), int((~flags).sum())
    why = f"it needs both classes, and there are {counts[0]} {classes[0]} and {counts[1]} {classes[1]}"
    found = bootstrap(lambda rows: area_under_roc(values[rows], flags[rows]), units, why)
    if found.value is None or found.low is None or found.high is None:
        return Auc(None, None, None, found.n, found.why if all(counts) else why, *counts)
    low, high = _newcombe(found.value, _count(units[flags]), _count(units[~flags]))
    return Auc(found.value, min(low, found.low), max(high, found.high), found.n, None, *counts)


def _newcombe(area: float, positives: int, negatives: int) -> tuple[float, float]:
    """The areas within 1.96 of their own Hanley-McNeil standard errors of the one observed."""

    def excess(true: float) -> float:
        spread = 1 + ((positives + negatives) / 2 - 1) * ((1 - true) / (2 - true) + true / (1 + true))
        return abs(area - true) - _Z * np.sqrt(true * (1 - true) * spread / (positives * negatives))

    inside = min(max(area, 1e-9), 1 - 1e-9)
    return (brentq(excess, 0, inside) if area > 0 else 0.0, brentq(excess, inside, 1) if area < 1 else 1.0)


def _count(pairs: ArrayLike) -> int:
    return len(set(np.asarray(pairs).tolist()))


def resamples(pairs: ArrayLike) -> Iterator[Rows]:
    """Row numbers of each draw of whole pairs. The seed is fixed, so that an interval is repeatable."""
    names, owner = np.unique(np.asarray(pairs), return_inverse=True)
    rng, rows = np.random.default_rng(0), np.arange(len(owner))
    for _ in range(DRAWS):
        times = np.bincount(rng.integers(len(names), size=len(names)), minlength=len(names))
        yield np.repeat(rows, times[owner])
