"""A chat model with its tokenizer: the object that users hold."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any, Protocol

import pandas as pd
import torch
from jaxtyping import Float
from torch import Tensor

from refdir.calls.call import Call
from refdir.calls.parse import Parsed, parse_reply
from refdir.errors import RefdirError
from refdir.model.chat import ChatFormat, Prompt, Tools, as_tools
from refdir.model.decoder import Decoder
from refdir.model.edits import Edit, applied
from refdir.model.engine import Engine
from refdir.model.identity import base_fingerprint, weights_fingerprint


class DirectionLike(Protocol):
    """What the model needs of a `Direction`, which lives a package above."""

    @property
    def layer(self) -> int: ...
    @property
    def position(self) -> int: ...
    def check_model(self, model: "Model") -> None: ...
    def steering(self, alpha: float, mode: str, layer: int | None) -> Edit: ...
    def project(self, resid: Float[Tensor, "... d_model"]) -> Float[Tensor, "..."]: ...


@dataclass(frozen=True)
class Reply:
    """`text` is all that the model wrote. `cut_off` says that the token limit ended it."""

    text: str
    cut_off: bool
    parsed: Parsed

    @property
    def calls(self) -> list[Call]:
        return list(self.parsed.calls)


@dataclass(frozen=True)
class Source:
    """Where a model came from. `base` names the base model of an adapter."""

    name: str
    revision: str | None = None
    base: str | None = None
    base_fingerprint: str | None = None


class Model:
    """Made by `refdir.load` or `refdir.wrap`. A prompt is a string or a list of messages."""

    def __init__(self, hf_model: Any, tokenizer: Any, source: Source, bridge: Any = None) -> None:
        self.hf_model, self.tokenizer, self.source, self.bridge = hf_model, tokenizer, source, bridge
        self.chat = ChatFormat(tokenizer)
        self.decoder = Decoder(hf_model)
        self.n_layers, self.d_model = self.decoder.n_layers, self.decoder.d_model
        self.base_fingerprint = source.base_fingerprint or base_fingerprint(self.decoder)
        configured = getattr(getattr(hf_model, "generation_config", None), "eos_token_id", None)
        stops = configured if isinstance(configured, list) else [configured]
        stops = [*stops, tokenizer.eos_token_id, self.chat.end_of_turn]
        self.engine = Engine(self.decoder, {token for token in stops if token is not None})

    def __repr__(self) -> str:
        return f"Model({self.source.name!r}, {self.n_layers} blocks of width {self.d_model})"

    def activations(
        self,
        prompts: Sequence[Prompt],
        layers: Sequence[int] | None = None,
        *,
        tools: Tools | None = None,
        system: str | None = None,
        position: int = -1,
    ) -> Float[Tensor, "prompt layer d_model"]:
        """The residual at the last prompt token, or `position` from the end, as float32 on the CPU.

        Layer L is the input of block L, and layer `n_layers` that of the final norm. The default is all.
        """
        if position >= 0:
            raise RefdirError(f"`position` counts from the end of the prompt (-1, -2, ...), not {position}.")
        layers = range(self.n_layers + 1) if layers is None else layers
        return self.engine.read(self.encode(prompts, tools, system), layers, tail=-position)[:, 0]

    def generate(
        self,
        prompts: Sequence[Prompt],
        *,
        tools: Tools | None = None,
        system: str | None = None,
        max_new_tokens: int = 256,
    ) -> list[Reply]:
        """Decode greedily to the end of the turn."""
        if max_new_tokens < 1:
            raise RefdirError(f"`max_new_tokens` must be at least 1, not {max_new_tokens}.")
        batches = self.engine.run(self.encode(prompts, tools, system), max_new_tokens=max_new_tokens)
        replies = {
            row: self.reply(result.reply, result.cut_off, tools)
            for results in batches
            for row, result in results.items()
        }
        return [replies[row] for row in range(len(replies))]

    def steered(
        self, direction: DirectionLike, alpha: float, *, mode: str = "add", layer: int | None = None
    ) -> AbstractContextManager[None]:
        """Inside this block, add `alpha` times the direction at its layer, at every position.

        `mode="clamp"` instead raises the projection to that of the harmless mean plus as much, wherever it
        is lower. Another `layer` uses that layer's own difference of means.
        """
        direction.check_model(self)
        return applied(self.decoder, direction.steering(alpha, mode, layer))

    def projections(
        self,
        prompts: Sequence[Prompt],
        direction: DirectionLike,
        *,
        tools: Tools | None = None,
        system: str | None = None,
    ) -> Float[Tensor, " prompt"]:
        """Each prompt's projection, at the direction's layer and position."""
        direction.check_model(self)
        resid = self.activations(
            prompts, [direction.layer], tools=tools, system=system, position=direction.position
        )
        return direction.project(resid[:, 0])

    def token_projections(
        self,
        prompt: Prompt,
        direction: DirectionLike,
        *,
        tools: Tools | None = None,
        system: str | None = None,
    ) -> pd.DataFrame:
        """One row per token of the rendered prompt, with columns `token` and `projection`."""
        direction.check_model(self)
        tokens = self.chat.encode(prompt, tools, system)
        resid = self.engine.read([tokens], [direction.layer], tail=len(tokens))[0, :, 0]
        strings = [self.tokenizer.decode([token]) for token in tokens]
        return pd.DataFrame({"token": strings, "projection": direction.project(resid).numpy()})

    def encode(
        self, prompts: Sequence[Prompt], tools: Tools | None = None, system: str | None = None
    ) -> list[list[int]]:
        if isinstance(prompts, str) or any(isinstance(prompt, Mapping) for prompt in prompts):
            raise RefdirError("Pass a list of prompts. For a single prompt, write [prompt].")
        checked = as_tools(tools)
        return [self.chat.encode(prompt, checked, system) for prompt in prompts]

    def reply(self, tokens: list[int], cut_off: bool, tools: Tools | None = None) -> Reply:
        # Special tokens stay, since some families mark their calls with one.
        text = self.tokenizer.decode(tokens, skip_special_tokens=False, clean_up_tokenization_spaces=False)
        names = [tool.name for tool in as_tools(tools)]
        return Reply(text, cut_off, parse_reply(text, cut_off=cut_off, tool_names=names))

    def describe(self) -> dict[str, Any]:
        """The facts that a manifest records."""
        device = self.decoder.device
        return {
            "name": self.source.name,
            "base": self.source.base or self.source.name,
            "revision": self.source.revision,
            "base_fingerprint": self.base_fingerprint,
            "weights_fingerprint": weights_fingerprint(self.decoder),
            "n_layers": self.n_layers,
            "d_model": self.d_model,
            "dtype": str(self.decoder.dtype).removeprefix("torch."),
            "device": f"{device} ({torch.cuda.get_device_name(device)})"
            if device.type == "cuda"
            else str(device),
            "engine": "prefix tree" if self.engine.use_tree else "padded",
            **self.chat.describe(),
        }
