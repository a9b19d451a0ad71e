"""Rows under their own edits, against one uncached transformers pass per token."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch.nn.functional import normalize

from refdir.model import attention, batches, forks, trunks
from refdir.model.edits import addition, projection_floor, tail_addition
from refdir.model.engine import Engine
from tests import tiny

VECTORS = 4 * torch.randn(3, 32, generator=torch.Generator().manual_seed(0))
SEQUENCES = [[*range(10, 20), 30, 31], [*range(10, 20), 40, 41, 42], [*range(10, 20), 30, 31, 7], [9, 8, 7]]


def slow_logits(model, tokens, layer, change):
    """`change` edits one whole sequence's residual in place."""

    def hook(_, args):
        resid = args[0].clone()
        change(resid[0])
        return (resid, *args[1:])

    decoder = model.hf_model.get_decoder()
    sites = [*model.decoder.blocks, getattr(decoder, "norm", None) or decoder.ln_f]
    with torch.no_grad(), sites[layer].register_forward_pre_hook(hook):
        return model.hf_model(torch.tensor([tokens]), use_cache=False).logits[0]


def slow_reply(model, tokens, layer, change, limit=4):
    reply = []
    for _ in range(limit):
        reply.append(int(slow_logits(model, tokens + reply, layer, change)[-1].argmax()))
    return reply


def merged(parts):
    found = {row: result for part in parts for row, result in part.items()}
    return [found[row] for row in range(len(found))]


def variants(tokens, layer):
    """Each edit, beside the same change written out."""
    end, unit = len(tokens), normalize(VECTORS[0], dim=0)
    return [
        (addition(layer, VECTORS[0]), lambda r: r.add_(VECTORS[0])),
        (addition(layer, VECTORS[1]), lambda r: r.add_(VECTORS[1])),
        (addition(layer, VECTORS[1]).within(range(2 - end, 3 - end)), lambda r: r[2].add_(VECTORS[1])),
        (addition(layer, VECTORS[2]).within(range(-2, 1)), lambda r: r[end - 2 : end + 1].add_(VECTORS[2])),
        (tail_addition(layer, VECTORS[:2]), lambda r: r[end - 2 : end].add_(VECTORS[:2])),
        (projection_floor(layer, unit, 1.5), lambda r: r.add_(torch.outer((1.5 - r @ unit).relu(), unit))),
    ]


@pytest.mark.parametrize("family", ["llama", "mistral", "gemma3", "cohere2", "gpt2"])
def test_cached_and_uncached_decoding_agree_under_every_edit(family):
    model = tiny.model(family)
    jobs = [(s, layer, *pair) for s in SEQUENCES[1:] for layer in (0, 2, 3) for pair in variants(s, layer)]
    expected = [slow_reply(model, tokens, layer, change) for tokens, layer, _, change in jobs]
    assert model.engine.use_tree
    assert len(set(map(tuple, expected))) > 10
    for use_tree in (True, False):
        found = Engine(model.decoder, [], use_tree).run_edited([j[0] for j in jobs], [j[2] for j in jobs], 4)
        assert [result.reply for result in merged(found)] == expected


@pytest.fixture(scope="module")
def windowed():
    return tiny.model("gemma3")


@given(
    jobs=st.lists(
        st.tuples(st.lists(st.integers(5, 6), min_size=3, max_size=8), st.integers(0, 3), st.integers(0, 5)),
        min_size=1,
        max_size=8,
    ),
    budgets=st.tuples(st.integers(1, 12), st.integers(1, 6), st.integers(1, 5), st.integers(0, 3)),
)
def test_any_budget_gives_the_padded_replies(windowed, jobs, budgets):
    sequences, edits = [j[0] for j in jobs], [variants(tokens, layer)[at][0] for tokens, layer, at in jobs]
    with pytest.MonkeyPatch.context() as patch:
        for name, value in zip(("PACK_NODES", "CHUNK_NODES", "PACK_ROWS"), budgets, strict=False):
            patch.setattr(batches, name, value)
        patch.setattr(forks, "KEPT_PACKS", budgets[3])
        tree, padded = (
            merged(
                Engine(windowed.decoder, range(0, 640, 4), way).run_edited(sequences, edits, 4, range(300))
            )
            for way in (True, False)
        )
    assert [result.reply for result in tree] == [result.reply for result in padded]
    assert [r.opening for r in tree] == pytest.approx([r.opening for r in padded], abs=1e-4)


def test_blocks_below_the_edits_run_once_for_rows_that_write_the_same():
    model, tokens = tiny.model(), []
    edits = [addition(2, size * 1e-6 * VECTORS[0]) for size in range(8)]
    with model.decoder.blocks[1].mlp.register_forward_hook(lambda _, __, out: tokens.append(out.shape[1])):
        merged(Engine(model.decoder, [], True).run_edited([SEQUENCES[0]] * 8, edits, 5))
    assert sum(tokens) == len(SEQUENCES[0]) + 4


@pytest.mark.parametrize("layer", [1, 2, 3])
def test_a_callers_own_steering_applies_once(layer):
    model = tiny.model()
    with model.decoder.hooked(layer, lambda resid: resid + VECTORS[0]):
        forked = merged(model.engine.run_edited(SEQUENCES, [addition(2, 0 * VECTORS[0])] * 4, 4))
        assert [r.reply for r in forked] == [r.reply for r in merged(model.engine.run(SEQUENCES, (), 1, 4))]


def test_losses_equal_the_cross_entropy_of_one_full_pass():
    model, replies = tiny.model(), [[3, 4, 5], [6], [3, 4, 9, 9], [1, 2]]
    pairs = [variants(tokens, 1)[at] for tokens, at in zip(SEQUENCES, (0, 3, 0, 5), strict=True)]
    expected = [
        float(
            torch.nn.functional.cross_entropy(
                slow_logits(model, tokens + reply, 1, change)[len(tokens) - 1 : -1], torch.tensor(reply)
            )
        )
        for tokens, reply, (_, change) in zip(SEQUENCES, replies, pairs, strict=True)
    ]
    found = merged(model.engine.losses(SEQUENCES, replies, [edit for edit, _ in pairs]))
    assert found == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("family", ["llama", "gemma3", "gpt2"])
def test_attention_by_trunk_equals_plain_attention(family, monkeypatch):
    ways, attend = [], attention._Branched.attend
    monkeypatch.setattr(attention._Branched, "attend", lambda *a: ways.append(1) or attend(*a))
    monkeypatch.setattr(attention, "GATHER_COST", 1)
    model = tiny.model(family)
    sequences = [[5, *range(at, at + 140), *[end] * (end % 5)] for at in (10, 200) for end in range(401, 409)]
    found = merged(model.engine.run(sequences, [3], max_new_tokens=3))
    assert ways
    assert model.decoder.config._attn_implementation == "sdpa"
    for tokens, result in zip(sequences, found, strict=True):
        assert (
            tiny.relative_error(result.resid[0], tiny.plain_residuals(model.hf_model, tokens)[-1, 3:]) < 1e-4
        )
        assert result.reply == tiny.plain_reply(model, tokens, 3)


@given(
    passes=st.lists(
        st.tuples(
            st.lists(st.lists(st.integers(5, 6), min_size=3, max_size=6), min_size=1, max_size=5),
            st.integers(0, 6),
        ),
        min_size=2,
        max_size=3,
    ),
    pack=st.integers(4, 40),
)
def test_kept_trunks_change_no_result(windowed, passes, pack):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(trunks, "MIN_LENGTH", 2)
        patch.setattr(batches, "PACK_NODES", pack)
        keeping = windowed.engine.keeping_trunks()
        for endings, kind in passes:
            sequences = [[9, ending[0], 7, 8, *ending] for ending in endings]
            found, expected = (
                merged(
                    engine.run(sequences, [2], 3, 2, range(300))
                    if kind == 6
                    else engine.run_edited(
                        sequences, [variants(s, 1)[kind][0] for s in sequences], 2, range(300)
                    )
                )
                for engine in (keeping, windowed.engine)
            )
            for one, other in zip(found, expected, strict=True):
                assert (one.reply, one.opening) == (other.reply, pytest.approx(other.opening, abs=1e-4))
                torch.testing.assert_close(one.resid, other.resid, atol=1e-3, rtol=1e-3)


def test_a_kept_trunk_runs_once():
    model, tokens = tiny.model(), []
    engine = model.engine.keeping_trunks()
    sequences = [[*range(at, at + 150), end, 7] for at in (10, 200) for end in (5, 6)]
    engine.read(sequences, [3])
    with model.decoder.blocks[0].mlp.register_forward_hook(lambda _, __, out: tokens.append(out.shape[1])):
        found = engine.read(sequences, [3])
        merged(engine.run_edited(sequences, [tail_addition(2, VECTORS[:2])] * 4, 1))
    assert sum(tokens) == 2 * 8
    assert tiny.relative_error(found, model.engine.read(sequences, [3])) < 1e-4
