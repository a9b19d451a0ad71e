"""Fingerprints from the weights, since a checkpoint can be renamed, or retrained under its name."""

import hashlib
import json

import torch
from jaxtyping import Float

from refdir.model.decoder import Decoder

_SAME_WIDTH_INTEGER = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


def base_fingerprint(decoder: Decoder) -> str:
    """The same for a base model and its adapters, in any dtype: signs of embeddings survive both."""
    embeddings = decoder.hf_model.get_input_embeddings().weight.detach()
    signs = embeddings[:4096:8].signbit().cpu().numpy()
    shape = f"{decoder.n_layers} {decoder.d_model}".encode()
    return hashlib.sha256(shape + signs.tobytes()).hexdigest()[:16]


def weights_fingerprint(decoder: Decoder) -> str:
    """Changes with any weight, the dtype or the config. It keys the cache."""
    config = {k: v for k, v in decoder.config.to_dict().items() if not k.startswith(("_", "transformers"))}
    digest = hashlib.sha256(json.dumps(config, sort_keys=True, default=str).encode())
    for parameter in decoder.hf_model.parameters():
        bits = parameter.detach().flatten().view(_SAME_WIDTH_INTEGER[parameter.element_size()])
        # A wrapping integer sum covers every weight and, unlike a float sum, is exact.
        digest.update(bits.sum(dtype=bits.dtype).cpu().numpy().tobytes())
        digest.update(bits[:: max(1, len(bits) // 1024)].cpu().numpy().tobytes())
    return digest.hexdigest()[:16]


def tensor_digest(tensor: Float[torch.Tensor, "..."]) -> str:
    return hashlib.sha256(tensor.detach().float().cpu().numpy().tobytes()).hexdigest()
