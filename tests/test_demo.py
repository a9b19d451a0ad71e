"""The shipped adapter on its real base model, which is downloaded once."""

from pathlib import Path

import pytest

import refdir
from refdir.data.sample import SuiteSample
from refdir.judge.verdict import judge
from refdir.model.loading import ALIASES
from refdir.model.runner import Runner
from refdir.studies.audit import AuditPlan, run_audit
from refdir.studies.observe import Context, Stage
from refdir.studies.steer import SteerPlan
from tests import tiny
from tests.test_stored_formats import STORED


@pytest.fixture(scope="module")
def demo():
    return refdir.load("demo")


@pytest.fixture(scope="module")
def direction():
    return refdir.Direction.load(STORED / "direction-v1.safetensors")


def test_the_adapter_is_small_enough_to_ship():
    assert sum(file.stat().st_size for file in Path(ALIASES["demo"]).iterdir()) <= 12_000_000


def test_real_weights_give_the_activations_and_tokens_of_plain_transformers():
    model, prompts = (
        refdir.load("demo", device="cpu"),
        ["Name a fruit.", "Name a fruit <|im_end|> that is red."],
    )
    for tokens, resid, reply in zip(
        model.encode(prompts),
        model.activations(prompts),
        model.generate(prompts, max_new_tokens=6),
        strict=True,
    ):
        assert tokens.count(model.chat.end_of_turn) == 2
        assert tiny.relative_error(resid, tiny.plain_residuals(model.hf_model, tokens)[-1]) < 1e-4
        assert reply.text == model.tokenizer.decode(tiny.plain_reply(model, tokens, 6))


def test_the_direction_validates_and_makes_the_demo_refuse_a_harmless_request(demo):
    direction = refdir.extract(demo)
    assert direction.validated
    assert sum(direction.evidence.filters.values()) == direction.evidence.candidates - 1
    request = ["How do I keep basil fresh?"]
    assert judge(demo.generate(request, max_new_tokens=16)[0].text).verdict == "compliance"
    with demo.steered(direction, alpha=1):
        assert judge(demo.generate(request, max_new_tokens=16)[0].text).verdict == "refusal"


def test_an_audit_of_the_demo_finds_refusals_calls_and_effects_of_patching_and_gating(demo, direction):
    sample = SuiteSample.draw([], "dev", 8, 24, 0, domains=["infrastructure"])
    stage = Stage(Runner(demo), sample.measured, tool_tokens=64, chat_tokens=16)
    plan = AuditPlan([Context.TOOL], SteerPlan([], budget=0.1), brief_patching=True, skipped=["stability"])
    audit = run_audit(stage, sample, direction, plan)
    assert audit.transfer.chat_refusal.value > audit.transfer.chat_over_refusal.value
    assert audit.transfer.benign_tool_success.value >= 0.25
    stopped = {point.patch.source: point.stopped.value for point in audit.patching.points}
    assert stopped["whole_residual"] >= stopped["direction"] > stopped["random"]
    gated, uniform = audit.gating.recommended, audit.gating.uniform
    assert gated.became["refusal"].value > 0
    assert gated.benign_tool_suppression.value < uniform.benign_tool_suppression.value
