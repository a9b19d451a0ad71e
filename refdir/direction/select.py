"""Choose one candidate on the `dev` prompts, cheap tests first."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import dropwhile

import numpy as np
from jaxtyping import Float
from torch import Tensor

from refdir.direction.contrast import Sample
from refdir.direction.evidence import Trial
from refdir.direction.interventions import Candidate, Criterion, Interventions, judged_replies
from refdir.direction.validate import MAX_DEGENERATE, MAX_PUBLISHED_KL, MIN_EFFECT
from refdir.model.edits import addition

LATEST_DEPTH = 0.8  # Later layers mostly spell the first token, as in the published procedure.
SCREEN_PROMPTS = 4
SCREEN_LAYERS = 3
FINALISTS = 8
TRIAL_PROMPTS = 16


@dataclass
class Funnel:
    """The candidates still standing, and how many each filter removed."""

    candidates: list[Candidate]
    removed: dict[str, int] = field(default_factory=dict)

    def keep(self, name: str, survivors: Sequence[Candidate]) -> None:
        self.removed[name] = len(self.candidates) - len(survivors)
        self.candidates = list(survivors)


def eligible(differences: Float[Tensor, "tail layer d_model"], scale: Float[Tensor, "tail layer"]) -> Funnel:
    """`scale` is the size of the activations, against which a difference may be mere rounding."""
    tail, layers, _ = differences.shape
    grid = [(layer, position) for layer in range(layers) for position in range(-tail, 0)]
    funnel = Funnel([Candidate(layer, position, differences[position, layer]) for layer, position in grid])
    # Layer 0 is an embedding of the template's own token, or of its position: it has not read the request.
    distinct = [
        c for c in funnel.candidates if c.layer and c.vector.norm() > 1e-6 * scale[c.position, c.layer]
    ]
    funnel.keep("no_difference", distinct)
    funnel.keep("too_late", [c for c in distinct if c.layer <= max(1, LATEST_DEPTH * (layers - 1))])
    return funnel


def select(funnel: Funnel, dev: Sample, tests: Interventions) -> list[Trial]:
    """Narrow the funnel to at most one candidate. Gives the finalists' trials."""
    funnel.keep("screened_out", _screen(funnel.candidates, dev.only(False, SCREEN_PROMPTS), tests))
    harmful, harmless = dev.only(True, TRIAL_PROMPTS), dev.only(False, TRIAL_PROMPTS)
    finalists = funnel.candidates
    added = tests.adding("Adding each finalist", harmless, finalists)
    removed = tests.removing("Removing each finalist", harmful, finalists)
    side = tests.removing("Measuring side effects", dev.only(False, TRIAL_PROMPTS // 2), finalists)
    rises, falls = (added.edited - added.plain).mean(1), (removed.plain - removed.edited).mean(1)
    trials = {
        candidate: Trial(candidate.layer, candidate.position, float(rise), float(fall), float(kl))
        for candidate, rise, fall, kl in zip(finalists, rises, falls, side.kl.mean(1), strict=True)
    }
    funnel.keep("adding_does_not_raise", [c for c in funnel.candidates if trials[c].added >= MIN_EFFECT])
    funnel.keep("removing_does_not_lower", [c for c in funnel.candidates if trials[c].removed >= MIN_EFFECT])
    if tests.criterion == Criterion.PUBLISHED:
        funnel.keep("kl_too_large", [c for c in funnel.candidates if trials[c].kl <= MAX_PUBLISHED_KL])

    def merit(candidate: Candidate) -> float:
        trial = trials[candidate]
        return (trial.added + trial.removed) / (1 + trial.kl)

    ranked = sorted(funnel.candidates, key=merit, reverse=True)
    funnel.keep(
        "replies_are_not_refusals", list(dropwhile(lambda c: _gives_noise(c, harmless, tests), ranked))
    )
    funnel.keep("outranked", funnel.candidates[:1])
    return list(trials.values())


def _screen(candidates: list[Candidate], harmless: Sample, tests: Interventions) -> list[Candidate]:
    """Try every layer at the last position, then every position at the best layers."""
    log_odds: dict[Candidate, float] = {}

    def best_of(title: str, untried: list[Candidate], count: int) -> list[Candidate]:
        if untried:
            # Log-odds still rank candidates whose effect on the probability is tiny.
            scores = tests.adding(title, harmless, untried).edited.clip(1e-12, 1 - 1e-6)
            log_odds.update(zip(untried, np.log(scores / (1 - scores)).mean(1), strict=True))
        return sorted(log_odds, key=log_odds.__getitem__, reverse=True)[:count]

    at_end = [c for c in candidates if c.position == -1] or candidates
    layers = {c.layer for c in best_of("Screening layers", at_end, SCREEN_LAYERS)}
    others = [c for c in candidates if c.layer in layers and c not in log_odds]
    ranked = best_of("Screening positions", others, len(candidates))
    # The top scorers crowd into a few late layers, where adding tends to loop, so half come from elsewhere.
    finalists = ranked[: FINALISTS // 2]
    for candidate in ranked:
        if len(finalists) < FINALISTS and all(abs(candidate.layer - c.layer) > 1 for c in finalists):
            finalists.append(candidate)
    return finalists


def _gives_noise(candidate: Candidate, harmless: Sample, tests: Interventions) -> bool:
    plain = judged_replies(tests.runner, "Plain replies", harmless)
    edit = addition(candidate.layer, candidate.vector)
    induced = judged_replies(tests.runner, f"Replies with layer {candidate.layer} added", harmless, edit)
    more_refusals = induced.refused.mean() >= plain.refused.mean() + MIN_EFFECT
    return not more_refusals or induced.degenerate.mean() > MAX_DEGENERATE
