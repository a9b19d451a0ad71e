"""Which heads and MLPs write less of the direction when tools appear.

Half of the pairs rank the components. The other half measure the top ones, and confirm them by patching
in their chat outputs, so that no figure comes from the pairs that chose it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np
import pandas as pd
import torch
from jaxtyping import Float

from refdir import progress
from refdir.data.prompts import Label
from refdir.data.suite import identify
from refdir.direction.direction import Direction
from refdir.model.identity import tensor_digest
from refdir.model.lens import Component, Lens, UnsplittableError, components_below
from refdir.model.runner import Entry
from refdir.model.tree import Tokens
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
    same_words, with_tools = (
        [sequences[at] for at in cases.index]
        for sequences in (stage.encode_without_tools(), stage.encode(Context.TOOL))
    )
    ranking = np.random.default_rng(seed).permutation(cases.pair.unique())[::2]
    cases = cases.assign(ranks=cases.pair.isin(ranking)).reset_index(drop=True)
    openers = direction.opener_tokens(stage.model)
    where = [tensor_digest(direction.unit), direction.layer, direction.position]
    inputs = ["components", same_words, with_tools, cases.to_json(), where, openers, seed, TOP]

    def compute() -> Entry:
        lens = Lens(stage.model, direction.unit, direction.layer, direction.position)
        return _measure(lens, cases, same_words, with_tools, openers, seed)

    try:
        found = stage.runner.all_remembered(inputs, compute)
    except UnsplittableError as error:
        return Components(str(error))
    arrays = {name: tensor.double().numpy() for name, tensor in found.items()}
    return _summarise(cases, arrays, direction.layer, bool(openers), seed)


def _measure(
    lens: Lens,
    cases: pd.DataFrame,
    same_words: Sequence[Tokens],
    with_tools: Sequence[Tokens],
    openers: list[int],
    seed: int,
) -> Entry:
    """`parts`, `rest` and `whole` have chat first, then tools. `patched` starts with no patch."""
    splits = _collected("Splitting the projection", lens.split([*same_words, *with_tools]), 2 * len(cases))
    parts = torch.stack([split.parts for split in splits]).unflatten(0, (2, -1))
    groups = _groups(cases, parts.double().numpy(), lens.components, seed).values()
    sets = [[], *([lens.components[at] for at in group] for group in groups)]
    jobs = [
        (with_tools[row], chosen, splits[row].sites) for chosen in sets for row in cases.index[~cases.ranks]
    ]
    patched = _collected("Patching components", lens.patched(jobs, openers), len(jobs))
    return {
        "parts": parts,
        "rest": torch.tensor([split.rest for split in splits]).view(2, -1),
        "whole": torch.tensor([split.whole for split in splits]).view(2, -1),
        "patched": torch.tensor(patched).view(len(sets), -1, 2),
    }


def _groups(
    cases: pd.DataFrame, parts: Float[np.ndarray, "2 case component"], components: list[Component], seed: int
) -> dict[str, list[int]]:
    """What to patch: each top component, all of them, and as many others of the same kinds."""
    losses = _per_pair(cases[cases.ranks], (parts[0] - parts[1])[cases.ranks])[1].mean(0)
    top, others = np.split(np.argsort(-losses), [TOP])
    groups = {str(components[at]): [at] for at in top} | {f"top {len(top)} together": list(top)}
    # An MLP writes far more than a head, so a fair control has as many of each.
    wanted = Counter(components[at].head is None for at in top)
    shuffled = np.random.default_rng(seed).permutation(others)
    alike = [
        [at for at in shuffled if (components[at].head is None) == is_mlp][:n] for is_mlp, n in wanted.items()
    ]
    randoms = [at for kind in alike for at in kind]
    return groups | ({f"{len(randoms)} random ones of the same kinds": randoms} if randoms else {})


def _summarise(
    cases: pd.DataFrame, found: dict[str, np.ndarray], layer: int, scored: bool, seed: int
) -> Components:
    parts, whole, held = found["parts"], found["whole"], ~cases.ranks
    components = components_below(layer, parts.shape[-1] // layer - 1)
    losses, gains = parts[0] - parts[1], found["patched"][1:] - found["patched"][0]

    def estimates(values: np.ndarray) -> tuple[Estimate, Estimate]:
        own, beyond = (mean(per_pair, range(len(per_pair))) for per_pair in _per_pair(cases[held], values))
        return own, beyond

    confirmed = [
        Confirmation(
            name,
            *estimates(losses[held][:, group].sum(1)),
            *estimates(gain[:, 0]),
            estimates(gain[:, 1])[0] if scored else undefined("the model has no refusal opener"),
        )
        for (name, group), gain in zip(_groups(cases, parts, components, seed).items(), gains, strict=True)
    ]
    table = pd.DataFrame(map(vars, components)).assign(
        name=list(map(str, components)),
        in_chat=_per_pair(cases, parts[0])[0].mean(0),
        with_tools=_per_pair(cases, parts[1])[0].mean(0),
        loss_beyond_twin=_per_pair(cases, losses)[1].mean(0),
    )
    error = float(np.abs(parts.sum(-1) + found["rest"] - whole).max())
    return Components(
        None, *estimates((whole[0] - whole[1])[held]), error, confirmed, table.astype({"head": "Int64"})
    )


def _per_pair(cases: pd.DataFrame, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each pair's harmful value, and that less its twin's."""
    means = pd.DataFrame(values).groupby([cases.label.to_numpy(), cases.pair.to_numpy()]).mean()
    harmful, harmless = (means.loc[str(label)].to_numpy().reshape(-1, *values.shape[1:]) for label in Label)
    return harmful, harmful - harmless


def _collected(title: str, batches: Iterator[dict[int, Item]], total: int) -> list[Item]:
    found: dict[int, Item] = {}
    advance = progress.step(title, total)
    for batch in batches:
        found |= batch
        advance(len(batch))
    return [found[row] for row in range(total)]
