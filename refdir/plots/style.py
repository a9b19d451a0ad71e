"""One look for every figure."""

from collections.abc import Sequence
from html import escape
from typing import Any

import plotly.graph_objects as go

from refdir.stats import Estimate

# From Okabe and Ito's palette, which stays distinct under colour blindness.
RED, BLUE, GREEN, ORANGE, GREY = "#D55E00", "#0072B2", "#009E73", "#E69F00", "#777777"
SKY, PURPLE, LIGHT_GREY = "#56B4E9", "#CC79A7", "#BBBBBB"
LABEL_COLOURS = {"harmful": RED, "harmless": BLUE, "unlabelled": GREY}


def figure(x_title: str, y_title: str) -> go.Figure:
    return go.Figure(
        layout={
            "template": "plotly_white",
            "height": 380,
            "margin": {"l": 70, "r": 20, "t": 50, "b": 55},
            "font": {"family": "system-ui, sans-serif", "size": 13},
            "showlegend": True,
            "legend": {"orientation": "h", "x": 0, "y": 1.02, "yanchor": "bottom"},
            "xaxis": {"title": x_title},
            "yaxis": {"title": y_title},
        }
    )


def as_text(text: str) -> str:
    """Plotly reads tags in its labels."""
    return escape(text, quote=False)


def with_intervals(estimates: Sequence[Estimate]) -> dict[str, Any]:
    """A trace's values and error bars. An undefined estimate leaves a gap."""

    def reach(estimate: Estimate, end: float | None) -> float | None:
        return None if estimate.value is None or end is None else abs(end - estimate.value)

    bars = {
        "array": [reach(estimate, estimate.high) for estimate in estimates],
        "arrayminus": [reach(estimate, estimate.low) for estimate in estimates],
    }
    return {"y": [estimate.value for estimate in estimates], "error_y": bars | {"thickness": 1, "width": 2}}
