"""A direction, and its safetensors file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from jaxtyping import Float
from pydantic import TypeAdapter
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor
from torch.nn.functional import normalize

from refdir.direction.evidence import Evidence, Provenance
from refdir.errors import RefdirError
from refdir.model.edits import Edit, addition
from refdir.model.model import Model
from refdir.runs.files import to_json, write_atomically

DIRECTION_FORMAT = 1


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

    def steering(self, alpha: float) -> Edit:
        return addition(self.layer, alpha * self.vector)

    def check_model(self, model: Model) -> None:
        """A direction holds for its base model and that model's adapters."""
        source = self.provenance.model
        if source["base_fingerprint"] != model.base_fingerprint:
            raise RefdirError(
                f"This direction was found on the base model {source['base']} (weights "
                f"{source['base_fingerprint']}), and {model.source.name} has a different one (weights "
                f"{model.base_fingerprint}). Extract a direction for this model."
            )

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
        return save(
            {name: tensor.contiguous().clone() for name, tensor in tensors.items()},
            {name: to_json(value) for name, value in metadata.items()},
        )

    def save(self, path: str | Path) -> None:
        write_atomically(Path(path), self.to_bytes())

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Open a direction's file, or the run folder that holds one."""
        path = Path(path, "direction.safetensors") if Path(path).is_dir() else Path(path)
        if not path.is_file():
            raise RefdirError(f"{path} does not exist.")
        try:
            with safe_open(path, "pt") as file:
                metadata = file.metadata() or {}
                if (found := int(metadata["format_version"])) > DIRECTION_FORMAT:
                    raise RefdirError(f"{path} has format version {found}. Upgrade refdir to read it.")
                direction = cls(
                    int(metadata["layer"]),
                    int(metadata["position"]),
                    file.get_tensor("by_layer").clone(),
                    file.get_tensor("harmless_mean").clone(),
                    TypeAdapter(Evidence).validate_json(metadata["evidence"]),
                    TypeAdapter(Provenance).validate_json(metadata["provenance"]),
                )
            usable = direction.by_layer.isfinite().all() and direction.vector.any()
        except RefdirError:
            raise
        except (SafetensorError, KeyError, IndexError, ValueError) as error:
            raise RefdirError(f"{path} is not a direction saved by refdir ({error}).") from None
        if not usable:
            raise RefdirError(f"The direction in {path} is zero or not finite.")
        return direction
