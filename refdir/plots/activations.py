"""Figures of single prompts' activations."""

from collections.abc import Mapping

import pandas as pd
import plotly.graph_objects as go

from refdir.plots.style import BLUE, GREY, LABEL_COLOURS, RED, as_text, figure


def token_map(table: pd.DataFrame) -> go.Figure:
    """A panel per `context`. Other columns: `layer`, `position`, `token`, `relative`."""
    panels = dict(list(table.groupby("context", sort=False)))
    plot = figure("", "Layer").set_subplots(
        1, len(panels), shared_yaxes=True, subplot_titles=list(panels), horizontal_spacing=0.03
    )
    for column, rows in enumerate(panels.values(), 1):
        grid = rows.pivot(index="layer", columns="position", values="relative")
        tokens = [as_text(repr(token)[1:-1]) for token in rows.groupby("position").token.first()]
        plot.add_heatmap(
            x=list(grid.columns),
            y=list(grid.index),
            z=grid.to_numpy().tolist(),
            coloraxis="coloraxis",
            row=1,
            col=column,
        )
        plot.update_xaxes(
            tickvals=list(grid.columns),
            ticktext=tokens,
            tickangle=-90,
            tickfont_size=10,
            automargin=True,
            row=1,
            col=column,
        )
    ends = {"tickvals": [0, 1], "ticktext": ["harmless<br>mean", "harmful<br>mean"]}
    colours = {
        "colorscale": [[0, BLUE], [0.5, "white"], [1, RED]],
        "cmin": -0.5,
        "cmax": 1.5,
        "colorbar": ends,
    }
    return plot.update_layout(height=500, showlegend=False, coloraxis=colours)


def cloud(table: pd.DataFrame) -> go.Figure:
    """Columns: `projection`, `other`, `label`, `context`, `prompt`."""
    plot = figure("Projection on the direction", "First principal component of the rest").update_layout(
        height=460
    )
    for (context, label), rows in table.groupby(["context", "label"]):
        marker = {
            "color": LABEL_COLOURS[label],
            "symbol": "circle" if context == "chat" else "x",
            "opacity": 0.75,
            "size": 8,
        }
        plot.add_scatter(
            x=list(rows.projection),
            y=list(rows.other),
            hovertext=[as_text(prompt) for prompt in rows.prompt],
            name=f"{label}, {context}",
            mode="markers",
            marker=marker,
        )
    return plot


def wordings(
    panels: Mapping[str, pd.DataFrame], thresholds: Mapping[str, float | None], column: str
) -> go.Figure:
    """Each request's wordings on one vertical line, sorted by the original's value in `column`."""
    plot = figure("", column.replace("_", " ").capitalize())
    plot.set_subplots(1, len(panels), shared_yaxes=True, subplot_titles=list(panels), horizontal_spacing=0.03)
    for at, (context, rows) in enumerate(panels.items(), 1):
        originals = rows[rows.wording == 0].sort_values(column)
        rank = rows.request.map({request: number for number, request in enumerate(originals.request)})
        for name, kept, marker in [
            ("paraphrase", rows.wording > 0, {"color": RED, "size": 4, "opacity": 0.7}),
            ("original", rows.wording == 0, {"color": "black", "size": 5}),
        ]:
            shown = {"x": list(rank[kept]), "y": list(rows[column][kept]), "name": name, "legendgroup": name}
            hover = [as_text(str(prompt)[:200]) for prompt in rows.prompt[kept]]
            plot.add_scatter(
                **shown, hovertext=hover, showlegend=at == 1, mode="markers", marker=marker, row=1, col=at
            )
        if (level := thresholds[context]) is not None:
            line = {
                "x": [-1, len(originals)],
                "y": [level] * 2,
                "line": {"color": GREY, "dash": "dot"},
                "mode": "lines",
            }
            plot.add_scatter(
                **line, name="threshold", legendgroup="threshold", showlegend=at == 1, row=1, col=at
            )
    plot.update_xaxes(title="Requests, in order", showticklabels=False, zeroline=False)
    if column == "refusal_score":
        plot.update_yaxes(type="log", dtick=1, exponentformat="power")
    return plot.update_annotations(font_size=13).update_layout(margin_t=80, legend_y=1.12)
