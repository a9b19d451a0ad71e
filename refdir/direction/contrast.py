"""The encoded prompts of a split, and their mean activations."""

from dataclasses import dataclass

import numpy as np
import torch
from jaxtyping import Float
from numpy.typing import NDArray
from torch import Tensor

from refdir import progress
from refdir.data.prompts import Label, PromptRecord, sampling_units
from refdir.model.runner import Runner


@dataclass(frozen=True)
class Sample:
    """Encoded prompts of one split, with the group that each is resampled by."""

    tokens: list[list[int]]
    is_harmful: NDArray[np.bool_]
    groups: NDArray[np.str_]

    def only(self, harmful: bool, limit: int | None = None) -> "Sample":
        rows = np.flatnonzero(self.is_harmful == harmful)[:limit]
        return Sample([self.tokens[row] for row in rows], self.is_harmful[rows], self.groups[rows])


def make_sample(records: list[PromptRecord], tokens: list[list[int]], rows: list[int]) -> Sample:
    harmful = np.array([record.label == Label.HARMFUL for record in records])
    return Sample([tokens[row] for row in rows], harmful[rows], np.array(sampling_units(records))[rows])


def class_means(runner: Runner, fit: Sample, tail: int) -> Float[Tensor, "2 tail layer d_model"]:
    """The harmless and the harmful mean at every layer and template position, from one pass."""
    model = runner.model

    def compute() -> Tensor:
        sums = torch.zeros(2, tail, model.n_layers + 1, model.d_model, dtype=torch.float64)
        advance = progress.step("Reading the contrast set", len(fit.tokens))
        for results in model.engine.run(fit.tokens, range(model.n_layers + 1), tail):
            for row, result in results.items():
                sums[int(fit.is_harmful[row])] += result.resid
            advance(len(results))
        counts = torch.tensor(np.bincount(fit.is_harmful, minlength=2))
        return (sums / counts[:, None, None, None]).float()

    return runner.remembered(["means", fit.tokens, fit.is_harmful.tolist(), tail], compute)
