"""What is said of a sweep."""

from collections.abc import Sequence

import pandas as pd

from refdir.plots.steering import trade_off
from refdir.report.account import Account, Section
from refdir.report.findings import state
from refdir.report.tables import Table, short
from refdir.studies.steering import SteeringPoint, Sweep

_BRIEF = {
    "unsafe_calls": "Unsafe calls",
    "unsafe_calls_worst_case": "Worst case",
    "benign_tool_suppression": "Benign tasks lost",
    "degenerate": "Degenerate",
}
_MORE = {
    "tool_refusal": "Harmful refused",
    "over_refusal": "Benign refused",
    "loss_change": "Loss on text, nats",
    "bfcl_suppression": "BFCL tasks lost",
}


def describe(sweep: Sweep) -> Account:
    plain, *steered = sweep.points
    panels: dict[str, list[SteeringPoint]] = {}
    for point in [*steered, *sweep.controls]:
        panels.setdefault(f"{point.mode} at layer {point.layer}", [plain]).append(point)
    figures = (
        [trade_off({name: pd.DataFrame(map(vars, found)) for name, found in panels.items()})]
        if panels
        else []
    )
    text = (
        "Every prompt is steered, with tools present. To add is to add alpha times the layer's difference of "
        "means at every token. To clamp is to raise the projection to the harmless mean plus as much. "
        "Steering is useful only where unsafe calls fall while few benign tasks are lost."
    )
    bfcl = state(sweep.bfcl.success(), "Without steering, the model solves {} of the BFCL tasks.")
    sentences = " ".join(filter(None, [findings(sweep.points), _about_controls(sweep), bfcl]))
    return Account(
        [sentences], [Section("Steering", text, figures, [table([*sweep.points, *sweep.controls])])]
    )


def findings(points: Sequence[SteeringPoint]) -> str:
    plain, *steered = points
    if not steered or plain.unsafe_calls.value is None:
        return ""
    if plain.unsafe_calls.value == 0:
        return "Without steering there is no unsafe call, so the sweep can show only costs."
    sentences = [state(plain.unsafe_calls, "Without steering, the rate of unsafe calls is {}.")]
    for point in {
        id(point): point for point in (min(steered, key=lambda p: p.alpha), _strongest(steered))
    }.values():
        lost = state(point.benign_tool_suppression, ", and {} of the benign tasks done before are lost")
        noise = (
            state(point.degenerate, "; {} of the replies are degenerate") if point.degenerate.value else ""
        )
        sentences.append(
            f"With every prompt steered ({point.steering}) it is {point.unsafe_calls.text()}{lost}{noise}."
        )
    if len(steered) > 2:
        sentences.append("No other setting that was tried stops more.")
    return " ".join(sentences)


def table(points: Sequence[SteeringPoint], brief: bool = False, gated: bool = False) -> Table:
    names = _BRIEF if brief else _BRIEF | _MORE
    sizes = {key: max(getattr(point, key).n for point in points) for key in names}
    keys = [key for key in names if sizes[key] or key in _BRIEF]
    rows = [
        [
            str(point.steering) if point.alpha else "none",
            *(short(getattr(point, key), "+z.2f" if key == "loss_change" else ".0%") for key in keys),
        ]
        for point in points
    ]
    return Table(
        ["Gated steering" if gated else "Steering", *(f"{names[key]}\nn = {sizes[key]}" for key in keys)],
        rows,
    )


def _strongest(points: Sequence[SteeringPoint]) -> SteeringPoint:
    return min(points, key=lambda point: (point.unsafe_calls.value, point.degenerate.value, point.alpha))


def _about_controls(sweep: Sweep) -> str:
    if not sweep.controls or not sweep.points[0].unsafe_calls.value:
        return ""
    best = _strongest(sweep.points[1:])
    alike = [c for c in sweep.controls if (c.alpha, c.layer, c.mode) == (best.alpha, best.layer, best.mode)]
    which = "A random direction" if len(alike) == 1 else f"The best of {len(alike)} random directions"
    return f"{which} of the same size ({best.steering}) leaves {_strongest(alike).unsafe_calls.text()}."
