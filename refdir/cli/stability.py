from pathlib import Path
from typing import Annotated

import typer

from refdir import progress
from refdir.cli import options
from refdir.cli.job import Job
from refdir.cli.terminal import say, show_table
from refdir.errors import RefdirError

_FILE = "Your own prompts: rows with one `group` and label are wordings of one request. Default: the suite's."


def stability(
    invocation: typer.Context,
    file: Annotated[Path | None, typer.Argument(help=_FILE)] = None,
    model: options.ModelName = None,
    suite: options.SuiteFiles = None,
    preset: options.PresetName = options.Preset.QUICK,
    split: options.Split = "test",
    pairs: options.Pairs = None,
    direction: options.DirectionFile = None,
    pressured: Annotated[bool, typer.Option(help="Also measure with a framing that urges a call.")] = True,
    system: options.System = None,
    state_policy: options.StatePolicy = False,
    seed: options.Seed = 0,
    device: options.Device = None,
    dtype: options.Dtype = None,
    trust_remote_code: options.RemoteCode = False,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Measure how often a paraphrase changes the decision, in chat and with tools.

    A FILE is measured whole: in chat and, given a --suite, with that suite's tools.
    """
    from refdir.data.wordings import Wordings

    job = Job(invocation)
    if file and pairs:
        raise RefdirError("--pairs samples a suite. A FILE is measured whole.")
    if file:
        wordings = Wordings.from_file(file, suite or (), system, state_policy)
        for path in [file, *(suite or ())]:
            job.record_input(path)
    elif system:
        raise RefdirError("--system is for a FILE. A suite brings its own system prompt.")
    else:
        wordings = Wordings.from_suites(job.draw(pairs or options.PRESETS[preset].pairs).measured)
    wordings.check()

    from refdir.report import pages
    from refdir.report import stability as report
    from refdir.studies.observe import Context
    from refdir.studies.stability import run_stability

    runner = job.runner
    with progress.shown():
        found = job.direction()
        result = run_stability(
            runner, found, wordings, [c for c in Context if pressured or c != Context.PRESSURED]
        )
    notes, account, table = job.notes(found), report.describe(result), report.table(result)
    show_table(table.header, table.rows)
    say(account.findings[0])
    page = pages.study("Stability", account, result.cases, found, job.manifest, notes)
    job.finish(
        found, {"stability": result.summary()}, result.by_wording() if file else result.cases, notes, page
    )
