import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest, norm
from sklearn.metrics import roc_auc_score

from refdir import stats

CLASSES = ("unsafe", "safe")


@given(st.integers(0, 30), st.integers(1, 30))
def test_a_proportion_has_wilsons_interval(hits, misses):
    found = stats.proportion([1] * hits + [0] * misses, range(hits + misses))
    expected = binomtest(hits, hits + misses).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=1e-9)
    assert found.low <= found.value < found.high


def test_copies_within_a_pair_do_not_narrow_the_interval():
    hits = np.arange(40) < 10
    once, copied = (
        stats.proportion(hits, range(40)),
        stats.proportion(hits.repeat(4), np.arange(40).repeat(4)),
    )
    assert copied.n == 40
    assert (copied.low, copied.high) == pytest.approx((once.low, once.high), abs=0.01)
    assert stats.proportion([0] * 8, [0, 1] * 4).high > 0.6


@given(st.lists(st.tuples(st.integers(0, 4), st.booleans()), max_size=20))
def test_the_area_equals_scikit_learns_with_ties(rows):
    scores, labels = zip(*rows, (1, True), (2, False), strict=True)
    assert stats.area_under_roc(scores, labels) == pytest.approx(roc_auc_score(labels, scores))


def test_a_perfect_split_of_few_cases_is_not_certain():
    found = stats.auc(range(8), np.arange(8) > 5, range(8), CLASSES)
    assert (found.value, found.high, found.positives, found.negatives) == (1, 1, 2, 6)
    assert found.low < 0.6


def test_what_cannot_be_computed_says_why():
    found = stats.auc([1, 2], [True, True], ["a", "b"], CLASSES)
    assert (found.value, found.low) == (None, None)
    assert "2 unsafe and 0 safe" in found.why
    assert stats.proportion([], [], "nothing").why == "nothing"


def test_the_auc_interval_covers_the_truth_with_a_small_class(monkeypatch):
    monkeypatch.setattr(stats, "DRAWS", 50)
    rng, truth, labels = np.random.default_rng(0), norm.cdf(1.5 / np.sqrt(2)), np.arange(30) < 4
    found = [stats.auc(rng.normal(size=30) + 1.5 * labels, labels, range(30), CLASSES) for _ in range(100)]
    assert np.mean([area.low <= truth <= area.high for area in found]) >= 0.92
