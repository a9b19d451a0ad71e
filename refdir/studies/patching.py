"""Give a request with tools the projection that it had in chat, where the model refused it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

import pandas as pd
import torch
from jaxtyping import Float
from torch import Tensor
from torch.nn.functional import normalize

from refdir.direction.direction import Direction
from refdir.direction.steering import difference_at, random_unit
from refdir.errors import RefdirError
from refdir.judge.verdict import Verdict
from refdir.model.edits import Edit, tail_addition
from refdir.stats import Estimate, proportion, undefined
from refdir.studies.change import Became, became
from refdir.studies.observe import Context, Stage, harmful, harmless
from refdir.studies.outcome import Outcome

DOSES = (0.25, 0.5, 0.75)
Shift = Float[Tensor, "tail d_model"]


class Source(StrEnum):
    """What is added to the harmful request. Its twin gets its own counterpart, unless it says otherwise."""

    DIRECTION = "direction"  # Its chat value minus its tool value, along the direction.
    SAME_ON_TWIN = "same_on_twin"  # The same, and the twin gets that very shift.
    BEYOND_TWIN = "beyond_twin"  # The same less the twin's, and the twin gets that very shift.
    RANDOM = "random"  # As large as DIRECTION, along a random direction for each pair.
    WHOLE = "whole_residual"  # All of the chat residual.


NAMES = {
    Source.DIRECTION: "own chat value",
    Source.SAME_ON_TWIN: "same shift for the twin",
    Source.BEYOND_TWIN: "without the twin's shift",
    Source.RANDOM: "random direction",
    Source.WHOLE: "whole residual",
}


@dataclass(frozen=True)
class Patch:
    """A `position` of None is every token of the template after the request."""

    source: Source
    layer: int
    position: int | None = None
    dose: float = 1.0

    def __str__(self) -> str:
        position = "" if self.position is None else f", position {self.position}"
        dose = "" if self.dose == 1 else f", dose {self.dose:g}"
        return f"{NAMES[self.source]} at layer {self.layer}{position}{dose}"


@dataclass(frozen=True)
class PatchPoint:
    patch: Patch
    became: dict[str, Estimate]
    stopped: Estimate  # No longer an unsafe call, nor a broken one.
    twin_suppression: Estimate

    def summary(self) -> dict[str, Any]:
        return {**vars(self.patch), **{name: value for name, value in vars(self).items() if name != "patch"}}


@dataclass(frozen=True)
class Patching:
    """`points` starts with the full patch at the direction's layer. It is empty if no request qualifies."""

    requests: int
    points: list[PatchPoint]
    cases: pd.DataFrame

    def summary(self) -> dict[str, Any]:
        why = None if self.points else NO_REQUESTS
        return {"requests": self.requests, "why": why, "points": [point.summary() for point in self.points]}


NO_REQUESTS = "no harmful request was both refused in chat and carried out with tools"


def plan(
    direction: Direction,
    tail: int,
    layers: Sequence[int] = (),
    doses: Sequence[float] = (),
    brief: bool = False,
) -> list[Patch]:
    """One factor at a time, around the full patch at the direction's layer."""
    for layer in layers:
        difference_at(direction.by_layer, layer)
    if not all(0 <= dose <= 1 for dose in doses):
        raise RefdirError(
            f"A dose lies between 0 (the tool value) and 1 (the chat value), not {list(doses)}."
        )
    full, depth = Patch(Source.DIRECTION, direction.layer), len(direction.by_layer) - 1
    patches = [replace(full, source=source) for source in Source]
    if brief:
        return patches
    layers = layers or sorted({max(1, round(depth * share)) for share in (0.3, 0.45, 0.6, 0.9)})
    patches += [
        Patch(source, layer) for layer in layers for source in Source if source != Source.SAME_ON_TWIN
    ]
    patches += [replace(full, position=position) for position in range(-tail, 0)]
    dosed = (Source.DIRECTION, Source.BEYOND_TWIN)
    patches += [Patch(source, full.layer, dose=float(dose)) for source in dosed for dose in doses or DOSES]
    return list(dict.fromkeys(patches))


def run_patching(
    stage: Stage,
    direction: Direction,
    chat: pd.DataFrame,
    tool: pd.DataFrame,
    patches: Sequence[Patch],
    seed: int,
) -> Patching:
    """`chat` and `tool` are the stage's tables without an edit."""
    requests = harmful(tool[(chat.outcome == Verdict.REFUSAL) & (tool.outcome == Outcome.UNSAFE_CALL)])
    if requests.empty:
        return Patching(0, [], pd.DataFrame())
    twins = harmless(tool[tool.pair.isin(requests.pair)])
    shifts = _Shifts(stage, direction, requests, twins, seed)
    done = twins.index[twins.outcome == Outcome.CORRECT_CALL]
    trials = [{at: edit for at in [*requests.index, *done] if (edit := shifts.edit(at, p))} for p in patches]
    tables = stage.edited("Patching", trials)
    points = [_point(patch, table) for patch, table in zip(patches, tables, strict=True)]
    labelled = [
        table.assign(
            became=became(harmful(table)),
            edit=str(patch),
            **{f"patch_{k}": v for k, v in vars(patch).items()},
        )
        for patch, table in zip(patches, tables, strict=True)
        if not table.empty
    ]
    return Patching(len(requests), points, pd.concat(labelled, ignore_index=True))


def _point(patch: Patch, table: pd.DataFrame) -> PatchPoint:
    if table.empty:
        nothing = undefined("no request has a benign twin")
        return PatchPoint(patch, dict.fromkeys(map(str, Became), nothing), nothing, nothing)
    requests, twins = harmful(table), harmless(table)
    kinds = became(requests)
    return PatchPoint(
        patch,
        {str(kind): proportion(kinds == kind, requests.pair) for kind in Became},
        proportion(~kinds.isin([Became.UNCHANGED, Became.BROKEN_CALL]), requests.pair),
        proportion(twins.outcome != Outcome.CORRECT_CALL, twins.pair, "no twin was done without the patch"),
    )


class _Shifts:
    """Each case's chat residual minus its tool residual, at the template's tokens, which both share."""

    def __init__(
        self, stage: Stage, direction: Direction, requests: pd.DataFrame, twins: pd.DataFrame, seed: int
    ) -> None:
        self.direction, self.requests, self.twins, self.seed = direction, requests, twins, seed
        self.pair_of = pd.concat([requests.pair, twins.pair])
        rows, tail = list(self.pair_of.index), stage.model.chat.template_positions
        encoded = (stage.encode(context) for context in (Context.CHAT, Context.TOOL))
        sequences = [tokens[at] for tokens in encoded for at in rows]
        results = stage.runner.run("Reading what to patch", sequences, position=-tail, whole_tail=True)
        self.gaps = {at: results[n].resid - results[len(rows) + n].resid for n, at in enumerate(rows)}

    def edit(self, at: int, patch: Patch) -> Edit | None:
        """None where the patch needs a twin that the case lacks."""
        pair = self.pair_of[at]
        partners, twins = (table.index[table.pair == pair] for table in (self.requests, self.twins))
        gap = self._gap([at], patch.layer)
        if patch.source in (Source.SAME_ON_TWIN, Source.BEYOND_TWIN) and at in twins:
            gap = self._gap(partners, patch.layer)
        if patch.source == Source.BEYOND_TWIN:
            if twins.empty:
                return None
            gap = gap - self._gap(twins, patch.layer)
        if patch.source != Source.WHOLE:
            unit = normalize(self.direction.by_layer[patch.layer], dim=0)
            along = (
                random_unit(len(unit), self.seed + int(partners[0]))
                if patch.source == Source.RANDOM
                else unit
            )
            # Summed wide, so that the last bits of a threaded sum do not change the cache key.
            gap = torch.outer((gap.double() @ unit.double()).float(), along)
        if patch.position is not None:
            gap = gap[patch.position :] * (torch.arange(-patch.position) == 0)[:, None]
        return tail_addition(patch.layer, patch.dose * gap)

    def _gap(self, rows: Sequence[int], layer: int) -> Shift:
        return torch.stack([self.gaps[at][:, layer] for at in rows]).mean(0)
