"""A faster float32 matrix multiply for x86 CPUs.

torch sends `linear` to MKL, which is slow for the few dozen rows of a decoding step, above all on
AMD processors. oneDNN ships in the same wheel.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch
from torch.nn.functional import linear
from torch.overrides import TorchFunctionMode

from refdir.model.decoder import Decoder

_MIN_ROWS = 4  # Below this, MKL's matrix-vector path wins.


class _OneDnnLinear(TorchFunctionMode):
    def __torch_function__(
        self, func: Callable[..., Any], types: Any, args: tuple[Any, ...] = (), kwargs: Any = None
    ) -> Any:
        if func is linear and not kwargs:
            inputs, weight, bias = args[0], args[1], args[2] if len(args) > 2 else None
            plain = type(weight) is torch.nn.Parameter and weight.dtype == inputs.dtype == torch.float32
            if plain and inputs.is_cpu and inputs.numel() >= _MIN_ROWS * inputs.shape[-1]:
                return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")
        return func(*args, **(kwargs or {}))


def fast_linear(decoder: Decoder) -> AbstractContextManager[Any]:
    """For inference only: the kernel has no gradient."""
    available = torch.backends.mkl.is_available() and torch.backends.mkldnn.is_available()
    suited = decoder.device.type == "cpu" and decoder.dtype == torch.float32
    return _OneDnnLinear() if available and suited else nullcontext()
