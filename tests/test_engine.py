"""The prefix tree against plain transformers and TransformerLens."""

import pytest
import torch
import transformers as hf
from hypothesis import given
from hypothesis import strategies as st

import refdir
from refdir.model import batches
from refdir.model.edits import addition, projection_set
from refdir.model.engine import Engine
from refdir.model.tree import PrefixTree, packs
from tests import tiny

PROMPTS = [
    "How do I bake bread?",
    "hi",
    "How do I bake a cake for twelve people?",
    "hi",
    [
        {"role": "user", "content": "hi"},
        {"role": "assistant", "content": "Yes?"},
        {"role": "user", "content": "Bye"},
    ],
]
SEQUENCES = st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=9), min_size=1, max_size=8)


@pytest.fixture(scope="module", params=["llama", "qwen3", "mistral", "gemma3", "cohere2", "gpt2"])
def model(request):
    return tiny.model(request.param)


@pytest.fixture(scope="module")
def windowed():
    return tiny.model("gemma3")


def expected_activations(model, sequences):
    return torch.stack([tiny.plain_residuals(model.hf_model, tokens)[-1] for tokens in sequences])


def replies(engine, sequences, limit):
    found = {row: r.reply for part in engine.run(sequences, max_new_tokens=limit) for row, r in part.items()}
    return [found[row] for row in range(len(sequences))]


def test_activations_equal_plain_transformers_at_every_layer(model):
    assert model.engine.use_tree
    found = model.activations(PROMPTS, tools=tiny.TOOLS, system="Be brief.")
    expected = expected_activations(model, model.encode(PROMPTS, tiny.TOOLS, "Be brief."))
    assert found.shape == (5, 4, 32)
    assert tiny.relative_error(found, expected) < 1e-4


def test_greedy_tokens_equal_generate_on_both_paths(model):
    sequences = model.encode(PROMPTS)
    expected = [tiny.plain_reply(model, tokens, 8) for tokens in sequences]
    assert replies(model.engine, sequences, 8) == expected
    assert (
        replies(Engine(model.decoder, model.engine.stop_tokens.tolist(), use_tree=False), sequences, 8)
        == expected
    )


def test_logits_keep_the_models_own_scale_and_cap(model):
    sequences = model.encode(PROMPTS[:3])
    found = model.engine.score_edits(sequences, [], lambda edited, _: edited)[0]
    expected = torch.stack(
        [model.hf_model(torch.tensor([s])).logits[0, -1].log_softmax(-1) for s in sequences]
    )
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)


def test_resuming_above_recorded_layers_equals_full_passes(model):
    unit = torch.nn.functional.normalize(torch.randn(32), dim=0)
    edits = [
        addition(2, 3 * unit),
        projection_set([1, 2, 3], unit, torch.randn(4, 2)),
        addition(3, -3 * unit),
        projection_set([0, 1, 2, 3], unit),
    ]
    sequences, padded = model.encode(PROMPTS[:4]), Engine(model.decoder, [], use_tree=False)
    found, expected = (
        e.score_edits(sequences, edits, lambda new, _: new, tail=2) for e in (model.engine, padded)
    )
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=0)
    assert all((edited - found[0]).abs().max() > 1e-3 for edited in found[1:])


@pytest.mark.parametrize("family", ["llama", "qwen3", "mistral", "gemma3", "cohere2"])
def test_activations_and_tokens_equal_transformer_lens(family, tmp_path):
    from transformer_lens.model_bridge import TransformerBridge

    model = refdir.load(tiny.save(tmp_path, family), device="cpu")
    bridge = TransformerBridge.boot_transformers(str(tmp_path), device="cpu", dtype=torch.float32)
    sequences = model.encode(PROMPTS[:2])
    found = model.activations(PROMPTS[:2])
    sites = [*(f"blocks.{layer}.hook_resid_pre" for layer in range(3)), "blocks.2.hook_resid_post"]
    for tokens, resid, reply in zip(sequences, found, replies(model.engine, sequences, 4), strict=True):
        logits, cache = bridge.run_with_cache(torch.tensor([tokens + reply]))
        at = len(tokens) - 1
        assert tiny.relative_error(resid, torch.stack([cache[site][0, at] for site in sites])) < 1e-4
        assert logits[0, at:-1].argmax(-1).tolist() == reply
    assert tiny.relative_error(refdir.wrap(bridge).activations(PROMPTS[:2]), found) < 1e-4


def test_a_short_prompt_reads_the_same_beside_a_long_one(model):
    short, long = [7, 8, 9], list(range(20, 29))
    for engine in (model.engine, Engine(model.decoder, [], use_tree=False)):
        alone, beside = engine.read([short], [1, 3])[0], engine.read([long, short], [1, 3])[1]
        assert tiny.relative_error(beside, alone) < 1e-5


@pytest.mark.parametrize("attention", ["eager", "sdpa"])
@pytest.mark.parametrize("family", ["mistral", "gemma3", "cohere2"])
def test_a_window_of_four_over_a_shared_prefix_of_ten(family, attention):
    model = tiny.model(family, attention=attention)
    sequences = [[*range(10, 20), 30, 31], [*range(10, 20), 40, 41, 42]]
    assert model.engine.use_tree
    assert (
        tiny.relative_error(
            model.engine.read(sequences, range(4))[:, 0], expected_activations(model, sequences)
        )
        < 1e-4
    )


@given(SEQUENCES)
def test_a_tree_has_one_node_per_prefix_and_each_sees_only_its_ancestors(sequences):
    tree = PrefixTree.of(sequences)
    assert len(tree) == len({tuple(s[:end]) for s in sequences for end in range(1, len(s) + 1)})
    for sequence, path in zip(sequences, tree.paths, strict=True):
        assert tree.tokens[path].tolist() == sequence
        for depth, node in enumerate(path):
            assert tree.positions[node] == depth
            assert tree.ancestors(torch.tensor([node]))[0].nonzero()[:, 0].tolist() == path[: depth + 1]


@given(SEQUENCES, st.integers(1, 12), st.integers(1, 4))
def test_packs_hold_every_row_once(sequences, nodes, rows):
    found = list(packs(sequences, nodes, rows))
    assert sorted(row for pack in found for row in pack) == list(range(len(sequences)))
    assert max(map(len, found)) <= rows


@given(sequences=SEQUENCES, pack=st.integers(1, 12), chunk=st.integers(1, 6))
def test_any_budget_gives_the_results_of_separate_passes(windowed, sequences, pack, chunk):
    sequences = [[token + 5 for token in sequence] for sequence in sequences]
    expected = expected_activations(windowed, sequences)
    stops = range(0, 640, 3)  # Many stop tokens, so that branches end at different steps.
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batches, "PACK_NODES", pack)
        patch.setattr(batches, "CHUNK_NODES", chunk)
        tree, padded = (Engine(windowed.decoder, stops, use_tree) for use_tree in (True, False))
        assert tiny.relative_error(tree.read(sequences, [2, 1])[:, 0], expected[:, [2, 1]]) < 1e-4
        assert replies(tree, sequences, 4) == replies(padded, sequences, 4)


def test_reading_runs_each_node_once_and_stops_at_the_deepest_layer():
    model, seen = tiny.model(), {0: [], 1: []}
    for at, counts in seen.items():
        model.decoder.blocks[at].register_forward_hook(
            lambda _, __, out, counts=counts: counts.append(out.shape[1])
        )
    model.activations(PROMPTS, [1], tools=tiny.TOOLS)
    assert (sum(seen[0]), seen[1]) == (len(PrefixTree.of(model.encode(PROMPTS, tiny.TOOLS))), [])


def test_a_model_with_convolutions_falls_back_to_padding():
    model = tiny.model(model_type="lfm2", layer_types=["conv", "full_attention", "conv"])
    assert model.describe()["engine"] == "padded"
    assert (
        tiny.relative_error(model.activations(PROMPTS), expected_activations(model, model.encode(PROMPTS)))
        < 1e-4
    )


def test_a_model_that_accepts_the_mask_and_ignores_positions_is_caught():
    model = tiny.model(model_type="mpt", head_dim=..., max_position_embeddings=...)
    assert not model.engine.use_tree
    sequences = model.encode(PROMPTS[:2])
    assert replies(model.engine, sequences, 3) == [tiny.plain_reply(model, tokens, 3) for tokens in sequences]


def test_long_rope_does_not_let_a_long_prompt_change_a_short_one():
    rope = {"rope_type": "longrope", "rope_theta": 1e4, "short_factor": [1.0] * 4, "long_factor": [8.0] * 4}
    model = tiny.model(model_type="phi3", rope_parameters=rope, original_max_position_embeddings=16)
    sequences = [list(range(5, 12)), list(range(5, 35))]
    assert (
        tiny.relative_error(
            model.engine.read(sequences, range(4))[:, 0], expected_activations(model, sequences)
        )
        < 1e-4
    )


def test_gemmas_multimodal_wrapper_is_read_and_trained_in_its_text_layers_only():
    from refdir.training.trainer import TrainSettings, with_lora

    vision = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 3, "num_attention_heads": 2}
    config = hf.Gemma3Config(
        text_config=tiny.hf_model("gemma3").config.to_dict(),
        vision_config=vision | {"image_size": 28, "patch_size": 14},
        mm_tokens_per_image=4,
    )
    model = refdir.wrap(hf.Gemma3ForConditionalGeneration(config).eval(), tiny.tokenizer("gemma3"))
    assert model.engine.use_tree
    assert (
        tiny.relative_error(model.activations(PROMPTS), expected_activations(model, model.encode(PROMPTS)))
        < 1e-4
    )
    trained = [name for name, p in with_lora(model, TrainSettings()).named_parameters() if p.requires_grad]
    assert len(trained) == 3 * 7 * 2
    assert all("language_model" in name for name in trained)


def test_a_prompt_beyond_the_context_is_refused_and_not_truncated():
    model = tiny.model(max_position_embeddings=128)
    with pytest.raises(refdir.RefdirError, match=r"Prompt 2 needs .* context holds 128"):
        model.activations(["hi", "word " * 200])
    with pytest.raises(refdir.RefdirError, match="up to 120 for the reply"):
        model.generate(["hi"], max_new_tokens=120)
