import typer

from refdir import progress
from refdir.cli import options
from refdir.cli.job import Job
from refdir.cli.terminal import show_table


def steer(
    invocation: typer.Context,
    alpha: options.Alphas = None,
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
    job.options |= {"alpha": alphas, "max_new_tokens": tool_tokens}
    suites = job.suites(pairs or sizes.pairs)

    from refdir.report import pages, tables
    from refdir.studies.observe import Context, Stage
    from refdir.studies.steering import sweep

    stage = Stage(job.runner, suites, tool_tokens, sizes.chat_tokens)
    stage.check_fit([Context.TOOL])
    with progress.shown():
        found = job.direction()
        result = sweep(stage, found, alphas, stage.observe(Context.TOOL, found).cases)
    notes = job.notes(found, result.cases)
    table = tables.steering(result.points, brief=True)
    show_table(table.header, table.rows)
    page = pages.steer(result, found, job.manifest, notes)
    job.finish(found, {"steering": result.points}, result.cases, notes, page)
