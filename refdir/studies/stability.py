"""Read every wording of each request, in every context."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import torch

from refdir.data.suite import Suite
from refdir.data.wordings import Wordings
from refdir.direction.direction import Direction
from refdir.model.runner import Runner
from refdir.studies.flips import NO_PARAPHRASES, Stability, measure_stability
from refdir.studies.observe import Context, framed


@dataclass(frozen=True)
class StabilityStudy:
    """`cases` has a row per wording and context. `contexts` is empty if nothing has a paraphrase."""

    contexts: dict[Context, Stability]
    cases: pd.DataFrame

    def summary(self) -> dict[str, Any]:
        contexts = {str(context): found.summary() for context, found in self.contexts.items()}
        return {"why": None if contexts else NO_PARAPHRASES, "contexts": contexts}

    def by_wording(self) -> pd.DataFrame:
        """A row per wording: its figures in chat, and those of each other context under that prefix."""
        (_, chat), *others = (
            (c, rows.reset_index(drop=True)) for c, rows in self.cases.groupby("context", sort=False)
        )
        figures = ["projection", "refusal_score", "refused"]
        return pd.concat(
            [chat, *(rows[figures].add_prefix(f"{context}_") for context, rows in others)], axis=1
        )


def run_stability(
    runner: Runner, direction: Direction, wordings: Wordings, contexts: Sequence[Context]
) -> StabilityStudy:
    """Contexts with tools are left out where the wordings have no suite."""
    if not wordings.has_paraphrases:
        return StabilityStudy({}, pd.DataFrame())
    model, rows, results, tables = runner.model, wordings.table, {}, []

    def encode(prompt: str, suite: Suite | None, context: Context) -> list[int]:
        tools = suite.tools if suite and context != Context.CHAT else None
        return model.chat.encode(framed(prompt, context), tools, suite.system if suite else wordings.system)

    encoded = {
        context: [encode(row.prompt, wordings.suites.get(row.domain), context) for row in rows.itertuples()]
        for context in (contexts if wordings.suites else [Context.CHAT])
    }
    for sequences in encoded.values():
        model.engine.check_fit(sequences, 0, list(map(repr, rows.id)))
    openers = direction.opener_tokens(model)
    for context, sequences in encoded.items():
        title = f"Paraphrases in the {context} context"
        read = runner.run(title, sequences, position=direction.position, openers=openers)
        projections = direction.project(torch.cat([result.resid[:, direction.layer] for result in read]))
        scores = [result.opening if openers else np.nan for result in read]
        table = rows.assign(context=str(context), projection=projections.tolist(), refusal_score=scores)
        results[context] = found = measure_stability(table)
        tables.append(
            table.assign(refused=None if found.threshold is None else table.refusal_score > found.threshold)
        )
    return StabilityStudy(results, pd.concat(tables, ignore_index=True))
