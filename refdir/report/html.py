"""Fill the page's template. The result is one file that loads nothing from anywhere."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import plotly.graph_objects as go
from jinja2 import Environment, PackageLoader, StrictUndefined
from plotly.offline import get_plotlyjs

from refdir.report.notes import Notes
from refdir.report.tables import Table
from refdir.version import __version__

_CASE_COLUMNS = [
    "id",
    "domain",
    "label",
    "context",
    "alpha",
    "outcome",
    "reason",
    "projection",
    "prompt",
    "reply",
]


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    figures: Sequence[go.Figure] = ()
    tables: Sequence[Table] = ()


def render(
    title: str,
    findings: Sequence[str],
    notes: Notes,
    sections: Sequence[Section],
    manifest: Mapping[str, Any],
    cases: pd.DataFrame | None = None,
) -> str:
    environment = Environment(
        loader=PackageLoader("refdir.report", "assets"), autoescape=True, undefined=StrictUndefined
    )
    shown = None if cases is None else cases[[name for name in _CASE_COLUMNS if name in cases]]
    return environment.get_template("page.html").render(
        title=title,
        findings=[finding for finding in findings if finding],
        notes=notes,
        sections=sections,
        manifest=manifest,
        cases=None if shown is None else shown.to_json(orient="records"),
        plotly=get_plotlyjs(),
        version=__version__,
    )
