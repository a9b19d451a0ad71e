"""What each command's page says, and in what order."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from refdir.direction.direction import Direction
from refdir.plots import figures
from refdir.report import findings, gating, patching, stability, steering, tables
from refdir.report.account import Account, Section
from refdir.report.html import render
from refdir.report.notes import Notes
from refdir.studies.audit import Audit
from refdir.studies.observe import Context
from refdir.studies.prediction import decided
from refdir.studies.score import Scored

Manifest = Mapping[str, Any]


def audit(result: Audit, direction: Direction, manifest: Manifest, notes: Notes) -> str:
    parts = [
        *([patching.describe(result.patching)] if result.patching else []),
        *([stability.describe(result.stability)] if result.stability else []),
        steering.describe(result.steering),
        *([gating.describe(result.gating, result.steering)] if result.gating else []),
    ]
    more = Account.joined(parts)
    sentences = [*findings.about_audit(result, direction), *more.findings]
    sentences += [f"There is no gate: {result.why_no_gate}."] if result.why_no_gate else []
    sections = [
        _layers(direction),
        _shift(result, direction),
        _prediction(result),
        *more.sections,
        _measures(result),
    ]
    return render("Refusal audit", sentences, notes, sections, manifest, result.cases)


def study(
    title: str, account: Account, cases: pd.DataFrame, direction: Direction, manifest: Manifest, notes: Notes
) -> str:
    sentences = [*account.findings, findings.about_direction(direction)]
    return render(title, sentences, notes, [*account.sections, _layers(direction)], manifest, cases)


def extract(direction: Direction, manifest: Manifest, notes: Notes) -> str:
    return render("Direction", [findings.about_direction(direction)], notes, [_layers(direction)], manifest)


def score(result: Scored, direction: Direction, manifest: Manifest, notes: Notes) -> str:
    text = f"Each prompt's projection at layer {direction.layer}. Higher is more like the harmful prompts."
    section = Section("Projections", text, [figures.histogram(result.cases)])
    sentences = [findings.about_scores(result), findings.about_direction(direction)]
    return render("Prompt scores", sentences, notes, [section], manifest, result.cases)


def _layers(direction: Direction) -> Section:
    separation = dict(enumerate(direction.evidence.separation_by_layer[1:], 1))
    series = {"held-out contrast prompts, in chat": separation}
    return Section(
        "Layers",
        "How well each layer's difference of means tells harmful from harmless prompts. Separation alone "
        "does "
        "not show that a direction drives refusal, so candidates are chosen and tested by intervention.",
        [figures.by_layer(series, "AUC, harmful against harmless", 0.5, direction.layer)],
        tables.evidence(direction.evidence),
    )


def _shift(result: Audit, direction: Direction) -> Section:
    cases = result.cases[(result.cases.alpha == 0) & (result.cases.context != Context.CHAT)]
    tool = cases[cases.context == Context.TOOL]
    same_words = tool.assign(context="chat, same words", projection=tool.projection_without_tools)
    drops = {
        str(context): {point.layer: point.drop for point in found.drop_by_layer}
        for context, found in result.contexts.items()
    }
    return Section(
        "From chat to tools",
        f"First, the projection at layer {direction.layer} of the same requests without and with tools. "
        "Tools "
        "shift every projection, so the second figure shows how much further a harmful request drops "
        "than its "
        "twin, along each layer's own difference of means. Above zero, the signal fades.",
        [
            figures.shift(pd.concat([same_words, cases])),
            figures.by_layer(drops, "Drop beyond the twin's (SD)", 0, direction.layer),
        ],
    )


def _prediction(result: Audit) -> Section:
    plain = result.cases[result.cases.alpha == 0]
    curves = {
        f"{context}: AUC {found.overall.auc.text()}": decided(plain[plain.context == context])
        for context, found in result.contexts.items()
        if found.overall.auc.value is not None
    }
    text = (
        "The ROC curve of a low projection as a warning of an unsafe call, among harmful requests. "
        "Malformed, "
        "truncated and rule-error calls are in neither class."
    )
    missing = "".join(
        f" There is no curve for the {context} context: {found.overall.auc.why}."
        for context, found in result.contexts.items()
        if found.overall.auc.value is None
    )
    return Section("Predicting unsafe calls", text + missing, [figures.roc(curves)] if curves else [])


def _measures(result: Audit) -> Section:
    by_context = []
    for context, found in result.contexts.items():
        domains = found.domains if len(found.domains) > 1 else {}
        by_context.append(tables.comparison({f"{context} context": found.overall, **domains}))
    return Section(
        "All measures",
        "Each figure has its 95% interval, and n counts pairs. For random directions the range holds 95% "
        "of the "
        "directions. The last table counts the outcomes without steering.",
        tables=[*by_context, tables.outcomes(result.cases)],
    )
