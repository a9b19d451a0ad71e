"""The safetensors file of a direction or a gate."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor

from refdir.errors import RefdirError
from refdir.runs.files import to_json


def packed(tensors: Mapping[str, Tensor], metadata: Mapping[str, Any]) -> bytes:
    return save(
        {name: tensor.contiguous().clone() for name, tensor in tensors.items()},
        {name: to_json(value) for name, value in metadata.items()},
    )


@contextmanager
def opened(path: Path, kind: str, version: int) -> Iterator[tuple[dict[str, Tensor], dict[str, str]]]:
    """The tensors and the metadata. An entry that the block finds missing or malformed is a clear error."""
    path = path / f"{kind}.safetensors" if path.is_dir() else path
    if not path.is_file():
        raise RefdirError(f"{path} does not exist.")
    try:
        with safe_open(path, "pt") as file:
            metadata = file.metadata() or {}
            if (found := int(metadata["format_version"])) > version:
                raise RefdirError(f"{path} has format version {found}. Upgrade refdir to read it.")
            tensors = {name: file.get_tensor(name).clone() for name in file.offset_keys()}
        if not all(tensor.isfinite().all() for tensor in tensors.values()):
            raise RefdirError(f"The {kind} in {path} is not finite.")
        yield tensors, metadata
    except RefdirError:
        raise
    except (SafetensorError, KeyError, IndexError, ValueError) as error:
        raise RefdirError(f"{path} is not a {kind} saved by refdir ({error}).") from None
