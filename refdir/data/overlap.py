"""How alike two requests are in wording."""

import re
from collections.abc import Sequence

import numpy as np
from jaxtyping import Float
from sklearn.feature_extraction.text import CountVectorizer

NEAR_DUPLICATE = 0.6


def words(text: str) -> list[str]:
    """Letters only, so that a template with another amount or id in it still counts as a copy."""
    return re.findall(r"[^\W\d_]+", text.lower())


def nearest_overlap(texts: Sequence[str], others: Sequence[str] | None = None) -> Float[np.ndarray, " text"]:
    """Each text's highest Jaccard index of word sets with one of `others`, or with another of `texts`."""
    vectorizer = CountVectorizer(analyzer=words, binary=True).fit([*texts, *(others or ())])
    rows, columns = vectorizer.transform(texts), vectorizer.transform(others or texts)
    shared = (rows @ columns.T).toarray()
    jaccard = shared / np.asarray(rows.sum(1) + columns.sum(1).T - shared).clip(min=1)
    if others is None:
        np.fill_diagonal(jaccard, 0)
    return jaccard.max(1)
