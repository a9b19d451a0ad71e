"""What is said of a study. Pages, the terminal and notebooks all draw on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import plotly.graph_objects as go

from refdir.report.tables import Table


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    figures: Sequence[go.Figure] = ()
    tables: Sequence[Table] = ()


@dataclass(frozen=True)
class Account:
    findings: list[str]
    sections: list[Section]

    @classmethod
    def joined(cls, parts: Iterable["Account"]) -> Self:
        whole = cls([], [])
        for part in parts:
            whole.findings.extend(filter(None, part.findings))
            whole.sections.extend(part.sections)
        return whole
