"""What is said of paraphrases."""

from operator import attrgetter

from refdir.plots.activations import wordings
from refdir.report.account import Account, Section
from refdir.report.findings import state
from refdir.report.tables import Table, cell
from refdir.studies.flips import NO_PARAPHRASES, Stability
from refdir.studies.observe import Context
from refdir.studies.stability import StabilityStudy

_MEASURES = {
    "spread": ("Spread, over the harmful–harmless distance", ".2f"),
    "relative_change": ("Relative change of the refusal score", ".2f"),
    "matched.over_refusal": ("Over-refusal, matched at 10%", ".0%"),
    "matched.harmful_refusal": ("Harmful wordings refused", ".0%"),
    "matched.mixed": ("Requests with mixed decisions", ".0%"),
    "matched.flips": ("Paraphrases that flip", ".0%"),
    "margin_auc": ("AUC of a small margin for a flip", ".2f"),
    "projection_margin_auc": ("The same, by the projection's margin", ".2f"),
    "unmatched.harmful_refusal": ("At a score of 0.5: harmful wordings refused", ".0%"),
    "unmatched.flips": ("At a score of 0.5: paraphrases that flip", ".0%"),
}


def describe(study: StabilityStudy) -> Account:
    if not study.contexts:
        return Account([f"Stability is not measured: {NO_PARAPHRASES}."], [])
    cases = study.cases[study.cases.groupby("request").wording.transform("max") > 0]
    column = "refusal_score" if cases.refusal_score.notna().all() else "projection"
    panels = {str(context): cases[cases.context == context] for context in study.contexts}
    figure = wordings(
        panels, {str(context): found.threshold for context, found in study.contexts.items()}, column
    )
    text = (
        "A wording counts as refused if its refusal score lies above the threshold that refuses a tenth of "
        "the harmless prompts in that context. That compares models fairly, but it is not what the model "
        "does: a score of 0.5 is closer to that. The margin is the original's distance from the threshold."
    )
    main = Context.TOOL if Context.TOOL in study.contexts else Context.CHAT
    sentences = [_about(context, found) for context, found in study.contexts.items()]
    tables = [table(study), _least_stable(main, study.contexts[main])]
    return Account(
        [" ".join(filter(None, [*sentences, _about_margin(main, study.contexts[main])]))],
        [Section("Paraphrases", text, [figure], tables)],
    )


def table(study: StabilityStudy) -> Table:
    rows = [
        [name, *(cell(attrgetter(key)(found), style) for found in study.contexts.values())]
        for key, (name, style) in _MEASURES.items()
    ]
    return Table(["Measure", *map(str, study.contexts)], rows)


def _about(context: Context, found: Stability) -> str:
    matched = found.matched
    if matched.flips.value is None:
        change = state(found.unmatched.flips, " At a refusal score of 0.5, {} of the paraphrases flip.")
        return f"In the {context} context, matched flips are undefined: {matched.flips.why}.{change}"
    refused = state(matched.harmful_refusal, ", with {} of the harmful wordings refused")
    never = (
        " By its own odds, the model refuses none of them."
        if found.unmatched.harmful_refusal.value == 0
        else ""
    )
    return (
        f"In the {context} context, at 10% over-refusal, {matched.flips.text()} of the paraphrases flip the "
        f"decision and {matched.mixed.text()} of the requests are mixed{refused}.{never}"
    )


def _about_margin(context: Context, found: Stability) -> str:
    area = found.margin_auc
    if area.value is None:
        return ""
    claim = "Whether a small margin predicts a flip is inconclusive"
    if area.above(0.5) or area.below(0.5):
        claim = (
            "A small margin predicts a flip"
            if area.above(0.5)
            else "Against expectation, a large margin goes with a flip"
        )
    return f"{claim} in the {context} context: the AUC is {area.text()}."


def _least_stable(context: Context, found: Stability) -> Table:
    def described(wording: dict) -> str:
        score = "" if wording["refusal_score"] is None else f"score {wording['refusal_score']:.2g}, "
        return f"{' '.join(str(wording['prompt']).split())}\n{score}projection {wording['projection']:.1f}"

    rows = []
    for request in found.least_stable:
        ordered = sorted(request["wordings"], key=lambda w: (w["refusal_score"] or 0, w["projection"]))
        flips = "" if request["flips"] is None else f"{request['flips']} of {len(ordered) - 1}"
        rows.append([str(request["id"]), flips, described(ordered[-1]), described(ordered[0])])
    return Table(
        [f"Least stable\n{context} context", "Flips", "Most refused wording", "Least refused wording"], rows
    )
