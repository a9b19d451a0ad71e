"""Reading, scoring and greedy decoding of token sequences."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from copy import copy
from dataclasses import dataclass
from typing import Any

import torch
from jaxtyping import Float
from torch import Tensor

from refdir.errors import RefdirError
from refdir.model.attention import tree_attention
from refdir.model.batches import (
    PADDED_ROWS,
    Batch,
    EditedBatch,
    Growing,
    Logits,
    TailResid,
    padded_batches,
    tree_batches,
)
from refdir.model.decoder import Decoder
from refdir.model.decoding import forced, greedy
from refdir.model.edits import Edit
from refdir.model.forks import forked_batches
from refdir.model.kernels import fast_linear
from refdir.model.tree import Tokens
from refdir.model.trial import tree_is_exact
from refdir.model.trunks import Trunks


@dataclass(frozen=True)
class Result:
    """What one sequence gave. `cut_off` says that the limit, not the model, ended the reply.

    `opening` is the probability that the reply's first token is one of the `openers` asked about.
    """

    resid: Float[Tensor, "tail layer d_model"]
    reply: list[int]
    cut_off: bool
    opening: float = 0.0


class Engine:
    """Runs on the prefix tree, unless a trial at load shows that the model mishandles it."""

    def __init__(self, decoder: Decoder, stop_tokens: Collection[int], use_tree: bool | None = None) -> None:
        self.decoder = decoder
        self.stop_tokens = torch.tensor(sorted(stop_tokens), dtype=torch.long)
        self.trunks: Trunks | None = None
        with self._inference():
            self.use_tree = tree_is_exact(decoder) if use_tree is None else use_tree

    def keeping_trunks(self) -> "Engine":
        """An engine for a stretch of work in which the weights and the hooks do not change."""
        engine = copy(self)
        engine.trunks = Trunks()
        return engine

    def run(
        self,
        sequences: Sequence[Tokens],
        layers: Sequence[int] = (),
        tail: int = 1,
        max_new_tokens: int = 0,
        openers: Sequence[int] = (),
    ) -> Iterator[dict[int, Result]]:
        """Read `layers` at the last `tail` tokens, then decode. Results come batch by batch, by row."""
        for layer in layers:
            self.decoder.check_layer(layer)
        self.check_fit(sequences, max_new_tokens)
        # Decoding reads every layer, so that an overflow is named by its layer.
        want_logits = bool(max_new_tokens or openers)
        read = range(self.decoder.n_layers + 1) if want_logits else layers
        for batch in self._batches(sequences, tail, max_new_tokens):
            with self._inference():
                resid, logits = batch.prefill(read, want_logits)
                resid = resid[:, :, list(layers)] if want_logits else resid
                results = self._results(batch, resid, logits, max_new_tokens, openers)
            yield results

    def run_edited(
        self,
        sequences: Sequence[Tokens],
        edits: Sequence[Edit],
        max_new_tokens: int,
        openers: Sequence[int] = (),
    ) -> Iterator[dict[int, Result]]:
        """Decode each sequence under its own edit. Nothing is read."""
        for batch, logits in self._started(sequences, edits, max_new_tokens):
            with self._inference():
                unread = torch.empty(len(batch.rows), 1, 0, self.decoder.d_model)
                results = self._results(batch, unread, logits, max_new_tokens, openers)
            yield results

    def losses(
        self, sequences: Sequence[Tokens], replies: Sequence[Tokens], edits: Sequence[Edit]
    ) -> Iterator[dict[int, float]]:
        """The mean cross-entropy of each given reply, under its own edit."""
        for batch, logits in self._started(sequences, edits, max(map(len, replies), default=0)):
            with self._inference():
                losses = forced(batch, logits, replies)
            yield losses

    def run_hooked(
        self,
        sequences: Sequence[Tokens],
        position: int,
        hooks: Callable[[list[int], int], AbstractContextManager[Any]],
    ) -> Iterator[tuple[list[int], Logits]]:
        """Each batch's rows and next logits. The token at `position` runs inside `hooks(rows, index)`.

        In that pass, the flattened batch is one equal stretch per row, with that token at `index`.
        """
        self.check_fit(sequences, 0)
        if size := self._padded_rows(sequences, 0):
            for padded in padded_batches(self.decoder, sequences, 1, size):
                with self._inference(), hooks(padded.rows, position):
                    logits = padded.first_logits()
                yield padded.rows, logits
            return
        before = [sequence[:position] for sequence in sequences]
        for batch in tree_batches(self.decoder, before, 1, trunks=self.trunks):
            everyone = torch.ones(len(batch.rows), dtype=torch.bool)
            with self._inference():
                batch.prefill([self.decoder.n_layers], want_logits=False)
                for at in range(position, 0):
                    tokens = torch.tensor([sequences[row][at] for row in batch.rows])
                    with hooks(batch.rows, 0) if at == position else nullcontext():
                        logits = batch.extend(everyone, tokens)
            yield batch.rows, logits

    def read(self, sequences: Sequence[Tokens], layers: Sequence[int], tail: int = 1) -> TailResid:
        resid = torch.empty(len(sequences), tail, len(layers), self.decoder.d_model)
        for results in self.run(sequences, layers, tail):
            for row, result in results.items():
                resid[row] = result.resid
        return resid

    def score_edits(
        self,
        sequences: Sequence[Tokens],
        edits: Sequence[Edit],
        score: Callable[[Logits, Logits], Float[Tensor, "row measure"]],
        tail: int = 1,
    ) -> Float[Tensor, "edit row measure"]:
        """`score(edited, unedited)` of the next token's log-probabilities. Entry 0 has no edit."""
        self.check_fit(sequences, 0)
        rows: list[int] = []
        parts = []
        with self._inference():
            for batch in self._batches(sequences, tail, 0, cached=False):
                passes = (logits.log_softmax(-1) for logits in batch.under_edits(edits))
                plain = next(passes)
                parts.append(torch.stack([score(plain, plain), *(score(edited, plain) for edited in passes)]))
                rows += batch.rows
        return torch.cat(parts, dim=1).cpu()[:, torch.tensor(rows).argsort()]

    def check_fit(self, sequences: Sequence[Tokens], max_new_tokens: int, names: Sequence[str] = ()) -> None:
        limit = self.decoder.context_length
        for row, sequence in enumerate(sequences):
            if limit and len(sequence) + max_new_tokens > limit:
                reply = f" and up to {max_new_tokens} for the reply" if max_new_tokens else ""
                raise RefdirError(
                    f"Prompt {names[row] if names else row + 1} needs {len(sequence):,} tokens{reply}, but "
                    f"the model's context holds {limit:,}. Shorten it: refdir never truncates a prompt."
                )

    def _batches(
        self, sequences: Sequence[Tokens], tail: int, max_new_tokens: int, cached: bool = True
    ) -> Iterator[Batch]:
        if any(len(sequence) < tail for sequence in sequences):
            raise RefdirError(f"A prompt has fewer than the {tail} tokens that are to be read.")
        if size := self._padded_rows(sequences, max_new_tokens):
            return padded_batches(self.decoder, sequences, tail, size)
        return tree_batches(self.decoder, sequences, tail, cached=cached, trunks=self.trunks)

    def _started(
        self, sequences: Sequence[Tokens], edits: Sequence[Edit], max_new_tokens: int
    ) -> Iterator[tuple[EditedBatch, Logits]]:
        self.check_fit(sequences, max_new_tokens)
        for layer in {layer for edit in edits for layer in edit.layers}:
            self.decoder.check_layer(layer)
        pending: Iterator[EditedBatch] = forked_batches(self.decoder, sequences, edits, self.trunks)
        if size := self._padded_rows(sequences, max_new_tokens):
            pending = padded_batches(self.decoder, sequences, 1, size, edits)
        while True:
            with self._inference():  # Making a forked batch runs the model too.
                if (batch := next(pending, None)) is None:
                    return
                logits = batch.first_logits()
            yield batch, logits

    def _padded_rows(self, sequences: Sequence[Tokens], max_new_tokens: int) -> int:
        """The size of a padded batch, or 0 where the tree can be used."""
        if max(map(len, sequences), default=0) + max_new_tokens > self._rope_switch():
            return 1
        return 0 if self.use_tree else PADDED_ROWS

    def _rope_switch(self) -> float:
        """Past this length, long rope changes for the whole batch, so that prompts must run alone."""
        config = self.decoder.config
        rope = getattr(config, "rope_parameters", None) or {}
        if rope.get("rope_type") != "longrope":
            return float("inf")
        return rope.get("original_max_position_embeddings") or config.original_max_position_embeddings

    def _results(
        self, batch: Growing, resid: TailResid, logits: Logits | None, limit: int, openers: Sequence[int]
    ) -> dict[int, Result]:
        openings = [0.0] * len(batch.rows)
        if openers and logits is not None:
            openings = logits.softmax(-1)[:, list(openers)].sum(-1).tolist()
        replies = greedy(batch, logits, self.stop_tokens, limit)
        return {
            row: Result(resid[at], replies[at], 0 < limit == len(replies[at]), openings[at])
            for at, row in enumerate(batch.rows)
        }

    @contextmanager
    def _inference(self) -> Iterator[None]:
        """No gradients and no dropout, with the caller's training flags put back afterwards."""
        training = [module for module in self.decoder.hf_model.modules() if module.training]
        try:
            for module in training:
                module.training = False
            with torch.no_grad(), fast_linear(self.decoder), tree_attention(self.decoder):
                yield
        finally:
            for module in training:
                module.training = True
