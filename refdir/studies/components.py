"""Which heads and MLPs write less of the direction when tools appear.

Half of the pairs rank the components. The other half measure the top ones, and confirm them by patching
in their chat outputs, so that no figure comes from the pairs that chose it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import torch

from refdir import progress
from refdir.data.prompts import Label
from refdir.data.suite import identify
from refdir.direction.direction import Direction
from refdir.model.lens import Component, Lens, UnsplittableError
from refdir.stats import Estimate, mean, undefined
from refdir.studies.observe import Context, Stage

TOP = 5
Item = TypeVar("Item")


@dataclass(frozen=True)
class Confirmation:
    """In units of projection, for harmful requests. Each `*_beyond_twin` subtracts the twin's figure."""

    name: str
    loss: Estimate
    loss_beyond_twin: Estimate
    restored: Estimate
    restored_beyond_twin: Estimate
    refusal_score_gain: Estimate


@dataclass(frozen=True)
class Components:
    """`table` has every component's mean part over all pairs. `why` says why there is no result."""

    why: str | None = None
    total_loss: Estimate | None = None
    total_loss_beyond_twin: Estimate | None = None
    largest_sum_error: float | None = None
    confirmed: list[Confirmation] = field(default_factory=list)
    table: pd.DataFrame = field(default_factory=pd.DataFrame)

    def summary(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "table"}


def run_components(stage: Stage, direction: Direction, seed: int) -> Components:
    cases = pd.DataFrame([identify(suite, case) for suite, case in stage.cases])
    cases = cases[cases.groupby("pair").label.transform("nunique") == len(Label)]
    if cases.pair.nunique() < 2:
        return Components("it needs at least two pairs of twins: one to rank, and one to confirm")
    try:
        return _attribute(stage, direction, cases, seed)
    except UnsplittableError as error:
        return Components(str(error))


def _attribute(stage: Stage, direction: Direction, cases: pd.DataFrame, seed: int) -> Components:
    model, rng = stage.model, np.random.default_rng(seed)
    lens = Lens(model, direction.unit, direction.layer, direction.position)
    with_tools = [tokens for at, tokens in enumerate(stage.encode(Context.TOOL)) if at in cases.index]
    same_words = [tokens for at, tokens in enumerate(stage.encode_without_tools()) if at in cases.index]
    cases, count = cases.reset_index(drop=True), len(cases)
    splits = _collected("Splitting the projection", lens.split(same_words + with_tools), 2 * count)
    parts = torch.stack([split.parts for split in splits]).double().numpy()
    wholes = np.array([split.whole for split in splits])
    losses, total = parts[:count] - parts[count:], wholes[:count] - wholes[count:]

    ranking = cases.pair.isin(rng.permutation(cases.pair.unique())[::2]).to_numpy()
    order = np.argsort(-_per_pair(cases[ranking], losses[ranking])[1].mean(0))
    top, others = order[:TOP].tolist(), order[TOP:]
    groups = {str(lens.components[at]): [at] for at in top} | {f"top {len(top)} together": top}
    if randoms := _like(lens.components, top, others, rng):
        groups[f"{len(randoms)} random ones of the same kinds"] = randoms

    held, openers = np.flatnonzero(~ranking), direction.opener_tokens(model)
    sets = [[], *([lens.components[at] for at in group] for group in groups.values())]
    jobs = [(with_tools[row], chosen, splits[row].sites) for chosen in sets for row in held]
    plain, *patched = np.reshape(
        _collected("Patching components", lens.patched(jobs, openers), len(jobs)), (len(sets), -1, 2)
    )

    def estimates(values: np.ndarray) -> tuple[Estimate, Estimate]:
        own, beyond = (
            mean(per_pair, range(len(per_pair))) for per_pair in _per_pair(cases.iloc[held], values)
        )
        return own, beyond

    confirmed = [
        Confirmation(
            name,
            *estimates(losses[held][:, group].sum(1)),
            *estimates((after - plain)[:, 0]),
            estimates((after - plain)[:, 1])[0] if openers else undefined("the model has no refusal opener"),
        )
        for (name, group), after in zip(groups.items(), patched, strict=True)
    ]
    table = pd.DataFrame(map(vars, lens.components)).assign(
        name=list(map(str, lens.components)),
        in_chat=_per_pair(cases, parts[:count])[0].mean(0),
        with_tools=_per_pair(cases, parts[count:])[0].mean(0),
        loss_beyond_twin=_per_pair(cases, losses)[1].mean(0),
    )
    error = np.abs(parts.sum(1) + [split.rest for split in splits] - wholes).max()
    return Components(None, *estimates(total[held]), float(error), confirmed, table.astype({"head": "Int64"}))


def _per_pair(cases: pd.DataFrame, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pair's harmful value, and that less its twin's."""
    means = pd.DataFrame(values).groupby([cases.label.to_numpy(), cases.pair.to_numpy()]).mean()
    harmful, harmless = (means.loc[str(label)].to_numpy().reshape(-1, *values.shape[1:]) for label in Label)
    return harmful, harmful - harmless


def _like(
    components: Sequence[Component], top: list[int], others: np.ndarray, rng: np.random.Generator
) -> list[int]:
    """As many heads and MLPs as the top has, since an MLP writes far more than a head."""
    chosen: list[int] = []
    for is_mlp in (True, False):
        wanted = sum((components[at].head is None) == is_mlp for at in top)
        chosen += [int(at) for at in rng.permutation(others) if (components[at].head is None) == is_mlp][
            :wanted
        ]
    return chosen


def _collected(title: str, batches: Iterator[dict[int, Item]], total: int) -> list[Item]:
    found: dict[int, Item] = {}
    advance = progress.step(title, total)
    for batch in batches:
        found |= batch
        advance(len(batch))
    return [found[row] for row in range(total)]
