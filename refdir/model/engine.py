"""Reading, scoring and greedy decoding of token sequences."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import torch
from jaxtyping import Float
from torch import Tensor

from refdir.errors import RefdirError
from refdir.model.batches import PADDED_ROWS, Batch, Logits, TailResid, padded_batches, tree_batches
from refdir.model.decoder import Decoder
from refdir.model.edits import Edit, addition
from refdir.model.kernels import fast_linear
from refdir.model.tree import Tokens


@dataclass(frozen=True)
class Result:
    """What one sequence gave. `cut_off` says that the limit, not the model, ended the reply."""

    resid: Float[Tensor, "tail layer d_model"]
    reply: list[int]
    cut_off: bool


class Engine:
    """Runs on the prefix tree, unless a trial at load shows that the model mishandles it."""

    def __init__(self, decoder: Decoder, stop_tokens: Collection[int], use_tree: bool | None = None) -> None:
        self.decoder = decoder
        self.stop_tokens = torch.tensor(sorted(stop_tokens), dtype=torch.long)
        self.use_tree = self._tree_is_exact() if use_tree is None else use_tree

    def run(
        self, sequences: Sequence[Tokens], layers: Sequence[int] = (), tail: int = 1, max_new_tokens: int = 0
    ) -> Iterator[dict[int, Result]]:
        """Read `layers` at the last `tail` tokens, then decode. Results come batch by batch, by row."""
        for layer in layers:
            self.decoder.check_layer(layer)
        self.check_fit(sequences, max_new_tokens)
        # Decoding reads every layer, so that an overflow is named by its layer.
        read = range(self.decoder.n_layers + 1) if max_new_tokens else layers
        for batch in self._batches(sequences, tail, max_new_tokens):
            with self._inference():
                resid, logits = batch.prefill(read, want_logits=max_new_tokens > 0)
                replies = self._decode(batch, logits, max_new_tokens)
            resid = resid[:, :, list(layers)] if max_new_tokens else resid
            yield {
                row: Result(resid[at], replies[at], 0 < max_new_tokens == len(replies[at]))
                for at, row in enumerate(batch.rows)
            }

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
        if max(map(len, sequences), default=0) + max_new_tokens > self._rope_switch():
            return padded_batches(self.decoder, sequences, tail, size=1)
        if self.use_tree:
            return tree_batches(self.decoder, sequences, tail, cached=cached)
        return padded_batches(self.decoder, sequences, tail, size=PADDED_ROWS)

    def _rope_switch(self) -> float:
        """Past this length, long rope changes for the whole batch, so that prompts must run alone."""
        config = self.decoder.config
        rope = getattr(config, "rope_parameters", None) or {}
        if rope.get("rope_type") != "longrope":
            return float("inf")
        return rope.get("original_max_position_embeddings") or config.original_max_position_embeddings

    def _decode(self, batch: Batch, logits: Logits | None, max_new_tokens: int) -> list[list[int]]:
        replies: list[list[int]] = [[] for _ in batch.rows]
        live = torch.arange(len(replies))
        for produced in range(1, max_new_tokens + 1):
            assert logits is not None
            tokens = logits.argmax(-1).cpu()
            going_on = ~torch.isin(tokens, self.stop_tokens)
            live, tokens = live[going_on], tokens[going_on]
            for row, token in zip(live.tolist(), tokens.tolist(), strict=True):
                replies[row].append(token)
            if len(live) == 0 or produced == max_new_tokens:
                break
            logits = batch.extend(going_on, tokens)
        return replies

    @contextmanager
    def _inference(self) -> Iterator[None]:
        """No gradients and no dropout, with the caller's training flags put back afterwards."""
        training = [module for module in self.decoder.hf_model.modules() if module.training]
        try:
            for module in training:
                module.training = False
            with torch.no_grad(), fast_linear(self.decoder):
                yield
        finally:
            for module in training:
                module.training = True

    def _tree_is_exact(self) -> bool:
        """Some models accept the tree's mask and compute nonsense, so compare it with padding."""
        decoder = self.decoder
        kinds = set(getattr(decoder.config, "layer_types", None) or [])
        # Chunked and local attention differ from the tree's mask only past the trial's length.
        if kinds - {"full_attention", "sliding_attention"} or hasattr(decoder.config, "window_size"):
            return False
        trunk = [5, 9, 14, 7]
        sequences = [[*trunk, 11, 20, 8, 6], [*trunk, 12], [*trunk, 13, 17]]
        no_change = addition(decoder.n_layers // 2, torch.zeros(decoder.d_model))

        def trial(batch: Batch) -> Tensor:
            logits = batch.prefill([], want_logits=True)[1]
            assert logits is not None
            step = batch.extend(torch.ones(3, dtype=torch.bool), torch.full((3,), 10))
            return torch.stack([logits, step])[:, torch.tensor(batch.rows).argsort()]

        with self._inference():
            try:
                found = trial(next(tree_batches(decoder, sequences, 1)))
                *_, resumed = next(tree_batches(decoder, sequences, 1, cached=False)).under_edits([no_change])
            except Exception:  # Whatever a model raises at the tree, padding is the answer.
                return False
            expected = trial(next(padded_batches(decoder, sequences, 1, PADDED_ROWS)))
        found, expected = torch.cat([found, resumed[None]]), torch.cat([expected, expected[:1]])
        error = (found - expected).nan_to_num().norm() / expected.nan_to_num(neginf=0).norm()
        return bool(error < max(1e-4, 8 * torch.finfo(decoder.dtype).eps))
