"""What a study returns in Python."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

import pandas as pd
import plotly.graph_objects as go

from refdir.direction.gate import Gate
from refdir.errors import RefdirError
from refdir.report.account import Account
from refdir.report.tables import Table
from refdir.runs.files import to_json


class Result:
    """In Jupyter it shows as its findings and first table.

    `summary` has the keys of the command's summary.json, and `cases` a row for each case. `tables` and
    `figures` are those of the command's page. `gate` is set by `sweep(gate=True)`.
    """

    def __init__(
        self,
        account: Account,
        summary: Mapping[str, Any],
        cases: pd.DataFrame,
        notes: Sequence[str] = (),
        gate: Gate | None = None,
    ) -> None:
        self.summary: dict[str, Any] = json.loads(to_json(summary))
        self.cases, self.gate, self.notes = cases, gate, list(notes)
        self.findings = [finding for finding in account.findings if finding]
        self.tables = [_frame(table) for section in account.sections for table in section.tables]
        self.figures = [figure for section in account.sections for figure in section.figures]

    def plot(self, number: int = 0) -> go.Figure:
        """The main plotly figure, or another of `figures`."""
        if not 0 <= number < len(self.figures):
            raise RefdirError(
                f"There is no figure {number}: this result has {len(self.figures)}. Print it to see why."
            )
        return self.figures[number]

    def __repr__(self) -> str:
        return "\n\n".join([*self.findings, *(table.to_string() for table in self.tables[:1]), *self.notes])

    def _repr_html_(self) -> str:
        findings = [f"<p>{escape(finding)}</p>" for finding in self.findings]
        notes = [f"<p><small>{escape(note)}</small></p>" for note in self.notes]
        return "".join([*findings, *(table.to_html() for table in self.tables[:1]), *notes])


def _frame(table: Table) -> pd.DataFrame:
    def one_line(cell: str) -> str:
        first, _, rest = cell.partition("\n")
        return f"{first} ({rest})" if rest else first

    header = list(map(one_line, table.header))
    return pd.DataFrame([list(map(one_line, row)) for row in table.rows], columns=header).set_index(header[0])
