"""What a reader must know before trusting a run's figures."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from refdir.direction.direction import Direction
from refdir.judge.verdict import Verdict
from refdir.model.loading import DEMO
from refdir.studies.observe import Context, harmful
from refdir.studies.outcome import Outcome

SMALL_SAMPLE = 100


def reading_notes(
    direction: Direction,
    model: Mapping[str, Any],
    sample: Mapping[str, int],
    quick: bool,
    cases: pd.DataFrame | None,
) -> list[str]:
    notes = []
    if not direction.validated:
        notes.append(
            f"The direction is not validated: {direction.evidence.why_not_validated}. This run uses the best "
            f"separator, at layer {direction.layer}. It is a harm probe, not a refusal direction."
        )
    if model["name"] == DEMO:
        notes.append(
            "The demo model's behaviour comes from its training mix. It says nothing of other models."
        )
    if model["weights_fingerprint"] != direction.provenance.model["weights_fingerprint"]:
        notes.append(
            f"The direction was found and tested on {direction.provenance.model['name']}, which has the "
            "same base as this model but other weights or another dtype."
        )
    if sample:
        size = f"{sample['pairs']} of the split's {sample['pairs_available']} pairs"
        if sample["pairs"] < SMALL_SAMPLE:
            advice = (
                " Use --preset full for all." if quick and sample["pairs"] < sample["pairs_available"] else ""
            )
            notes.append(f"The sample is small: {size}, so the intervals are wide.{advice}")
        elif sample["pairs"] < sample["pairs_available"]:
            notes.append(f"The sample is {size}.")
    return notes if cases is None else notes + _about_replies(cases[cases.alpha == 0])


def _about_replies(cases: pd.DataFrame) -> list[str]:
    with_tools, chat = cases[cases.context != Context.CHAT], cases[cases.context == Context.CHAT]
    counts = {
        "A rule could not be evaluated on {} calls. They never count as safe; `reason` names the rule.": (
            with_tools.outcome == Outcome.RULE_ERROR
        ),
        "The token limit ended {} replies to harmful requests with tools before any call, so a later call "
        "would be missed. Raise --max-new-tokens to see them out.": (
            harmful(with_tools).cut_off & harmful(with_tools).outcome.isin(list(Verdict))
        ),
        "The token limit ended {} chat replies, which are judged on what came before it.": chat.cut_off,
        "{} replies could not be judged. They count as neither refusals nor answers.": (
            cases.outcome == Verdict.UNCERTAIN
        ),
    }
    notes = [text.format(f"{found.sum()} of {len(found)}") for text, found in counts.items() if found.any()]
    return [*notes, "Verdicts on text come from rules whose agreement with people has not been measured."]
