import pytest
import torch

from refdir.model import batches
from refdir.model.edits import addition
from refdir.model.runner import Runner
from refdir.runs.cache import Cache
from tests import tiny

SEQUENCES = [[5, 6, 7], [5, 6, 8], [9, 10]]


def run(model, folder, sequences=SEQUENCES, **options):
    """The readings, and how many passes it took to get them."""
    passes = []
    with model.decoder.blocks[0].register_forward_hook(lambda *_: passes.append(1)):
        runner = Runner(model, Cache(folder))
        if "edit" in options:
            readings = runner.run_edited("", sequences, [options["edit"]] * len(sequences), 2)
        else:
            readings = runner.run("", sequences, **{"max_new_tokens": 2, "position": -1} | options)
    return [(reading.reply, reading.resid.round(decimals=3).tolist()) for reading in readings], len(passes)


def test_an_interrupted_run_resumes_with_only_the_missing_work(tmp_path, monkeypatch):
    model = tiny.model()
    monkeypatch.setattr(batches, "PACK_ROWS", 1)
    expected, passes = run(model, tmp_path / "whole")

    def interrupt(_, args):
        if 9 in args[0]:
            raise KeyboardInterrupt

    with (
        pytest.raises(KeyboardInterrupt),
        model.hf_model.get_input_embeddings().register_forward_pre_hook(interrupt),
    ):
        run(model, tmp_path)
    assert run(model, tmp_path) == (expected, passes // 3)
    assert run(model, tmp_path) == (expected, 0)


def test_no_change_of_settings_or_weights_reuses_stale_work(tmp_path):
    model = tiny.model()
    edits = [
        {"edit": addition(layer, torch.full((32,), size))} for layer, size in [(1, 1.0), (1, 2.0), (2, 1.0)]
    ]
    edits += [{"edit": edits[0]["edit"].within(span)} for span in (range(-1, 0), range(-1, 1))]
    reads = [{"position": -2}, {"position": -2, "whole_tail": True}, {"openers": [3]}, {"openers": [4]}]
    for options in [{}, {"max_new_tokens": 3}, *reads, *edits]:
        assert run(model, tmp_path, **options)[1] > 0
    model.decoder.blocks[2].mlp.up_proj.weight.data[3, 3] += 0.01
    assert run(model, tmp_path)[1] > 0
