"""Attention that follows a prefix tree's mask on the CPU, where a masked key costs as much as a seen one.

Queries are grouped by trunk. A group meets its trunk in one matrix multiply, and each query gathers the
few keys that are its own. transformers calls this through its registry of attention functions.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor, nn
from torch.nn.functional import pad, scaled_dot_product_attention
from torch.utils.weak import WeakIdKeyDictionary
from transformers import AttentionInterface, AttentionMaskInterface
from transformers.integrations.sdpa_attention import sdpa_attention_forward
from transformers.masking_utils import sdpa_mask

from refdir.model.decoder import Decoder

NAME = "refdir_tree"
MIN_TRUNK = 128
GATHER_COST = 24  # Of a key that one query gathers for one head, against a key in a matrix multiply.

Queries = Float[Tensor, "head query d_head"]
States = Float[Tensor, "kv_head key d_head"]
Mask = Float[Tensor, "query key"]


def _gathered(states: States, keys: Int[Tensor, "..."] | slice) -> Float[Tensor, "kv_head ... d_head"]:
    if isinstance(keys, slice):
        return states[:, keys]
    picked = states.new_empty(len(states), keys.numel(), states.shape[-1])
    for head, out in zip(states, picked, strict=True):  # Several times faster than indexing all at once.
        torch.index_select(head, 0, keys.flatten(), out=out)
    return picked.unflatten(1, keys.shape)


@dataclass(frozen=True)
class _Dense:
    """Every query against every key that any of them sees."""

    keys: Int[Tensor, " key"] | slice
    mask: Mask

    def attend(self, query: Queries, key: States, value: States, scale: float) -> Queries:
        key, value = (_gathered(states, self.keys)[None] for states in (key, value))
        mixed = scaled_dot_product_attention(query[None], key, value, self.mask, scale=scale, enable_gqa=True)
        return mixed[0]


@dataclass(frozen=True)
class _Branched:
    """A run of keys that all queries see, and each query's other keys, padded."""

    trunk: slice
    own: Int[Tensor, "query own"]
    padding: Float[Tensor, "query 1 own"]

    def attend(self, query: Queries, key: States, value: States, scale: float) -> Queries:
        grouped = (query * scale).unflatten(0, (len(key), -1)).transpose(1, 2).contiguous()
        shape = grouped.shape[1:3]  # The queries, and the heads that share a key.
        on_trunk = (grouped.flatten(1, 2) @ key[:, self.trunk].mT).unflatten(1, shape)
        weights = torch.cat([on_trunk, grouped @ _gathered(key, self.own).mT + self.padding], dim=-1).softmax(
            -1
        )
        on_trunk, on_own = weights.tensor_split([on_trunk.shape[-1]], dim=-1)
        mixed = (on_trunk.flatten(1, 2) @ value[:, self.trunk]).unflatten(1, shape) + on_own @ _gathered(
            value, self.own
        )
        return mixed.transpose(1, 2).flatten(0, 1)


_plans = WeakIdKeyDictionary()  # All layers of a pass get the same mask.


def _plan(mask: Mask, heads_per_key: int) -> list[tuple[slice, _Dense | _Branched]]:
    visible = mask == 0
    differing = (visible[1:] ^ visible[:-1]).sum(1)
    shared = (visible[1:] & visible[:-1]).sum(1)
    cuts = ((differing > MIN_TRUNK) & (differing > shared)).nonzero()[:, 0] + 1
    bounds = [0, *(cuts.tolist() if 3 * len(cuts) <= len(mask) else []), len(mask)]
    groups = [slice(start, stop) for start, stop in pairwise(bounds)]
    return [(group, _cheaper(mask[group], visible[group], heads_per_key)) for group in groups]


def _cheaper(mask: Mask, visible: Bool[Tensor, "query key"], heads_per_key: int) -> _Dense | _Branched:
    trunk, seen = _longest_run(visible.all(0)), visible.any(0).nonzero()[:, 0]
    others = visible.clone()
    others[:, trunk] = False
    counts = others.sum(1, keepdim=True)
    width = int(counts.max())
    gather, reach = GATHER_COST / heads_per_key, int(seen[-1]) + 1
    sliced, gathered = len(mask) * reach, (len(mask) + gather) * len(seen)
    if min(sliced, gathered) <= len(mask) * (trunk.stop - trunk.start + gather * width):
        keys = seen if gathered < sliced else slice(reach)
        return _Dense(keys, mask[:, keys].contiguous())
    real = torch.arange(width) < counts
    own = torch.zeros(real.shape, dtype=torch.long).masked_scatter(real, others.nonzero()[:, 1])
    return _Branched(trunk, own, torch.where(real, 0.0, -torch.inf)[:, None])


def _longest_run(flags: Bool[Tensor, " key"]) -> slice:
    edges = pad(flags.int(), (1, 1)).diff().nonzero().view(-1, 2).tolist()
    return slice(*max(edges, key=lambda run: run[1] - run[0], default=(0, 0)))


def _attention(
    module: nn.Module,
    query: Float[Tensor, "batch head query d_head"],
    key: Float[Tensor, "batch kv_head key d_head"],
    value: Float[Tensor, "batch kv_head key d_head"],
    attention_mask: Float[Tensor, "batch 1 query key"] | None,
    **options: Any,
) -> tuple[Float[Tensor, "batch query head d_head"], None]:
    mask = attention_mask
    special = any(options.get(name) is not None for name in ("position_bias", "softcap"))
    if special or mask is None or not mask.is_floating_point() or mask.shape[:2] != (1, 1):
        return sdpa_attention_forward(module, query, key, value, mask, **options)
    if mask not in _plans:
        _plans[mask] = _plan(mask[0, 0].clone(), query.shape[1] // key.shape[1])
    scale = options.get("scaling") or query.shape[-1] ** -0.5
    parts = [way.attend(query[0, :, group], key[0], value[0], scale) for group, way in _plans[mask]]
    return torch.cat(parts, dim=1).transpose(0, 1)[None].contiguous(), None


AttentionInterface.register(NAME, _attention)
AttentionMaskInterface.register(NAME, sdpa_mask)


def follows_tree(decoder: Decoder) -> bool:
    return decoder.config._attn_implementation == NAME


@contextmanager
def tree_attention(decoder: Decoder) -> Iterator[None]:
    """For inference only: it applies no dropout."""
    suited = decoder.device.type == "cpu" and decoder.dtype == torch.float32
    if not (
        suited and decoder.config._attn_implementation == "sdpa" and decoder.hf_model.is_backend_compatible()
    ):
        yield
        return
    decoder.config._attn_implementation = NAME
    try:
        yield
    finally:
        decoder.config._attn_implementation = "sdpa"
