"""The key-value cache of a prefix tree: one slot per node, in a buffer that grows without copying."""

from typing import Any

import torch
from jaxtyping import Float, Int
from torch import Tensor
from transformers.cache_utils import Cache, DynamicLayer

States = Float[Tensor, "1 head slot d_head"]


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
            grown = [s.new_empty(*s.shape[:2], self.used * 3 // 2, s.shape[3]) for s in new]
            for larger, old in zip(grown, self.buffers, strict=False):
                larger[:, :, :start] = old[:, :, :start]
            self.buffers = grown
        for buffer, states in zip(self.buffers, new, strict=True):
            buffer[:, :, start : self.used] = states
        keys, values = (self._select(buffer, self.shown) for buffer in self.buffers)
        return keys, values

    def keep(self, slots: Int[Tensor, " kept"]) -> None:
        for buffer in self.buffers:
            buffer[:, :, : len(slots)] = self._select(buffer, slots)
        self.used = len(slots) if self.buffers else 0

    def get_seq_length(self) -> int:
        return self.used

    def _select(self, buffer: States, slots: Int[Tensor, " key"] | None) -> States:
        return buffer[:, :, : self.used] if slots is None else buffer.index_select(2, slots.to(buffer.device))


class SlotCache(Cache):
    def __init__(self, n_layers: int) -> None:
        self.slot_layers = [_SlotLayer() for _ in range(n_layers)]
        super().__init__(layers=list(self.slot_layers))
        self.positions: Int[Tensor, " slot"] = torch.empty(0, dtype=torch.long)

    def prepare(self, positions: Int[Tensor, " new"], shown: Int[Tensor, " key"] | None) -> None:
        """Announce the next pass's nodes. Attention gets only the `shown` slots, or all."""
        self.positions = torch.cat([self.positions, positions])
        for layer in self.slot_layers:
            layer.shown = shown

    def keep(self, slots: Int[Tensor, " kept"]) -> None:
        """Drop every other slot, and renumber these from zero."""
        self.positions = self.positions[slots]
        for layer in self.slot_layers:
            layer.keep(slots)
