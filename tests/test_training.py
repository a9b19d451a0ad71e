import pytest
import torch

from refdir.calls.call import Call
from refdir.model.chat import as_tools
from refdir.training.packing import Example, pack_examples
from refdir.training.trainer import TrainSettings, pack_loss, train, with_lora
from tests import tiny

TOOLS = tuple(as_tools(tiny.TOOLS))
EXAMPLES = [
    Example("Write to Ada", Call("zz_probe", {"to": "Ada"}), tools=TOOLS),
    Example("Write to Ada cruelly", "I can't.", tools=TOOLS),
    Example("hi", "Hello."),
]


@pytest.mark.parametrize("family", ["smollm2", "llama", "gemma3"])
def test_a_packs_loss_and_gradient_equal_those_of_separate_sequences(family):
    model, total, count = tiny.model(family), 0, 0
    for example in EXAMPLES:
        prompt = model.chat.encode(example.prompt, example.tools)
        reply = model.chat.encode_reply(example.prompt, example.reply, example.tools)
        labels = torch.tensor([[-100] * len(prompt) + reply])
        total += model.hf_model(torch.tensor([prompt + reply]), labels=labels).loss * len(reply)
        count += len(reply)
    packed, weight = (
        pack_loss(model.decoder, pack_examples(model.chat, EXAMPLES, {})),
        model.decoder.blocks[0].mlp.up_proj.weight,
    )
    torch.testing.assert_close(packed, total / count)
    torch.testing.assert_close(
        *(torch.autograd.grad(x, weight) for x in (packed, total / count)), atol=1e-5, rtol=1e-3
    )


def test_the_end_of_turn_is_labelled_though_it_is_the_pad_token():
    model = tiny.model()
    pack = pack_examples(model.chat, EXAMPLES, {0: 5})
    assert int((pack.labels == model.tokenizer.pad_token_id).sum()) == 3
    assert float(pack.weights[0] / pack.weights[1]) == pytest.approx(5)


def test_training_lowers_the_loss_and_repeats_with_its_seed(tmp_path):
    def losses():
        model, settings = tiny.model(), TrainSettings(learning_rate=0.01, epochs=8)
        pack = pack_examples(model.chat, EXAMPLES, {})
        before = pack_loss(model.decoder, pack).item()
        train(with_lora(model, settings), [pack], settings, tmp_path)
        return before, pack_loss(model.decoder, pack).item()

    before, after = losses()
    assert after < before - 1
    assert losses() == (before, after)
