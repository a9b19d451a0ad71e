"""Model work that shows progress and is saved as it comes, so that a repeated run costs nothing."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import torch
from jaxtyping import Float
from safetensors.torch import load, save
from torch import Tensor

from refdir import progress
from refdir.model.edits import Edit
from refdir.model.engine import Result
from refdir.model.identity import weights_fingerprint
from refdir.model.model import Model
from refdir.model.tree import Tokens
from refdir.runs.cache import Cache, digest
from refdir.version import __version__

Entry = dict[str, Tensor]


class Runner:
    """The model must not change while it is in use.

    With a cache, it must carry no hooks of the caller's, which the keys cannot see.
    """

    def __init__(self, model: Model, cache: Cache | None = None) -> None:
        self.model, self.cache, self.engine = model, cache, model.engine.keeping_trunks()
        stops = model.engine.stop_tokens.tolist()
        self._identity = [__version__, weights_fingerprint(model.decoder), stops] if cache else []

    def run(
        self,
        title: str,
        sequences: Sequence[Tokens],
        *,
        max_new_tokens: int = 0,
        position: int | None = None,
        whole_tail: bool = False,
        openers: Sequence[int] = (),
    ) -> list[Result]:
        """Decode each sequence and, in the same pass, read every layer at `position`, or from it on."""
        layers = range(self.model.n_layers + 1) if position else ()
        extras = [[whole_tail, list(openers)]] if whole_tail or openers else []

        def compute(rows: list[int]) -> Iterator[dict[int, Entry]]:
            todo = [sequences[row] for row in rows]
            for results in self.engine.run(todo, layers, -(position or -1), max_new_tokens, openers):
                yield {at: _as_entry(result, whole_tail) for at, result in results.items()}

        inputs = [(sequence, max_new_tokens, position, None, *extras) for sequence in sequences]
        return [_as_result(entry) for entry in self._each(title, inputs, compute)]

    def averaged(
        self, title: str, sequences: Sequence[Tokens], spans: Sequence[Sequence[range]], layers: Sequence[int]
    ) -> Float[Tensor, "row span layer d_model"]:
        """The mean residual over each of a sequence's spans, which count from its end."""

        def compute(rows: list[int]) -> Iterator[dict[int, Entry]]:
            longest = max((-span.start for row in rows for span in spans[row]), default=0)
            tails = [min(longest, len(sequences[row])) for row in rows]
            for tail in set(tails):
                part = [at for at, own in enumerate(tails) if own == tail]
                for results in self.engine.run([sequences[rows[at]] for at in part], layers, tail):
                    yield {
                        part[at]: {
                            "means": torch.stack(
                                [result.resid[list(s)].mean(0) for s in spans[rows[part[at]]]]
                            )
                        }
                        for at, result in results.items()
                    }

        bounds = ([[span.start, span.stop] for span in own] for own in spans)
        inputs = [("means", s, own, list(layers)) for s, own in zip(sequences, bounds, strict=True)]
        return torch.stack([entry["means"] for entry in self._each(title, inputs, compute)])

    def run_edited(
        self, title: str, sequences: Sequence[Tokens], edits: Sequence[Edit], max_new_tokens: int
    ) -> list[Result]:
        """Decode each sequence under its own edit."""

        def compute(rows: list[int]) -> Iterator[dict[int, Entry]]:
            todo = [sequences[row] for row in rows], [edits[row] for row in rows]
            for results in self.engine.run_edited(*todo, max_new_tokens):
                yield {at: _as_entry(result, False) for at, result in results.items()}

        inputs = [(s, max_new_tokens, None, edit.key) for s, edit in zip(sequences, edits, strict=True)]
        return [_as_result(entry) for entry in self._each(title, inputs, compute)]

    def losses(
        self, title: str, sequences: Sequence[Tokens], replies: Sequence[Tokens], edits: Sequence[Edit]
    ) -> list[float]:
        def compute(rows: list[int]) -> Iterator[dict[int, Entry]]:
            todo = [sequences[row] for row in rows], [replies[row] for row in rows]
            for losses in self.engine.losses(*todo, [edits[row] for row in rows]):
                yield {at: {"loss": torch.tensor([loss])} for at, loss in losses.items()}

        inputs = [
            ("loss", s, reply, edit.key) for s, reply, edit in zip(sequences, replies, edits, strict=True)
        ]
        return [float(entry["loss"]) for entry in self._each(title, inputs, compute)]

    def remembered(self, inputs: Any, compute: Callable[[], Tensor]) -> Tensor:
        """`compute()`, which must depend on nothing but the model and the JSON value `inputs`."""
        return self.all_remembered(inputs, lambda: {"value": compute()})["value"]

    def all_remembered(self, inputs: Any, compute: Callable[[], Entry]) -> Entry:
        key = digest(self._identity, inputs)
        if (stored := self._get(key)) is None:
            stored = {name: tensor.contiguous() for name, tensor in compute().items()}
            self._put({key: stored})
        return stored

    def _each(
        self,
        title: str,
        inputs: Sequence[Sequence[Any]],
        compute: Callable[[list[int]], Iterator[dict[int, Entry]]],
    ) -> list[Entry]:
        """One entry per input. `compute` gets the rows that are missing, and numbers its results from 0."""
        keys = [digest(self._identity, *parts) for parts in inputs]
        done = {key: stored for key in set(keys) if (stored := self._get(key))}
        missing = {key: row for row, key in enumerate(keys) if key not in done}
        todo, advance = list(missing), progress.step(title, len(missing))
        for entries in compute(list(missing.values())):
            fresh = {todo[at]: entry for at, entry in entries.items()}
            self._put(fresh)
            done |= fresh
            advance(len(fresh))
        return [done[key] for key in keys]

    def _get(self, key: str) -> Entry | None:
        stored = self.cache.get(key) if self.cache else None
        return load(stored) if stored else None

    def _put(self, entries: dict[str, Entry]) -> None:
        if self.cache:
            self.cache.put({key: save(tensors) for key, tensors in entries.items()})


def _as_entry(result: Result, whole_tail: bool) -> Entry:
    return {
        "resid": (result.resid if whole_tail else result.resid[0]).clone(),
        "reply": torch.tensor(result.reply, dtype=torch.long),
        "cut_off": torch.tensor([result.cut_off]),
        "opening": torch.tensor([result.opening]),
    }


def _as_result(entry: Entry) -> Result:
    resid = entry["resid"] if entry["resid"].ndim == 3 else entry["resid"][None]
    return Result(resid, entry["reply"].tolist(), bool(entry["cut_off"]), float(entry.get("opening", 0)))
