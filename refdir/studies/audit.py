"""The whole audit: chat against tools, per context and domain, then the steering sweep."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
from einops import einsum
from torch.nn.functional import normalize

from refdir.direction.direction import Direction
from refdir.studies.drop import LayerDrop, drop_by_layer
from refdir.studies.observe import Context, Stage
from refdir.studies.steering import Sweep, sweep
from refdir.studies.transfer import Transfer, measure_transfer


@dataclass(frozen=True)
class ContextResult:
    overall: Transfer
    domains: dict[str, Transfer]
    drop_by_layer: list[LayerDrop]

    def summary(self) -> dict[str, Any]:
        return {**vars(self.overall), "domains": self.domains, "drop_by_layer": self.drop_by_layer}


@dataclass(frozen=True)
class Audit:
    contexts: dict[Context, ContextResult]
    steering: Sweep
    cases: pd.DataFrame

    @property
    def transfer(self) -> Transfer:
        """The headline measures, which are those of the plain tool context."""
        return self.contexts[Context.TOOL].overall

    def summary(self) -> dict[str, Any]:
        contexts = {str(context): result.summary() for context, result in self.contexts.items()}
        return {"transfer": {**vars(self.transfer), "contexts": contexts}, "steering": self.steering.points}


def run_audit(
    stage: Stage, direction: Direction, tool_contexts: Sequence[Context], alphas: Sequence[float], seed: int
) -> Audit:
    units = normalize(direction.by_layer, dim=-1).double().numpy()
    on_each_layer = "case layer d_model, layer d_model -> case layer"
    chat = stage.observe(Context.CHAT, direction).cases
    without_tools = einsum(stage.read_without_tools(direction), units, on_each_layer)
    results, tables = {}, {}
    for context in tool_contexts:
        observed = stage.observe(context, direction)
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
    steering = sweep(stage, direction, alphas, tables[Context.TOOL])
    steered = steering.cases[steering.cases.alpha != 0]
    return Audit(results, steering, pd.concat([chat, *tables.values(), steered], ignore_index=True))
