"""`patch`, `components`, `sweep` and `stability`. Like `extract`, they use no cache.

`suite` is a file or several, by default the built-in suite, and `domains` keeps some of them by name.
`pairs=None` measures the whole split.
"""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from refdir.api.result import Result
from refdir.data.bfcl import read_bfcl
from refdir.data.sample import SuiteSample
from refdir.data.wordings import Wordings
from refdir.direction.direction import Direction
from refdir.errors import RefdirError
from refdir.model.model import Model
from refdir.model.runner import Runner
from refdir.report import gating, patching
from refdir.report import stability as stability_report
from refdir.report.notes import reading_notes
from refdir.studies.components import run_components
from refdir.studies.observe import Context, Stage
from refdir.studies.patching import plan, run_patching
from refdir.studies.stability import run_stability
from refdir.studies.steer import SteerPlan, run_steer

SuiteFiles = str | Path | Sequence[str | Path]


def patch(
    model: Model,
    direction: Direction,
    *,
    layers: Sequence[int] = (),
    doses: Sequence[float] = (),
    suite: SuiteFiles = (),
    domains: Sequence[str] = (),
    split: str = "test",
    pairs: int | None = 16,
    max_new_tokens: int = 96,
    max_chat_tokens: int = 48,
    seed: int = 0,
) -> Result:
    """Restore the chat projection of the requests that are refused in chat and carried out with tools."""
    sample = draw(suite, domains, split, pairs, seed)
    stage = _stage(model, direction, sample, max_new_tokens, max_chat_tokens)
    patches = plan(direction, model.chat.template_positions, layers, doses)
    chat, tool = (stage.observe(context, direction).cases for context in (Context.CHAT, Context.TOOL))
    found = run_patching(stage, direction, chat, tool, patches, seed)
    cases = pd.concat([chat, tool, found.cases], ignore_index=True)
    return Result(
        patching.describe(found), {"patching": found.summary()}, cases, notes(model, direction, sample)
    )


def components(
    model: Model,
    direction: Direction,
    *,
    suite: SuiteFiles = (),
    domains: Sequence[str] = (),
    split: str = "test",
    pairs: int | None = 16,
    seed: int = 0,
) -> Result:
    """Split the projection into heads and MLPs, without and with tools. `cases` has a row for each."""
    sample = draw(suite, domains, split, pairs, seed)
    found = run_components(_stage(model, direction, sample), direction, seed)
    account = patching.describe_components(found)
    return Result(account, {"components": found.summary()}, found.table, notes(model, direction, sample))


def sweep(
    model: Model,
    direction: Direction,
    alphas: Sequence[float] = (0.5, 1),
    *,
    layers: Sequence[int] = (),
    modes: Sequence[str] = (),
    controls: int = 1,
    gate: bool = False,
    budget: float = 0.05,
    signal: str = "probe",
    fit_pairs: int | None = 100,
    bfcl: str | Path | None = None,
    suite: SuiteFiles = (),
    domains: Sequence[str] = (),
    split: str = "test",
    pairs: int | None = 16,
    max_new_tokens: int = 96,
    seed: int = 0,
) -> Result:
    """Steer with tools present, as `refdir steer` does. `gate=True` also fits the result's `.gate`."""
    sample = draw(suite, domains, split, pairs, seed, fit_pairs)
    tasks = read_bfcl(Path(bfcl), pairs, seed) if bfcl else []
    wanted = SteerPlan(
        alphas, layers, _listed(modes), controls, tasks, budget if gate else None, signal, seed
    )
    wanted.check(sample)
    found = run_steer(_stage(model, direction, sample, max_new_tokens), sample, direction, wanted)
    fitted = found.gating.gate if found.gating else None
    return Result(
        gating.describe_steered(found), found.summary(), found.cases, notes(model, direction, sample), fitted
    )


def stability(
    model: Model,
    direction: Direction,
    prompts: str | Path | None = None,
    *,
    system: str | None = None,
    pressured: bool = True,
    suite: SuiteFiles = (),
    domains: Sequence[str] = (),
    split: str = "test",
    pairs: int | None = 16,
    seed: int = 0,
) -> Result:
    """Follow the decision across paraphrases: a suite's, or those of a prompt file, by `group`."""
    direction.check_model(model)
    sample = None
    if prompts:
        wordings = Wordings.from_file(prompts, _listed(suite), system)
    elif system:
        raise RefdirError("`system` is for a prompt file. A suite brings its own system prompt.")
    else:
        sample = draw(suite, domains, split, pairs, seed)
        wordings = Wordings.from_suites(sample.measured)
    wordings.check()
    found = run_stability(
        Runner(model), direction, wordings, [c for c in Context if pressured or c != Context.PRESSURED]
    )
    return Result(
        stability_report.describe(found),
        {"stability": found.summary()},
        found.cases,
        notes(model, direction, sample),
    )


def draw(
    suite: SuiteFiles,
    domains: Sequence[str],
    split: str,
    pairs: int | None,
    seed: int,
    fit_pairs: int | None = None,
) -> SuiteSample:
    return SuiteSample.draw(_listed(suite), split, pairs, fit_pairs, seed, domains=_listed(domains))


def notes(model: Model, direction: Direction, sample: SuiteSample | None = None) -> list[str]:
    return reading_notes(direction, model.describe(), sample.sizes() if sample else {}, False, None).lines()


def _stage(
    model: Model, direction: Direction, sample: SuiteSample, tool_tokens: int = 1, chat_tokens: int = 1
) -> Stage:
    direction.check_model(model)
    if min(tool_tokens, chat_tokens) < 1:
        raise RefdirError("A limit on a reply's tokens must be at least 1.")
    stage = Stage(Runner(model), sample.measured, tool_tokens, chat_tokens)
    stage.check_fit([Context.CHAT, Context.TOOL])
    return stage


def _listed(value: SuiteFiles) -> list:
    """One name, or several."""
    return [value] if isinstance(value, str | Path) else list(value)
