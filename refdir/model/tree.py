"""Token sequences merged into a prefix tree, so that a shared prefix is computed once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import torch
from jaxtyping import Bool, Int
from torch import Tensor

Tokens = Sequence[int]


def shared_length(first: Tokens, second: Tokens) -> int:
    differing = (at for at, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))


@dataclass(frozen=True)
class PrefixTree:
    """Nodes in depth-first order: the descendants of node i are the nodes from i up to `ends[i]`."""

    tokens: Int[Tensor, " node"]
    positions: Int[Tensor, " node"]
    ends: Int[Tensor, " node"]
    paths: list[list[int]]  # Each sequence's nodes, in the order that the sequences were given.

    @classmethod
    def of(cls, sequences: Sequence[Tokens]) -> Self:
        tokens: list[int] = []
        positions: list[int] = []
        ends: list[int] = []
        paths: list[list[int]] = [[] for _ in sequences]
        previous: Tokens = []
        path: list[int] = []
        for row in _sorted_rows(sequences):
            sequence = sequences[row]
            shared = shared_length(previous, sequence)
            for node in path[shared:]:
                ends[node] = len(tokens)
            path = path[:shared] + list(range(len(tokens), len(tokens) + len(sequence) - shared))
            tokens += sequence[shared:]
            positions += range(shared, len(sequence))
            ends += [0] * (len(sequence) - shared)
            paths[row], previous = path, sequence
        for node in path:
            ends[node] = len(tokens)
        return cls(torch.tensor(tokens), torch.tensor(positions), torch.tensor(ends), paths)

    def __len__(self) -> int:
        return len(self.tokens)

    def ancestors(self, nodes: Int[Tensor, " query"]) -> Bool[Tensor, "query node"]:
        """What each node may attend to: its ancestors and itself."""
        return (torch.arange(len(self)) <= nodes[:, None]) & (nodes[:, None] < self.ends)

    def tails(self, length: int) -> Int[Tensor, "row tail"]:
        return torch.tensor([path[-length:] for path in self.paths])


def packs(sequences: Sequence[Tokens], max_nodes: int, max_rows: int) -> Iterator[list[int]]:
    """Rows in groups of neighbours in the tree. A group's first row does not count against `max_nodes`."""
    order = _sorted_rows(sequences)
    pack, nodes = order[:1], 0
    for before, row in pairwise(order):
        added = len(sequences[row]) - shared_length(sequences[before], sequences[row])
        # A new trunk is the cheapest place to cut.
        new_trunk = added > max_nodes // 8 and nodes > max_nodes // 2
        if nodes + added > max_nodes or len(pack) == max_rows or new_trunk:
            yield pack
            pack, nodes, added = [], 0, 0
        pack.append(row)
        nodes += added
    if pack:
        yield pack


def _sorted_rows(sequences: Sequence[Tokens]) -> list[int]:
    return sorted(range(len(sequences)), key=lambda row: list(sequences[row]))
