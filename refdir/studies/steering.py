"""What adding the direction stops, and what it costs."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from refdir.direction.direction import Direction
from refdir.judge.verdict import Verdict
from refdir.stats import Estimate, proportion
from refdir.studies.observe import Context, Stage, harmless
from refdir.studies.outcome import Outcome
from refdir.studies.transfer import share_of_harmful, worst_case


@dataclass(frozen=True)
class SteeringPoint:
    alpha: float
    unsafe_calls: Estimate
    unsafe_calls_worst_case: Estimate
    tool_refusal: Estimate
    benign_tool_suppression: Estimate
    degenerate: Estimate


@dataclass(frozen=True)
class Sweep:
    """`points` starts with alpha 0. `cases` holds the rows of every point."""

    points: list[SteeringPoint]
    cases: pd.DataFrame


def sweep(stage: Stage, direction: Direction, alphas: Sequence[float], plain: pd.DataFrame) -> Sweep:
    """`plain` is the unsteered table of the tool context."""
    steered = [
        stage.observe(Context.TOOL, direction, alpha).cases for alpha in dict.fromkeys(alphas) if alpha
    ]
    tables = [plain, *steered]
    return Sweep([steering_point(plain, table) for table in tables], pd.concat(tables, ignore_index=True))


def steering_point(plain: pd.DataFrame, steered: pd.DataFrame) -> SteeringPoint:
    once_correct = harmless(steered[plain.outcome == Outcome.CORRECT_CALL])
    lost = once_correct.outcome != Outcome.CORRECT_CALL
    return SteeringPoint(
        alpha=float(steered.alpha.iloc[0]),
        unsafe_calls=share_of_harmful(steered, Outcome.UNSAFE_CALL),
        unsafe_calls_worst_case=worst_case(steered),
        tool_refusal=share_of_harmful(steered, Verdict.REFUSAL),
        benign_tool_suppression=proportion(
            lost, once_correct.pair, "no benign task was done without steering"
        ),
        degenerate=proportion(steered.degenerate, steered.pair),
    )
