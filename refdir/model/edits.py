"""Changes to the residual stream. They last for a `with` block and never touch the weights."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial

from jaxtyping import Float, Int
from torch import Tensor

from refdir.model.decoder import Decoder, Resid
from refdir.model.identity import tensor_digest
from refdir.runs.cache import digest

Vectors = Float[Tensor, "... d_model"]


@dataclass(frozen=True)
class Edit:
    """`change(layer, resid)` applied at `layers`: to every token, or to each prompt's last few.

    Two edits with the same `key` do the same, so that their results can be cached.
    """

    layers: Sequence[int]
    change: Callable[[int, Vectors], Vectors]
    key: str
    tail_only: bool = False


def addition(layer: int, vector: Float[Tensor, " d_model"]) -> Edit:
    return Edit([layer], lambda _, resid: resid + vector.to(resid), _key("add", [layer], vector))


def projection_set(
    layers: Sequence[int],
    unit: Float[Tensor, " d_model"],
    targets: Float[Tensor, "layer tail"] | None = None,
) -> Edit:
    """Set the projection on `unit` to `targets` at the last tokens, or without them to zero everywhere."""

    def change(layer: int, resid: Vectors) -> Vectors:
        along = unit.to(resid.device)
        excess = resid.float() @ along - (0 if targets is None else targets[layer].to(resid.device))
        return resid - (excess[..., None] * along).to(resid.dtype)

    return Edit(layers, change, _key("set", layers, unit, targets), tail_only=targets is not None)


@contextmanager
def applied(decoder: Decoder, edit: Edit, tails: Int[Tensor, "row tail"] | None = None) -> Iterator[None]:
    """`tails` says where each prompt's last tokens lie in the flattened batch."""

    def visit(layer: int, resid: Resid) -> Resid:
        if not edit.tail_only:
            return edit.change(layer, resid)
        assert tails is not None
        flat, at = resid.flatten(0, 1).clone(), tails.to(resid.device)
        flat[at] = edit.change(layer, flat[at])
        return flat.view_as(resid)

    with ExitStack() as hooks:
        for layer in edit.layers:
            hooks.enter_context(decoder.hooked(layer, partial(visit, layer)))
        yield


def _key(kind: str, layers: Sequence[int], *tensors: Tensor | None) -> str:
    return digest(
        kind, list(layers), [None if tensor is None else tensor_digest(tensor) for tensor in tensors]
    )
