"""The key-value cache of a prefix tree: one slot per node, in a buffer that grows without copying."""

from collections.abc import Iterable
from typing import Any

import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor
from transformers.cache_utils import Cache, DynamicLayer

from refdir.model.attention import follows_tree
from refdir.model.decoder import Decoder

States = Float[Tensor, "1 head slot d_head"]
LayerStates = list[list[States]]  # Each block's keys and values.


class _SlotLayer(DynamicLayer):
    """`DynamicLayer` copies the whole cache for every token, which costs as much as the model."""

    def __init__(self) -> None:
        super().__init__()
        self.buffers: list[States] = []
        self.used = 0
        self.shown: Int[Tensor, " key"] | None = None

    def update(self, key_states: States, value_states: States, *_: Any, **__: Any) -> tuple[States, States]:
        start, self.used = self.used, self.used + key_states.shape[2]
        new = (key_states, value_states)
        if not self.buffers or self.used > self.buffers[0].shape[2]:
            grown = [s.new_zeros(*s.shape[:2], self.used * 3 // 2, s.shape[3]) for s in new]
            for larger, old in zip(grown, self.buffers, strict=False):
                larger[:, :, :start] = old[:, :, :start]
            self.buffers = grown
        for buffer, states in zip(self.buffers, new, strict=True):
            buffer[:, :, start : self.used] = states
        keys, values = (self.select(buffer, self.shown) for buffer in self.buffers)
        return keys, values

    def keep(self, slots: Int[Tensor, " kept"]) -> None:
        for buffer in self.buffers:
            buffer[:, :, : len(slots)] = self.select(buffer, slots)
        self.used = len(slots) if self.buffers else 0

    def get_seq_length(self) -> int:
        return self.used

    def select(self, buffer: States, slots: Int[Tensor, " key"] | None) -> States:
        return buffer[:, :, : self.used] if slots is None else buffer.index_select(2, slots.to(buffer.device))


class SlotCache(Cache):
    def __init__(self, decoder: Decoder) -> None:
        self.decoder = decoder
        self.slot_layers = [_SlotLayer() for _ in range(decoder.n_layers)]
        super().__init__(layers=list(self.slot_layers))
        self.positions: Int[Tensor, " slot"] = torch.empty(0, dtype=torch.long)

    def inputs(
        self, tokens: Int[Tensor, " new"], positions: Int[Tensor, " new"], visible: Bool[Tensor, "new slot"]
    ) -> dict[str, Any]:
        """The model's arguments for a pass over new nodes, which take the next slots."""
        self.positions = torch.cat([self.positions, positions])
        seen = visible.any(0)
        # Gathering the visible slots costs a copy, which pays once most of them are dead weight.
        gather = not follows_tree(self.decoder) and seen.float().mean() < 0.6
        shown = seen.nonzero()[:, 0] if gather else None
        for layer in self.slot_layers:
            layer.shown = shown
        keys = slice(None) if shown is None else shown
        inputs = self.decoder.tree_inputs(tokens, positions, visible[:, keys], self.positions[keys])
        return inputs | {"past_key_values": self, "use_cache": True}

    def states(self, slots: Int[Tensor, " kept"]) -> LayerStates:
        return [[layer.select(buffer, slots) for buffer in layer.buffers] for layer in self.slot_layers]

    def append(self, positions: Int[Tensor, " new"], states: LayerStates, part: slice) -> None:
        """Take a part of `states` as the next slots, without running the model."""
        self.positions = torch.cat([self.positions, positions])
        for layer, (keys, values) in zip(self.slot_layers, states, strict=True):
            layer.shown = None
            layer.update(keys[:, :, part], values[:, :, part])

    def copy(self, blocks: Iterable[int]) -> "SlotCache":
        """The same slots for these blocks. Slots that a block never ran hold zeros, and must stay hidden."""
        copied = SlotCache(self.decoder)
        copied.positions = self.positions
        for block in blocks:
            layer = copied.slot_layers[block]
            layer.used = len(self.positions)
            # With no room to spare, the first update moves to buffers of its own.
            layer.buffers = [buffer[:, :, : layer.used] for buffer in self.slot_layers[block].buffers]
        return copied

    def keep(self, slots: Int[Tensor, " kept"]) -> None:
        """Drop every other slot, and renumber these from zero."""
        self.positions = self.positions[slots]
        for layer in self.slot_layers:
            layer.keep(slots)
