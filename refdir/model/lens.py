"""Split a residual into each head's and MLP's part, and patch those parts, through TransformerLens."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from copy import deepcopy
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from jaxtyping import Float
from torch import Tensor

from refdir.errors import RefdirError
from refdir.model.decoder import Decoder
from refdir.model.engine import Engine
from refdir.model.model import Model
from refdir.model.tree import Tokens

Sites = dict[str, Float[Tensor, "..."]]  # One prompt's activations at one token, by TransformerLens's names.
MAX_SUM_ERROR = 1e-3


class UnsplittableError(RefdirError):
    """The model's residual is not the plain sum of parts that TransformerLens can show."""


@dataclass(frozen=True)
class Component:
    """An attention head or, with no `head`, a block's MLP."""

    layer: int
    head: int | None = None

    def __str__(self) -> str:
        return f"L{self.layer} MLP" if self.head is None else f"L{self.layer} head {self.head}"

    @property
    def site(self) -> str:
        return f"blocks.{self.layer}." + ("hook_mlp_out" if self.head is None else "attn.hook_z")


def components_below(layer: int, n_heads: int) -> list[Component]:
    heads = [Component(at, head) for at in range(layer) for head in range(n_heads)]
    return [*heads, *map(Component, range(layer))]


@dataclass(frozen=True)
class Split:
    """One prompt's projection. `parts` follows `Lens.components`. `rest` is the embedding and biases."""

    parts: Float[Tensor, " component"]
    rest: float
    whole: float
    sites: Sites


class Lens:
    """The projection on `unit` of the input of `layer`, at `position`. It runs on the prefix tree."""

    def __init__(self, model: Model, unit: Float[Tensor, " d_model"], layer: int, position: int) -> None:
        self.bridge = model.bridge or _bridged_copy(model)
        self.engine = Engine(Decoder(self.bridge.original_model), []).keeping_trunks()
        self.unit, self.layer, self.position = unit.to(self.engine.decoder.device), layer, position
        self.components = components_below(layer, self.bridge.cfg.n_heads)
        self.whole = f"blocks.{layer - 1}.hook_resid_post"
        self.sites = [
            *dict.fromkeys(part.site for part in self.components),
            "blocks.0.hook_resid_pre",
            self.whole,
        ]
        if missing := [site for site in self.sites if site not in self.bridge.hook_dict]:
            raise UnsplittableError(f"TransformerLens has no {missing[0]} for this model")
        # Gemma and OLMo normalise what attention writes, and the heads' parts pass through that scale.
        scales = (f"blocks.{at}.ln1_post.hook_scale" for at in range(layer))
        self.sites += [site for site in scales if site in self.bridge.hook_dict]

    def split(self, sequences: Sequence[Tokens]) -> Iterator[dict[int, Split]]:
        seen: Sites = {}
        for rows, _ in self.engine.run_hooked(
            sequences, self.position, partial(self._reading, self.sites, seen)
        ):
            if missing := [site for site in self.sites if site not in seen]:
                raise UnsplittableError(f"TransformerLens's {missing[0]} never fires for this model")
            parts, rest = self._parts(seen)
            whole = seen[self.whole].float() @ self.unit
            tolerance = max(MAX_SUM_ERROR, 4 * torch.finfo(self.engine.decoder.dtype).eps)
            if ((parts.sum(1) + rest - whole).abs() > tolerance * parts.abs().sum(1)).any():
                raise UnsplittableError("the heads and MLPs of this architecture do not sum to its residual")
            yield {
                row: Split(
                    parts[at].cpu(),
                    float(rest[at]),
                    float(whole[at]),
                    {s: v[at].cpu() for s, v in seen.items()},
                )
                for at, row in enumerate(rows)
            }

    def patched(
        self, jobs: Sequence[tuple[Tokens, Sequence[Component], Sites]], openers: list[int]
    ) -> Iterator[dict[int, tuple[float, float]]]:
        """The projection and the refusal score, with each job's components set as in its sites."""
        seen: Sites = {}

        def patch(rows: list[int], index: int, site: str, values: Tensor, hook: Any) -> Tensor:
            changed = _by_row(values, rows).clone()
            for at, (_, components, source) in enumerate(jobs[row] for row in rows):
                for head in (part.head for part in components if part.site == site):
                    which = slice(None) if head is None else head
                    changed[at, index, which] = source[site][which].to(values)
            return changed.reshape(values.shape)

        @contextmanager
        def hooks(rows: list[int], index: int) -> Iterator[None]:
            sites = {part.site for row in rows for part in jobs[row][1]}
            patches = [(site, partial(patch, rows, index, site)) for site in sites]
            with self.bridge.hooks(fwd_hooks=patches), self._reading([self.whole], seen, rows, index):
                yield

        for rows, logits in self.engine.run_hooked([job[0] for job in jobs], self.position, hooks):
            projections, scores = seen[self.whole].float() @ self.unit, logits.softmax(-1)[:, openers].sum(-1)
            yield dict(zip(rows, zip(projections.tolist(), scores.tolist(), strict=True), strict=True))

    @torch.no_grad()
    def _parts(self, seen: Sites) -> tuple[Float[Tensor, "row component"], Float[Tensor, " row"]]:
        from transformer_lens import ActivationCache

        cached = {site: values[:, None] for site, values in seen.items()}
        # The cache works out every block's heads, so those past the layer get zeros.
        idle = torch.zeros_like(cached[Component(0, 0).site])
        cached |= {Component(at, 0).site: idle for at in range(self.layer, self.bridge.cfg.n_layers)}
        heads: Any = ActivationCache(cached, self.bridge).stack_head_results(self.layer, pos_slice=0)
        mlps = torch.stack([seen[Component(at).site] for at in range(self.layer)])
        biases = (getattr(self.bridge.blocks[at].attn, "b_O", None) for at in range(self.layer))
        rest = seen["blocks.0.hook_resid_pre"] + sum(bias for bias in biases if bias is not None)
        return (torch.cat([heads, mlps]).float() @ self.unit).T, rest.float() @ self.unit

    def _reading(
        self, sites: Sequence[str], seen: Sites, rows: list[int], index: int
    ) -> AbstractContextManager[Any]:
        def read(site: str, values: Tensor, hook: Any) -> None:
            seen[site] = _by_row(values, rows)[:, index].clone()

        return self.bridge.hooks(fwd_hooks=[(site, partial(read, site)) for site in sites])


def _by_row(values: Float[Tensor, "batch seq ..."], rows: list[int]) -> Float[Tensor, "row token ..."]:
    return values.flatten(0, 1).unflatten(0, (len(rows), -1))


def _bridged_copy(model: Model) -> Any:
    """A bridge rewrites the model that it is given, and takes no adapter."""
    from transformer_lens.model_bridge.sources import build_bridge_from_module

    if model.hf_model.config is not model.decoder.config:  # Bridging one can install other packages.
        raise UnsplittableError("TransformerLens is used for text-only models, and this one is multimodal")
    copy = deepcopy(model.hf_model).eval()
    copy = copy.merge_and_unload() if hasattr(copy, "merge_and_unload") else copy
    try:
        return build_bridge_from_module(copy, type(copy).__name__, hf_config=copy.config)
    except ValueError as error:
        raise UnsplittableError(f"TransformerLens cannot bridge this model ({str(error)[:120]})") from None
