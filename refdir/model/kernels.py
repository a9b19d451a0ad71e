"""A faster float32 matrix multiply for x86 CPUs.

torch sends `linear` to MKL, which is slow for the few dozen rows of a decoding step, above all on
AMD processors. oneDNN ships in the same wheel.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import torch
from jaxtyping import Float
from torch import Tensor, nn

from refdir.model.decoder import Decoder

_FEW_ROWS = 32  # oneDNN repacks its second operand at every call, so with few rows they go second.


def _linear(layer: nn.Linear, inputs: Float[Tensor, "... d_in"]) -> Float[Tensor, "... d_out"]:
    rows = inputs.reshape(-1, inputs.shape[-1])
    # For one row, MKL's matrix-vector path wins. Another dtype means autocast.
    if len(rows) < 2 or inputs.dtype != torch.float32:
        return nn.Linear.forward(layer, inputs)
    if len(rows) > _FEW_ROWS or layer.bias is not None:
        return torch.ops.mkldnn._linear_pointwise(inputs, layer.weight, layer.bias, "none", [], "")
    product = torch.ops.mkldnn._linear_pointwise(layer.weight, rows, None, "none", [], "")
    return product.T.contiguous().view(*inputs.shape[:-1], -1)


def _is_plain(module: nn.Module) -> bool:
    if type(module) is not nn.Linear or "forward" in vars(module):  # accelerate sets its own.
        return False
    weight = module.weight
    return type(weight) is nn.Parameter and weight.is_cpu and weight.dtype == torch.float32


@contextmanager
def fast_linear(decoder: Decoder) -> Iterator[None]:
    """For inference only: the kernel has no gradient."""
    available = torch.backends.mkl.is_available() and torch.backends.mkldnn.is_available()
    layers = [module for module in decoder.hf_model.modules() if available and _is_plain(module)]
    try:
        for layer in layers:
            vars(layer)["forward"] = partial(_linear, layer)
        yield
    finally:
        for layer in layers:
            vars(layer).pop("forward", None)
