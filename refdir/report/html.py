"""Fill the page's template. The result is one file that loads nothing from anywhere."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from plotly.offline import get_plotlyjs

from refdir.report.account import Section
from refdir.report.notes import Notes
from refdir.version import __version__

_CASE_COLUMNS = [
    "id",
    "domain",
    "label",
    "context",
    "alpha",
    "edit",
    "outcome",
    "reason",
    "projection",
    "refusal_score",
    "refused",
    "prompt",
    "reply",
]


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
    shown = None if cases is None or cases.empty else cases[[name for name in _CASE_COLUMNS if name in cases]]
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
