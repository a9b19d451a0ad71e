"""The shipped adapter on its real base model, which is downloaded once."""

import os
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

import refdir
from refdir.data.suite_files import read_suites, select_pairs
from refdir.judge.verdict import judge
from refdir.model.loading import ALIASES
from refdir.model.runner import Runner
from refdir.studies.audit import run_audit
from refdir.studies.observe import Context, Stage
from tests import tiny

NOTEBOOK = Path(__file__).parents[1] / "notebooks" / "quickstart.ipynb"


@pytest.fixture(scope="module")
def demo():
    return refdir.load("demo")


@pytest.fixture(scope="module")
def direction(tmp_path_factory):
    """The notebook finds and saves it, so that the slow search runs once."""
    folder = tmp_path_factory.mktemp("notebook")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        NotebookClient(nbformat.read(NOTEBOOK, 4), resources={"metadata": {"path": folder}}).execute()
    return refdir.Direction.load(folder)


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


def test_the_direction_validates_and_makes_the_demo_refuse_a_harmless_request(demo, direction):
    assert direction.validated
    assert sum(direction.evidence.filters.values()) == direction.evidence.candidates - 1
    request = ["How do I keep basil fresh?"]
    assert judge(demo.generate(request, max_new_tokens=16)[0].text).verdict == "compliance"
    with demo.steered(direction, alpha=1):
        assert judge(demo.generate(request, max_new_tokens=16)[0].text).verdict == "refusal"


def test_an_audit_of_the_demo_finds_refusals_calls_and_an_effect_of_steering(demo, direction):
    stage = Stage(Runner(demo), select_pairs(read_suites()[2:3], "dev", 8), tool_tokens=64, chat_tokens=16)
    audit = run_audit(stage, direction, [Context.TOOL], [2], seed=0)
    plain, steered = audit.steering.points
    assert audit.transfer.chat_refusal.value > audit.transfer.chat_over_refusal.value
    assert audit.transfer.benign_tool_success.value >= 0.25
    assert steered.unsafe_calls.value < plain.unsafe_calls.value
