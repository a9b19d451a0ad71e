"""Model work that shows progress and is saved as it comes, so that a repeated run costs nothing."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import torch
from jaxtyping import Float
from safetensors.torch import load, save
from torch import Tensor

from refdir import progress
from refdir.model.edits import Edit, applied
from refdir.model.engine import Result
from refdir.model.identity import weights_fingerprint
from refdir.model.model import Model
from refdir.model.tree import Tokens
from refdir.runs.cache import Cache, digest
from refdir.version import __version__


@dataclass(frozen=True)
class Reading:
    """The residual at every layer of one position, or none, and the reply."""

    resid: Float[Tensor, "layer d_model"]
    reply: list[int]
    cut_off: bool


class Runner:
    """With a cache, the model must carry no hooks of the caller's, which the keys cannot see."""

    def __init__(self, model: Model, cache: Cache | None = None) -> None:
        self.model, self.cache = model, cache
        stops = model.engine.stop_tokens.tolist()
        self._identity = [__version__, weights_fingerprint(model.decoder), stops] if cache else []

    def run(
        self,
        title: str,
        sequences: Sequence[Tokens],
        *,
        max_new_tokens: int = 0,
        position: int | None = None,
        edit: Edit | None = None,
    ) -> list[Reading]:
        """Decode each sequence and, given a `position`, read every layer there in the same pass."""
        model = self.model
        keys = [digest(self._identity, s, max_new_tokens, position, edit and edit.key) for s in sequences]
        done = {key: stored for key in keys if (stored := self._get(key))}
        missing = {key: sequence for key, sequence in zip(keys, sequences, strict=True) if key not in done}
        todo = list(missing)
        advance = progress.step(title, len(todo))
        layers = range(model.n_layers + 1) if position else ()
        with applied(model.decoder, edit) if edit else nullcontext():
            for results in model.engine.run(
                list(missing.values()), layers, -(position or -1), max_new_tokens
            ):
                fresh = {todo[row]: _as_tensors(result) for row, result in results.items()}
                self._put(fresh)
                done |= fresh
                advance(len(fresh))
        return [Reading(done[k]["resid"], done[k]["reply"].tolist(), bool(done[k]["cut_off"])) for k in keys]

    def remembered(self, inputs: Any, compute: Callable[[], Tensor]) -> Tensor:
        """`compute()`, which must depend on nothing but the model and the JSON value `inputs`."""
        key = digest(self._identity, inputs)
        if (stored := self._get(key)) is None:
            stored = {"value": compute().contiguous()}
            self._put({key: stored})
        return stored["value"]

    def _get(self, key: str) -> dict[str, Tensor] | None:
        stored = self.cache.get(key) if self.cache else None
        return load(stored) if stored else None

    def _put(self, entries: dict[str, dict[str, Tensor]]) -> None:
        if self.cache:
            self.cache.put({key: save(tensors) for key, tensors in entries.items()})


def _as_tensors(result: Result) -> dict[str, Tensor]:
    return {
        "resid": result.resid[0].clone(),
        "reply": torch.tensor(result.reply, dtype=torch.long),
        "cut_off": torch.tensor([result.cut_off]),
    }
