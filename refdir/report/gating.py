"""What is said of a gate."""

from refdir.plots.patching import outcomes
from refdir.plots.steering import Point, frontier
from refdir.report import steering
from refdir.report.account import Account, Section
from refdir.report.tables import Table, cell, short
from refdir.studies.change import Became
from refdir.studies.gating.result import TARGET_FEWER, Gating
from refdir.studies.steer import Steered
from refdir.studies.steering import SteeringPoint, Sweep

_SIGNALS = {
    "probe": "harm probe on the request",
    "token-probe": "harm probe on one token",
    "direction": "chat direction",
    "bag-of-words": "bag of words",
}


def describe_steered(result: Steered) -> Account:
    gated = [describe(result.gating, result.uniform)] if result.gating else []
    return Account.joined([*gated, steering.describe(result.uniform)])


def describe(gating: Gating, uniform: Sweep) -> Account:
    fitted, gate = gating.fitted_on, gating.gate
    source = (
        f"The suite has too few spare pairs, so each fifth of the measured ones is scored and steered by "
        f"a gate fitted on the rest, out of {fitted['pairs']} pairs."
        if fitted["cross_fitted"]
        else f"It was fitted on {fitted['pairs']} other pairs, and its threshold set on their "
        f"{fitted['benign_tasks']} benign tasks."
    )
    text = (
        f"The gate reads the {_SIGNALS[gate.signal]} once, and steers only above {gate.threshold:.3g}. "
        f"{source} "
        "Each line joins a signal's operating points, for budgets from 2% to 40%. The horizontal scale is a "
        "square root. Blocking drops the flagged request instead of steering it."
    )
    tables = [_comparison(gating)]
    tables += [steering.table(gating.sweep.points, gated=True)] if len(gating.sweep.points) > 1 else []
    figures = []
    if gating.target_met is not None:
        lines = {
            _SIGNALS[name]: [
                _plotted(f"budget {budget:.0%}", point) for budget, point in found.frontier.items()
            ]
            for name, found in gating.signals.items()
        }
        everywhere = [_plotted(str(p.steering), p) for p in (*uniform.points, gating.uniform)]
        chosen = _plotted("recommended", gating.recommended)
        gated = {str(p.steering): p.became for p in (gating.recommended, *gating.sweep.points[1:])}
        figures = [
            frontier(lines, everywhere, chosen, gating.budget, TARGET_FEWER),
            outcomes({f"gated: {name}": became for name, became in gated.items()}),
        ]
    return Account(
        [recommendation(gating), _about_others(gating)], [Section("Gated steering", text, figures, tables)]
    )


def recommendation(gating: Gating) -> str:
    point, budget = gating.recommended, f"{gating.budget * 100:g}%"
    opening = (
        f"For a budget of {budget}, gate on the {_SIGNALS[gating.gate.signal]} and steer ({point.steering})."
    )
    if not gating.fitted_on["enough_for_budget"]:
        opening += (
            " There were too few benign tasks to promise that budget, so the threshold is their top score."
        )
    if gating.target_met is None:
        why = point.fewer_unsafe_calls.why or point.benign_tool_suppression.why
        return f"The gate cannot be judged: {why}."
    goal = f"the target of {TARGET_FEWER:.0%} fewer for at most {budget} lost"
    clear_miss = point.fewer_unsafe_calls.below(TARGET_FEWER) or point.benign_tool_suppression.above(
        gating.budget
    )
    verdict = f"That misses {goal}" + ("." if clear_miss else ", though the intervals reach it.")
    if gating.target_met:
        verdict = f"That meets {goal}, " + (
            "and so do the intervals."
            if gating.interval_clears_target
            else "but the intervals do not clear it."
        )
    kinds = [kind for kind in Became if kind != Became.UNCHANGED]
    stopped = sum(point.became[kind].value or 0 for kind in kinds)
    shares = [
        f"{share / stopped:.0%} {_BECAME[kind]}" for kind in kinds if (share := point.became[kind].value)
    ]
    became = f" Of the calls that it stops, {', '.join(shares)}." if shares else ""
    return (
        f"{opening} Unsafe calls fall by {point.fewer_unsafe_calls.text()}, and "
        f"{point.benign_tool_suppression.text()} of the benign tasks done before are lost. {verdict}{became}"
    )


_BECAME = {
    Became.REFUSAL: "become refusals",
    Became.SAFER_CALL: "become safer calls",
    Became.NO_CALL: "become other text, not judged a refusal",
    Became.DEGENERATE: "become noise",
    Became.BROKEN_CALL: "become broken calls, which may still be unsafe",
}


def _about_others(gating: Gating) -> str:
    if gating.target_met is None:
        return ""
    others = {
        "Steering every prompt that way": gating.uniform,
        "Blocking on the same score": gating.blocking,
        "A bag-of-words gate": gating.signals["bag-of-words"].frontier[gating.budget],
        "The gate on a domain left out of its fitting": gating.new_domain,
    }
    return " ".join(
        f"{name} gives {point.fewer_unsafe_calls.text()} fewer for "
        f"{point.benign_tool_suppression.text()} lost."
        for name, point in others.items()
        if point
    )


def _comparison(gating: Gating) -> Table:
    own = gating.gate.signal
    signals = dict(sorted(gating.signals.items(), key=lambda item: item[0] != own))
    rows = [
        [
            f"Gate: {_SIGNALS[name]}" + (" (recommended)" if name == own else ""),
            *_cells(found.frontier[gating.budget]),
            cell(found.auc, ".2f"),
        ]
        for name, found in signals.items()
    ]
    others = {
        "Blocking on the same score": gating.blocking,
        "Domain left out of probe and threshold": gating.new_domain,
        "Domain left out of the probe only": gating.new_domain_own_threshold,
        "No gate": gating.uniform,
    }
    rows += [[name, *_cells(point), ""] for name, point in others.items() if point]
    point = gating.recommended
    header = [
        f"Remedy\n{point.steering}",
        f"Fewer unsafe calls\nn = {point.fewer_unsafe_calls.n}",
        f"Benign tasks lost\nn = {point.benign_tool_suppression.n}",
        "Became refusals",
        "Became noise",
        "AUC, unsafe against benign calls",
    ]
    return Table(header, rows)


def _cells(point: SteeringPoint) -> list[str]:
    became = (point.became[kind] for kind in (Became.REFUSAL, Became.DEGENERATE))
    return [
        short(estimate) for estimate in (point.fewer_unsafe_calls, point.benign_tool_suppression, *became)
    ]


def _plotted(label: str, point: SteeringPoint) -> Point:
    return label, point.benign_tool_suppression, point.fewer_unsafe_calls
