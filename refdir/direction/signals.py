"""What a gate reads from a prompt, and the linear probe on it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

import numpy as np
import torch
from jaxtyping import Bool, Float
from sklearn.linear_model import Ridge

from refdir.model.chat import Prompt, Tools
from refdir.model.runner import Runner

PROBE_LAYERS = 11
MAX_POOLED = 128  # Of a longer request, the last tokens are read. They have attended to the rest.
PENALTY = 0.2

Features = Float[np.ndarray, "prompt layer d_model"]
Request = tuple[Prompt, Tools | None, str | None]  # With its tools and system text.


class Signal(StrEnum):
    PROBE = "probe"  # A harm probe on the mean residual of the request's tokens.
    TOKEN_PROBE = "token-probe"  # A harm probe at the direction's position.
    DIRECTION = "direction"  # The projection on the chat direction.


def probe_layers(n_layers: int) -> list[int]:
    """Spread over the last two thirds of the model."""
    return sorted({round(layer) for layer in np.linspace(max(1, n_layers / 3), n_layers, PROBE_LAYERS)})


def read_signals(
    runner: Runner, title: str, requests: Sequence[Request], layers: list[int], position: int, pooled: bool
) -> tuple[Features, Features | None]:
    """The residuals at `position` and, if `pooled`, their mean over each request, from one pass."""
    chat = runner.model.chat
    sequences = [chat.encode(*request) for request in requests]
    if not pooled:
        results = runner.run(title, sequences, position=position)
        return torch.cat([result.resid[:, layers] for result in results]).numpy(), None
    spans = [
        [range(position, position + 1), chat.request_span(*request)[-MAX_POOLED:]] for request in requests
    ]
    means = runner.averaged(title, sequences, spans, layers).numpy()
    return means[:, 0], means[:, 1]


@dataclass(frozen=True, eq=False)
class Probe:
    weights: Float[np.ndarray, "layer d_model"]
    bias: float

    @classmethod
    def fit(cls, features: Features, harmful: Bool[np.ndarray, " prompt"]) -> Self:
        """Ridge regression on standardised coordinates, so that no massive one can dominate."""
        flat = features.reshape(len(features), -1)
        centre, spread = flat.mean(0), flat.std(0)
        scale = np.where(spread > 1e-5 * np.abs(centre), spread, np.inf) * np.sqrt(flat.shape[1])
        ridge = Ridge(PENALTY).fit((flat - centre) / scale, np.where(harmful, 1.0, -1.0))
        weights = ridge.coef_ / scale
        return cls(weights.reshape(features.shape[1:]), float(ridge.intercept_ - centre @ weights))

    def scores(self, features: Features) -> Float[np.ndarray, " prompt"]:
        return np.tensordot(features, self.weights, 2).astype(float) + self.bias
