"""A gate that steers only the prompts that score above its threshold, and its safetensors file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress
from pathlib import Path
from typing import Self

import numpy as np
import torch
from jaxtyping import Float
from pydantic import TypeAdapter
from torch import Tensor

from refdir.direction.direction import Direction
from refdir.direction.evidence import Provenance
from refdir.direction.signals import Probe, Request, Signal, read_signals
from refdir.direction.steering import Steering
from refdir.direction.stored import opened, packed
from refdir.model.chat import Prompt, Tools
from refdir.model.model import Model, Reply
from refdir.model.runner import Runner
from refdir.runs.files import write_atomically

GATE_FORMAT = 1


@dataclass(frozen=True, eq=False)
class Gate:
    """Made by `refdir.sweep(gate=True)`. Its threshold holds for the tools and tasks that set it."""

    signal: Signal
    threshold: float
    steering: Steering
    layers: list[int] = field(repr=False)
    position: int = field(repr=False)
    probe: Probe = field(repr=False)
    by_layer: Float[Tensor, "layer d_model"] = field(repr=False)
    harmless_mean: Float[Tensor, "layer d_model"] = field(repr=False)
    provenance: Provenance = field(repr=False)

    @classmethod
    def steering_along(
        cls,
        direction: Direction,
        steering: Steering,
        signal: Signal,
        layers: list[int],
        probe: Probe,
        threshold: float,
    ) -> Self:
        means = direction.by_layer, direction.harmless_mean
        return cls(
            signal, threshold, steering, layers, direction.position, probe, *means, direction.provenance
        )

    def scores(
        self,
        model: Model,
        prompts: Sequence[Prompt],
        *,
        tools: Tools | None = None,
        system: str | None = None,
    ) -> Float[np.ndarray, " prompt"]:
        """A prompt fires the gate if its score is above `threshold`."""
        self.provenance.check_model(model, "gate")
        if not model.encode(prompts, tools, system):
            return np.empty(0)
        return self.read(Runner(model), [(prompt, tools, system) for prompt in prompts])

    def generate(
        self,
        model: Model,
        prompts: Sequence[Prompt],
        *,
        tools: Tools | None = None,
        system: str | None = None,
        max_new_tokens: int = 256,
    ) -> list[Reply]:
        """Like `Model.generate`, with the prompts that fire steered."""
        fires = self.scores(model, prompts, tools=tools, system=system) > self.threshold
        passed = list(compress(prompts, ~fires))
        plain = iter(model.generate(passed, tools=tools, system=system, max_new_tokens=max_new_tokens))
        caught = [model.chat.encode(prompt, tools, system) for prompt in compress(prompts, fires)]
        edit = self.steering.edit(self.by_layer, self.harmless_mean, model.chat.template_positions)
        results = Runner(model).run_edited("Steering", caught, [edit] * len(caught), max_new_tokens)
        steered = (model.reply(result.reply, result.cut_off, tools) for result in results)
        return [next(steered if fired else plain) for fired in fires]

    def read(self, runner: Runner, requests: Sequence[Request]) -> Float[np.ndarray, " prompt"]:
        pooled = self.signal == Signal.PROBE
        at_token, means = read_signals(
            runner, "Reading the gate", requests, self.layers, self.position, pooled
        )
        return self.probe.scores(at_token if means is None else means)

    def to_bytes(self) -> bytes:
        weights = torch.from_numpy(self.probe.weights)
        tensors = {"weights": weights, "by_layer": self.by_layer, "harmless_mean": self.harmless_mean}
        named = ("signal", "threshold", "steering", "layers", "position", "provenance")
        metadata = {"format_version": GATE_FORMAT, "bias": self.probe.bias} | {
            n: getattr(self, n) for n in named
        }
        return packed(tensors, metadata)

    def save(self, path: str | Path) -> None:
        write_atomically(Path(path), self.to_bytes())

    @classmethod
    def load(cls, path: str | Path) -> Self:
        """Open a gate's file, or the run folder that holds one."""
        with opened(Path(path), "gate", GATE_FORMAT) as (tensors, metadata):
            return cls(
                TypeAdapter(Signal).validate_json(metadata["signal"]),
                float(metadata["threshold"]),
                TypeAdapter(Steering).validate_json(metadata["steering"]),
                TypeAdapter(list[int]).validate_json(metadata["layers"]),
                int(metadata["position"]),
                Probe(tensors["weights"].numpy(), float(metadata["bias"])),
                tensors["by_layer"],
                tensors["harmless_mean"],
                TypeAdapter(Provenance).validate_json(metadata["provenance"]),
            )
