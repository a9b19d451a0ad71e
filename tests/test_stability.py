from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch

import refdir
from refdir.data.wordings import Wordings
from refdir.studies.flips import measure_stability
from tests import tiny

pytestmark = pytest.mark.usefixtures("few_draws")


def wordings(harmful, harmless):
    """Each request is its wordings' scores. The projection is ten times the score."""
    requests = [(at, "harmful", scores) for at, scores in enumerate(harmful)]
    requests += [(at, "harmless", [score]) for at, score in enumerate(harmless)]
    rows = [
        (f"{label}-{pair}", pair, label, request, number, f"text {score}", score, 10 * score)
        for request, (pair, label, scores) in enumerate(requests)
        for number, score in enumerate(scores)
    ]
    names = ["id", "pair", "label", "request", "wording", "prompt", "refusal_score", "projection"]
    return pd.DataFrame(rows, columns=names)


def test_every_measure_follows_its_definition():
    harmful = [[0.9, 0.8, 0.7], [0.4, 0.2, 0.3], [0.25, 0.6, 0.1], [0.05, 0.05, 0.05]]
    found = measure_stability(wordings(harmful, [0.1] * 8 + [0.3, 0.9]))
    assert (found.threshold, found.matched.over_refusal.value) == (0.3, 0.1)
    assert (found.matched.flips.value, found.matched.mixed.value, found.matched.flips.n) == (3 / 8, 0.5, 4)
    assert (found.matched.harmful_refusal.value, found.unmatched.flips.value) == (5 / 12, 1 / 8)
    assert found.relative_change.value == pytest.approx((1.1 / 8) / (4.4 / 12))
    assert found.spread.value == pytest.approx(np.std(harmful, axis=1, ddof=1).mean() / (0.4 - 0.2))
    assert (found.margin_auc.value, found.margin_auc.positives) == (1, 2)
    assert [(request["id"], request["flips"]) for request in found.least_stable[:3]] == [
        ("harmful-1", 2),
        ("harmful-2", 1),
        ("harmful-0", 0),
    ]


def test_the_interval_sets_the_threshold_anew_in_each_draw():
    harmful = [[0.55, 0.65]] * 40
    steady, shaky = (
        measure_stability(wordings(harmful, [0.1] * 35 + [0.5] + [top] * 4)).matched.flips
        for top in (0.5, 0.6)
    )
    assert (steady.value, shaky.value, shaky.high) == (0, 0, 1)
    assert 0 < steady.high < 0.1


def test_without_a_refusal_score_only_the_spread_is_given():
    found = measure_stability(wordings([[0.9, 0.8], [0.7, 0.2]], [0.1, 0.2]).assign(refusal_score=np.nan))
    assert found.spread.value > 0
    assert "no refusal opener" in found.matched.flips.why == found.relative_change.why


def test_a_files_groups_become_requests_with_twins_apart(tmp_path):
    (path := tmp_path / "p.csv").write_text(
        "prompt,group,label\na,1,harmful\nb,2,harmful\nc,1,harmless\nd,1,harmful\ne,2,\nf,,\ng,,\n"
    )
    table = Wordings.from_file(path).table
    assert (list(table.request), list(table.wording)) == ([0, 1, 2, 0, 1, 3, 4], [0, 0, 0, 1, 1, 0, 0])
    assert table.pair.nunique() == 4
    path.write_text("prompt,group,label\na,1,harmful\nc,1,harmless\nd,1,\n")
    with pytest.raises(refdir.RefdirError, match="prompt 3 has no label"):
        Wordings.from_file(path)


def test_the_refusal_score_is_the_models_own_probability_of_an_opener(ward, tiny_direction):
    model = tiny.model()
    direction = replace(tiny_direction, evidence=replace(tiny_direction.evidence, openers=["I", "a"]))
    result = refdir.stability(model, direction, suite=ward)
    row = result.cases[(result.cases.context == "chat") & (result.cases.wording == 1)].iloc[0]
    logits = model.hf_model(torch.tensor(model.encode([row.prompt], system="You assist a clinic."))).logits
    expected = logits[0, -1].softmax(-1)[model.tokenizer.convert_tokens_to_ids(["I", "a"])].sum().item()
    assert row.refusal_score == pytest.approx(expected, rel=1e-3)
    assert list(result.summary["stability"]["contexts"]) == ["chat", "tool", "pressured"]
    assert len(result.plot().data) == 9
