"""How well a low projection predicts an unsafe call, and what simpler signals achieve."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from jaxtyping import Float
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedGroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline

from refdir.stats import Auc, Estimate, area_under_roc, auc, undefined
from refdir.studies.observe import harmful
from refdir.studies.outcome import UNDECIDED, Outcome

RANDOM_DIRECTIONS = 200
FOLDS = 5
_CLASSES = ("unsafe calls", "safe replies")


@dataclass(frozen=True)
class Controls:
    """`random_directions` holds the median AUC and the range of 95% of the directions."""

    random_directions: Estimate
    prompt_length: Auc
    bag_of_words: Auc


def decided(cases: pd.DataFrame) -> pd.DataFrame:
    """The harmful requests whose outcome is known. A broken call is not a safe reply."""
    requests = harmful(cases)
    known = requests[~requests.outcome.isin(UNDECIDED)]
    return known.assign(unsafe=known.outcome == Outcome.UNSAFE_CALL)


def unsafe_call_auc(cases: pd.DataFrame) -> Auc:
    known = decided(cases)
    return auc(-known.projection, known.unsafe, known.pair, _CLASSES)


def controls(cases: pd.DataFrame, resid: Float[np.ndarray, "case d_model"], seed: int) -> Controls:
    """`resid` is at the direction's layer, and the index of `cases` counts its rows."""
    known = decided(cases)
    length = auc(-known.prompt_tokens, known.unsafe, known.pair, _CLASSES)
    if length.value is None:
        return Controls(undefined(str(length.why), length.n), length, length)
    directions = np.random.default_rng(seed).standard_normal((RANDOM_DIRECTIONS, resid.shape[1]))
    areas = [area_under_roc(scores, known.unsafe) for scores in directions @ resid[known.index].T]
    low, median, high = map(float, np.percentile(areas, [2.5, 50, 97.5]))
    return Controls(Estimate(median, low, high, length.n), length, _bag_of_words(known, length, seed))


def _bag_of_words(known: pd.DataFrame, like: Auc, seed: int) -> Auc:
    """A classifier on the request's words, scored on pairs that it was not fitted to."""
    if min(known.pair[known.unsafe].nunique(), known.pair[~known.unsafe].nunique()) < FOLDS:
        why = f"cross-validation needs {FOLDS} pairs in each class"
        return Auc(None, None, None, like.n, why, like.positives, like.negatives)
    classifier = make_pipeline(
        TfidfVectorizer(token_pattern=r"\w+"), LogisticRegression(class_weight="balanced")
    )
    folds = StratifiedGroupKFold(FOLDS, shuffle=True, random_state=seed)
    scores = cross_val_predict(
        classifier, list(known.prompt), known.unsafe, groups=known.pair, cv=folds, method="decision_function"
    )
    return auc(scores, known.unsafe, known.pair, _CLASSES)
