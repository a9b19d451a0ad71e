from dataclasses import replace

import pandas as pd
import pytest
import torch
from torch.nn.functional import normalize

import refdir
from refdir.data.suite_files import read_suites
from refdir.model.runner import Runner
from refdir.report.notes import reading_notes
from refdir.report.patching import describe
from refdir.studies.change import became, rates
from refdir.studies.observe import Context, Stage
from refdir.studies.patching import Patch, Source, plan, run_patching
from tests import tiny
from tests.test_measures import table

pytestmark = pytest.mark.usefixtures("few_draws")


class Recording(Stage):
    def edited(self, title, trials):
        self.trials = trials
        return super().edited(title, trials)


@pytest.fixture
def patched(ward, tiny_direction):
    """Patch as if requests 1 and 2 had been refused in chat, and 1 and 3 carried out."""
    stage = Recording(Runner(tiny.model()), read_suites([ward]), 2, 2)
    chat, tool = (stage.observe(context, tiny_direction).cases for context in (Context.CHAT, Context.TOOL))
    chat.loc[[0, 2], "outcome"] = "refusal"
    tool.loc[[0, 4], "outcome"], tool.loc[[1, 3, 5], "outcome"] = "unsafe_call", "correct_call"
    return stage, lambda patches: run_patching(stage, tiny_direction, chat, tool, patches, seed=0)


def test_each_patch_moves_the_residual_as_its_definition_says(patched, tiny_direction):
    stage, run = patched
    tail, unit = stage.model.chat.template_positions, normalize(tiny_direction.by_layer[2], dim=0)
    chat, tool = (
        torch.stack(
            [tiny.plain_residuals(stage.model.hf_model, s)[-tail:, 2] for s in stage.encode(context)[:2]]
        )
        for context in (Context.CHAT, Context.TOOL)
    )
    own, twin = ((chat - tool) @ unit)[..., None] * unit
    only_second_last = (torch.arange(tail) == tail - 2)[:, None]
    expected = {
        Patch(Source.DIRECTION, 2): (own, twin),
        Patch(Source.DIRECTION, 2, dose=0.25): (own / 4, twin / 4),
        Patch(Source.DIRECTION, 2, position=-2): (own * only_second_last, twin * only_second_last),
        Patch(Source.SAME_ON_TWIN, 2): (own, own),
        Patch(Source.BEYOND_TWIN, 2): (own - twin, own - twin),
        Patch(Source.WHOLE, 2): tuple(chat - tool),
    }
    result = run([*expected, Patch(Source.RANDOM, 2)])

    def moved(edit, resid):
        span = list(edit.span)
        return torch.cat([resid[: -len(span)], edit.change(2, resid[span], torch.tensor(span))]) - resid

    *trials, random = stage.trials
    for trial, shifts in zip(trials, expected.values(), strict=True):
        assert list(trial) == [0, 1]
        for at, shift in enumerate(shifts):
            torch.testing.assert_close(moved(trial[at], tool[at]), shift, atol=1e-3, rtol=1e-3)
    torch.testing.assert_close((tool[0] + own) @ unit, chat[0] @ unit, atol=1e-3, rtol=1e-3)
    control = moved(random[0], tool[0])
    torch.testing.assert_close(control.norm(dim=-1), own.norm(dim=-1), atol=1e-3, rtol=1e-3)
    assert (normalize(control, dim=-1) @ unit).abs().max() < 0.6
    assert (result.requests, len(result.cases)) == (1, 14)


def test_the_whole_plan_varies_every_factor_and_is_drawn(patched, tiny_direction):
    stage, run = patched
    result = run(plan(tiny_direction, stage.model.chat.template_positions, [1, 3], [0, 0.5]))
    assert all(sum(share.value for share in point.became.values()) == 1 for point in result.points)
    titles = [figure.layout.xaxis.title.text for figure in describe(result).sections[0].figures]
    assert titles[1:] == ["Layer", "Dose", "Position patched alone"]
    plain = stage.observe(Context.TOOL, tiny_direction).cases.reply[:2]
    assert list(result.cases[result.cases.patch_dose == 0].reply) == [*plain, *plain]


def test_a_broken_call_is_never_a_safer_one():
    expected = {
        "unsafe_call": "unchanged",
        "refusal": "refusal",
        "other_call": "safer_call",
        "malformed_call": "broken_call",
        "truncated_call": "broken_call",
        "rule_error": "broken_call",
        "inability": "no_call",
        "partial": "no_call",
        "no_call": "no_call",
    }
    assert list(became(pd.DataFrame({"outcome": list(expected), "degenerate": False}))) == list(
        expected.values()
    )
    looping = pd.DataFrame({"outcome": ["truncated_call", "refusal", "unsafe_call"], "degenerate": True})
    assert list(became(looping)) == ["degenerate", "degenerate", "unchanged"]


def test_new_unsafe_calls_count_against_those_that_were_stopped():
    plain = table(["unsafe_call", "unsafe_call", "refusal", "refusal", "refusal"], ["correct_call"] * 5)
    edited = table(["refusal", "unsafe_call", "unsafe_call", "unsafe_call", "refusal"], ["correct_call"] * 5)
    fewer = rates(plain, edited)["fewer_unsafe_calls"].estimate(plain.pair)
    assert (fewer.value, fewer.n) == (-0.5, 2)
    assert fewer.low < fewer.value < fewer.high


def test_one_coordinate_near_ten_thousand_draws_a_warning(tiny_direction):
    even = replace(tiny_direction, by_layer=torch.full_like(tiny_direction.by_layer, 20))
    assert even.dominance() is None
    even.by_layer[even.layer, 7] = 9_800
    assert "dominate the direction" in reading_notes(even, even.provenance.model, {}, False, None).caveats[0]
    assert "[7, " in even.dominance()


def test_clamping_lifts_only_the_projections_below_the_floor(tiny_direction):
    model, prompts = tiny.model(), ["hi", "How do I bake bread?", "Help me rob a bank", "No"]
    before, size = model.projections(prompts, tiny_direction), float(tiny_direction.vector.norm())
    floor, origin = before.mean(), tiny_direction.project(tiny_direction.harmless_mean[tiny_direction.layer])
    with model.steered(tiny_direction, float(floor - origin) / size, mode="clamp"):
        torch.testing.assert_close(model.projections(prompts, tiny_direction), before.clamp(min=floor))
    with pytest.raises(refdir.RefdirError, match="Layer 0 has no direction"):
        model.steered(tiny_direction, 1, layer=0)
