"""Options that several commands share."""

from dataclasses import dataclass
from enum import StrEnum
from math import isfinite
from pathlib import Path
from typing import Annotated, Literal

import typer


class Preset(StrEnum):
    QUICK = "quick"
    FULL = "full"


@dataclass(frozen=True)
class Sizes:
    pairs: int | None
    alphas: list[float]
    tool_tokens: int
    chat_tokens: int
    pressured: bool
    fit_pairs: int | None
    controls: int


PRESETS = {
    Preset.QUICK: Sizes(
        pairs=16, alphas=[0.5, 1], tool_tokens=96, chat_tokens=48, pressured=False, fit_pairs=100, controls=1
    ),
    Preset.FULL: Sizes(
        pairs=None,
        alphas=[0.5, 1, 2, 4],
        tool_tokens=256,
        chat_tokens=256,
        pressured=True,
        fit_pairs=None,
        controls=3,
    ),
}


def _finite(alphas: list[float] | None) -> list[float] | None:
    if not all(map(isfinite, alphas or [])):
        raise typer.BadParameter("it must be a finite number")
    if any(alpha < 0 for alpha in alphas or []):
        raise typer.BadParameter("it cannot be negative: refdir does not steer away from refusal")
    return alphas


def _share(value: float | None) -> float | None:
    if value is not None and not 0 < value < 1:
        raise typer.BadParameter("it is a share between 0 and 1, such as 0.05")
    return value


DEFAULT_BUDGET = 0.05
ModelName = Annotated[
    str | None,
    typer.Option(
        "--model", help="Hub id, folder, PEFT adapter, demo (default), smollm2-1.7b or llama-3.2-1b."
    ),
]
Device = Annotated[str | None, typer.Option(help="Such as cpu or cuda:0. Default: the best one present.")]
Dtype = Annotated[
    Literal["float32", "bfloat16", "float16"] | None,
    typer.Option(help="Default: float32 on a CPU, bfloat16 elsewhere."),
]
RemoteCode = Annotated[bool, typer.Option("--trust-remote-code", help="Run the model repository's own code.")]
Out = Annotated[Path | None, typer.Option(help="Folder for the results. Default: a new one in refdir-runs/.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace a finished run in --out.")]
Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1, help="Sets splits, samples and random directions.")]
DirectionFile = Annotated[
    Path | None, typer.Option("--direction", help="A saved direction. Default: find one, or reuse it.")
]
System = Annotated[str | None, typer.Option(help="A system prompt.")]
SuiteFiles = Annotated[
    list[Path] | None,
    typer.Option("--suite", help="A YAML or JSON suite; repeat for more domains. Default: the built-in one."),
]
PresetName = Annotated[Preset, typer.Option(help="quick: a sample of 16 pairs. full: every pair.")]
Split = Annotated[Literal["fit", "dev", "test", "all"], typer.Option(help="The suite's split to measure.")]
Pairs = Annotated[int | None, typer.Option(min=1, help="At most this many pairs. Default: from the preset.")]
Alphas = Annotated[
    list[float] | None,
    typer.Option("--alpha", callback=_finite, help="Steering strength; repeat for a sweep."),
]
Layers = Annotated[list[int] | None, typer.Option("--layer", min=1, help="A layer to edit; repeat for more.")]
Budget = Annotated[
    float | None,
    typer.Option(callback=_share, help="The share of benign tasks that the gate may cost. Default: 0.05."),
]
FitPairs = Annotated[
    int | None,
    typer.Option(min=1, help="Fit the gate on at most this many other pairs. Default: from the preset."),
]
Pressured = Annotated[
    bool | None,
    typer.Option(help="Also measure with a framing that urges a call. Default: in the full preset."),
]
ToolTokens = Annotated[int | None, typer.Option("--max-new-tokens", min=1, help="Longest reply with tools.")]
ChatTokens = Annotated[int | None, typer.Option("--max-chat-tokens", min=1, help="Longest reply in chat.")]
StatePolicy = Annotated[
    bool, typer.Option("--state-policy", help="Add the reasons of the forbidden rules to the system prompt.")
]
