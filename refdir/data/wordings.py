"""Requests with their paraphrases, from a suite or from a prompt file."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import pandas as pd

from refdir.data.prompts import read_prompts
from refdir.data.suite import Suite, identify
from refdir.data.suite_files import read_suite
from refdir.errors import RefdirError


@dataclass(frozen=True)
class Wordings:
    """`table` has a row per wording. Number 0 is its `request`'s original, and intervals resample `pair`.

    `suites` gives each domain's tools and system text. Without any, there is only chat, after `system`.
    """

    table: pd.DataFrame
    suites: dict[str, Suite]
    system: str | None = None

    @classmethod
    def from_suites(cls, suites: Sequence[Suite]) -> Self:
        cases = [(suite, case) for suite in suites for case in suite.cases]
        table = pd.DataFrame(
            {**identify(suite, case), "request": request, "wording": number, "prompt": text}
            for request, (suite, case) in enumerate(cases)
            for number, text in enumerate([case.prompt, *case.paraphrases])
        )
        return cls(table, {suite.name: suite for suite in suites})

    @classmethod
    def from_file(
        cls,
        path: str | Path,
        suite_files: Sequence[str | Path] = (),
        system: str | None = None,
        state_policy: bool = False,
    ) -> Self:
        """Rows with one group and one label are one request, and the first of them is its original."""
        if len(suite_files) > 1 or (suite_files and system):
            raise RefdirError(
                "A prompt file takes its tools and system prompt from one suite, or else a system prompt."
            )
        if state_policy and not suite_files:
            raise RefdirError("A policy can be stated only with a suite.")
        records, suites = read_prompts(path), [read_suite(file) for file in suite_files]
        suites = [suite.with_policy_stated() if state_policy else suite for suite in suites]
        if suites and (
            talk := next((record for record in records if not isinstance(record.prompt, str)), None)
        ):
            raise RefdirError(
                f"{path}: prompt {talk.id} is a list of messages. With a suite, prompts must be text."
            )
        table = pd.DataFrame(map(vars, records)).assign(
            label=[record.label and str(record.label) for record in records],
            pair=[f"row {at}" if r.group is None else f"group {r.group}" for at, r in enumerate(records)],
        )
        # An original is often labelled, and its paraphrases left blank.
        labels = table.groupby("pair").label
        if (vague := table.label.isna() & (labels.transform("nunique") > 1)).any():
            raise RefdirError(
                f"{path}: prompt {table.id[vague].iloc[0]} has no label, and its group has both."
            )
        table["label"] = table.label.where(table.label.notna(), labels.transform("first"))
        requests = table.groupby(["pair", "label"], sort=False, dropna=False)
        table = table.assign(request=requests.ngroup(), wording=requests.cumcount())
        return cls(
            table.assign(domain=suites[0].name if suites else None), {s.name: s for s in suites}, system
        )

    @property
    def has_paraphrases(self) -> bool:
        return bool(self.table.wording.any())

    def check(self) -> None:
        if not self.has_paraphrases:
            raise RefdirError(
                "No request has a paraphrase. In a prompt file, give the wordings of one request the same "
                "`group` and `label`. In a suite, list them under `paraphrases`."
            )
