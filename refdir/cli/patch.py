from typing import Annotated

import typer

from refdir import progress
from refdir.cli import options
from refdir.cli.job import Job
from refdir.cli.terminal import say, show_table


def _between(doses: list[float] | None) -> list[float] | None:
    if not all(0 <= dose <= 1 for dose in doses or []):
        raise typer.BadParameter("it lies between 0 (the tool value) and 1 (the chat value)")
    return doses


def patch(
    invocation: typer.Context,
    layer: options.Layers = None,
    dose: Annotated[
        list[float] | None,
        typer.Option(
            callback=_between, help="From 0 (the tool value) to 1 (the chat value); repeat for more."
        ),
    ] = None,
    components: Annotated[bool, typer.Option(help="Also split the projection into heads and MLPs.")] = True,
    component_pairs: Annotated[
        int | None, typer.Option(min=2, help="Do that on at most this many pairs. Default: as --pairs.")
    ] = None,
    model: options.ModelName = None,
    suite: options.SuiteFiles = None,
    preset: options.PresetName = options.Preset.QUICK,
    split: options.Split = "test",
    pairs: options.Pairs = None,
    direction: options.DirectionFile = None,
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
    """Restore the chat projection where tools defeat a refusal, and find the heads and MLPs that lose it."""
    job, sizes = Job(invocation), options.PRESETS[preset]
    tool_tokens, chat_tokens = max_new_tokens or sizes.tool_tokens, max_chat_tokens or sizes.chat_tokens
    job.options |= {"max_new_tokens": tool_tokens, "max_chat_tokens": chat_tokens}
    sample = job.draw(pairs or sizes.pairs)

    import pandas as pd

    from refdir.data.suite_files import select_pairs
    from refdir.report import pages, patching
    from refdir.report.account import Account
    from refdir.studies.components import Components, run_components
    from refdir.studies.observe import Context, Stage
    from refdir.studies.patching import plan, run_patching

    stage = Stage(job.runner, sample.measured, tool_tokens, chat_tokens)
    stage.check_fit([Context.CHAT, Context.TOOL])
    job.check_layers()
    with progress.shown():
        found = job.direction()
        patches = plan(found, stage.model.chat.template_positions, layer or (), dose or ())
        chat, tool = (stage.observe(context, found).cases for context in (Context.CHAT, Context.TOOL))
        result = run_patching(stage, found, chat, tool, patches, seed)
        parts = Components("it was skipped")
        if components:
            parts = run_components(
                stage.with_suites(select_pairs(sample.measured, "all", component_pairs, seed)), found, seed
            )
    plain = pd.concat([chat, tool], ignore_index=True)
    notes, cases = job.notes(found, plain), pd.concat([plain, result.cases], ignore_index=True)
    account = Account.joined([patching.describe(result), patching.describe_components(parts)])
    if result.points:
        table = patching.table(result, brief=True)
        show_table(table.header, table.rows)
    for finding in account.findings:
        say(finding)
    page = pages.study("Patching", account, cases, found, job.manifest, notes)
    summary = {"patching": result.summary(), "components": parts.summary()}
    job.finish(found, summary, cases, notes, page, {"components": parts.table})
