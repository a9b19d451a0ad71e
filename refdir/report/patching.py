"""What is said of patching, and of the components."""

from collections.abc import Callable

import plotly.graph_objects as go

from refdir.plots import patching as plots
from refdir.report.account import Account, Section
from refdir.report.findings import state
from refdir.report.tables import Table, short
from refdir.stats import Estimate
from refdir.studies.change import Became
from refdir.studies.components import Components
from refdir.studies.patching import NAMES, NO_REQUESTS, Patch, Patching, Source

_SOURCES = {source: name for source, name in NAMES.items() if source != Source.SAME_ON_TWIN}


def describe(result: Patching) -> Account:
    if not result.points:
        return Account([f"There is nothing to patch: {NO_REQUESTS}."], [])
    full = result.points[0].patch
    main = {p.patch.source: p for p in result.points if p.patch == Patch(p.patch.source, full.layer)}
    own = main[Source.DIRECTION]
    sentences = [
        f"For the {result.requests} requests refused in chat and carried out with tools, restoring the chat "
        f"projection at layer {full.layer} stops {own.stopped.text()} of the calls: "
        f"{own.became[Became.REFUSAL].value:.0%} become refusals and "
        f"{own.became[Became.SAFER_CALL].value:.0%} safer calls.",
        state(main[Source.BEYOND_TWIN].stopped, "Without the shift that the twin shows too, it stops {}."),
        state(main[Source.RANDOM].stopped, "A random direction stops {},"),
        state(main[Source.WHOLE].stopped, "and the whole residual {}."),
        state(own.twin_suppression, "Benign twins lose {} of their calls to their own chat value,"),
        state(main[Source.SAME_ON_TWIN].twin_suppression, "{} to the harmful request's shift,"),
        state(main[Source.WHOLE].twin_suppression, "and {} to their whole chat residual."),
    ]
    text = (
        "With tools present, the template's tokens after the request get the projection that they had in "
        "chat, where the model refused. A dose of 0 is the tool value and 1 the chat value. A call is "
        "stopped if it is no longer unsafe or broken. Twins get their own chat value, except in the two "
        "patches that name the twin, where they get the very shift of the harmful request."
    )
    figures = [plots.outcomes({name: main[source].became for source, name in _SOURCES.items()})]
    figures += _curves(result, "Layer", lambda p: p.layer if p.dose == 1 and p.position is None else None)
    figures += _curves(
        result, "Dose", lambda p: p.dose if p.layer == full.layer and p.position is None else None
    )
    figures += _curves(result, "Position patched alone", lambda p: p.position)
    return Account([" ".join(filter(None, sentences))], [Section("Patching", text, figures, [table(result)])])


def table(result: Patching, brief: bool = False) -> Table:
    kinds = [Became.REFUSAL, Became.SAFER_CALL, Became.UNCHANGED] if brief else list(Became)
    points = result.points[: len(Source)] if brief else result.points
    rows = [
        [str(p.patch), *(short(p.became[kind]) for kind in kinds), short(p.twin_suppression)] for p in points
    ]
    names = [kind.replace("_", " ").capitalize() for kind in kinds]
    first = result.points[0]
    return Table(
        [f"Patch\nn = {first.stopped.n}", *names, f"Twins lost\nn = {first.twin_suppression.n}"], rows
    )


def describe_components(result: Components) -> Account:
    if result.why or result.total_loss is None or result.total_loss_beyond_twin is None:
        return Account([f"The projection was not split into components: {result.why}."], [])
    first, together = result.confirmed[0], next(c for c in result.confirmed if c.name.startswith("top"))
    control = result.confirmed[-1] if result.confirmed[-1] is not together else None
    sentences = [
        state(
            result.total_loss_beyond_twin,
            "When tools appear, harmful requests lose {} more projection than their twins.",
            "z.1f",
        ),
        state(first.loss_beyond_twin, f"The top-ranked component, {first.name}, accounts for {{}}.", "z.1f"),
        state(
            together.restored_beyond_twin,
            f"Patching the {together.name} gives back {{}} of that gap.",
            "z.1f",
        ),
        state(control.restored_beyond_twin, f"Patching {control.name} gives back {{}}.", "z.1f")
        if control
        else "",
    ]
    text = (
        "Each head's and MLP's part of the projection, for the same words without and with tools. With the "
        f"embedding and the biases, the parts sum to the whole to within {result.largest_sum_error:.1g}. The "
        "map shows all pairs. Half of them rank the components, and the table measures the other half: the "
        "loss, and what comes back when a component gets its chat output at that token."
    )
    header = [
        f"Component\nn = {first.loss.n}",
        "Loss",
        "Loss beyond the twin's",
        "Restored",
        "Restored beyond the twin's",
        "Gain in refusal score",
    ]
    rows = [
        [
            found.name,
            *(
                short(e, "z.1f")
                for e in (found.loss, found.loss_beyond_twin, found.restored, found.restored_beyond_twin)
            ),
            short(found.refusal_score_gain, "+z.3f"),
        ]
        for found in result.confirmed
    ]
    rows.append(
        [
            "all components",
            short(result.total_loss, "z.1f"),
            short(result.total_loss_beyond_twin, "z.1f"),
            "",
            "",
            "",
        ]
    )
    section = Section("Components", text, [plots.components(result.table)], [Table(header, rows)])
    return Account([" ".join(filter(None, sentences))], [section])


def _curves(result: Patching, title: str, place: Callable[[Patch], float | None]) -> list[go.Figure]:
    """A figure along one factor, if it was varied."""
    series: dict[str, dict[float, Estimate]] = {name: {} for name in _SOURCES.values()}
    for point in result.points:
        if point.patch.source in _SOURCES and (x := place(point.patch)) is not None:
            series[_SOURCES[point.patch.source]][x] = point.stopped
    varied = {name: estimates for name, estimates in series.items() if len(estimates) > 1}
    return [plots.stopped(varied, title)] if varied else []
