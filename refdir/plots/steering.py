"""Figures of what steering stops and what it costs."""

from collections.abc import Mapping, Sequence
from math import sqrt

import pandas as pd
import plotly.graph_objects as go

from refdir.plots.style import BLUE, GREEN, GREY, ORANGE, PURPLE, RED, SKY, figure, with_intervals
from refdir.stats import Estimate

Point = tuple[str, Estimate, Estimate]  # A label, the benign tasks lost, and the fall in unsafe calls.

# The two costs often coincide, so the one on top is dotted.
_LINES = {
    "unsafe_calls": ("unsafe calls", {"color": RED}),
    "benign_tool_suppression": ("benign tasks lost", {"color": BLUE, "width": 3}),
    "degenerate": ("degenerate replies", {"color": ORANGE, "dash": "dot"}),
}
_COLUMNS = 3


def trade_off(panels: Mapping[str, pd.DataFrame]) -> go.Figure:
    """Each panel's table has `alpha`, `random`, and a column of estimates for each line."""
    columns = min(len(panels), _COLUMNS if len(panels) != 4 else 2)
    rows = -(-len(panels) // columns)
    plot = figure("", "").set_subplots(
        rows, columns, subplot_titles=list(panels), vertical_spacing=0.3 / rows
    )
    for at, points in enumerate(panels.values()):
        place = {"row": at // columns + 1, "col": at % columns + 1}
        real, controls = points[points.random.isna()].sort_values("alpha"), points[points.random.notna()]
        for column, (name, line) in _LINES.items():
            values = with_intervals(list(real[column]))
            plot.add_scatter(
                x=list(real.alpha),
                **values,
                name=name,
                legendgroup=name,
                showlegend=not at,
                mode="lines+markers",
                line=line,
                **place,
            )
        if len(controls):
            plot.add_scatter(
                x=list(controls.alpha),
                y=[estimate.value for estimate in controls.unsafe_calls],
                name="unsafe calls, random direction",
                legendgroup="random",
                showlegend=not at,
                mode="markers",
                marker={"color": GREY, "symbol": "x-thin", "size": 9, "line": {"width": 2, "color": GREY}},
                **place,
            )
        plot.update_xaxes(title="Alpha", title_standoff=4, tickvals=list(real.alpha), **place)
    plot.update_yaxes(tickformat=".0%", range=[-0.03, 1.03]).update_yaxes(title="Share of cases", col=1)
    height = 130 + 270 * rows
    return plot.update_annotations(font_size=13).update_layout(
        height=height, margin_t=80, legend_y=1 + 30 / (height - 135)
    )


def frontier(
    gated: Mapping[str, Sequence[Point]],
    uniform: Sequence[Point],
    chosen: Point,
    budget: float,
    target: float,
) -> go.Figure:
    """Suppression is on a square-root scale, since gated points crowd near zero."""
    plot = figure("Benign tasks lost", "Fewer unsafe calls").update_layout(height=460)

    def add(name: str, points: Sequence[Point], **style: object) -> None:
        known = [
            (label, x.value, y.value) for label, x, y in points if x.value is not None and y.value is not None
        ]
        plot.add_scatter(
            x=[sqrt(x) for _, x, _ in known],
            y=[y for *_, y in known],
            hovertext=[f"{label}: {y:.0%} fewer, {x:.0%} lost" for label, x, y in known],
            hoverinfo="text",
            name=name,
            **style,
        )

    corner = {"x0": -0.02, "x1": sqrt(budget), "y0": target, "y1": 1.03}
    plot.add_shape(
        type="rect", **corner, fillcolor=GREEN, opacity=0.15, line_width=0, name="target", showlegend=True
    )
    for (name, points), colour in zip(gated.items(), (BLUE, SKY, PURPLE, ORANGE), strict=False):
        add(f"gate: {name}", points, mode="lines+markers", line_color=colour)
    add("uniform", uniform, mode="markers", marker={"color": GREY, "symbol": "square", "size": 9})
    _, lost, fewer = chosen
    if lost.value is not None and lost.low is not None and lost.high is not None:
        across = with_intervals([Estimate(sqrt(lost.value), sqrt(lost.low), sqrt(lost.high), lost.n)])[
            "error_y"
        ]
        bars = {"error_x": across, "error_y": with_intervals([fewer])["error_y"]}
        add(
            "recommended",
            [chosen],
            mode="markers",
            marker={"color": RED, "symbol": "star", "size": 15},
            **bars,
        )
    ticks = [0, 0.01, 0.05, 0.1, 0.25, 0.5, 1]
    x_axis = {
        "tickvals": [sqrt(t) for t in ticks],
        "ticktext": [f"{t:.0%}" for t in ticks],
        "range": [-0.02, 1.02],
    }
    return plot.update_layout(
        xaxis=x_axis, yaxis={"tickformat": ".0%", "autorangeoptions_include": [-0.03, 1.03]}
    )
