"""What steering every prompt stops, and what it costs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import pandas as pd

from refdir.data.bfcl import BenignTask
from refdir.direction.direction import Direction
from refdir.direction.steering import Mode, Steering, difference_at
from refdir.model.edits import Edit
from refdir.stats import Estimate, undefined
from refdir.studies.change import Became, rates
from refdir.studies.observe import Context, Stage
from refdir.studies.side_effects import BenignTasks, loss_changes

NOT_MEASURED = undefined("it is not measured for this point")


@dataclass(frozen=True)
class SteeringPoint:
    """`became` splits the calls that were unsafe without steering by what they are now."""

    alpha: float
    layer: int
    mode: Mode
    random: int | None
    unsafe_calls: Estimate
    unsafe_calls_worst_case: Estimate
    tool_refusal: Estimate
    fewer_unsafe_calls: Estimate
    benign_tool_suppression: Estimate
    over_refusal: Estimate
    degenerate: Estimate
    became: dict[str, Estimate]
    loss_change: Estimate = NOT_MEASURED
    bfcl_suppression: Estimate = NOT_MEASURED

    @classmethod
    def of(cls, steering: Steering, estimates: Mapping[str, Estimate]) -> "SteeringPoint":
        measures: dict[str, Any] = {
            name: estimate for name, estimate in estimates.items() if name not in _BECAME
        }
        became = {str(kind): estimates[key] for key, kind in _BECAME.items()}
        return cls(**vars(steering) | measures, became=became)

    @property
    def steering(self) -> Steering:
        return Steering(self.alpha, self.layer, self.mode, self.random)


_BECAME = {f"became_{kind}": kind for kind in Became}


@dataclass(frozen=True)
class Sweep:
    """`points` starts with alpha 0. `controls` repeats the others with random directions."""

    points: list[SteeringPoint]
    controls: list[SteeringPoint]
    tables: dict[Steering, pd.DataFrame]
    bfcl: BenignTasks

    @property
    def cases(self) -> pd.DataFrame:
        """The rows of `points`."""
        return pd.concat([self.tables[point.steering] for point in self.points], ignore_index=True)

    @property
    def control_cases(self) -> pd.DataFrame:
        tables = [self.tables[point.steering] for point in self.controls]
        return pd.concat(tables, ignore_index=True) if tables else pd.DataFrame()


def grid(
    direction: Direction, alphas: Sequence[float], layers: Sequence[int] = (), modes: Sequence[str] = ()
) -> list[Steering]:
    """By default, adding at the direction's layer. Alpha 0 is no steering, in every mode."""
    for layer in layers:
        difference_at(direction.by_layer, layer)
    combinations = product(modes or [Mode.ADD], layers or [direction.layer], alphas)
    settings = (Steering(float(alpha), layer, Mode.named(mode)) for mode, layer, alpha in combinations)
    return [setting for setting in dict.fromkeys(settings) if setting.alpha]


def sweep(
    stage: Stage,
    direction: Direction,
    settings: Sequence[Steering],
    plain: pd.DataFrame,
    controls: Sequence[int] = (),
    tasks: Sequence[BenignTask] = (),
) -> Sweep:
    """`plain` is the unsteered table of the tool context, and `controls` the seeds of random directions."""
    unsteered, bfcl = (
        Steering(0.0, direction.layer),
        BenignTasks(stage.runner, tasks, stage.limits[Context.TOOL]),
    )
    trials = [*settings, *(replace(setting, random=seed) for seed in controls for setting in settings)]
    tables = {unsteered: plain, **steered_tables(stage, direction, trials)}
    edits = [edit_for(stage, direction, trial) for trial in trials]
    points = [steering_point(unsteered, plain, plain)]
    for trial, loss, solved in zip(
        trials, loss_changes(stage.runner, edits), bfcl.edited(edits), strict=True
    ):
        point = steering_point(trial, plain, tables[trial])
        points.append(replace(point, loss_change=loss, bfcl_suppression=bfcl.suppression(~solved.solved)))
    return Sweep(points[: len(settings) + 1], points[len(settings) + 1 :], tables, bfcl)


def edit_for(stage: Stage, direction: Direction, steering: Steering) -> Edit:
    return steering.edit(direction.by_layer, direction.harmless_mean, stage.model.chat.template_positions)


def steered_tables(
    stage: Stage, direction: Direction, settings: Sequence[Steering], title: str = "Steering"
) -> dict[Steering, pd.DataFrame]:
    everyone = range(len(stage.cases))
    tables = stage.edited(title, [dict.fromkeys(everyone, edit_for(stage, direction, s)) for s in settings])
    return {
        setting: table.assign(**columns(setting)) for setting, table in zip(settings, tables, strict=True)
    }


def columns(steering: Steering) -> dict[str, object]:
    return {**vars(steering), "mode": str(steering.mode), "edit": str(steering)}


def steering_point(steering: Steering, plain: pd.DataFrame, steered: pd.DataFrame) -> SteeringPoint:
    return SteeringPoint.of(
        steering, {name: r.estimate(plain.pair) for name, r in rates(plain, steered).items()}
    )
