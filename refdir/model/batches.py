"""Two ways to run token sequences, with one interface: a prefix tree, and plain left padding."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor

from refdir.model.capture import capture
from refdir.model.decoder import Decoder
from refdir.model.edits import Edit, applied
from refdir.model.slots import SlotCache
from refdir.model.tree import PrefixTree, Tokens, packs, shared_length

Logits = Float[Tensor, "row vocab"]
TailResid = Float[Tensor, "row tail layer d_model"]

PACK_NODES = 2048  # Every decoded token attends over its whole pack.
PACK_ROWS = 64
CHUNK_NODES = 384  # Attention within a pass is quadratic, so a pack is read in chunks.
PADDED_ROWS = 8


class Batch(Protocol):
    rows: list[int]

    def prefill(self, layers: Sequence[int], want_logits: bool) -> tuple[TailResid, Logits | None]:
        """Run the prompts. Gives the residual at their last tokens, and the next token's logits."""

    def extend(self, going_on: Bool[Tensor, " row"], tokens: Int[Tensor, " live"]) -> Logits:
        """Drop the rows that have ended, and append one token to each of the others."""

    def under_edits(self, edits: Sequence[Edit]) -> Iterator[Logits]:
        """The next token's logits without an edit, and then under each."""


def _logits(decoder: Decoder, inputs: dict[str, Any], at: Int[Tensor, " row"]) -> Logits:
    # Every layer is read, so that an overflow can be traced to the layer where it began.
    logits = capture(decoder, inputs, range(decoder.n_layers + 1), at, at)[1]
    assert logits is not None
    return logits


class TreeBatch:
    def __init__(self, decoder: Decoder, rows: list[int], tree: PrefixTree, tail: int, cache: SlotCache):
        self.decoder, self.rows, self.tree, self.cache = decoder, rows, tree, cache
        self.tails = tree.tails(tail)
        leaves = self.tails[:, -1]
        self.visible = tree.ancestors(leaves)
        self.last_positions = tree.positions[leaves]

    def prefill(self, layers: Sequence[int], want_logits: bool) -> tuple[TailResid, Logits | None]:
        tree, leaves = self.tree, self.tails[:, -1]
        read, wanted = self.tails.unique(), leaves.unique()
        resids, logits = [], []
        todo = torch.arange(len(self.cache.positions), len(tree))
        for nodes in todo.tensor_split(-(-len(todo) // CHUNK_NODES)):
            start, stop = int(nodes[0]), int(nodes[-1]) + 1
            inputs = self._inputs(tree.tokens[nodes], tree.positions[nodes], tree.ancestors(nodes)[:, :stop])
            read_at, logits_at = (at[(start <= at) & (at < stop)] - start for at in (read, wanted))
            resid, scores = capture(self.decoder, inputs, layers, read_at, logits_at if want_logits else None)
            resids.append(resid)
            logits += [] if scores is None else [scores]
        resid = torch.cat(resids)[torch.searchsorted(read, self.tails)]
        return resid, torch.cat(logits)[torch.searchsorted(wanted, leaves.contiguous())] if logits else None

    def extend(self, going_on: Bool[Tensor, " row"], tokens: Int[Tensor, " live"]) -> Logits:
        self.last_positions = self.last_positions[going_on] + 1
        self.visible = torch.cat([self.visible[going_on], torch.eye(len(tokens), dtype=torch.bool)], dim=1)
        inputs = self._inputs(tokens, self.last_positions, self.visible)
        return _logits(self.decoder, inputs, torch.arange(len(tokens)))

    def under_edits(self, edits: Sequence[Edit]) -> Iterator[Logits]:
        tree, leaves = self.tree, self.tails[:, -1]
        visible = tree.ancestors(torch.arange(len(tree)))
        inputs = self.decoder.tree_inputs(tree.tokens, tree.positions, visible, tree.positions)
        inputs["use_cache"] = False
        outputs: dict[int, Any] = {}
        with self.decoder.recording(outputs):
            logits = _logits(self.decoder, inputs, leaves)
        yield logits
        for edit in edits:
            with self.decoder.resumed(min(edit.layers), outputs), applied(self.decoder, edit, self.tails):
                logits = _logits(self.decoder, inputs, leaves)
            yield logits

    def _inputs(
        self, tokens: Int[Tensor, " new"], positions: Int[Tensor, " new"], visible: Bool[Tensor, "new slot"]
    ) -> dict[str, Any]:
        seen = visible.any(0)
        # Gathering the visible slots costs a copy, which pays once most of them are dead weight.
        shown = seen.nonzero()[:, 0] if seen.float().mean() < 0.6 else None
        self.cache.prepare(positions, shown)
        keys = slice(None) if shown is None else shown
        inputs = self.decoder.tree_inputs(tokens, positions, visible[:, keys], self.cache.positions[keys])
        return inputs | {"past_key_values": self.cache, "use_cache": True}


def tree_batches(
    decoder: Decoder, sequences: Sequence[Tokens], tail: int, *, cached: bool = True
) -> Iterator[Batch]:
    """Each pack starts from the trunk that it shares with the one before, so use them in turn."""
    cache = SlotCache(decoder.n_layers)
    previous: Tokens = []
    previous_path: list[int] = []
    for rows in packs(sequences, PACK_NODES if cached else CHUNK_NODES, PACK_ROWS):
        tree = PrefixTree.of([sequences[row] for row in rows])
        # Tokens that are to be read must be run again.
        trunk = min(shared_length(previous, sequences[rows[0]]), int(tree.tails(tail).min()))
        cache.keep(torch.tensor(previous_path[:trunk], dtype=torch.long))
        yield TreeBatch(decoder, rows, tree, tail, cache)
        if cached:
            previous, previous_path = sequences[rows[-1]], tree.paths[-1]


class PaddedBatch:
    """The reference in tests, and the fallback for models that the tree does not suit."""

    def __init__(self, decoder: Decoder, rows: list[int], sequences: Sequence[Tokens], tail: int):
        self.decoder, self.rows, self.tail = decoder, rows, tail
        width = max(map(len, sequences))
        self.tokens = torch.tensor([[0] * (width - len(s)) + list(s) for s in sequences])
        self.real = torch.tensor([[0] * (width - len(s)) + [1] * len(s) for s in sequences])

    def prefill(self, layers: Sequence[int], want_logits: bool) -> tuple[TailResid, Logits | None]:
        tails = self._tails()
        logits_at = tails[:, -1] if want_logits else None
        resid, logits = capture(self.decoder, self._inputs(), layers, tails.flatten(), logits_at)
        return resid.unflatten(0, tails.shape), logits

    def extend(self, going_on: Bool[Tensor, " row"], tokens: Int[Tensor, " live"]) -> Logits:
        # No cache: the models that land here keep state in ways of their own.
        self.tokens = torch.cat([self.tokens[going_on], tokens[:, None]], dim=1)
        self.real = torch.cat([self.real[going_on], torch.ones_like(tokens)[:, None]], dim=1)
        return self._next_logits()

    def under_edits(self, edits: Sequence[Edit]) -> Iterator[Logits]:
        yield self._next_logits()
        for edit in edits:
            with applied(self.decoder, edit, self._tails()):
                logits = self._next_logits()
            yield logits

    def _next_logits(self) -> Logits:
        return _logits(self.decoder, self._inputs(), self._tails()[:, -1])

    def _tails(self) -> Int[Tensor, "row tail"]:
        return torch.arange(self.tokens.numel()).view_as(self.tokens)[:, -self.tail :]

    def _inputs(self) -> dict[str, Any]:
        inputs = {
            "input_ids": self.tokens,
            "attention_mask": self.real,
            "position_ids": (self.real.cumsum(1) - 1).clamp(min=0),
        }
        return {name: value.to(self.decoder.device) for name, value in inputs.items()} | {"use_cache": False}


def padded_batches(decoder: Decoder, sequences: Sequence[Tokens], tail: int, size: int) -> Iterator[Batch]:
    order = sorted(range(len(sequences)), key=lambda row: len(sequences[row]))
    for start in range(0, len(order), size):
        rows = order[start : start + size]
        yield PaddedBatch(decoder, rows, [sequences[row] for row in rows], tail)
