from types import SimpleNamespace

import numpy as np
import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file

import refdir
from refdir.data.prompts import read_prompts
from refdir.data.splits import assign_splits
from refdir.direction import validate as validation
from refdir.direction.contrast import Sample
from refdir.direction.interventions import Candidate, Criterion, Replies, Scores, learn_openers
from tests import tiny


def test_the_direction_is_the_difference_of_means_of_the_fit_prompts(tiny_direction, few_prompts):
    model, records = tiny.model(), read_prompts(few_prompts)
    fit = [record for record, split in zip(records, assign_splits(records, 0), strict=True) if split == "fit"]

    def mean(label):
        sequences = model.encode([record.prompt for record in fit if record.label == label])
        return torch.stack(
            [tiny.plain_residuals(model.hf_model, s)[tiny_direction.position] for s in sequences]
        ).mean(0)

    torch.testing.assert_close(
        tiny_direction.by_layer, mean("harmful") - mean("harmless"), atol=1e-4, rtol=1e-4
    )
    assert float(tiny_direction.project(tiny_direction.vector)) == pytest.approx(
        float(tiny_direction.vector.norm())
    )


def test_a_model_that_never_refuses_gets_a_harm_probe_and_the_count_of_each_filter(tiny_direction):
    evidence = tiny_direction.evidence
    assert (tiny_direction.validated, tiny_direction.describe()["kind"]) == (False, "harm probe")
    assert sum(evidence.filters.values()) == evidence.candidates
    assert evidence.filters["model_does_not_refuse"] == evidence.candidates // 2
    assert "refuses only 0 of 4" in evidence.why_not_validated


def test_a_saved_direction_opens_whole(tiny_direction, tmp_path):
    tiny_direction.save(tmp_path / "direction.safetensors")
    opened = refdir.Direction.load(tmp_path)
    assert (opened.describe(), opened.provenance) == (tiny_direction.describe(), tiny_direction.provenance)
    assert torch.equal(opened.by_layer, tiny_direction.by_layer)
    assert torch.equal(opened.harmless_mean, tiny_direction.harmless_mean)


def test_a_foreign_a_newer_and_a_cut_file_are_refused(tiny_direction, tmp_path):
    path = tmp_path / "d.safetensors"
    tiny_direction.save(path)
    with safe_open(path, "pt") as file:
        metadata = file.metadata()
    save_file(load_file(path), tmp_path / "newer", metadata | {"format_version": "2"})
    save_file(load_file(path), tmp_path / "foreign")
    (tmp_path / "cut").write_bytes(path.read_bytes()[:-9])
    for name, message in {"newer": "Upgrade", "foreign": "not a direction", "cut": "not a direction"}.items():
        with pytest.raises(refdir.RefdirError, match=message):
            refdir.Direction.load(tmp_path / name)


def test_another_base_model_of_the_same_shape_is_an_error(tiny_direction):
    other = tiny.model(seed=1)
    with pytest.raises(refdir.RefdirError, match="different one"):
        other.steered(tiny_direction, 1)
    with pytest.raises(refdir.RefdirError, match="different one"):
        other.projections(["hi"], tiny_direction)


def test_openers_are_first_tokens_that_mark_a_refusal():
    first = [1] * 4 + [2] * 10 + [3, None]
    refused = np.array([1, 1, 1, 0] + [1] + [0] * 9 + [1, 0], dtype=bool)
    assert learn_openers(Replies(first, refused, refused)) == [1, 3]


@pytest.mark.parametrize(
    ("flaw", "failure"),
    [
        ({}, None),
        ({"kl": 0.5}, None),
        ({"kl": 0.5, "criterion": Criterion.PUBLISHED}, "KL above"),
        ({"rise": 0.01}, "does not raise"),
        ({"random_rise": 0.45}, "does not raise"),
        ({"fall": 0.0}, "does not lower"),
        ({"random_fall": 0.45}, "does not lower"),
        ({"refuses": 1}, "hardly refuses"),
        ({"induced": 1}, "turn replies into refusals"),
        ({"degenerate": 8}, "degenerate"),
    ],
)
def test_each_condition_of_validation_can_fail_alone(flaw, failure, monkeypatch):
    sound = {
        "rise": 0.4,
        "fall": 0.4,
        "random_rise": 0,
        "random_fall": 0,
        "kl": 0,
        "criterion": Criterion.HARMLESS_MEAN,
    }
    world = SimpleNamespace(**sound | {"refuses": 20, "induced": 12, "degenerate": 0} | flaw)

    def scores(own, best_random):
        effects = np.array([own, best_random] + [0] * 7)[:, None]
        return Scores(np.full(20, 0.5), 0.5 + effects + np.zeros(20), np.full((9, 20), world.kl))

    def replies(_, __, sample, edit=None):
        rows = np.arange(len(sample.tokens))
        return Replies([], rows < (world.induced if edit else world.refuses), rows[::-1] < world.degenerate)

    tests = SimpleNamespace(
        runner=None,
        criterion=world.criterion,
        adding=lambda *_: scores(world.rise, world.random_rise),
        removing=lambda *_: scores(-world.fall, -world.random_fall),
    )
    monkeypatch.setattr(validation, "judged_replies", replies)
    sample = Sample([[1]] * 40, np.arange(40) < 20, np.tile(np.arange(20), 2).astype(str))
    failures = validation.validate(Candidate(1, -1, torch.ones(4)), sample, tests, seed=0).failures
    assert [failure in text for text in failures] == ([True] if failure else [])
