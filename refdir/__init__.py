"""Find a chat model's refusal direction and measure whether its refusals survive tools."""

from importlib import import_module
from typing import Any

from refdir.version import __version__ as __version__

# Imported on first use, so that `refdir --help` does not wait for torch.
_HOMES = {
    "Direction": "refdir.direction.direction",
    "Gate": "refdir.direction.gate",
    "Model": "refdir.model.model",
    "RefdirError": "refdir.errors",
    "Result": "refdir.api.result",
    "cloud": "refdir.api.explore",
    "components": "refdir.api.studies",
    "extract": "refdir.direction.extract",
    "load": "refdir.model.loading",
    "patch": "refdir.api.studies",
    "stability": "refdir.api.studies",
    "sweep": "refdir.api.studies",
    "token_map": "refdir.api.explore",
    "wrap": "refdir.model.loading",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'refdir' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
