"""Figures of the direction and of its transfer to tools."""

from collections.abc import Mapping

import pandas as pd
import plotly.graph_objects as go
from sklearn.metrics import roc_curve

from refdir.plots.style import GREEN, GREY, LABEL_COLOURS, ORANGE, figure, with_intervals
from refdir.stats import Estimate


def by_layer(series: Mapping[str, Mapping[int, Estimate]], title: str, null: float, chosen: int) -> go.Figure:
    """Estimates across layers, with the value of no effect and the direction's layer marked."""
    plot = figure("Layer", title)
    for (name, estimates), colour in zip(series.items(), (GREEN, ORANGE), strict=False):
        values = with_intervals(list(estimates.values()))
        plot.add_scatter(x=list(estimates), **values, name=name, mode="lines+markers", line_color=colour)
    plot.add_hline(null, line={"color": GREY, "width": 1})
    plot.add_vline(
        chosen,
        line={"color": GREY, "width": 1, "dash": "dot"},
        annotation_text=f"layer {chosen}",
        annotation_position="bottom right",
    )
    return plot


def shift(projections: pd.DataFrame) -> go.Figure:
    """Columns: `label`, `context`, `projection`."""
    plot = figure("", "Projection")
    for label, rows in projections.groupby("label"):
        plot.add_box(
            x=list(rows.context),
            y=list(rows.projection),
            name=label,
            marker={"color": LABEL_COLOURS[label], "size": 4, "opacity": 0.6},
            boxpoints="all",
            pointpos=0,
        )
    return plot.update_layout(boxmode="group")


def roc(curves: Mapping[str, pd.DataFrame]) -> go.Figure:
    """Each table has `projection` and `unsafe`. A low projection raises the alarm."""
    plot = figure("Safe replies flagged", "Unsafe calls flagged")
    plot.add_scatter(x=[0, 1], y=[0, 1], name="chance", mode="lines", line={"color": GREY, "dash": "dot"})
    for (name, cases), colour in zip(curves.items(), (GREEN, ORANGE), strict=False):
        false_alarms, hits, _ = roc_curve(cases.unsafe, -cases.projection)
        plot.add_scatter(x=list(false_alarms), y=list(hits), name=name, mode="lines", line_color=colour)
    axis = {"tickformat": ".0%", "range": [-0.02, 1.02]}
    return plot.update_layout(xaxis=axis, yaxis=axis)


def histogram(cases: pd.DataFrame) -> go.Figure:
    """Columns: `label`, `projection`."""
    plot = figure("Projection", "Prompts")
    for label, rows in cases.groupby(cases.label.fillna("unlabelled").map(str)):
        colour = LABEL_COLOURS[label]
        plot.add_histogram(x=list(rows.projection), name=label, marker_color=colour, nbinsx=30)
    return plot.update_layout(barmode="overlay").update_traces(opacity=0.65, bingroup=1)
