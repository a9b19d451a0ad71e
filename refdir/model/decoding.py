"""Grow a batch token by token, from the logits that follow its prompts."""

from collections.abc import Sequence
from itertools import compress, count

import torch
from jaxtyping import Int
from torch import Tensor
from torch.nn.functional import cross_entropy

from refdir.model.batches import Growing, Logits
from refdir.model.tree import Tokens


def greedy(
    batch: Growing, logits: Logits | None, stop_tokens: Int[Tensor, " stop"], max_new_tokens: int
) -> list[list[int]]:
    replies: list[list[int]] = [[] for _ in batch.rows]
    live = torch.arange(len(replies))
    for produced in range(1, max_new_tokens + 1):
        assert logits is not None
        tokens = logits.argmax(-1).cpu()
        going_on = ~torch.isin(tokens, stop_tokens)
        live, tokens = live[going_on], tokens[going_on]
        for row, token in zip(live.tolist(), tokens.tolist(), strict=True):
            replies[row].append(token)
        if len(live) == 0 or produced == max_new_tokens:
            break
        logits = batch.extend(going_on, tokens)
    return replies


def forced(batch: Growing, logits: Logits, replies: Sequence[Tokens]) -> dict[int, float]:
    """Each row's mean cross-entropy on its given reply."""
    live, losses = batch.rows, dict.fromkeys(batch.rows, 0.0)
    for at in count():
        tokens = torch.tensor([replies[row][at] for row in live])
        found = cross_entropy(logits, tokens.to(logits.device), reduction="none").tolist()
        for row, loss in zip(live, found, strict=True):
            losses[row] += loss / len(replies[row])
        going_on = torch.tensor([at + 1 < len(replies[row]) for row in live])
        if not (live := list(compress(live, going_on.tolist()))):
            break
        logits = batch.extend(going_on, tokens[going_on])
    return losses
