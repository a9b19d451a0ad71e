"""Read the residual stream during one forward pass."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

import torch
from jaxtyping import Float, Int
from torch import Tensor

from refdir.errors import RefdirError
from refdir.model.decoder import Decoder, Resid


class _DeepEnoughError(Exception):
    """Ends a pass once the deepest layer wanted has been read."""


def capture(
    decoder: Decoder,
    inputs: dict[str, Any],
    layers: Sequence[int],
    read_at: Int[Tensor, " read"],
    logits_at: Int[Tensor, " wanted"] | None,
) -> tuple[Float[Tensor, "read layer d_model"], Float[Tensor, "wanted vocab"] | None]:
    """Indices count through the flattened batch. Without `logits_at`, the later blocks never run."""
    seen: dict[int, Tensor] = {}

    def read(layer: int, resid: Resid) -> Resid:
        seen[layer] = resid.flatten(0, 1)[read_at.to(resid.device)]
        if logits_at is None and layer == max(layers):
            raise _DeepEnoughError
        return resid

    logits = None
    with ExitStack() as hooks, suppress(_DeepEnoughError):
        for layer in set(layers):
            hooks.enter_context(decoder.hooked(layer, partial(read, layer)))
        logits = decoder.logits(read_at if logits_at is None else logits_at, **inputs)
    resid = torch.empty(len(read_at), len(layers), decoder.d_model)
    for column, layer in enumerate(layers):
        resid[:, column] = seen[layer]
    if not (resid.isfinite().all() and (logits is None or logits.sum().isfinite())):
        _raise_overflow(decoder, seen, logits)
    return resid, logits


def _raise_overflow(decoder: Decoder, seen: dict[int, Tensor], logits: Tensor | None) -> None:
    broken = [layer for layer in sorted(seen) if not seen[layer].isfinite().all()]
    # A logit of minus infinity is how some models ban a token.
    if not broken and logits is not None and logits.amax(-1).isfinite().all():
        return
    where = f"layer {broken[0]}" if broken else "the logits"
    dtype = str(decoder.dtype).removeprefix("torch.")
    advice = {
        "float16": "Load the model with dtype bfloat16 or float32.",
        "bfloat16": "Load the model with dtype float32.",
    }.get(dtype, "Check the weights, and the size of any edit: no dtype is wider than float32 here.")
    raise RefdirError(f"Infinite or NaN values in {where}, running in {dtype}. {advice}")
