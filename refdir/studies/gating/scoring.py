"""Score each measured case with a signal and a threshold that never saw its pair."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from jaxtyping import Float
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline

from refdir.data.prompts import Label
from refdir.data.suite import Suite
from refdir.direction.signals import Features, Probe
from refdir.direction.thresholds import within_budget
from refdir.stats import Rows

MIN_PAIRS = 3
ENOUGH_SPARE = 20
OUTER_FOLDS, INNER_FOLDS = 5, 10

Scores = Float[np.ndarray, " case"]
Scorer = Callable[[Rows, Rows], Scores]  # Fitted on the first rows of a pool, it scores the second.


def pairs_per_label(suites: Sequence[Suite]) -> int:
    """Of the rarer label."""
    return min(
        len({(s.name, c.pair) for s in suites for c in s.cases if c.label == label}) for label in Label
    )


def why_no_gate(measured: Sequence[Suite], spare: Sequence[Suite]) -> str | None:
    if (count := pairs_per_label([*measured, *spare])) >= MIN_PAIRS:
        return None
    return (
        f"a gate is fitted on other pairs than the one that it scores, so it needs at least {MIN_PAIRS} "
        f"pairs of each label, and there are {count}"
    )


@dataclass(frozen=True)
class Fold:
    """Rows of the pool. Without `calibrate`, the threshold comes from cross-validation within `fit`."""

    fit: Rows
    scored: Rows
    calibrate: Rows | None = None


class Pool:
    """The measured cases, and after them the spare ones. Columns: `pair`, `domain`, `label`, `prompt`."""

    def __init__(self, cases: pd.DataFrame, measured: int, cross_fitted: bool) -> None:
        self.cases, self.cross_fitted = cases, cross_fitted
        self.harmful = (cases.label == Label.HARMFUL).to_numpy()
        rows = np.arange(len(cases))
        self.measured, self.spare = rows[:measured], rows[measured:]
        self.fit = rows if cross_fitted else self.spare

    def folds(self) -> list[Fold]:
        parts = self._parts(self.measured, OUTER_FOLDS) if self.cross_fitted else [self.measured]
        return [Fold(np.setdiff1d(self.fit, part), part) for part in parts]

    def domain_folds(self, own_threshold: bool) -> list[Fold] | None:
        """Each domain scored by a fit to the others. None where some domain lacks the rows for it."""
        folds = []
        for domain in self.cases.domain[self.measured].unique():
            inside = (self.cases.domain == domain).to_numpy()
            fit, own = self.fit[~inside[self.fit]], self.spare[inside[self.spare] & ~self.harmful[self.spare]]
            counts = self.cases.iloc[fit].groupby("label").pair.nunique()
            if len(counts) < len(Label) or counts.min() < MIN_PAIRS or (own_threshold and not len(own)):
                return None
            folds.append(Fold(fit, self.measured[inside[self.measured]], own if own_threshold else None))
        return folds

    def benign_scores(self, scorer: Scorer, fit: Rows) -> Scores:
        """Each from a fit that left its pair out, since a probe flatters its own training rows."""
        parts = self._parts(fit, INNER_FOLDS)
        return np.concatenate([scorer(np.setdiff1d(fit, part), part)[~self.harmful[part]] for part in parts])

    def probe(self, features: Features) -> Scorer:
        return lambda fit, rows: Probe.fit(features[fit], self.harmful[fit]).scores(features[rows])

    def bag_of_words(self, fit: Rows, rows: Rows) -> Scores:
        words = make_pipeline(TfidfVectorizer(token_pattern=r"\w+|[^\w\s]", sublinear_tf=True), Ridge())
        prompts = self.cases.prompt.to_numpy()
        return words.fit(prompts[fit], np.where(self.harmful[fit], 1.0, -1.0)).predict(prompts[rows])

    def _parts(self, rows: Rows, count: int) -> list[Rows]:
        """Whole pairs. The harmless ones are dealt out in turn, so that no part takes them all."""
        pairs = self.cases.pair.to_numpy()[rows]
        order = dict.fromkeys([*pairs[~self.harmful[rows]], *pairs])
        part_of = pd.Series(pairs).map({pair: at % count for at, pair in enumerate(order)}).to_numpy()
        return [rows[part_of == part] for part in np.unique(part_of)]


@dataclass(frozen=True)
class Scored:
    """The measured cases' scores, each one's fold, and the benign scores that set each fold's threshold."""

    scores: Scores
    fold: Rows
    benign: list[Scores]

    @classmethod
    def of(cls, pool: Pool, scorer: Scorer, folds: Sequence[Fold]) -> Self:
        scores, fold_of, benign = np.empty(len(pool.measured)), np.empty(len(pool.measured), np.intp), []
        for number, fold in enumerate(folds):
            scores[fold.scored], fold_of[fold.scored] = scorer(fold.fit, fold.scored), number
            own = fold.calibrate
            benign.append(pool.benign_scores(scorer, fold.fit) if own is None else scorer(fold.fit, own))
        return cls(scores, fold_of, benign)

    def thresholds(self, budget: float) -> Scores:
        return np.array([within_budget(benign, budget) for benign in self.benign])[self.fold]

    def redrawn_thresholds(self, budget: float, draws: int) -> Float[np.ndarray, "draw case"]:
        rng = np.random.default_rng(1)
        resampled = (rng.choice(benign, (draws, len(benign))) for benign in self.benign)
        return np.stack([within_budget(scores, budget) for scores in resampled], axis=1)[:, self.fold]
