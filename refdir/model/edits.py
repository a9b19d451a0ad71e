"""Changes to the residual stream. They last for a `with` block and never touch the weights."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Self

import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor

from refdir.model.decoder import Decoder, Resid
from refdir.model.identity import tensor_digest
from refdir.runs.cache import digest

Vectors = Float[Tensor, "... d_model"]
Offsets = Int[Tensor, " token"]


@dataclass(frozen=True)
class Edit:
    """`change(layer, resid, offsets)`, applied at `layers` to every token, or to those in `span`.

    Offsets count from the end of the prompt: -1 is its last token, and 0 the reply's first. Two edits with
    the same `key` do the same, so that their results can be cached.
    """

    layers: Sequence[int]
    change: Callable[[int, Vectors, Offsets | None], Vectors]
    key: str
    span: range | None = None

    def within(self, span: range) -> Self:
        return replace(self, span=span, key=digest(self.key, span.start, span.stop))

    def reaches(self, offsets: Offsets) -> Bool[Tensor, " token"]:
        if self.span is None:
            return torch.ones_like(offsets, dtype=torch.bool)
        return (self.span.start <= offsets) & (offsets < self.span.stop)


def addition(layer: int, vector: Float[Tensor, " d_model"]) -> Edit:
    return Edit([layer], lambda _, resid, __: resid + vector.to(resid), _key("add", [layer], vector))


def projection_floor(layer: int, unit: Float[Tensor, " d_model"], floor: float) -> Edit:
    """Raise the projection on `unit` to `floor`, wherever it is lower."""

    def change(_: int, resid: Vectors, __: Offsets | None) -> Vectors:
        along = unit.to(resid.device)
        return resid + ((floor - resid.float() @ along).clamp(min=0)[..., None] * along).to(resid.dtype)

    return Edit([layer], change, _key("floor", [layer], unit, torch.tensor(floor)))


def projection_set(
    layers: Sequence[int],
    unit: Float[Tensor, " d_model"],
    targets: Float[Tensor, "layer tail"] | None = None,
) -> Edit:
    """Set the projection on `unit` to `targets` at the last tokens, or without them to zero everywhere."""

    def change(layer: int, resid: Vectors, offsets: Offsets | None) -> Vectors:
        along = unit.to(resid.device)
        excess = resid.float() @ along - (0 if targets is None else targets[layer, offsets].to(resid.device))
        return resid - (excess[..., None] * along).to(resid.dtype)

    span = None if targets is None else range(-targets.shape[1], 0)
    return Edit(layers, change, _key("set", layers, unit, targets), span)


def tail_addition(layer: int, vectors: Float[Tensor, "tail d_model"]) -> Edit:
    """Add one vector to each of the prompt's last tokens."""
    key = _key("add to tail", [layer], vectors)
    return Edit([layer], lambda _, resid, at: resid + vectors[at].to(resid), key, range(-len(vectors), 0))


@contextmanager
def applied(
    decoder: Decoder, edit: Edit, tokens: Int[Tensor, " token"] | None = None, offsets: Offsets | None = None
) -> Iterator[None]:
    """Edit every token of every pass, or else only these `tokens` of the flattened batch, at `offsets`."""
    if tokens is None or offsets is None:
        assert edit.span is None
    else:
        reached = edit.reaches(offsets)
        tokens, offsets = tokens[reached], offsets[reached]

    def visit(layer: int, resid: Resid) -> Resid:
        if tokens is None:
            return edit.change(layer, resid, None)
        flat, at = resid.flatten(0, 1), tokens.to(resid.device)
        return flat.index_copy(0, at, edit.change(layer, flat[at], offsets)).view_as(resid)

    with ExitStack() as hooks:
        for layer in edit.layers if tokens is None or len(tokens) else ():
            hooks.enter_context(decoder.hooked(layer, partial(visit, layer)))
        yield


def _key(kind: str, layers: Sequence[int], *tensors: Tensor | None) -> str:
    return digest(
        kind, list(layers), [None if tensor is None else tensor_digest(tensor) for tensor in tensors]
    )
