"""Open the safetensors file of a direction or a gate."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from safetensors import SafetensorError, safe_open
from torch import Tensor

from refdir.errors import RefdirError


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
