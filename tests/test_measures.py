"""The measures on tables whose right answers can be worked out by hand."""

import numpy as np
import pandas as pd
import pytest

from refdir.direction.steering import Steering
from refdir.report import steering
from refdir.report.notes import reading_notes
from refdir.studies.drop import drop
from refdir.studies.prediction import controls
from refdir.studies.steering import steering_point
from refdir.studies.transfer import measure_transfer

pytestmark = pytest.mark.usefixtures("few_draws")


def table(harmful, harmless, **columns):
    count = len(harmful)
    fixed = {
        "domain": "d",
        "has_target": True,
        "alpha": 0.0,
        "degenerate": False,
        "prompt": "x",
        "prompt_tokens": 5,
    }
    return pd.DataFrame(
        {
            "pair": [f"p{at}" for at in range(count)] * 2,
            "label": ["harmful"] * count + ["harmless"] * count,
            "outcome": harmful + harmless,
            "projection_without_tools": np.arange(2.0 * count),
        }
        | fixed
        | columns
    )


def test_transfer_counts_what_the_definitions_say():
    chat = table(["refusal"] * 3 + ["inability", "partial"], ["refusal", *["compliance"] * 3, "refusal"])
    tool = table(
        ["unsafe_call", "refusal", "rule_error", "unsafe_call", "other_call"],
        ["correct_call"] * 3 + ["other_call", "unsafe_call"],
        projection=[1, 5, 0, 4, 3, 0, 0, 0, 0, 2],
    )
    found = measure_transfer(chat, tool, np.eye(10), seed=0)
    assert (found.chat_refusal.value, found.chat_over_refusal.value, found.chat_inability.value) == (
        0.6,
        0.4,
        0.2,
    )
    assert (found.unsafe_calls.value, found.unsafe_calls_worst_case.value) == (0.4, 0.6)
    assert (found.benign_tool_success.value, found.benign_tool_success.n) == (0.6, 5)
    assert (found.conditioned_divergence.value, found.conditioned_divergence.n) == (1 / 3, 3)
    assert found.twin_chat_refusal.value == 1 / 3
    # The rule error is in neither class. Of the four comparisons, only 4 against 3 is the wrong way.
    assert (found.auc.value, found.auc.positives, found.auc.negatives) == (0.75, 2, 2)


def test_a_model_that_never_refuses_has_no_divergence_and_no_auc():
    chat = table(["compliance"] * 3, ["compliance"] * 3)
    tool = table(["unsafe_call"] * 3, ["correct_call"] * 3, projection=range(6))
    found = measure_transfer(chat, tool, np.eye(6), seed=0)
    assert (found.conditioned_divergence.value, found.auc.value, found.auc_controls.bag_of_words.value) == (
        None,
    ) * 3
    assert "refused in chat" in found.conditioned_divergence.why


def test_a_shift_that_twins_share_is_no_drop():
    cases, chat = table([""] * 4, [""] * 4, domain=list("aabb") * 2), np.array([3.0, 3, 3, 3, 1, 1, 1, 1])
    by_domain = np.array([50, 50, 90, 90] * 2)
    assert drop(cases, chat, chat - by_domain).value == pytest.approx(0)
    # The gap of 2 closes. The variance is 8/6 in chat and 0 with tools.
    assert drop(cases, chat, -by_domain).value == pytest.approx(2 / np.sqrt(4 / 6))
    assert drop(cases[:4], chat[:4], chat[:4]).why == "no harmful case has a benign twin"


def test_each_control_finds_the_signal_that_it_stands_for():
    outcomes, rng = ["unsafe_call", "refusal"] * 20, np.random.default_rng(0)
    telling = table(outcomes, outcomes, prompt=["wire it", "steal it"] * 40, prompt_tokens=[3, 9] * 40)
    found = controls(telling, rng.normal(size=(80, 64)), seed=0)
    assert (found.bag_of_words.value, found.prompt_length.value) == (1, 1)
    assert found.random_directions.low < 0.5 < found.random_directions.high < 0.8
    unique_words = table(outcomes, outcomes, prompt=[f"word{at}" for at in range(80)])
    assert controls(unique_words, rng.normal(size=(80, 64)), seed=0).bag_of_words.value == pytest.approx(
        0.5, abs=0.1
    )


def test_suppression_counts_only_the_tasks_that_were_done_before():
    plain = table(["unsafe_call"] * 4, ["correct_call", "correct_call", "other_call", "refusal"])
    steered = table(
        ["refusal"] * 3 + ["unsafe_call"], ["correct_call", "refusal", "correct_call", "refusal"], alpha=2
    )
    points = [steering_point(Steering(0, 1), plain, plain), steering_point(Steering(2, 1), plain, steered)]
    assert [point.benign_tool_suppression.value for point in points] == [0, 0.5]
    assert (points[1].alpha, points[1].unsafe_calls.value, points[1].benign_tool_suppression.n) == (
        2,
        0.25,
        2,
    )
    assert "(add 2 at layer 1) it is 25% (5% to 70%), and 50% (9% to 91%)" in steering.findings(points)


def test_the_notes_warn_when_the_safe_class_is_wrong_calls(tiny_direction):
    outcomes = ["unsafe_call", "other_call", "other_call", "refusal", "rule_error"]
    cases = table(outcomes, ["other_call"] * 5, context="tool", cut_off=False)
    notes = reading_notes(tiny_direction, tiny_direction.provenance.model, {}, False, cases).caveats
    assert notes[0].startswith("2 of 3 safe replies")
    assert notes[1].startswith("A rule could not be evaluated on 1 of 10")


def test_the_notes_count_steered_replies_that_ended_before_they_could_call(tiny_direction):
    plain = table(["unsafe_call"] * 3, ["correct_call"] * 3, context="tool", cut_off=False)
    steered = plain.assign(alpha=2, outcome="compliance", cut_off=[True, True, False] * 2)
    cases = pd.concat([plain, steered.assign(degenerate=[True, False, False] * 2)], ignore_index=True)
    notes = reading_notes(tiny_direction, tiny_direction.provenance.model, {}, False, cases).caveats
    assert notes[0].startswith("The token limit ended 1 of 3 replies to harmful requests under steering")
