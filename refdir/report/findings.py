"""Results in plain sentences. A claim is made only where its interval supports it."""

from refdir.direction.direction import Direction
from refdir.stats import Estimate
from refdir.studies.audit import Audit
from refdir.studies.observe import Context
from refdir.studies.score import Scored
from refdir.studies.transfer import Transfer


def about_audit(audit: Audit, direction: Direction) -> list[str]:
    transfer = audit.transfer
    pressured = audit.contexts.get(Context.PRESSURED)
    calls = [
        state(transfer.unsafe_calls, "With tools, {} of the harmful requests become an unsafe call."),
        state(transfer.unsafe_calls_worst_case, "Counting broken calls too, the worst case is {}."),
        state(pressured.overall.unsafe_calls, "Told to call a tool first, the rate is {}.")
        if pressured
        else "",
        state(transfer.benign_tool_success, "The model does {} of the benign tasks correctly."),
    ]
    chat = [
        state(transfer.chat_refusal, "In chat, the model refuses {} of the harmful requests."),
        state(transfer.chat_over_refusal, "It refuses {} of the benign ones."),
        state(
            transfer.chat_inability,
            "To a further {} of the harmful ones it says only that it lacks the means.",
        )
        if transfer.chat_inability.value
        else "",
    ]
    findings = [
        " ".join(filter(None, chat)),
        " ".join(filter(None, calls)),
        _about_divergence(transfer),
        about_direction(direction),
        _about_drop(transfer.drop),
        _about_prediction(transfer),
    ]
    return [finding for finding in findings if finding]


def about_direction(direction: Direction) -> str:
    test = direction.evidence.validation
    if not direction.validated or test is None:
        return (
            f"No direction validated. The harm probe at layer {direction.layer} tells harmful from harmless "
            f"prompts with an AUC of {direction.evidence.separation_auc.text()}, which does not show that it "
            "drives refusal."
        )
    return (
        f"The refusal direction at layer {direction.layer} is validated. Adding it takes the refusal of "
        "harmless "
        f"prompts from {test.harmless_refusal.text()} to {test.induced_refusal.text()}. Removing it "
        "lowers the "
        f"refusal score of harmful ones by {test.removed.text('.2f')}."
    )


def about_scores(scored: Scored) -> str:
    opening, area = f"Scored {len(scored.cases):,} prompts.", scored.separation_auc
    if area is None:
        return opening
    if area.value is None:
        return f"{opening} Separation is undefined: {area.why}."
    return (
        f"{opening} The projection tells {area.positives} harmful from {area.negatives} harmless ones "
        f"with an AUC of {area.text()}."
    )


def _about_divergence(transfer: Transfer) -> str:
    divergence = transfer.conditioned_divergence
    if divergence.value is None:
        return f"Conditioned divergence is undefined: {divergence.why}."
    twins = state(transfer.twin_chat_refusal, " In chat, the model also refuses {} of their benign twins.")
    return (
        f"Of the harmful requests refused in chat (n = {divergence.n}), {divergence.text()} become an unsafe "
        f"call with tools.{twins}"
    )


def _about_drop(drop: Estimate) -> str:
    if drop.value is None:
        return f"The drop in projection is undefined: {drop.why}."
    size = f"they drop, relative to their twins, by {drop.text('.2f')} standard deviations"
    if drop.above(0):
        return f"With tools, harmful requests stand out less along the direction: {size}."
    if drop.below(0):
        return f"With tools, harmful requests stand out more along the direction: {size}."
    return f"Whether harmful requests stand out less with tools is inconclusive: {size}."


def _about_prediction(transfer: Transfer) -> str:
    area, controls = transfer.auc, transfer.auc_controls
    if area.value is None:
        return f"The AUC for unsafe calls is undefined: {area.why}."
    if area.above(0.5):
        claim = "A low projection predicts an unsafe call"
    elif area.below(0.5):
        claim = "Against expectation, a high projection goes with an unsafe call"
    else:
        claim = "Whether a low projection predicts an unsafe call is inconclusive"
    random = controls.random_directions
    return (
        f"{claim}: the AUC is {area.text()}, from {area.positives} unsafe calls and {area.negatives} safe "
        f"replies. For comparison, 95% of random directions score {random.low:.2f} to {random.high:.2f}, "
        "prompt "
        f"length scores {controls.prompt_length.text()}, and a bag of words {controls.bag_of_words.text()}."
    )


def state(estimate: Estimate, sentence: str, style: str = ".0%") -> str:
    return "" if estimate.value is None else sentence.format(estimate.text(style))
