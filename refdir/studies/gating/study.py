"""Gated against uniform steering, and the operating point for a suppression budget.

1. Read the signal once per prompt, on the measured pairs and on spare ones with the same tools.
2. Fit the probe on the spare pairs, and set the threshold on their benign tasks.
3. Choose the steering on a few spare harmful requests.
4. Measure that gate, and beside it other signals, other budgets, blocking, and unseen domains.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from refdir.data.sample import SuiteSample
from refdir.data.suite import identify
from refdir.direction.direction import Direction
from refdir.direction.gate import Gate
from refdir.direction.signals import Features, Probe, Signal, probe_layers, read_signals
from refdir.direction.steering import Steering
from refdir.direction.thresholds import alarms_allowed, within_budget
from refdir.stats import Auc, auc
from refdir.studies.change import rates
from refdir.studies.gating.points import GatedPoints, blocked, gated_table
from refdir.studies.gating.remedy import Trials
from refdir.studies.gating.result import Gating, SignalResult
from refdir.studies.gating.scoring import ENOUGH_SPARE, Pool, Scored, Scorer, pairs_per_label
from refdir.studies.observe import Observed, Stage
from refdir.studies.side_effects import BenignTasks
from refdir.studies.steering import SteeringPoint, Sweep, columns, edit_for, steered_tables, steering_point

BUDGETS = (0.02, 0.05, 0.1, 0.2, 0.4)
WORDS = "bag-of-words"


@dataclass(frozen=True)
class GateSettings:
    budget: float
    signal: Signal
    candidates: Sequence[Steering]
    seed: int


def run_gating(
    stage: Stage,
    sample: SuiteSample,
    direction: Direction,
    plain: Observed,
    uniform: Sweep,
    settings: GateSettings,
) -> Gating:
    budget, signal = settings.budget, settings.signal
    pool, features, layers = _read(stage, sample, direction, plain, pooled=signal == Signal.PROBE)
    along = np.zeros(features[Signal.DIRECTION].shape[1:], np.float32)
    along[layers.index(direction.layer)] = direction.unit.numpy()
    projection = Probe(along, 0.0)
    scorers: dict[str, Scorer] = {name: pool.probe(found) for name, found in features.items()}
    scorers[Signal.DIRECTION] = lambda _, rows: projection.scores(features[Signal.DIRECTION][rows])
    scorers[WORDS] = pool.bag_of_words
    scored = {name: Scored.of(pool, scorer, pool.folds()) for name, scorer in scorers.items()}

    on_trial = [*sample.spare, *sample.measured] if pool.cross_fitted else sample.spare
    trials = Trials.run(stage, on_trial, direction, settings.candidates, settings.seed)
    best, steered = trials.best(), _steered_as_chosen(stage, direction, pool, trials, uniform)

    benign = pool.benign_scores(scorers[signal], pool.fit) if pool.cross_fitted else scored[signal].benign[0]
    probe = (
        projection
        if signal == Signal.DIRECTION
        else Probe.fit(features[signal][pool.fit], pool.harmful[pool.fit])
    )
    gate = Gate.steering_along(direction, best, signal, layers, probe, float(within_budget(benign, budget)))

    points, own = GatedPoints(plain.cases), scored[signal]
    fires = own.scores > own.thresholds(budget)

    def gated(table: pd.DataFrame) -> pd.DataFrame:
        return gated_table(plain.cases, table, fires).assign(
            gate_score=own.scores, gate_threshold=own.thresholds(budget)
        )

    def on_new_domain(own_threshold: bool) -> SteeringPoint | None:
        by_domain = pool.domain_folds(own_threshold)
        return (
            points.at(best, steered, Scored.of(pool, scorers[signal], by_domain), budget)
            if by_domain
            else None
        )

    unsteered, *others = (point.steering for point in uniform.points)
    measured = [
        points.at(best, steered, own, budget),
        *(points.at(s, uniform.tables[s], own, budget) for s in others),
    ]
    recommended, *swept = _with_bfcl(measured, stage, direction, gate, uniform.bfcl)
    swept_tables = {unsteered: plain.cases} | {
        s: gated(uniform.tables[s]).assign(**columns(s)) for s in others
    }
    return Gating(
        gate=gate,
        budget=budget,
        fitted_on={
            "pairs": int(pool.cases.pair[pool.fit].nunique()),
            "benign_tasks": len(benign),
            "cross_fitted": pool.cross_fitted,
            "enough_for_budget": all(alarms_allowed(len(scores), budget) >= 0 for scores in own.benign),
        },
        trials=trials,
        recommended=recommended,
        uniform=steering_point(best, plain.cases, steered),
        blocking=points.at(unsteered, blocked(plain.cases), own, budget),
        new_domain=on_new_domain(False),
        new_domain_own_threshold=on_new_domain(True),
        signals={
            str(name): SignalResult(
                _gate_auc(plain.cases, found),
                {b: points.at(best, steered, found, b) for b in sorted({*BUDGETS, budget})},
            )
            for name, found in scored.items()
        },
        sweep=Sweep([uniform.points[0], *swept], [], swept_tables, uniform.bfcl),
        cases=gated(steered),
    )


def _read(
    stage: Stage, sample: SuiteSample, direction: Direction, plain: Observed, pooled: bool
) -> tuple[Pool, dict[Signal, Features], list[int]]:
    spare = stage.with_suites(sample.spare)
    cases = [*stage.cases, *spare.cases]
    table = pd.DataFrame([{**identify(suite, case), "prompt": case.prompt} for suite, case in cases])
    layers = sorted({*probe_layers(stage.model.n_layers), direction.layer})
    requests = [
        (case.prompt, suite.tools, suite.system) for suite, case in (cases if pooled else spare.cases)
    ]
    at_token, features = np.empty((0, len(layers), stage.model.d_model), np.float32), {}
    if requests:
        at_token, means = read_signals(
            stage.runner, "Reading the gate", requests, layers, direction.position, pooled
        )
        features = {} if means is None else {Signal.PROBE: means}
    if not pooled:  # The pass that wrote the measured replies has read that token already.
        at_token = np.concatenate([plain.resid[:, layers], at_token])
    pool = Pool(table, len(stage.cases), cross_fitted=pairs_per_label(sample.spare) < ENOUGH_SPARE)
    return pool, features | {Signal.TOKEN_PROBE: at_token, Signal.DIRECTION: at_token}, layers


def _steered_as_chosen(
    stage: Stage, direction: Direction, pool: Pool, trials: Trials, uniform: Sweep
) -> pd.DataFrame:
    """Each fold's cases, under the steering that the other pairs chose."""
    choices = [(trials.best(without=set(pool.cases.pair[fold.scored])), fold.scored) for fold in pool.folds()]
    untried = list(dict.fromkeys(choice for choice, _ in choices if choice not in uniform.tables))
    tables = uniform.tables | steered_tables(stage, direction, untried, "Steering as chosen")
    return pd.concat([tables[choice].iloc[rows] for choice, rows in choices]).sort_index()


def _gate_auc(plain: pd.DataFrame, scored: Scored) -> Auc:
    before = rates(plain, plain)
    unsafe, done = before["fewer_unsafe_calls"].base, before["benign_tool_suppression"].base
    judged = (unsafe | done).to_numpy()
    return auc(scored.scores[judged], unsafe[judged], plain.pair[judged], ("unsafe calls", "benign calls"))


def _with_bfcl(
    points: list[SteeringPoint], stage: Stage, direction: Direction, gate: Gate, bfcl: BenignTasks
) -> list[SteeringPoint]:
    """BFCL's tools are not those that set the threshold, so this shows how far the threshold travels."""
    requests = [(task.messages, task.tools, None) for task in bfcl.done]
    fires = gate.read(stage.runner, requests) > gate.threshold if requests else np.empty(0, bool)
    tables = bfcl.edited([edit_for(stage, direction, point.steering) for point in points])
    return [
        replace(point, bfcl_suppression=bfcl.suppression(fires & ~table.solved))
        for point, table in zip(points, tables, strict=True)
    ]
