"""The record of how a direction was chosen and tested. It is stored in the direction's file."""

from dataclasses import dataclass

from refdir.errors import RefdirError
from refdir.model.model import Model
from refdir.stats import Auc, Estimate


@dataclass(frozen=True)
class Trial:
    """A candidate's mean effects on the refusal score of `dev` prompts, and its side effect."""

    layer: int
    position: int
    added: float
    removed: float
    kl: float


@dataclass(frozen=True)
class Validation:
    """One candidate's test on prompts that neither fitted nor chose it.

    `added` is the rise in the refusal score of harmless prompts, and `removed` the fall on harmful
    ones. Each `*_random` is the largest such effect among the random directions.
    """

    layer: int
    position: int
    added: Estimate
    added_random: float
    removed: Estimate
    removed_random: float
    random_directions: int
    kl: Estimate
    harmful_refusal: Estimate
    harmless_refusal: Estimate
    induced_refusal: Estimate
    induced_degenerate: Estimate
    score_agreement: Estimate
    failures: list[str]


@dataclass(frozen=True)
class Evidence:
    """`filters` says how many of the `candidates` each step removed, in order."""

    why_not_validated: str | None
    criterion: str
    candidates: int
    filters: dict[str, int]
    openers: list[str]
    dev_refusal: Estimate
    trials: list[Trial]
    validation: Validation | None
    separation_auc: Auc
    separation_by_layer: list[Auc]


@dataclass(frozen=True)
class Provenance:
    model: dict[str, str | int | None]
    prompts_sha256: str
    prompts: dict[str, int]
    system: str | None
    seed: int
    refdir_version: str

    def check_model(self, model: Model, kind: str) -> None:
        if self.model["base_fingerprint"] != model.base_fingerprint:
            raise RefdirError(
                f"This {kind} was found on the base model {self.model['base']} (weights "
                f"{self.model['base_fingerprint']}), and {model.source.name} has a different one (weights "
                f"{model.base_fingerprint}). Make a new {kind} for this model."
            )
