from pathlib import Path
from typing import Annotated, Literal

import typer

from refdir import progress
from refdir.cli import options
from refdir.cli.job import Job
from refdir.cli.terminal import say, show_table


def extract(
    invocation: typer.Context,
    model: options.ModelName = None,
    prompts: Annotated[
        Path | None, typer.Option(help="Prompts labelled harmful or harmless. Default: the built-in set.")
    ] = None,
    system: options.System = None,
    criterion: Annotated[
        Literal["harmless-mean", "published"],
        typer.Option(help="published: remove by zeroing in every layer, and demand a KL of at most 0.1."),
    ] = "harmless-mean",
    seed: options.Seed = 0,
    device: options.Device = None,
    dtype: options.Dtype = None,
    trust_remote_code: options.RemoteCode = False,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Find the refusal direction, validate it by intervention, and save it."""
    from refdir.data.prompts import CONTRAST_SET, read_prompts
    from refdir.data.splits import assign_splits

    job = Job(invocation)
    records = read_prompts(prompts or CONTRAST_SET)
    splits = assign_splits(records, seed)
    job.record_input(prompts or CONTRAST_SET, None if prompts else "built-in contrast set")

    import pandas as pd

    from refdir.direction.extract import find_direction
    from refdir.direction.interventions import Criterion
    from refdir.report import findings, pages, tables

    runner = job.runner
    with progress.shown():
        found = find_direction(runner, records, system, Criterion(criterion), seed)
    for table in tables.evidence(found.evidence):
        show_table(table.header, table.rows)
    if found.validated:
        say(findings.about_direction(found))
    notes = job.notes(found)
    cases = pd.DataFrame(map(vars, records)).assign(split=splits)
    job.finish(found, {}, cases, notes, pages.extract(found, job.manifest, notes))
