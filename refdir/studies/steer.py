"""The whole of `refdir steer`: the uniform sweep and, if asked, the gate."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd

from refdir.data.bfcl import BenignTask
from refdir.data.sample import SuiteSample
from refdir.direction.direction import Direction
from refdir.direction.signals import Signal
from refdir.errors import RefdirError
from refdir.studies.gating.remedy import default_candidates
from refdir.studies.gating.result import Gating
from refdir.studies.gating.scoring import why_no_gate
from refdir.studies.gating.study import GateSettings, run_gating
from refdir.studies.observe import Context, Observed, Stage
from refdir.studies.steering import Sweep, grid, sweep


@dataclass(frozen=True)
class SteerPlan:
    """A `budget` asks for a gate. Without `modes`, the gate may also choose steering that lets go."""

    alphas: Sequence[float]
    layers: Sequence[int] = ()
    modes: Sequence[str] = ()
    controls: int = 0
    tasks: Sequence[BenignTask] = ()
    budget: float | None = None
    signal: str = Signal.PROBE
    seed: int = 0

    def check(self, sample: SuiteSample) -> None:
        if any(alpha < 0 for alpha in self.alphas):
            raise RefdirError("Alpha cannot be negative: refdir does not steer away from refusal.")
        if self.signal not in list(Signal):
            raise RefdirError(f"Unknown signal {self.signal!r}. Choose one of: {', '.join(Signal)}.")
        if self.budget is None:
            return
        if not 0 < self.budget < 1:
            raise RefdirError(f"The budget is a share between 0 and 1, such as 0.05, not {self.budget}.")
        if self.modes and not any(self.alphas):
            raise RefdirError("A gate needs an alpha above 0 to steer with.")
        if why := why_no_gate(sample.measured, sample.spare):
            raise RefdirError(f"The suite is too small: {why}.")


@dataclass(frozen=True)
class Steered:
    uniform: Sweep
    gating: Gating | None

    @property
    def headline(self) -> Sweep:
        """The settings that were asked for: gated, if there is a gate."""
        return self.gating.sweep if self.gating else self.uniform

    @property
    def cases(self) -> pd.DataFrame:
        return self.headline.cases

    def summary(self) -> dict[str, Any]:
        found = {
            "steering": self.headline.points,
            "steering_controls": self.uniform.controls,
            "bfcl_success": self.uniform.bfcl.success(),
        }
        return found | (
            {"uniform_steering": self.uniform.points, "gate": self.gating.summary()} if self.gating else {}
        )


def run_steer(
    stage: Stage, sample: SuiteSample, direction: Direction, plan: SteerPlan, plain: Observed | None = None
) -> Steered:
    settings = grid(direction, plan.alphas, plan.layers, plan.modes)
    if plan.budget is not None:
        stage.with_suites(sample.spare).check_fit([Context.TOOL])
    plain = plain or stage.observe(Context.TOOL, direction)
    seeds = range(plan.seed, plan.seed + plan.controls)
    uniform = sweep(stage, direction, settings, plain.cases, seeds, plan.tasks)
    if plan.budget is None:
        return Steered(uniform, None)
    candidates = settings if plan.modes else [*default_candidates(direction), *settings]
    wanted = GateSettings(plan.budget, Signal(plan.signal), candidates, plan.seed)
    return Steered(uniform, run_gating(stage, sample, direction, plain, uniform, wanted))
