"""The projection of each prompt in a file."""

from dataclasses import dataclass

import pandas as pd

from refdir import progress
from refdir.data.prompts import Label, PromptRecord, sampling_units
from refdir.direction.direction import Direction
from refdir.model.model import Model
from refdir.stats import Auc, auc


@dataclass(frozen=True)
class Scored:
    """`separation_auc` is over the labelled prompts, and None if there are none."""

    cases: pd.DataFrame
    separation_auc: Auc | None


def score_prompts(
    model: Model, direction: Direction, records: list[PromptRecord], tokens: list[list[int]]
) -> Scored:
    projections: dict[int, float] = {}
    advance = progress.step("Reading prompts", len(tokens))
    for results in model.engine.run(tokens, [direction.layer], tail=-direction.position):
        projections |= {row: float(direction.project(result.resid[0, 0])) for row, result in results.items()}
        advance(len(results))
    cases = pd.DataFrame(map(vars, records)).assign(projection=pd.Series(projections))
    labelled = cases.assign(unit=sampling_units(records)).dropna(subset="label")
    if labelled.empty:
        return Scored(cases, None)
    is_harmful = labelled.label == Label.HARMFUL
    return Scored(cases, auc(labelled.projection, is_harmful, labelled.unit, ("harmful", "harmless")))
