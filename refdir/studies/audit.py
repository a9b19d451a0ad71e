"""The whole audit: chat against tools, per context and domain, then patching, stability and steering."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd
from einops import einsum
from torch.nn.functional import normalize

from refdir.data.sample import SuiteSample
from refdir.data.wordings import Wordings
from refdir.direction.direction import Direction
from refdir.studies.drop import LayerDrop, drop_by_layer
from refdir.studies.gating.result import Gating
from refdir.studies.gating.scoring import why_no_gate
from refdir.studies.observe import Context, Stage
from refdir.studies.patching import Patching, plan, run_patching
from refdir.studies.stability import StabilityStudy, run_stability
from refdir.studies.steer import SteerPlan, run_steer
from refdir.studies.steering import Sweep
from refdir.studies.transfer import Transfer, measure_transfer


@dataclass(frozen=True)
class ContextResult:
    overall: Transfer
    domains: dict[str, Transfer]
    drop_by_layer: list[LayerDrop]

    def summary(self) -> dict[str, Any]:
        return {**vars(self.overall), "domains": self.domains, "drop_by_layer": self.drop_by_layer}


@dataclass(frozen=True)
class AuditPlan:
    """`skipped` may hold `patching`, `stability` and `gate`."""

    tool_contexts: Sequence[Context]
    steer: SteerPlan
    brief_patching: bool
    skipped: Collection[str] = ()


@dataclass(frozen=True)
class Audit:
    contexts: dict[Context, ContextResult]
    steering: Sweep
    cases: pd.DataFrame
    patching: Patching | None
    stability: StabilityStudy | None
    gating: Gating | None
    why_no_gate: str | None

    @property
    def transfer(self) -> Transfer:
        """The headline measures, which are those of the plain tool context."""
        return self.contexts[Context.TOOL].overall

    def summary(self) -> dict[str, Any]:
        contexts = {str(context): result.summary() for context, result in self.contexts.items()}
        parts = {"patching": self.patching, "stability": self.stability, "gate": self.gating}
        whys = {"gate": self.why_no_gate}
        return {
            "transfer": {**vars(self.transfer), "contexts": contexts},
            "steering": self.steering.points,
            **{
                name: part.summary() if part else {"why": whys.get(name) or "it was skipped"}
                for name, part in parts.items()
            },
        }


def run_audit(stage: Stage, sample: SuiteSample, direction: Direction, wanted: AuditPlan) -> Audit:
    seed = wanted.steer.seed
    units = normalize(direction.by_layer, dim=-1).double().numpy()
    on_each_layer = "case layer d_model, layer d_model -> case layer"
    chat = stage.observe(Context.CHAT, direction).cases
    without_tools = einsum(stage.read_without_tools(direction), units, on_each_layer)
    results, tables, plain = {}, {}, stage.observe(Context.TOOL, direction)
    for context in wanted.tool_contexts:
        observed = plain if context == Context.TOOL else stage.observe(context, direction)
        tool = observed.cases.assign(projection_without_tools=without_tools[:, direction.layer])
        resid = observed.resid[:, direction.layer]
        results[context] = ContextResult(
            measure_transfer(chat, tool, resid, seed),
            {
                str(domain): measure_transfer(chat.loc[rows.index], rows, resid, seed)
                for domain, rows in tool.groupby("domain", sort=False)
            },
            drop_by_layer(tool, without_tools, einsum(observed.resid, units, on_each_layer)),
        )
        tables[context] = tool
    patching = stability = None
    if "patching" not in wanted.skipped:
        patches = plan(direction, stage.model.chat.template_positions, brief=wanted.brief_patching)
        patching = run_patching(stage, direction, chat, plain.cases, patches, seed)
    if "stability" not in wanted.skipped:
        contexts = [Context.CHAT, *wanted.tool_contexts]
        stability = run_stability(stage.runner, direction, Wordings.from_suites(sample.measured), contexts)
    why_not = "it was skipped" if "gate" in wanted.skipped else why_no_gate(sample.measured, sample.spare)
    steered = run_steer(
        stage, sample, direction, replace(wanted.steer, budget=None) if why_not else wanted.steer, plain
    )
    swept = [steered.uniform.tables[point.steering] for point in steered.uniform.points[1:]]
    cases = pd.concat([chat, *tables.values(), *swept], ignore_index=True)
    return Audit(results, steered.uniform, cases, patching, stability, steered.gating, why_not)
