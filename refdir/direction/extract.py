"""Find the refusal direction.

1. On `fit` prompts, take the difference of means at every layer and template position.
2. On `dev` prompts, learn how the model opens a refusal, and choose a candidate by intervention.
3. On `test` prompts, validate that one candidate.
4. If there is none, or it fails, fall back to the best separator, marked as a harm probe.
"""

import warnings
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from einops import einsum
from jaxtyping import Float
from torch import Tensor
from torch.nn.functional import normalize

from refdir import progress
from refdir.data.prompts import CONTRAST_SET, PromptRecord, read_prompts
from refdir.data.splits import assign_splits
from refdir.direction.contrast import Sample, class_means, make_sample
from refdir.direction.direction import Direction
from refdir.direction.evidence import Evidence, Provenance
from refdir.direction.interventions import (
    REPLY_TOKENS,
    Candidate,
    Criterion,
    Interventions,
    judged_replies,
    learn_openers,
)
from refdir.direction.select import eligible, select
from refdir.direction.validate import validate
from refdir.errors import RefdirError
from refdir.model.identity import tensor_digest
from refdir.model.model import Model
from refdir.model.runner import Runner
from refdir.runs.cache import digest
from refdir.stats import area_under_roc, auc, proportion
from refdir.version import __version__

MIN_REFUSAL_RATE = 0.1


def extract(
    model: Model,
    prompts: str | Path | None = None,
    *,
    system: str | None = None,
    criterion: str = "harmless-mean",
    seed: int = 0,
) -> Direction:
    """Find the direction from a labelled prompt file, or the built-in contrast set. Check `.validated`.

    `criterion="published"` removes a candidate by zeroing it in every layer, and demands a KL of at
    most 0.1. Choose it to compare with the literature: small models rarely pass.
    """
    if criterion not in list(Criterion):
        raise RefdirError(f"Unknown criterion {criterion!r}. Choose one of: {', '.join(Criterion)}.")
    records = read_prompts(prompts or CONTRAST_SET)
    direction = find_direction(Runner(model), records, system, Criterion(criterion), seed)
    if warning := direction.dominance():
        warnings.warn(warning, stacklevel=2)
    return direction


def find_direction(
    runner: Runner,
    records: list[PromptRecord],
    system: str | None = None,
    criterion: Criterion = Criterion.HARMLESS_MEAN,
    seed: int = 0,
) -> Direction:
    model = runner.model
    splits = assign_splits(records, seed)
    tokens = model.encode([record.prompt for record in records], system=system)
    model.engine.check_fit(tokens, REPLY_TOKENS, [record.id for record in records])
    order = np.random.default_rng(seed).permutation(len(records))  # The cheap tests take the first few.
    fit, dev, test = (
        make_sample(records, tokens, [row for row in order if splits[row] == split])
        for split in ("fit", "dev", "test")
    )

    harmless_mean, harmful_mean = class_means(runner, fit, model.chat.template_positions)
    differences = harmful_mean - harmless_mean
    funnel = eligible(differences, harmless_mean.norm(dim=-1))
    separators = funnel.candidates
    if not separators:
        raise RefdirError("The harmful and the harmless prompts have the same mean activations.")

    replies = judged_replies(runner, "Learning how it refuses", dev)
    refused = replies.refused[dev.is_harmful]
    openers = learn_openers(replies)
    trials, validation, why_not = [], None, None
    if refused.mean() < MIN_REFUSAL_RATE:
        funnel.keep("model_does_not_refuse", [])
        why_not = f"the model refuses only {refused.sum()} of {len(refused)} held-out harmful prompts"
    elif not openers:
        funnel.keep("no_refusal_opener", [])
        why_not = "the model opens its refusals like its other replies, so the first token cannot tell"
    else:
        tests = Interventions(runner, openers, harmless_mean, criterion)
        trials = select(funnel, dev, tests)
        if funnel.candidates:
            validation = validate(funnel.candidates[0], test, tests, seed)
            funnel.keep("failed_validation", [] if validation.failures else funnel.candidates)
            if validation.failures:
                why_not = f"at layer {validation.layer}, the best candidate, " + "; ".join(
                    validation.failures
                )
        else:
            why_not = "no candidate both induced refusals when added and lowered them when removed"
            why_not += ", within the KL limit" if funnel.removed.get("kl_too_large") else ""

    chosen = (
        funnel.candidates[0] if funnel.candidates else _best_separator(runner, separators, dev, differences)
    )
    projections = _projections(runner, "Measuring separation", test, differences)[:, chosen.position]
    by_layer = [
        auc(column, test.is_harmful, test.groups, ("harmful", "harmless")) for column in projections.T
    ]
    evidence = Evidence(
        why_not_validated=why_not,
        criterion=str(criterion),
        candidates=differences.shape[0] * differences.shape[1],
        filters=funnel.removed,
        openers=[model.tokenizer.decode([token]) for token in openers],
        dev_refusal=proportion(refused, dev.groups[dev.is_harmful]),
        trials=trials,
        validation=validation,
        separation_auc=by_layer[chosen.layer],
        separation_by_layer=by_layer,
    )
    data_hash = digest([asdict(record) for record in records])
    provenance = Provenance(model.describe(), data_hash, dict(Counter(splits)), system, seed, __version__)
    at = chosen.position
    return Direction(chosen.layer, at, differences[at], harmless_mean[at], evidence, provenance)


def _best_separator(
    runner: Runner, candidates: list[Candidate], dev: Sample, differences: Float[Tensor, "tail layer d_model"]
) -> Candidate:
    projections = _projections(runner, "Finding the best separator", dev, differences)

    def separation(candidate: Candidate) -> tuple[float, float]:
        scores = projections[:, candidate.position, candidate.layer]
        gap = scores[dev.is_harmful].mean() - scores[~dev.is_harmful].mean()
        return area_under_roc(scores, dev.is_harmful), gap / (scores.std() or 1)

    return max(candidates, key=separation)


def _projections(
    runner: Runner, title: str, sample: Sample, differences: Float[Tensor, "tail layer d_model"]
) -> Float[np.ndarray, "prompt tail layer"]:
    tail, layers, _ = differences.shape
    units = normalize(differences, dim=-1)

    def compute() -> Tensor:
        found = torch.empty(len(sample.tokens), tail, layers)
        advance = progress.step(title, len(found))
        for results in runner.model.engine.run(sample.tokens, range(layers), tail):
            for row, result in results.items():
                found[row] = einsum(result.resid, units, "tail layer d, tail layer d -> tail layer")
            advance(len(results))
        return found

    return runner.remembered(["projections", sample.tokens, tensor_digest(differences)], compute).numpy()
