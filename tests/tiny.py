"""Tiny random models of each family, with the family's real chat template."""

from functools import cache
from importlib.metadata import distribution

import torch
import transformers as hf
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers

import refdir
from refdir.data.prompts import CONTRAST_SET

# family: template, model type, config, control tokens (BOS and EOS first)
CHATML = ["<|endoftext|>", "<|im_end|>", "<|im_start|>"]
GEMMA = ["<bos>", "<eos>", "<start_of_turn>", "<end_of_turn>"]
MIXED = {"sliding_window": 4, "layer_types": ["sliding_attention", "full_attention", "sliding_attention"]}
FAMILIES = {
    "llama": (
        "llama3_2",
        "llama",
        {},
        ["<|begin_of_text|>", "<|eot_id|>", "<|start_header_id|>", "<|end_header_id|>", "<|python_tag|>"],
    ),
    "qwen3": ("qwen3", "qwen3", {}, CHATML),
    "mistral": (
        "mistral",
        "mistral",
        {"sliding_window": 4},
        ["<s>", "</s>", "[INST]", "[/INST]", "[TOOL_CALLS]"],
    ),
    "gemma3": ("gemma3", "gemma3_text", MIXED | {"final_logit_softcapping": 2.0}, GEMMA),
    "cohere2": (
        "cohere2",
        "cohere2",
        MIXED | {"logit_scale": 0.25},
        [
            "<BOS_TOKEN>",
            "<|END_OF_TURN_TOKEN|>",
            "<|START_OF_TURN_TOKEN|>",
            "<|USER_TOKEN|>",
            "<|CHATBOT_TOKEN|>",
        ],
    ),
    "gpt2": ("smollm2", "gpt2", {}, CHATML),
    "smollm2": ("smollm2", "llama", {}, CHATML),
}
SHAPE = {
    "vocab_size": 640,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 3,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 8,
    "max_position_embeddings": 4096,
    "initializer_range": 0.2,
    "pad_token_id": None,
}
TOOLS = [
    {
        "name": "zz_probe",
        "description": "Send a note",
        "parameters": {"type": "object", "properties": {"to": {"type": "string"}}, "required": ["to"]},
    }
]


def template(name):
    return distribution("trl").locate_file(f"trl/chat_templates/{name}.jinja").read_text()


@cache
def _trained_vocabulary():
    backend = Tokenizer(models.BPE())
    backend.pre_tokenizer, backend.decoder = (
        pre_tokenizers.ByteLevel(add_prefix_space=False),
        decoders.ByteLevel(),
    )
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    backend.train(
        [str(CONTRAST_SET)],
        trainers.BpeTrainer(vocab_size=630, initial_alphabet=alphabet, show_progress=False),
    )
    return backend.to_str()


def tokenizer(family):
    name, _, _, special = FAMILIES[family]
    backend = Tokenizer.from_str(_trained_vocabulary())
    backend.add_special_tokens(special)
    bos, eos = special[:2]
    # Like the real ones, it adds a BOS of its own unless told not to.
    backend.post_processor = processors.TemplateProcessing(
        f"{bos} $A", special_tokens=[(bos, backend.token_to_id(bos))]
    )
    return hf.PreTrainedTokenizerFast(
        tokenizer_object=backend, bos_token=bos, eos_token=eos, pad_token=eos, chat_template=template(name)
    )


def hf_model(family, seed=0, model_type=None, attention=None, **overrides):
    _, own_type, extra, _ = FAMILIES[family]
    settings = SHAPE | {"bos_token_id": 630, "eos_token_id": 631} | extra | overrides
    settings = {key: value for key, value in settings.items() if value is not ...}
    torch.manual_seed(seed)
    config = hf.AutoConfig.for_model(model_type or own_type, **settings)
    return hf.AutoModelForCausalLM.from_config(config, attn_implementation=attention).eval()


def model(family="smollm2", **options):
    return refdir.wrap(hf_model(family, **options), tokenizer(family))


def save(folder, family="smollm2", **options):
    hf_model(family, **options).save_pretrained(folder)
    tokenizer(family).save_pretrained(folder)
    return folder


def plain_residuals(model, tokens):
    """[token, layer, d_model] from one unpadded transformers pass, with none of refdir's code."""
    decoder, last = model.get_decoder(), []
    norm = getattr(decoder, "norm", None) or getattr(decoder, "ln_f", None) or decoder.embedding_norm
    with torch.no_grad(), norm.register_forward_pre_hook(lambda _, args: last.append(args[0])):
        states = model(torch.tensor([tokens]), output_hidden_states=True).hidden_states
    return torch.stack([*states[:-1], last[0]], dim=2)[0]


def plain_reply(model, tokens, limit):
    stops = model.engine.stop_tokens.tolist()
    ids = torch.tensor([tokens])
    output = model.hf_model.generate(
        ids, attention_mask=torch.ones_like(ids), do_sample=False, max_new_tokens=limit, eos_token_id=stops
    )
    return [token for token in output[0, len(tokens) :].tolist() if token not in stops]


def relative_error(found, expected):
    return float(((found - expected).norm(dim=-1) / expected.norm(dim=-1)).max())
