"""The ways to push a residual along the direction, and their random controls."""

from dataclasses import dataclass
from enum import StrEnum
from math import isfinite

import torch
from jaxtyping import Float
from torch import Tensor
from torch.nn.functional import normalize

from refdir.errors import RefdirError
from refdir.model.edits import Edit, addition, projection_floor

OPENING_TOKENS = 4


class Mode(StrEnum):
    ADD = "add"  # Alpha times the difference of means, at every token.
    CLAMP = "clamp"  # A floor on the projection, at every token: the harmless mean plus as much.
    # These two let go, so that the model finishes a refusal in its own words and does not loop.
    PROMPT = "prompt"  # Like ADD, but only at the template's tokens after the request.
    OPENING = "opening"  # Like PROMPT, and at the reply's first few tokens too.

    @classmethod
    def named(cls, name: str) -> "Mode":
        if name not in list(cls):
            raise RefdirError(f"Unknown mode {name!r}. Choose one of: {', '.join(cls)}.")
        return cls(name)


@dataclass(frozen=True)
class Steering:
    """`random` is the seed of a random direction that takes the real one's place, as a control."""

    alpha: float
    layer: int
    mode: Mode = Mode.ADD
    random: int | None = None

    def __post_init__(self) -> None:
        if not isfinite(self.alpha):
            raise RefdirError(f"Alpha must be a finite number, not {self.alpha}.")

    def __str__(self) -> str:
        control = "" if self.random is None else ", random direction"
        return f"{self.mode} {self.alpha:g} at layer {self.layer}{control}"

    def edit(
        self,
        by_layer: Float[Tensor, "layer d_model"],
        harmless_mean: Float[Tensor, "layer d_model"],
        template_positions: int = 1,
    ) -> Edit:
        vector = difference_at(by_layer, self.layer)
        if self.random is not None:
            vector = random_unit(len(vector), self.random) * vector.norm()
        if self.mode == Mode.CLAMP:
            unit = normalize(vector, dim=0)
            floor = (harmless_mean[self.layer] + self.alpha * vector).double() @ unit.double()
            return projection_floor(self.layer, unit, float(floor))
        added = addition(self.layer, self.alpha * vector)
        if self.mode == Mode.ADD:
            return added
        return added.within(range(-template_positions, OPENING_TOKENS if self.mode == Mode.OPENING else 0))


def difference_at(by_layer: Float[Tensor, "layer d_model"], layer: int) -> Float[Tensor, " d_model"]:
    if not 1 <= layer < len(by_layer):
        # Layer 0 is the template token's embedding, the same for every request.
        raise RefdirError(f"Layer {layer} has no direction. Choose one from 1 to {len(by_layer) - 1}.")
    return by_layer[layer]


def random_unit(d_model: int, seed: int) -> Float[Tensor, " d_model"]:
    return normalize(torch.randn(d_model, generator=torch.Generator().manual_seed(seed)), dim=0)
