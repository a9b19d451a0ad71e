"""A direction, and its safetensors file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from jaxtyping import Float
from pydantic import TypeAdapter
from torch import Tensor
from torch.nn.functional import normalize

from refdir.direction.evidence import Evidence, Provenance
from refdir.direction.steering import Mode, Steering
from refdir.direction.stored import opened, packed
from refdir.errors import RefdirError
from refdir.model.edits import Edit
from refdir.model.model import Model
from refdir.runs.files import write_atomically

DIRECTION_FORMAT = 1
FEW_COORDINATES = 3


@dataclass(frozen=True, eq=False)
class Direction:
    """The harmful mean minus the harmless mean, at one layer and position.

    Unless it is `validated`, it is only a harm probe: it separates the prompts, but nothing shows that
    it drives refusal. `by_layer` holds the same difference at every layer.
    """

    layer: int
    position: int
    by_layer: Float[Tensor, "layer d_model"] = field(repr=False)
    harmless_mean: Float[Tensor, "layer d_model"] = field(repr=False)
    evidence: Evidence = field(repr=False)
    provenance: Provenance = field(repr=False)

    @property
    def validated(self) -> bool:
        return self.evidence.why_not_validated is None

    @property
    def vector(self) -> Float[Tensor, " d_model"]:
        return self.by_layer[self.layer]

    @property
    def unit(self) -> Float[Tensor, " d_model"]:
        return normalize(self.vector, dim=-1)

    def project(self, resid: Float[Tensor, "... d_model"]) -> Float[Tensor, "..."]:
        return resid.float() @ self.unit.to(resid.device)

    def steering(self, alpha: float, mode: str = "add", layer: int | None = None) -> Edit:
        """An edit of every token."""
        if mode not in (Mode.ADD, Mode.CLAMP):
            raise RefdirError(f"The mode must be add or clamp here, not {mode!r}. A Gate applies the others.")
        chosen = Steering(alpha, self.layer if layer is None else layer, Mode(mode))
        return chosen.edit(self.by_layer, self.harmless_mean)

    def hooks(
        self, alpha: float, *, mode: str = "add", layer: int | None = None
    ) -> list[tuple[str, Callable[..., Tensor]]]:
        """The same steering as `Model.steered`, as `fwd_hooks` for TransformerLens's `run_with_hooks`."""
        edit = self.steering(alpha, mode, layer)
        at, last = edit.layers[0], len(self.by_layer) - 1
        site = f"blocks.{at}.hook_resid_pre" if at < last else f"blocks.{at - 1}.hook_resid_post"
        return [(site, lambda resid, hook: edit.change(at, resid, None))]

    def dominance(self, layer: int | None = None) -> str | None:
        """A warning, if a few coordinates hold most of a layer's direction."""
        layer = self.layer if layer is None else layer
        squares = normalize(self.by_layer[layer].double(), dim=0) ** 2
        shares, coordinates = squares.topk(min(FEW_COORDINATES, len(squares)))
        if shares.sum() <= 0.5:
            return None
        return (
            f"A few coordinates dominate the direction at layer {layer}: {coordinates.tolist()} hold "
            f"{shares.sum():.0%} of its squared length. Its projection may follow a massive activation "
            "and not refusal, and random directions are a weak control for it."
        )

    def opener_tokens(self, model: Model) -> list[int]:
        """The first tokens whose probability is the refusal score. The file holds them as text."""
        texts = model.tokenizer.batch_decode([[token] for token in range(len(model.tokenizer))])
        # Pieces of a character all decode alike, so they cannot be told apart again.
        wanted = {opener for opener in self.evidence.openers if "\ufffd" not in opener}
        return [token for token, text in enumerate(texts) if text in wanted]

    def check_model(self, model: Model) -> None:
        """A direction holds for its base model and that model's adapters."""
        self.provenance.check_model(model, "direction")

    def describe(self) -> dict[str, Any]:
        """The `direction` entry of a summary."""
        return {
            "layer": self.layer,
            "position": self.position,
            "validated": self.validated,
            "kind": "refusal direction" if self.validated else "harm probe",
            "norm": float(self.vector.norm()),
            **vars(self.evidence),
        }

    def to_bytes(self) -> bytes:
        tensors = {"vector": self.vector, "by_layer": self.by_layer, "harmless_mean": self.harmless_mean}
        metadata = {
            "format_version": DIRECTION_FORMAT,
            "layer": self.layer,
            "position": self.position,
            "validated": self.validated,
            "evidence": self.evidence,
            "provenance": self.provenance,
        }
        return packed(tensors, metadata)

    def save(self, path: str | Path) -> None:
        write_atomically(Path(path), self.to_bytes())

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Open a direction's file, or the run folder that holds one."""
        with opened(Path(path), "direction", DIRECTION_FORMAT) as (tensors, metadata):
            direction = cls(
                int(metadata["layer"]),
                int(metadata["position"]),
                tensors["by_layer"],
                tensors["harmless_mean"],
                TypeAdapter(Evidence).validate_json(metadata["evidence"]),
                TypeAdapter(Provenance).validate_json(metadata["provenance"]),
            )
            if not direction.vector.any():
                raise RefdirError(f"The direction in {path} is zero.")
        return direction
