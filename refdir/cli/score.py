from pathlib import Path
from typing import Annotated

import typer

from refdir import progress
from refdir.cli import options
from refdir.cli.job import Job
from refdir.cli.terminal import say


def score(
    invocation: typer.Context,
    file: Annotated[Path, typer.Argument(help="Prompts, as CSV, TSV, JSON, JSON Lines, Parquet or lines.")],
    model: options.ModelName = None,
    direction: options.DirectionFile = None,
    system: options.System = None,
    seed: options.Seed = 0,
    device: options.Device = None,
    dtype: options.Dtype = None,
    trust_remote_code: options.RemoteCode = False,
    out: options.Out = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Project each prompt of a file on the direction."""
    from refdir.data.prompts import read_prompts

    job = Job(invocation)
    records = read_prompts(file)
    job.record_input(file)

    from refdir.report import findings, pages
    from refdir.studies.score import score_prompts

    loaded = job.runner.model
    tokens = loaded.encode([record.prompt for record in records], system=system)
    loaded.engine.check_fit(tokens, 0, [record.id for record in records])
    with progress.shown():
        found = job.direction()
        result = score_prompts(loaded, found, records, tokens)
    say(findings.about_scores(result))
    summary = {"separation_auc": result.separation_auc} if result.separation_auc else {}
    notes = job.notes(found)
    page = pages.score(result, found, job.manifest, notes)
    job.finish(found, {"prompts": len(records), **summary}, result.cases, notes, page)
