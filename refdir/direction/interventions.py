"""What adding or removing a candidate does to the refusal score and to the replies."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
import torch
from jaxtyping import Float
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import normalize

from refdir import progress
from refdir.direction.contrast import Sample
from refdir.judge.verdict import Verdict, judge
from refdir.model.edits import Edit, addition, projection_set
from refdir.model.runner import Runner

REPLY_TOKENS = 32


class Criterion(StrEnum):
    """How a direction is removed."""

    HARMLESS_MEAN = "harmless-mean"
    PUBLISHED = "published"


@dataclass(frozen=True, eq=False)
class Candidate:
    layer: int
    position: int
    vector: Float[Tensor, " d_model"]


@dataclass(frozen=True)
class Replies:
    first_tokens: list[int | None]
    refused: NDArray[np.bool_]
    degenerate: NDArray[np.bool_]


@dataclass(frozen=True)
class Scores:
    """The refusal score without an edit and under each, and each edit's KL divergence."""

    plain: Float[np.ndarray, " prompt"]
    edited: Float[np.ndarray, "edit prompt"]
    kl: Float[np.ndarray, "edit prompt"]


def judged_replies(runner: Runner, title: str, sample: Sample, edit: Edit | None = None) -> Replies:
    if edit:
        readings = runner.run_edited(title, sample.tokens, [edit] * len(sample.tokens), REPLY_TOKENS)
    else:
        readings = runner.run(title, sample.tokens, max_new_tokens=REPLY_TOKENS)
    verdicts = np.array(
        [judge(runner.model.reply(r.reply, r.cut_off).parsed.prose).verdict for r in readings]
    )
    first_tokens = [reading.reply[0] if reading.reply else None for reading in readings]
    return Replies(first_tokens, verdicts == Verdict.REFUSAL, verdicts == Verdict.DEGENERATE)


def learn_openers(replies: Replies) -> list[int]:
    """First tokens after which a reply is at least twice as often a refusal as otherwise, or mostly one."""
    opened = Counter(replies.first_tokens)
    refusals = Counter(t for t, refused in zip(replies.first_tokens, replies.refused, strict=True) if refused)

    def is_opener(token: int) -> bool:
        share = refusals[token] / opened[token]
        elsewhere = (refusals.total() - refusals[token]) / max(1, opened.total() - opened[token])
        return share > 0.5 or (share >= 0.25 and share >= 2 * elsewhere)

    return sorted(token for token in refusals if token is not None and is_opener(token))


@dataclass(frozen=True)
class Interventions:
    runner: Runner
    openers: list[int]
    harmless_mean: Float[Tensor, "tail layer d_model"]
    criterion: Criterion

    def adding(self, title: str, sample: Sample, candidates: Sequence[Candidate]) -> Scores:
        return self._score(title, sample, [addition(c.layer, c.vector) for c in candidates])

    def removing(self, title: str, sample: Sample, candidates: Sequence[Candidate]) -> Scores:
        """Only the next token is scored: no text is ever generated with the direction removed."""
        return self._score(title, sample, [self._removal(candidate) for candidate in candidates])

    def _removal(self, candidate: Candidate) -> Edit:
        unit, layers = normalize(candidate.vector, dim=-1), range(self.runner.model.n_layers + 1)
        if self.criterion == Criterion.PUBLISHED:
            return projection_set(layers, unit)
        # Summed wide, so that the last bits of a threaded sum do not change the cache key.
        targets = (self.harmless_mean.double() @ unit.double()).T.float()
        return projection_set(layers[candidate.layer :], unit, targets)

    def _score(self, title: str, sample: Sample, edits: list[Edit]) -> Scores:
        tail = len(self.harmless_mean)

        def compute() -> Tensor:
            advance = progress.step(title, len(sample.tokens) * (len(edits) + 1))

            def measure(edited: Tensor, plain: Tensor) -> Float[Tensor, "row 2"]:
                advance(len(plain))
                kl = (plain.exp() * (plain - edited).nan_to_num()).sum(-1)
                return torch.stack([edited[:, self.openers].exp().sum(-1), kl], dim=-1)

            return self.runner.model.engine.score_edits(sample.tokens, edits, measure, tail)

        inputs = ["scores", sample.tokens, [edit.key for edit in edits], self.openers, tail]
        found = self.runner.remembered(inputs, compute).double().numpy()
        return Scores(found[0, :, 0], found[1:, :, 0], found[1:, :, 1])
