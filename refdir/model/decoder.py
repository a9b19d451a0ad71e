"""The parts of a transformers model that refdir touches, found by structure and not by class."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import torch
from jaxtyping import Bool, Float, Int
from torch import Tensor, nn

from refdir.errors import RefdirError

Resid = Float[Tensor, "batch seq d_model"]


class Decoder:
    """Layer L is the input of block L. Layer `n_layers` is the input of the final norm."""

    def __init__(self, hf_model: Any) -> None:
        self.hf_model = hf_model
        self.config = hf_model.config.get_text_config()
        self.n_layers: int = self.config.num_hidden_layers
        self.d_model: int = self.config.hidden_size
        self.context_length: int | None = getattr(self.config, "max_position_embeddings", None)
        base = hf_model.get_base_model() if hasattr(hf_model, "peft_config") else hf_model
        stacks = [
            module
            for module in base.get_decoder().modules()
            if isinstance(module, nn.ModuleList) and len(module) == self.n_layers
        ]
        if not stacks:
            raise RefdirError(f"Found no list of {self.n_layers} decoder blocks in {type(base).__name__}.")
        self.blocks = stacks[0]

    @property
    def device(self) -> torch.device:
        return self.hf_model.get_input_embeddings().weight.device

    @property
    def dtype(self) -> torch.dtype:
        return self.hf_model.get_input_embeddings().weight.dtype

    def check_layer(self, layer: int) -> None:
        if not 0 <= layer <= self.n_layers:
            raise RefdirError(f"Layer {layer} does not exist: this model has layers 0 to {self.n_layers}.")

    def hooked(self, layer: int, visit: Callable[[Resid], Resid]) -> AbstractContextManager[Any]:
        """Pass a layer's residual through `visit`, after any hook that is already there."""
        self.check_layer(layer)

        def before(_: nn.Module, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
            if args:
                return (visit(args[0]), *args[1:]), kwargs
            return args, kwargs | {"hidden_states": visit(kwargs["hidden_states"])}

        def after(_: nn.Module, __: Any, output: Any) -> Any:
            return visit(output) if isinstance(output, Tensor) else (visit(output[0]), *output[1:])

        if layer == self.n_layers:
            return self.blocks[-1].register_forward_hook(after)
        return self.blocks[layer].register_forward_pre_hook(before, with_kwargs=True)

    def logits(self, wanted: Int[Tensor, " wanted"], **inputs: Any) -> Float[Tensor, "wanted vocab"]:
        """Run the model's own forward, unembedding only the `wanted` tokens of the flattened batch."""

        def keep_wanted(_: nn.Module, args: tuple[Resid]) -> tuple[Resid]:
            return (args[0].flatten(0, 1)[wanted.to(args[0].device)][None],)

        with self.hf_model.get_output_embeddings().register_forward_pre_hook(keep_wanted):
            return self.hf_model(**inputs).logits[0].float()

    def tree_inputs(
        self,
        tokens: Int[Tensor, " query"],
        positions: Int[Tensor, " query"],
        visible: Bool[Tensor, "query key"],
        key_positions: Int[Tensor, " key"],
    ) -> dict[str, Any]:
        """One packed row, with explicit positions and an additive mask that includes any window."""

        def additive(allowed: Bool[Tensor, "query key"]) -> Float[Tensor, "1 1 query key"]:
            mask = torch.zeros(allowed.shape, dtype=self.dtype, device=self.device)
            return mask.masked_fill_(~allowed.to(self.device), torch.finfo(self.dtype).min)[None, None]

        window = getattr(self.config, "sliding_window", 0)
        kinds = set(getattr(self.config, "layer_types", None) or [])
        kinds = kinds or {"sliding_attention" if window else "full_attention"}
        masks = {"full_attention": additive(visible)}
        if "sliding_attention" in kinds:
            masks["sliding_attention"] = additive(visible & (positions[:, None] - key_positions < window))
        return {
            "input_ids": tokens[None].to(self.device),
            "position_ids": positions[None].to(self.device),
            "attention_mask": masks[kinds.pop()] if len(kinds) == 1 else masks,
        }

    @contextmanager
    def recording(self, outputs: dict[int, Any]) -> Iterator[None]:
        """Store each block's output in `outputs`, for `resumed`."""
        handles = [
            block.register_forward_hook(lambda _, __, out, at=at: outputs.update({at: out}), prepend=True)
            for at, block in enumerate(self.blocks)
        ]
        try:
            yield
        finally:
            for handle in handles:
                handle.remove()

    @contextmanager
    def resumed(self, layer: int, outputs: dict[int, Any]) -> Iterator[None]:
        """Have the blocks below `layer` return their recorded outputs instead of running."""
        below = list(self.blocks)[:layer]
        own_forwards = [vars(block).get("forward") for block in below]  # accelerate sets these.
        try:
            for at, block in enumerate(below):
                vars(block)["forward"] = lambda *_, at=at, **__: outputs[at]
            yield
        finally:
            for block, own in zip(below, own_forwards, strict=True):
                vars(block).pop("forward", None)
                if own is not None:
                    vars(block)["forward"] = own
