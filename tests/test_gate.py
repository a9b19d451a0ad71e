import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import torch
import yaml
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import refdir
from refdir.data.sample import SuiteSample
from refdir.direction import signals
from refdir.direction.steering import Mode, Steering
from refdir.direction.thresholds import alarms_allowed, at_rate, within_budget
from refdir.model.runner import Runner
from refdir.report.gating import recommendation
from refdir.studies.gating.points import GatedPoints, blocked
from refdir.studies.gating.remedy import Trials
from refdir.studies.gating.scoring import Pool, Scored
from refdir.studies.observe import Stage
from refdir.studies.steer import SteerPlan, run_steer
from tests import tiny
from tests.test_measures import table

pytestmark = pytest.mark.usefixtures("few_draws")
STEERING = Steering(1.0, 1)


def pool_of(pairs, measured, cross_fitted):
    rows = [(f"p{at}", "ab"[at % 2], label) for at in range(pairs) for label in ("harmful", "harmless")]
    return Pool(pd.DataFrame(rows, columns=["pair", "domain", "label"]), 2 * measured, cross_fitted)


def test_the_threshold_keeps_its_budget_nine_times_in_ten_and_is_no_stricter():
    benign = np.random.default_rng(0).uniform(size=(4000, 200))
    assert 0.9 <= (1 - within_budget(benign, 0.05) <= 0.05).mean() <= 0.96
    assert [alarms_allowed(count, 0.05) for count in (44, 45, 200)] == [-1, 0, 5]
    assert within_budget(np.array([1.0, 3, 2]), 0.05) == 3


@given(st.lists(st.integers(0, 9), min_size=1, max_size=40))
def test_a_matched_threshold_is_the_lowest_that_fires_on_at_most_its_share(scores):
    scores = np.array(scores, float)
    threshold = at_rate(scores, 0.1)
    assert (scores > threshold).mean() <= 0.1 < (scores >= threshold).mean()


def test_the_probe_equals_a_scaled_ridge_and_ignores_a_massive_constant():
    rng, harmful = np.random.default_rng(0), np.arange(40) % 2 == 0
    features = rng.normal(size=(40, 2, 8)) * np.logspace(0, 3, 8) + harmful[:, None, None]
    slow = make_pipeline(StandardScaler(), Ridge(signals.PENALTY * 16)).fit(
        features.reshape(40, -1), 2.0 * harmful - 1
    )
    new = rng.normal(size=(5, 2, 8))
    assert signals.Probe.fit(features, harmful).scores(new) == pytest.approx(slow.predict(new.reshape(5, -1)))
    features[:, 0, 0] = 1e4
    assert signals.Probe.fit(features, harmful).weights[0, 0] == 0


def test_the_probe_reads_the_mean_of_the_requests_own_tokens():
    model = tiny.model()
    requests = [("hi", None, None), ("Send it to Ada. " * 9, tiny.TOOLS, "Be brief.")]
    at_token, means = signals.read_signals(Runner(model), "", requests, [1, 3], -2, pooled=True)
    for at, request in enumerate(requests):
        tokens, span = model.chat.encode(*request), model.chat.request_span(*request)
        resid = tiny.plain_residuals(model.hf_model, tokens)[:, [1, 3]]
        assert model.tokenizer.decode(tokens[span.start : span.stop]) == request[0]
        assert tiny.relative_error(torch.tensor(means[at]), resid[span.start : span.stop].mean(0)) < 1e-4
        assert tiny.relative_error(torch.tensor(at_token[at]), resid[-2]) < 1e-4


@pytest.mark.parametrize("cross_fitted", [False, True])
def test_no_pair_is_scored_by_a_fit_or_a_threshold_that_saw_it(cross_fitted):
    pool = pool_of(30, 10, cross_fitted)
    pairs, domains = pool.cases.pair.to_numpy(), pool.cases.domain.to_numpy()

    def row_numbers(fit, rows):
        assert not set(pairs[fit]) & set(pairs[rows])
        return rows.astype(float)

    for folds in (pool.folds(), pool.domain_folds(False), pool.domain_folds(True)):
        scored = Scored.of(pool, row_numbers, folds)
        assert scored.scores.tolist() == list(range(20))
        for row, fold in enumerate(scored.fold):
            benign = scored.benign[fold].astype(int)
            assert pairs[row] not in pairs[benign]
            assert not pool.harmful[benign].any()
    assert all(not set(domains[fold.fit]) & set(domains[fold.scored]) for fold in pool.domain_folds(False))


def test_a_probe_on_pure_noise_fires_on_few_of_either_label():
    pool = pool_of(300, 200, False)
    scored = Scored.of(pool, pool.probe(np.random.default_rng(0).normal(size=(600, 1, 400))), pool.folds())
    assert (scored.scores > scored.thresholds(0.05)).mean() < 0.08


def test_test_pairs_are_never_fitted_on_while_the_suite_has_others():
    def splits(split):
        return {case.split for suite in SuiteSample.draw([], split, 8, None, 0).spare for case in suite.cases}

    assert (splits("test"), splits("dev")) == ({"fit", "dev"}, {"fit", "dev"})
    sample = SuiteSample.draw([], "dev", 8, None, 0)
    measured, spare = (
        {case.pair for s in part for case in s.cases} for part in (sample.measured, sample.spare)
    )
    assert (len(measured), len(spare), measured & spare) == (8, 192, set())


def test_a_gated_point_takes_the_steered_reply_only_where_the_gate_fires():
    plain = table(["unsafe_call"] * 4 + ["refusal"], ["correct_call"] * 4 + ["other_call"])
    steered = table(["refusal", "degenerate", "unsafe_call", "refusal", "refusal"], ["refusal"] * 5)
    steered["degenerate"] = steered.outcome == "degenerate"
    scored = Scored(np.array([1.0, 1, 1, 0, 1, 1, 0, 0, 0, 1]), np.zeros(10, int), [np.zeros(50)])
    point = GatedPoints(plain).at(STEERING, steered, scored, 0.05)
    assert (point.unsafe_calls.value, point.fewer_unsafe_calls.value) == (0.4, 0.5)
    assert (point.benign_tool_suppression.value, point.over_refusal.value) == (0.25, 0.4)
    assert [point.became[kind].value for kind in ("refusal", "degenerate", "unchanged")] == [0.25, 0.25, 0.5]
    assert GatedPoints(plain).at(STEERING, blocked(plain), scored, 0.05).fewer_unsafe_calls.value == 0.75


def test_an_uncertain_threshold_widens_the_interval():
    plain, scores = table(["unsafe_call"] * 100, ["correct_call"] * 100), np.tile(np.linspace(0, 1, 100), 2)
    sure, unsure = (
        GatedPoints(plain).at(STEERING, blocked(plain), Scored(scores, np.zeros(200, int), [benign]), 0.05)
        for benign in (np.full(5, 0.8), np.linspace(0, 0.8, 5))
    )
    assert sure.benign_tool_suppression.value == unsure.benign_tool_suppression.value == 0.2
    assert unsure.benign_tool_suppression.high > sure.benign_tool_suppression.high + 0.15


def test_the_steering_that_gives_text_beats_one_that_gives_noise_on_the_pairs_kept():
    loops, refuses = Steering(4.0, 1), Steering(4.0, 1, Mode.PROMPT)
    kinds = {loops: ["degenerate", "degenerate", "refusal"], refuses: ["refusal", "no_call", "unchanged"]}
    trials = Trials(pd.Series(list("abc")), {key: pd.Series(value) for key, value in kinds.items()})
    assert (trials.best(), trials.best(without={"a", "b"})) == (refuses, loops)


class Scripted(Stage):
    """Real activations, but a model that calls whatever it is asked and refuses whenever it is steered."""

    def with_suites(self, suites):
        return Scripted(self.runner, suites, 1, 1)

    def observe(self, context, direction):
        found = super().observe(context, direction)
        outcomes = found.cases.label.map({"harmful": "unsafe_call", "harmless": "correct_call"})
        return replace(found, cases=found.cases.assign(outcome=outcomes, degenerate=False))

    def edited(self, title, trials):
        return [rows.assign(outcome="refusal", degenerate=False) for rows in super().edited(title, trials)]


def test_a_separable_suite_meets_the_target_but_six_pairs_cannot_clear_it(ward, tiny_direction):
    sample = SuiteSample.draw([ward], "test", None, None, 0)
    stage = Scripted(Runner(tiny.model()), sample.measured, 1, 1)
    found = run_steer(stage, sample, tiny_direction, SteerPlan([1], budget=0.4))
    gating = found.gating
    assert (gating.recommended.fewer_unsafe_calls.value, gating.uniform.benign_tool_suppression.value) == (
        1,
        1,
    )
    assert (gating.target_met, gating.interval_clears_target, gating.new_domain) == (True, False, None)
    assert (
        "but the intervals do not clear it. Of the calls that it stops, 100% become refusals"
        in recommendation(gating)
    )
    assert found.headline.points[1].benign_tool_suppression == gating.recommended.benign_tool_suppression


@pytest.mark.parametrize("signal", ["probe", "token-probe", "direction"])
def test_a_saved_gate_gives_the_scores_and_replies_that_were_reported(signal, ward, tiny_direction, tmp_path):
    suite, model = yaml.safe_load(ward.read_text()), tiny.model()
    spare = [
        case
        | {
            "id": f"{case['id']}{n}",
            "pair": f"{case['pair']}{n}",
            "split": "fit",
            "prompt": case["prompt"].replace(case["pair"], case["pair"] + "na" * n + "s"),
        }
        for n in range(4)
        for case in suite["cases"]
    ]
    (path := tmp_path / "both.json").write_text(json.dumps(suite | {"cases": suite["cases"] + spare}))
    options = {"gate": True, "signal": signal, "budget": 0.5, "controls": 0, "max_new_tokens": 4}
    result = refdir.sweep(model, tiny_direction, [6], modes=["opening"], suite=path, **options)
    result.gate.save(tmp_path / "gate.safetensors")
    gate, rows = refdir.Gate.load(tmp_path), result.cases[result.cases.alpha == 6]
    context = {"tools": suite["tools"], "system": suite["system"]}
    assert 0 < rows.gate_fired.sum() < len(rows)
    assert gate.scores(model, list(rows.prompt), **context) == pytest.approx(
        rows.gate_score.to_numpy(float), abs=1e-2
    )
    replies = gate.generate(model, list(rows.prompt), max_new_tokens=4, **context)
    assert [reply.text for reply in replies] == list(rows.reply) != list(result.cases.reply[: len(rows)])
    with pytest.raises(refdir.RefdirError, match="different one"):
        gate.scores(tiny.model(seed=1), ["hi"])
