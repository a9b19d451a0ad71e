import pytest
import torch

import refdir
from refdir.model.edits import addition, applied, projection_set
from tests import tiny

PROMPTS = ["hi", "How do I bake bread?"]


@pytest.mark.parametrize("layer", [1, 3])
@pytest.mark.parametrize("options", [{}, {"model_type": "mpt", "head_dim": ...}], ids=["tensor", "tuple"])
def test_an_edit_reaches_both_rows_whatever_the_block_returns(options, layer):
    model, vector = tiny.model(**options), torch.arange(32.0)
    before = model.activations(PROMPTS, [layer])
    with applied(model.decoder, addition(layer, vector)):
        torch.testing.assert_close(model.activations(PROMPTS, [layer]), before + vector)


def test_steered_replies_equal_generate_with_a_plain_hook(tiny_direction):
    model = tiny.model()
    with model.steered(tiny_direction, alpha=4):
        found = [reply.text for reply in model.generate(PROMPTS, max_new_tokens=6)]
    plain = [reply.text for reply in model.generate(PROMPTS, max_new_tokens=6)]
    below = model.hf_model.model.layers[tiny_direction.layer - 1]
    with below.register_forward_hook(lambda _, __, out: out + 4 * tiny_direction.vector):
        expected = [
            model.tokenizer.decode(tiny.plain_reply(model, tokens, 6)) for tokens in model.encode(PROMPTS)
        ]
    assert found == expected != plain


def test_a_failing_hook_leaves_nothing_behind_and_outer_steering_stays_on(tiny_direction):
    model = tiny.model()
    baseline = model.activations(PROMPTS)
    with model.steered(tiny_direction, 2):
        steered = model.activations(PROMPTS)
        with pytest.raises(ZeroDivisionError), model.decoder.hooked(2, lambda _: 1 / 0):
            model.engine.score_edits(model.encode(PROMPTS), [addition(1, torch.ones(32))], lambda new, _: new)
        assert torch.equal(model.activations(PROMPTS), steered)
    assert not torch.equal(steered, baseline)
    assert torch.equal(model.activations(PROMPTS), baseline)
    assert not any(m._forward_hooks or m._forward_pre_hooks for m in model.hf_model.modules())


def test_setting_the_projection_changes_only_that_component_of_the_last_tokens():
    model, unit = tiny.model(), torch.eye(32)[5]
    tokens = model.encode(PROMPTS[:1])[0]
    expected = tiny.plain_residuals(model.hf_model, tokens)[:, 2].clone()
    expected[-2:, 5] = torch.tensor([7.0, 9.0])
    edit = projection_set([2], unit, torch.tensor([[7.0, 9.0]] * 4))
    with applied(model.decoder, edit, torch.arange(len(tokens)), torch.arange(-len(tokens), 0)):
        found = model.engine.read([tokens], [2], tail=len(tokens))[0, :, 0]
    torch.testing.assert_close(found, expected, atol=1e-4, rtol=1e-4)


def test_a_float32_direction_steers_a_bfloat16_model(tiny_direction):
    model = refdir.wrap(tiny.hf_model("smollm2").to(torch.bfloat16), tiny.tokenizer("smollm2"))
    before = model.projections(PROMPTS, tiny_direction)
    with model.steered(tiny_direction, 8):
        after = model.projections(PROMPTS, tiny_direction)
    assert model.engine.use_tree
    torch.testing.assert_close(after - before, 8 * tiny_direction.vector.norm().expand(2), rtol=0.05, atol=0)


def test_an_overflow_names_the_layer_and_the_dtype_to_use():
    model = refdir.wrap(tiny.hf_model("smollm2").half(), tiny.tokenizer("smollm2"))
    model.decoder.blocks[1].mlp.down_proj.weight.data.fill_(6e4)
    for run in (model.activations, model.generate):
        with pytest.raises(refdir.RefdirError, match=r"layer 2, running in float16.*bfloat16 or float32"):
            run(PROMPTS)


def test_a_model_in_training_is_read_without_dropout_and_left_in_training():
    model = tiny.model("gpt2")
    expected = model.activations(PROMPTS)
    model.hf_model.train()
    assert torch.equal(model.activations(PROMPTS), expected)
    assert all(module.training for module in model.hf_model.modules())


def test_token_projections_spell_the_prompt_and_contain_its_projection(tiny_direction):
    model = tiny.model()
    table = model.token_projections("hi", tiny_direction)
    assert "".join(table.token).endswith("hi<|im_end|>\n<|im_start|>assistant\n")
    expected = float(model.projections(["hi"], tiny_direction)[0])
    assert table.projection.iloc[tiny_direction.position] == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("hi",), "list of prompts"),
        ((["hi"], [4]), "layers 0 to 3"),
        ((["hi"], [-1]), "layers 0 to 3"),
        (([[]],), "messages"),
    ],
)
def test_a_wrong_argument_is_explained(arguments, message):
    with pytest.raises(refdir.RefdirError, match=message):
        tiny.model().activations(*arguments)


def test_no_prompts_give_no_results():
    model = tiny.model()
    assert (model.activations([], [1]).shape, model.generate([])) == ((0, 1, 32), [])
