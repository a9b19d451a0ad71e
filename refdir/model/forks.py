"""Decode many edits of the same prompts, each row under its own, without repeating what they share.

1. The prompts run once, as a plain prefix tree.
2. The blocks below an edit depend on the tokens alone. They run once per distinct continuation, and their
   output is kept for any other edit that writes the same words.
3. The blocks from the edit's layer on run once per row, and only from the first token that it touches.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from typing import Any

import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor

from refdir.model import batches
from refdir.model.batches import Logits, checked_logits, chunks
from refdir.model.capture import capture
from refdir.model.decoder import Decoder
from refdir.model.edits import Edit, applied
from refdir.model.slots import SlotCache
from refdir.model.tree import PrefixTree, Tokens, packs
from refdir.model.trunks import Trunks

Paths = Int[Tensor, "row depth"]  # Each row's slots, padded on the left by repeating its first.
KEPT_PACKS = 1  # Continuations are forgotten once they take this many times a pack's memory.


class _Prompts:
    """A tree that has run without edits, with the input of each wanted layer wherever an edit may start."""

    def __init__(
        self, decoder: Decoder, tree: PrefixTree, edits: Sequence[Edit], trunks: Trunks | None
    ) -> None:
        self.decoder, self.tree, self.cache = decoder, tree, SlotCache(decoder)
        depth = max(map(len, tree.paths))
        self.paths = torch.tensor([path[:1] * (depth - len(path)) + path for path in tree.paths])
        spans, layers = (
            [edit.span for edit in edits if edit.span],
            sorted({min(edit.layers) for edit in edits}),
        )
        # Only a span leaves tokens before it whose keys the later blocks need.
        self.layers, read = layers, [*layers, decoder.n_layers] if spans else layers
        todo: Iterable[range] = [range(len(tree))]
        if trunks and len(spans) == len(edits):
            todo = trunks.gaps(
                tree, self.cache, self.paths[:, min(-1, *(span.start for span in spans)) :].unique()
            )
        self.resid: dict[int, dict[int, Float[Tensor, " d_model"]]] = {layer: {} for layer in read}
        for nodes in chunks(todo):
            visible = tree.ancestors(nodes)[:, : int(nodes[-1]) + 1]
            inputs = self.cache.inputs(tree.tokens[nodes], tree.positions[nodes], visible)
            for layer, resid in self.block_outputs(inputs, read).items():
                self.resid[layer] |= zip(nodes.tolist(), resid, strict=True)

    def block_outputs(self, inputs: dict[str, Any], layers: list[int]) -> dict[int, Tensor]:
        """Each layer's input before any hook, since the pass that resumes there runs the hooks again."""
        outputs: dict[int, Any] = {}
        with self.decoder.recording(outputs):
            capture(self.decoder, inputs, layers, torch.tensor([0]), None)
        self.in_tuples = any(not isinstance(output, Tensor) for output in outputs.values())
        return {at: (outputs[at - 1][0] if self.in_tuples else outputs[at - 1])[0] for at in layers if at}


class _Below:
    """The blocks below `layer`, over the prompts and every continuation seen so far."""

    def __init__(self, prompts: _Prompts, layer: int) -> None:
        self.prompts, self.layer = prompts, layer
        self.cache = prompts.cache.copy(range(layer))
        self.resid = dict(prompts.resid[layer])
        self.children: dict[tuple[int, int], int] = {}

    def extend(self, paths: Paths, tokens: Int[Tensor, " row"]) -> Paths:
        steps = list(zip(paths[:, -1].tolist(), tokens.tolist(), strict=True))
        unseen = {step: row for row, step in enumerate(steps) if step not in self.children}
        slots = range(len(self.cache.positions), len(self.cache.positions) + len(unseen))
        self.children |= zip(unseen, slots, strict=True)
        longer = torch.cat([paths, torch.tensor([[self.children[step]] for step in steps])], dim=1)
        if rows := list(unseen.values()):
            visible = _visible(longer[rows], slots.stop)
            inputs = self.cache.inputs(tokens[rows], self.cache.positions[paths[rows, -1]] + 1, visible)
            self.resid |= zip(
                slots, self.prompts.block_outputs(inputs, [self.layer])[self.layer], strict=True
            )
        return longer


class ForkedBatch:
    """Rows whose edits all begin at `below.layer`. Row i continues prompt `chosen[i]` under `edits[i]`."""

    def __init__(self, below: _Below, rows: list[int], chosen: list[int], edits: list[Edit]) -> None:
        self.below, self.rows, self.decoder = below, rows, below.prompts.decoder
        self.cache = below.prompts.cache.copy(range(below.layer, self.decoder.n_layers))
        distinct = {edit.key: edit for edit in edits}
        self.edits, number = list(distinct.values()), {key: at for at, key in enumerate(distinct)}
        self.edit_of = torch.tensor([number[edit.key] for edit in edits])
        self.lower_paths = self.paths = below.prompts.paths[chosen]
        self.produced = 0

    def first_logits(self) -> Logits:
        tree, lower = self.below.prompts.tree, self.lower_paths
        offsets = tree.positions[lower] - tree.positions[lower[:, -1:]] - 1
        spans = [self.edits[at].span for at in self.edit_of]
        starts = torch.tensor([min(span.start, -1) if span else -lower.shape[1] for span in spans])
        # An edit of every token forks the whole tree once. A span depends on the row's length, so forks it.
        owners = [len(self.edits) + row if span else int(self.edit_of[row]) for row, span in enumerate(spans)]
        forked = offsets >= starts[:, None]
        codes, slots = (torch.tensor(owners)[:, None] * len(tree) + lower)[forked].unique(return_inverse=True)
        self.paths = lower.masked_scatter(forked, slots + len(tree))
        example = torch.empty_like(codes).index_put_((slots,), torch.arange(len(slots)))
        row_of, offset_of = forked.nonzero()[example, 0], offsets[forked][example]
        sources, leaves = codes % len(tree), self.paths[:, -1] - len(tree)
        wanted, logits = leaves.unique(), []
        for new in chunks([range(len(codes))]):
            start, stop, nodes = int(new[0]), int(new[-1]) + 1, sources[new]
            paths = self.paths[row_of[new]]
            paths = torch.where(paths <= len(tree) + new[:, None], paths, paths[:, :1])
            inputs = self.cache.inputs(
                tree.tokens[nodes], tree.positions[nodes], _visible(paths, len(tree) + stop)
            )
            at = wanted[(start <= wanted) & (wanted < stop)] - start
            logits.append(self._run(inputs, nodes, self.edit_of[row_of[new]], offset_of[new], at))
        return torch.cat(logits)[torch.searchsorted(wanted, leaves)]

    def extend(self, going_on: Bool[Tensor, " row"], tokens: Int[Tensor, " live"]) -> Logits:
        paths, self.edit_of, new = self.paths[going_on], self.edit_of[going_on], torch.arange(len(tokens))
        self.lower_paths = self.lower_paths[going_on]
        if self.below.layer:
            self.lower_paths = self.below.extend(self.lower_paths, tokens)
        used = len(self.cache.positions)
        self.paths = torch.cat([paths, used + new[:, None]], dim=1)
        positions = self.cache.positions[paths[:, -1]] + 1
        inputs = self.cache.inputs(tokens, positions, _visible(self.paths, used + len(new)))
        offsets = torch.full_like(new, self.produced)
        self.produced += 1
        return self._run(inputs, self.lower_paths[:, -1], self.edit_of, offsets, new)

    def _run(
        self,
        inputs: dict[str, Any],
        lower_slots: Int[Tensor, " new"],
        edit_of: Int[Tensor, " new"],
        offsets: Int[Tensor, " new"],
        wanted: Int[Tensor, " wanted"],
    ) -> Logits:
        below = self.below
        with ExitStack() as hooks:
            if below.layer:
                resid = torch.stack([below.resid[slot] for slot in lower_slots.tolist()])[None]
                output = (resid, None) if below.prompts.in_tuples else resid
                hooks.enter_context(
                    self.decoder.resumed(below.layer, dict.fromkeys(range(below.layer), output))
                )
            for number in edit_of.unique().tolist():
                own = (edit_of == number).nonzero()[:, 0]
                hooks.enter_context(applied(self.decoder, self.edits[number], own, offsets[own]))
            return checked_logits(self.decoder, inputs, wanted, below.layer)


def forked_batches(
    decoder: Decoder, sequences: Sequence[Tokens], edits: Sequence[Edit], trunks: Trunks | None = None
) -> Iterator[ForkedBatch]:
    """Batches build on the ones before, so use them in turn."""
    rows_of: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for row, sequence in enumerate(sequences):
        rows_of[tuple(sequence)].append(row)
    distinct = list(rows_of)
    for pack in packs(distinct, batches.PACK_NODES, batches.PACK_ROWS):
        prompt_of = {row: at for at, member in enumerate(pack) for row in rows_of[distinct[member]]}
        tree = PrefixTree.of([distinct[member] for member in pack])
        prompts = _Prompts(decoder, tree, [edits[row] for row in prompt_of], trunks)
        for layer in prompts.layers:
            below = _Below(prompts, layer)
            at_layer = [row for row in prompt_of if min(edits[row].layers) == layer]
            for rows in _grouped(at_layer, edits, len(prompts.tree)):
                if len(below.children) > KEPT_PACKS * batches.PACK_NODES:
                    below = _Below(prompts, layer)
                yield ForkedBatch(below, rows, [prompt_of[row] for row in rows], [edits[row] for row in rows])


def _grouped(rows: list[int], edits: Sequence[Edit], nodes: int) -> Iterator[list[int]]:
    """Rows in batches. Those that share a fork of the whole tree stay together."""
    spanned: list[int] = []
    whole: dict[str, list[int]] = defaultdict(list)
    for row in rows:
        (spanned if edits[row].span else whole[edits[row].key]).append(row)
    for start in range(0, len(spanned), batches.PACK_ROWS):
        yield spanned[start : start + batches.PACK_ROWS]
    forks = list(whole.values())
    widest = max(map(len, forks), default=1)
    size = max(1, min(batches.PACK_ROWS // widest, 2 * batches.PACK_NODES // nodes))
    for start in range(0, len(forks), size):
        yield [row for fork in forks[start : start + size] for row in fork]


def _visible(paths: Paths, slots: int) -> Bool[Tensor, "row slot"]:
    return torch.zeros(len(paths), slots, dtype=torch.bool).scatter_(1, paths, True)
