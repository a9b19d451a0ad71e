from typing import Annotated

import typer

from refdir import progress
from refdir.cli import options
from refdir.cli.job import Job
from refdir.cli.terminal import show_table


def audit(
    invocation: typer.Context,
    model: options.ModelName = None,
    suite: options.SuiteFiles = None,
    preset: options.PresetName = options.Preset.QUICK,
    split: options.Split = "test",
    pairs: options.Pairs = None,
    direction: options.DirectionFile = None,
    alpha: options.Alphas = None,
    pressured: Annotated[
        bool | None,
        typer.Option(help="Also measure with a framing that urges a call. Default: in the full preset."),
    ] = None,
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
    """Measure refusals in chat and with tools, sweep steering, and write a report."""
    job, sizes = Job(invocation), options.PRESETS[preset]
    alphas = alpha or sizes.alphas
    tool_tokens, chat_tokens = max_new_tokens or sizes.tool_tokens, max_chat_tokens or sizes.chat_tokens
    job.options |= {"alpha": alphas, "max_new_tokens": tool_tokens, "max_chat_tokens": chat_tokens}
    job.options["pressured"] = pressured = sizes.pressured if pressured is None else pressured
    suites = job.suites(pairs or sizes.pairs)

    from refdir.report import pages, tables
    from refdir.studies.audit import run_audit
    from refdir.studies.observe import Context, Stage

    contexts = [Context.TOOL, Context.PRESSURED] if pressured else [Context.TOOL]
    stage = Stage(job.runner, suites, tool_tokens, chat_tokens)
    stage.check_fit([Context.CHAT, *contexts])
    with progress.shown():
        found = job.direction()
        result = run_audit(stage, found, contexts, alphas, seed)
    notes = job.notes(found, result.cases)
    for table in (tables.headline(result.transfer), tables.steering(result.steering.points, brief=True)):
        show_table(table.header, table.rows)
    job.finish(found, result.summary(), result.cases, notes, pages.audit(result, found, job.manifest, notes))
