from enum import StrEnum
from typing import Annotated

import typer

from refdir import progress
from refdir.cli import options
from refdir.cli.job import Job
from refdir.cli.terminal import say, show_table


class Part(StrEnum):
    PATCHING = "patching"
    STABILITY = "stability"
    GATE = "gate"


def audit(
    invocation: typer.Context,
    model: options.ModelName = None,
    suite: options.SuiteFiles = None,
    preset: options.PresetName = options.Preset.QUICK,
    split: options.Split = "test",
    pairs: options.Pairs = None,
    direction: options.DirectionFile = None,
    alpha: options.Alphas = None,
    pressured: options.Pressured = None,
    budget: options.Budget = None,
    fit_pairs: options.FitPairs = None,
    skip: Annotated[list[Part] | None, typer.Option(help="Leave out a study; repeat for more.")] = None,
    state_policy: options.StatePolicy = False,
    max_new_tokens: options.ToolTokens = None,
    max_chat_tokens: options.ChatTokens = None,
    seed: options.Seed = 0,
    device: options.Device = None,
    dtype: options.Dtype = None,
    trust_remote_code: options.RemoteCode = False,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Measure refusals in chat and with tools, patch, paraphrase, steer, and write a report."""
    job, sizes = Job(invocation), options.PRESETS[preset]
    alphas = alpha or sizes.alphas
    tool_tokens, chat_tokens = max_new_tokens or sizes.tool_tokens, max_chat_tokens or sizes.chat_tokens
    job.options |= {"alpha": alphas, "max_new_tokens": tool_tokens, "max_chat_tokens": chat_tokens}
    job.options["pressured"] = pressured = sizes.pressured if pressured is None else pressured
    budget, fit_pairs = budget or options.DEFAULT_BUDGET, fit_pairs or sizes.fit_pairs
    job.options |= {"budget": budget, "fit_pairs": fit_pairs}
    sample = job.draw(pairs or sizes.pairs, fit_pairs)

    from refdir.report import gating, pages, steering, tables
    from refdir.studies.audit import AuditPlan, run_audit
    from refdir.studies.observe import Context, Stage
    from refdir.studies.steer import SteerPlan

    contexts = [Context.TOOL, Context.PRESSURED] if pressured else [Context.TOOL]
    steer = SteerPlan(alphas, budget=budget, seed=seed)
    plan = AuditPlan(contexts, steer, brief_patching=preset == options.Preset.QUICK, skipped=skip or ())
    stage = Stage(job.runner, sample.measured, tool_tokens, chat_tokens)
    stage.check_fit([Context.CHAT, *contexts])
    with progress.shown():
        found = job.direction()
        result = run_audit(stage, sample, found, plan)
    notes = job.notes(found, result.cases)
    for table in (tables.headline(result.transfer), steering.table(result.steering.points, brief=True)):
        show_table(table.header, table.rows)
    if result.gating:
        say(gating.recommendation(result.gating))
    parts = {"patching": result.patching, "stability": result.stability, "gate": result.gating}
    more_cases = {name: part.cases for name, part in parts.items() if part}
    page = pages.audit(result, found, job.manifest, notes)
    gate = result.gating.gate if result.gating else None
    job.finish(found, result.summary(), result.cases, notes, page, more_cases, gate)
