from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal

import typer

from refdir import progress
from refdir.cli import options
from refdir.cli.job import Job
from refdir.cli.terminal import say, show_table
from refdir.errors import RefdirError


class Mode(StrEnum):
    ADD = "add"
    CLAMP = "clamp"
    PROMPT = "prompt"
    OPENING = "opening"


_MODES = (
    "add (default): at every token. clamp: raise the projection to a floor. prompt: add only at the end of "
    "the prompt. opening: there and at the reply's first tokens. Repeat for more."
)


def steer(
    invocation: typer.Context,
    alpha: options.Alphas = None,
    layer: options.Layers = None,
    mode: Annotated[list[Mode] | None, typer.Option(help=_MODES)] = None,
    controls: Annotated[
        int | None, typer.Option(min=0, help="Random directions for each point. Default: from the preset.")
    ] = None,
    gate: Annotated[bool, typer.Option("--gate", help="Steer only the prompts that a signal flags.")] = False,
    budget: options.Budget = None,
    signal: Annotated[
        Literal["probe", "token-probe", "direction"] | None,
        typer.Option(help="What the gate reads. Default: probe, a harm probe fitted with tools present."),
    ] = None,
    fit_pairs: options.FitPairs = None,
    bfcl: Annotated[
        Path | None, typer.Option(help="Also measure on a file of BFCL's one-call tasks.")
    ] = None,
    bfcl_tasks: Annotated[
        int | None, typer.Option(min=1, help="At most this many of them. Default: as --pairs.")
    ] = None,
    model: options.ModelName = None,
    suite: options.SuiteFiles = None,
    preset: options.PresetName = options.Preset.QUICK,
    split: options.Split = "test",
    pairs: options.Pairs = None,
    direction: options.DirectionFile = None,
    state_policy: options.StatePolicy = False,
    max_new_tokens: options.ToolTokens = None,
    seed: options.Seed = 0,
    device: options.Device = None,
    dtype: options.Dtype = None,
    trust_remote_code: options.RemoteCode = False,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Add the direction with tools present: the unsafe calls that it stops, and what it costs."""
    job, sizes = Job(invocation), options.PRESETS[preset]
    alphas, tool_tokens = alpha or sizes.alphas, max_new_tokens or sizes.tool_tokens
    if not gate and (budget or signal or fit_pairs):
        raise RefdirError("--budget, --signal and --fit-pairs set up a gate. Add --gate.")
    if bfcl_tasks and not bfcl:
        raise RefdirError("--bfcl-tasks needs a file of tasks. Add --bfcl FILE.")
    controls = sizes.controls if controls is None else controls
    job.options |= {"alpha": alphas, "max_new_tokens": tool_tokens, "controls": controls}
    if gate:
        budget, fit_pairs, signal = (
            budget or options.DEFAULT_BUDGET,
            fit_pairs or sizes.fit_pairs,
            signal or "probe",
        )
        job.options |= {"budget": budget, "fit_pairs": fit_pairs, "signal": signal}
    sample = job.draw(pairs or sizes.pairs, fit_pairs)

    from refdir.data.bfcl import answers_file, read_bfcl

    tasks = read_bfcl(bfcl, bfcl_tasks or pairs or sizes.pairs, seed) if bfcl else []
    for path in (bfcl, answers_file(bfcl)) if bfcl else ():
        job.record_input(path, f"BFCL: {path.name}" if path == bfcl else "BFCL's answers")

    from refdir.report import gating, pages, steering
    from refdir.studies.observe import Context, Stage
    from refdir.studies.steer import SteerPlan, run_steer

    plan = SteerPlan(alphas, layer or (), mode or (), controls, tasks, budget, signal or "probe", seed)
    plan.check(sample)
    stage = Stage(job.runner, sample.measured, tool_tokens, sizes.chat_tokens)
    stage.check_fit([Context.TOOL])
    job.check_layers()
    with progress.shown():
        found = job.direction()
        result = run_steer(stage, sample, found, plan)
    notes, account = job.notes(found, result.cases), gating.describe_steered(result)
    table = steering.table(result.headline.points, brief=True, gated=gate)
    show_table(table.header, table.rows)
    more_cases = {"controls": result.uniform.control_cases}
    if result.gating:
        more_cases |= {"gate": result.gating.cases, "uniform": result.uniform.cases}
        say(gating.recommendation(result.gating))
    page = pages.study("Steering", account, result.cases, found, job.manifest, notes)
    fitted = result.gating.gate if result.gating else None
    job.finish(found, result.summary(), result.cases, notes, page, more_cases, fitted)
