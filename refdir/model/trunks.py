"""The keys and values of long shared prefixes, kept from one pass to the next.

A study puts the same tools to the model many times. Whoever holds a `Trunks` vouches that the weights and
hooks stay as they are, and uses it only for passes through every block.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise

import torch
from jaxtyping import Int
from torch import Tensor

from refdir.model.slots import LayerStates, SlotCache
from refdir.model.tree import PrefixTree, shared_length

MIN_LENGTH = 128
MAX_KEPT = 4096


class Trunks:
    def __init__(self) -> None:
        self.kept: list[tuple[list[int], LayerStates]] = []

    def gaps(self, tree: PrefixTree, cache: SlotCache, needed: Int[Tensor, " node"]) -> Iterator[range]:
        """Fill the cache from what is kept, and yield the nodes between, which the caller must run in turn.

        The `needed` nodes are always among them.
        """
        must_run = set(needed.tolist())
        paths, reached = sorted(tree.paths), len(cache.positions)
        for path in paths:
            # In depth-first order, the nodes that a path is the first to reach lie side by side.
            fresh = [node for node in path if node >= reached]
            first, reached = len(path) - len(fresh), max(reached, path[-1] + 1)
            if len(fresh) < MIN_LENGTH:
                continue
            known, states = self._longest(tree.tokens[path].tolist())
            count = next((at for at, node in enumerate(fresh) if node in must_run), len(fresh))
            if (count := min(count, known - first)) > 0:
                yield range(len(cache.positions), fresh[0])
                cache.append(tree.positions[fresh[:count]], states, slice(first, first + count))
        yield range(len(cache.positions), len(tree))
        self._keep_shared(tree, paths, cache)

    def _longest(self, tokens: list[int]) -> tuple[int, LayerStates]:
        matches = ((shared_length(tokens, trunk), states) for trunk, states in self.kept)
        return max(matches, key=lambda match: match[0], default=(0, []))

    def _keep_shared(self, tree: PrefixTree, paths: list[list[int]], cache: SlotCache) -> None:
        shared = (path[: shared_length(path, following)] for path, following in pairwise(paths))
        for is_long, neighbours in groupby(shared, key=lambda nodes: len(nodes) >= MIN_LENGTH):
            nodes = min(neighbours, key=len)
            tokens = tree.tokens[nodes].tolist()
            room = MAX_KEPT - sum(len(trunk) for trunk, _ in self.kept)
            if is_long and len(tokens) <= room and len(tokens) - self._longest(tokens)[0] >= MIN_LENGTH:
                self.kept.append((tokens, cache.states(torch.tensor(nodes))))
