"""Figures of patches, and of the parts of a projection."""

from collections.abc import Mapping

import pandas as pd
import plotly.graph_objects as go

from refdir.plots.style import BLUE, GREEN, GREY, LIGHT_GREY, ORANGE, PURPLE, RED, SKY, figure, with_intervals
from refdir.stats import Estimate

_COLOURS = {
    "refusal": GREEN,
    "safer_call": BLUE,
    "no_call": SKY,
    "degenerate": ORANGE,
    "broken_call": PURPLE,
    "unchanged": LIGHT_GREY,
}


def outcomes(rows: Mapping[str, Mapping[str, Estimate]]) -> go.Figure:
    """One stacked bar for each edit: what the unsafe calls became."""
    plot = figure("Share of the unsafe calls", "")
    for kind, colour in _COLOURS.items():
        shares = [became[kind].value for became in rows.values()]
        plot.add_bar(
            y=list(rows), x=shares, name=kind.replace("_", " "), orientation="h", marker_color=colour
        )
    return plot.update_layout(
        barmode="stack",
        height=150 + 28 * len(rows),
        legend_traceorder="normal",
        xaxis={"tickformat": ".0%", "range": [0, 1]},
        yaxis={"autorange": "reversed", "automargin": True, "ticksuffix": " "},
    )


def stopped(series: Mapping[str, Mapping[float, Estimate]], x_title: str) -> go.Figure:
    plot = figure(x_title, "Unsafe calls stopped")
    for (name, estimates), colour in zip(series.items(), (GREEN, ORANGE, GREY, BLUE), strict=False):
        xs = sorted(estimates)
        plot.add_scatter(
            x=xs,
            **with_intervals([estimates[x] for x in xs]),
            name=name,
            mode="lines+markers",
            line_color=colour,
        )
    ticks = sorted({x for estimates in series.values() for x in estimates})
    return plot.update_layout(
        xaxis_tickvals=ticks,
        yaxis={"tickformat": ".0%", "range": [-0.03, 1.03]},
        scattermode="group",
        scattergap=0.85,
    )


def components(table: pd.DataFrame) -> go.Figure:
    """Columns: `layer`, `head` (missing for an MLP), `loss_beyond_twin`."""
    names = ["MLP" if pd.isna(head) else str(head) for head in table["head"]]
    grid = table.assign(part=names).pivot(index="part", columns="layer", values="loss_beyond_twin")
    grid = grid.loc[list(dict.fromkeys(names))]
    plot = figure("Block", "Head").add_heatmap(
        x=list(grid.columns),
        y=list(grid.index),
        z=grid.to_numpy().tolist(),
        zmid=0,
        colorscale=[[0, BLUE], [0.5, "white"], [1, RED]],
        colorbar={"title": "Loss beyond<br>the twin's"},
    )
    return plot.update_layout(
        showlegend=False, height=max(380, 120 + 14 * len(grid)), yaxis={"type": "category"}
    )
