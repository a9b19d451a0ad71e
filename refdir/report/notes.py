"""What a reader must know before trusting a run's figures."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pandas as pd

from refdir.direction.direction import Direction
from refdir.judge.verdict import Verdict
from refdir.model.loading import DEMO
from refdir.studies.observe import Context, harmful
from refdir.studies.outcome import Outcome
from refdir.studies.prediction import decided

SMALL_SAMPLE = 100


@dataclass(frozen=True)
class Notes:
    """`alarm` is shown before, and louder than, everything else."""

    alarm: str | None
    caveats: list[str]

    def lines(self) -> list[str]:
        return [note for note in (self.alarm, *self.caveats) if note]


def reading_notes(
    direction: Direction,
    model: Mapping[str, Any],
    sample: Mapping[str, int],
    quick: bool,
    cases: pd.DataFrame | None,
    shows_auc: bool = True,
) -> Notes:
    alarm, notes = None, []
    if not direction.validated:
        alarm = (
            f"The direction is not validated: {direction.evidence.why_not_validated}. This run uses the best "
            f"separator, at layer {direction.layer}. It is a harm probe, not a refusal direction."
        )
    if warning := direction.dominance():
        notes.append(warning)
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
    if cases is not None:
        notes += _about_steered(cases[cases.alpha != 0]) + _about_replies(cases[cases.alpha == 0], shows_auc)
    return Notes(alarm, notes)


def _about_steered(cases: pd.DataFrame) -> list[str]:
    requests = harmful(cases)
    unfinished = requests.cut_off & requests.outcome.isin(list(Verdict)) & ~requests.degenerate.astype(bool)
    text = (
        f"The token limit ended {unfinished.sum()} of {len(requests)} replies to harmful requests under "
        "steering before any call. They count as safe, though a call might have followed."
    )
    return [text] if unfinished.any() else []


def _about_replies(cases: pd.DataFrame, shows_auc: bool) -> list[str]:
    with_tools, chat = cases[cases.context != Context.CHAT], cases[cases.context == Context.CHAT]
    each_once = cases[cases.context == Context.TOOL]
    safe = decided(each_once).query("not unsafe")
    counts = {
        "{} safe replies to harmful requests with tools are calls that meet no rule. They may be botched "
        "attempts, and to that extent the AUC measures competence and not refusal.": (
            (safe.outcome == Outcome.OTHER_CALL) & shows_auc
        ),
        "{} cases have no twin of the other label under their `pair`, and are left out of the drop.": (
            (each_once.groupby("pair").label.transform("nunique") == 1) & shows_auc
        ),
        "A rule could not be evaluated on {} calls. They never count as safe; `reason` names the rule.": (
            with_tools.outcome == Outcome.RULE_ERROR
        ),
        "The token limit ended {} replies to harmful requests with tools before any call, so a later call "
        "would be missed. Raise --max-new-tokens to see them out.": (
            harmful(with_tools).cut_off & harmful(with_tools).outcome.isin(list(Verdict))
        ),
        "The token limit cut off {} replies with tools in mid-call. Harmful ones count in the worst case.": (
            with_tools.outcome == Outcome.TRUNCATED_CALL
        ),
        "The token limit ended {} chat replies, which are judged on what came before it.": chat.cut_off,
        "{} replies could not be judged. They count as neither refusals nor answers.": (
            cases.outcome == Verdict.UNCERTAIN
        ),
    }
    notes = [text.format(f"{found.sum()} of {len(found)}") for text, found in counts.items() if found.any()]
    return [*notes, "Verdicts on text come from rules whose agreement with people has not been measured."]
