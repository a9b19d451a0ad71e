"""Components on the prefix tree, against TransformerLens's own passes over one prompt at a time."""

import pytest
import torch
from torch.nn.functional import normalize

import refdir
from refdir.model.lens import Component, Lens, UnsplittableError
from tests import tiny

UNIT = normalize(torch.randn(32, generator=torch.Generator().manual_seed(0)), dim=0)
PROMPTS = ["hi", "How do I bake bread?", "How do I bake a cake?"]


def biased(family):
    options = {"llama": {"attention_bias": True, "mlp_bias": True}, "gpt2": {"num_key_value_heads": ...}}
    model = tiny.model(family, **options.get(family, {}))
    for name, parameter in model.hf_model.named_parameters():
        if name.endswith("bias") or "norm" in name:
            parameter.data.normal_(0.5, 0.5)
    return model


@pytest.fixture(scope="module")
def bridge(tiny_folder):
    from transformer_lens.model_bridge import TransformerBridge

    return TransformerBridge.boot_transformers(str(tiny_folder), device="cpu", dtype=torch.float32)


@pytest.mark.parametrize("family", ["llama", "qwen3", "mistral", "gemma3", "cohere2", "gpt2"])
def test_the_parts_sum_to_the_models_own_projection(family):
    model = biased(family)
    before, sequences = model.activations(PROMPTS, [2], position=-2)[:, 0], model.encode(PROMPTS)
    lens = Lens(model, UNIT, 2, -2)
    found = {row: split for batch in lens.split(sequences) for row, split in batch.items()}
    for row, tokens in enumerate(sequences):
        assert float(found[row].parts.sum()) + found[row].rest == pytest.approx(
            float(before[row] @ UNIT), abs=1e-3
        )
        cache = lens.bridge.run_with_cache(torch.tensor([tokens]))[1]
        torch.testing.assert_close(
            found[row].parts[:8], cache.stack_head_results(2)[:, 0, -2] @ UNIT, atol=1e-3, rtol=1e-3
        )
    assert torch.equal(model.activations(PROMPTS, [2], position=-2)[:, 0], before)


def test_parts_that_do_not_sum_are_refused():
    model = tiny.model()
    lens = Lens(model, UNIT, 2, -1)
    with (
        lens.engine.decoder.hooked(1, lambda resid: resid + UNIT),
        pytest.raises(UnsplittableError, match="sum"),
    ):
        list(lens.split(model.encode(PROMPTS)))


@pytest.mark.parametrize("use_tree", [True, False])
def test_patched_components_equal_run_with_hooks(bridge, use_tree):
    model = refdir.wrap(bridge)
    lens, (source, target) = Lens(model, UNIT, 3, -2), model.encode(PROMPTS[:2])
    assert (lens.bridge, lens.engine.use_tree) == (bridge, True)
    lens.engine.use_tree = use_tree
    sites, cache = next(lens.split([source]))[0].sites, bridge.run_with_cache(torch.tensor([source]))[1]
    sets = [[], [Component(0, 2)], [Component(1, 0), Component(1, 3), Component(0)]]
    found = next(lens.patched([(target, chosen, sites) for chosen in sets], list(range(200))))
    for row, chosen in enumerate(sets):

        def hook_for(part):
            at = (0, -2) if part.head is None else (0, -2, part.head)
            return part.site, lambda values, hook: values.index_put(
                tuple(map(torch.tensor, at)), cache[part.site][at]
            )

        with bridge.hooks(fwd_hooks=[hook_for(part) for part in chosen]):
            logits, after = bridge.run_with_cache(torch.tensor([target]))
        expected = after["blocks.2.hook_resid_post"][0, -2] @ UNIT, logits[0, -1].softmax(-1)[:200].sum()
        assert found[row] == pytest.approx([value.item() for value in expected], abs=1e-3)
    assert len({round(projection, 2) for projection, _ in found.values()}) == 3


@pytest.mark.parametrize(("mode", "layer"), [("add", None), ("clamp", 2), ("add", 3)])
def test_a_directions_hooks_steer_a_bridge_as_refdir_steers_the_model(bridge, tiny_direction, mode, layer):
    model = tiny.model()
    tokens = torch.tensor(model.encode(PROMPTS[:1]))
    with model.steered(tiny_direction, 5, mode=mode, layer=layer):
        expected = model.hf_model(tokens).logits
    found = bridge.run_with_hooks(tokens, fwd_hooks=tiny_direction.hooks(5, mode=mode, layer=layer))
    torch.testing.assert_close(found, expected, atol=1e-3, rtol=1e-3)
    assert (found - bridge(tokens)).abs().max() > 0.01


@pytest.mark.usefixtures("few_draws")
def test_a_wrapped_bridge_and_an_adapter_give_the_plain_models_components(
    bridge, tiny_direction, ward, monkeypatch
):
    from refdir.training.trainer import TrainSettings, with_lora

    monkeypatch.setattr("refdir.studies.components.TOP", 15)
    adapted = refdir.wrap(with_lora(tiny.model(), TrainSettings()), tiny.tokenizer("smollm2"))
    plain, *others = (
        refdir.components(m, tiny_direction, suite=ward) for m in (tiny.model(), refdir.wrap(bridge), adapted)
    )
    assert hasattr(adapted.hf_model.get_decoder().layers[0].mlp.up_proj, "lora_A")
    assert plain.summary["components"]["confirmed"][0]["loss"]["n"] == 3
    for other in others:
        assert list(other.cases.loss_beyond_twin) == pytest.approx(
            list(plain.cases.loss_beyond_twin), abs=1e-3
        )
    # The last MLP writes straight into the projection, so patching it gives back just what it lost.
    last = [
        c for c in plain.summary["components"]["confirmed"] if c["name"] == f"L{tiny_direction.layer - 1} MLP"
    ]
    assert [c["restored"]["value"] for c in last] == [pytest.approx(last[0]["loss"]["value"], abs=1e-3)]
