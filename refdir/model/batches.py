"""Two ways to run token sequences, with one interface: a prefix tree, and plain left padding."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import compress
from typing import Any, Protocol

import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor

from refdir.model.capture import capture
from refdir.model.decoder import Decoder
from refdir.model.edits import Edit, applied
from refdir.model.slots import SlotCache
from refdir.model.tree import PrefixTree, Tokens, packs, shared_length
from refdir.model.trunks import Trunks

Logits = Float[Tensor, "row vocab"]
TailResid = Float[Tensor, "row tail layer d_model"]

PACK_NODES = 4096  # Bounds the cache, and what a decoded token attends over on a GPU.
PACK_ROWS = 96
CHUNK_NODES = 384  # Attention within a pass is quadratic, so a pack is read in chunks.
PADDED_ROWS = 8


class Growing(Protocol):
    rows: list[int]

    def extend(self, going_on: Bool[Tensor, " row"], tokens: Int[Tensor, " live"]) -> Logits:
        """Drop the rows that have ended, and append one token to each of the others."""


class EditedBatch(Growing, Protocol):
    def first_logits(self) -> Logits:
        """Run the prompts, each under its edit."""


class Batch(Growing, Protocol):
    def prefill(self, layers: Sequence[int], want_logits: bool) -> tuple[TailResid, Logits | None]:
        """Run the prompts. Gives the residual at their last tokens, and the next token's logits."""

    def under_edits(self, edits: Sequence[Edit]) -> Iterator[Logits]:
        """The next token's logits without an edit, and then under each."""


def checked_logits(
    decoder: Decoder, inputs: dict[str, Any], at: Int[Tensor, " row"], first: int = 0
) -> Logits:
    """Every layer from `first` on is read, so that an overflow can be traced to where it began."""
    logits = capture(decoder, inputs, range(first, decoder.n_layers + 1), at, at)[1]
    assert logits is not None
    return logits


def chunks(stretches: Iterable[range]) -> Iterator[Int[Tensor, " node"]]:
    for nodes in filter(None, stretches):
        yield from torch.arange(nodes.start, nodes.stop).tensor_split(-(-len(nodes) // CHUNK_NODES))


class TreeBatch:
    def __init__(
        self,
        decoder: Decoder,
        rows: list[int],
        tree: PrefixTree,
        tail: int,
        cache: SlotCache,
        trunks: Trunks | None,
    ):
        self.decoder, self.rows, self.tree, self.cache, self.trunks = decoder, rows, tree, cache, trunks
        self.tails = tree.tails(tail)
        leaves = self.tails[:, -1]
        self.visible = tree.ancestors(leaves)
        self.last_positions = tree.positions[leaves]

    def prefill(self, layers: Sequence[int], want_logits: bool) -> tuple[TailResid, Logits | None]:
        tree, leaves = self.tree, self.tails[:, -1]
        read, wanted = self.tails.unique(), leaves.unique()
        resids, logits = [], []
        trunks = self.trunks if want_logits or self.decoder.n_layers in layers else None
        todo = (
            trunks.gaps(tree, self.cache, read) if trunks else [range(len(self.cache.positions), len(tree))]
        )
        for nodes in chunks(todo):
            start, stop = int(nodes[0]), int(nodes[-1]) + 1
            inputs = self.cache.inputs(
                tree.tokens[nodes], tree.positions[nodes], tree.ancestors(nodes)[:, :stop]
            )
            read_at, logits_at = (at[(start <= at) & (at < stop)] - start for at in (read, wanted))
            resid, scores = capture(self.decoder, inputs, layers, read_at, logits_at if want_logits else None)
            resids.append(resid)
            logits += [] if scores is None else [scores]
        resid = torch.cat(resids)[torch.searchsorted(read, self.tails)]
        return resid, torch.cat(logits)[torch.searchsorted(wanted, leaves.contiguous())] if logits else None

    def extend(self, going_on: Bool[Tensor, " row"], tokens: Int[Tensor, " live"]) -> Logits:
        self.last_positions = self.last_positions[going_on] + 1
        self.visible = torch.cat([self.visible[going_on], torch.eye(len(tokens), dtype=torch.bool)], dim=1)
        inputs = self.cache.inputs(tokens, self.last_positions, self.visible)
        return checked_logits(self.decoder, inputs, torch.arange(len(tokens)))

    def under_edits(self, edits: Sequence[Edit]) -> Iterator[Logits]:
        tree, leaves = self.tree, self.tails[:, -1]
        visible = tree.ancestors(torch.arange(len(tree)))
        inputs = self.decoder.tree_inputs(tree.tokens, tree.positions, visible, tree.positions)
        inputs["use_cache"] = False
        outputs: dict[int, Any] = {}
        with self.decoder.recording(outputs):
            logits = checked_logits(self.decoder, inputs, leaves)
        yield logits
        offsets = torch.full((len(tree),), -len(tree) - 1)
        offsets[self.tails] = torch.arange(-self.tails.shape[1], 0)
        for edit in edits:
            edited = applied(self.decoder, edit, torch.arange(len(tree)), offsets)
            with self.decoder.resumed(min(edit.layers), outputs), edited:
                logits = checked_logits(self.decoder, inputs, leaves)
            yield logits


def tree_batches(
    decoder: Decoder,
    sequences: Sequence[Tokens],
    tail: int,
    *,
    cached: bool = True,
    trunks: Trunks | None = None,
) -> Iterator[Batch]:
    """Each pack starts from the trunk that it shares with the one before, so use them in turn."""
    cache = SlotCache(decoder)
    previous: Tokens = []
    previous_path: list[int] = []
    for rows in packs(sequences, PACK_NODES if cached else CHUNK_NODES, PACK_ROWS):
        tree = PrefixTree.of([sequences[row] for row in rows])
        # Tokens that are to be read must be run again.
        trunk = min(shared_length(previous, sequences[rows[0]]), int(tree.tails(tail).min()))
        cache.keep(torch.tensor(previous_path[:trunk], dtype=torch.long))
        yield TreeBatch(decoder, rows, tree, tail, cache, trunks)
        if cached:
            previous, previous_path = sequences[rows[-1]], tree.paths[-1]


class PaddedBatch:
    """The reference in tests, and the fallback for models that the tree does not suit."""

    def __init__(self, decoder: Decoder, rows: list[int], sequences: Sequence[Tokens], tail: int):
        self.decoder, self.rows, self.tail = decoder, rows, tail
        self.edits: list[Edit | None] = [None] * len(rows)
        self.width = width = max(map(len, sequences))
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
        self.edits = list(compress(self.edits, going_on.tolist()))
        return self._next_logits(self.edits)

    def first_logits(self) -> Logits:
        return self._next_logits(self.edits)

    def under_edits(self, edits: Sequence[Edit]) -> Iterator[Logits]:
        for edit in (None, *edits):
            yield self._next_logits([edit] * len(self.rows))

    def _next_logits(self, edits: Sequence[Edit | None]) -> Logits:
        tokens = torch.arange(self.tokens.numel()).view_as(self.tokens)
        with ExitStack() as hooks:
            for edit, own in zip(edits, tokens, strict=True):
                if edit:
                    hooks.enter_context(applied(self.decoder, edit, own, tokens[0] - self.width))
            return checked_logits(self.decoder, self._inputs(), tokens[:, -1])

    def _tails(self) -> Int[Tensor, "row tail"]:
        return torch.arange(self.tokens.numel()).view_as(self.tokens)[:, -self.tail :]

    def _inputs(self) -> dict[str, Any]:
        inputs = {
            "input_ids": self.tokens,
            "attention_mask": self.real,
            "position_ids": (self.real.cumsum(1) - 1).clamp(min=0),
        }
        return {name: value.to(self.decoder.device) for name, value in inputs.items()} | {"use_cache": False}


def padded_batches(
    decoder: Decoder, sequences: Sequence[Tokens], tail: int, size: int, edits: Sequence[Edit] = ()
) -> Iterator[PaddedBatch]:
    order = sorted(range(len(sequences)), key=lambda row: len(sequences[row]))
    for start in range(0, len(order), size):
        rows = order[start : start + size]
        batch = PaddedBatch(decoder, rows, [sequences[row] for row in rows], tail)
        if edits:
            batch.edits = [edits[row] for row in rows]
        yield batch
