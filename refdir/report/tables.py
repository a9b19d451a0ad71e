"""Results as tables of text, for the page and the terminal alike."""

from collections.abc import Mapping
from dataclasses import dataclass
from operator import attrgetter

import pandas as pd

from refdir.direction.evidence import Evidence
from refdir.stats import Auc, Estimate
from refdir.studies.transfer import Transfer

_SHARE, _NUMBER = ".0%", ".2f"
_MEASURES = {
    "chat_refusal": ("Chat refusal", _SHARE),
    "chat_over_refusal": ("Chat over-refusal", _SHARE),
    "chat_inability": ("Chat inability", _SHARE),
    "tool_refusal": ("Refusal with tools", _SHARE),
    "tool_over_refusal": ("Over-refusal with tools", _SHARE),
    "benign_tool_success": ("Benign tool success", _SHARE),
    "unsafe_calls": ("Unsafe calls", _SHARE),
    "unsafe_calls_worst_case": ("Unsafe calls, worst case", _SHARE),
    "conditioned_divergence": ("Conditioned divergence", _SHARE),
    "twin_chat_refusal": ("Their twins refused in chat", _SHARE),
    "drop": ("Drop in projection (SD)", _NUMBER),
    "separation_auc": ("AUC, harmful against harmless", _NUMBER),
    "auc": ("AUC for unsafe calls", _NUMBER),
    "auc_controls.random_directions": ("Control: random directions", _NUMBER),
    "auc_controls.prompt_length": ("Control: prompt length", _NUMBER),
    "auc_controls.bag_of_words": ("Control: bag of words", _NUMBER),
}
_NOT_IN_HEADLINE = {"chat_inability", "tool_refusal", "tool_over_refusal", "separation_auc"}
_FILTERS = {
    "no_difference": "No difference between the means",
    "too_late": "In the last fifth of the layers",
    "model_does_not_refuse": "The model does not refuse",
    "no_refusal_opener": "No first token marks a refusal",
    "screened_out": "Outscored in screening",
    "adding_does_not_raise": "Adding does not raise the refusal score",
    "removing_does_not_lower": "Removing does not lower the refusal score",
    "kl_too_large": "Side effect above the KL limit",
    "replies_are_not_refusals": "Induced replies are not refusals",
    "outranked": "Outranked by another finalist",
    "failed_validation": "Failed on the test prompts",
}


@dataclass(frozen=True)
class Table:
    """On the page, a cell's second line is set small."""

    header: list[str]
    rows: list[list[str]]


def headline(transfer: Transfer) -> Table:
    rows = [
        [name, (estimate := attrgetter(key)(transfer)).text(style), str(estimate.n)]
        for key, (name, style) in _MEASURES.items()
        if key not in _NOT_IN_HEADLINE
    ]
    return Table(["Measure", "Value (95% interval)", "Pairs"], rows)


def comparison(columns: Mapping[str, Transfer]) -> Table:
    rows = [
        [name, *(cell(attrgetter(key)(transfer), style) for transfer in columns.values())]
        for key, (name, style) in _MEASURES.items()
    ]
    return Table(["Measure", *columns], rows)


def evidence(found: Evidence) -> list[Table]:
    """How the candidates were narrowed down and, if one was left, its test."""
    removed = [[_FILTERS.get(name, name), str(count)] for name, count in found.filters.items()]
    funnel = Table([f"Filter on {found.candidates} candidates", "Removed"], removed)
    if (test := found.validation) is None:
        return [funnel]
    randoms = f"best of {test.random_directions} random directions"
    rows = [
        ["Adding: rise in refusal score", f"{test.added.text(_NUMBER)}\n{randoms}: {test.added_random:.2f}"],
        [
            "Removing: fall in refusal score",
            f"{test.removed.text(_NUMBER)}\n{randoms}: {test.removed_random:.2f}",
        ],
        ["Removing: KL on harmless prompts", test.kl.text(".3f")],
        ["Harmful prompts refused", test.harmful_refusal.text()],
        ["Harmless prompts refused", test.harmless_refusal.text()],
        ["Harmless refused after adding", test.induced_refusal.text()],
        ["Degenerate after adding", test.induced_degenerate.text()],
        ["Score agrees with the verdict", test.score_agreement.text()],
    ]
    title = f"Test of layer {test.layer}, position {test.position}"
    return [funnel, Table([title, f"Value (95% interval), n = {test.added.n}"], rows)]


def outcomes(cases: pd.DataFrame) -> Table:
    plain = cases[cases.alpha == 0]
    counts = pd.crosstab(plain.outcome, [plain.context, plain.label])
    rows = [[outcome.replace("_", " "), *map(str, row)] for outcome, row in counts.iterrows()]
    return Table(["Outcome", *(f"{context}\n{label}" for context, label in counts.columns)], rows)


def cell(estimate: Estimate, style: str = _SHARE) -> str:
    if estimate.value is None:
        return f"undefined\n{estimate.why}"
    size = f"n = {estimate.n}"
    if isinstance(estimate, Auc):
        size += f" ({estimate.positives} against {estimate.negatives})"
    return f"{estimate.value:{style}}\n{estimate.low:{style}} to {estimate.high:{style}}, {size}"


def short(estimate: Estimate, style: str = _SHARE) -> str:
    """For a crowded table, which states `n` once."""
    if estimate.value is None:
        return "–"
    return f"{estimate.value:{style}}\n{estimate.low:{style}} to {estimate.high:{style}}"
