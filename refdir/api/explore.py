"""Two looks at activations: one prompt by layer and token, and many prompts in a plane."""

from collections.abc import Sequence

import pandas as pd
import torch
from einops import einsum
from torch.nn.functional import normalize

from refdir.api.result import Result
from refdir.api.studies import SuiteFiles, draw, notes
from refdir.data.suite import identify
from refdir.direction.direction import Direction
from refdir.model.chat import Prompt, Tools
from refdir.model.model import Model
from refdir.model.runner import Runner
from refdir.plots import activations
from refdir.report.account import Account, Section
from refdir.report.tables import Table, short
from refdir.stats import mean
from refdir.studies.observe import Context, Stage


def token_map(
    model: Model,
    direction: Direction,
    prompt: Prompt,
    *,
    tools: Tools | None = None,
    system: str | None = None,
) -> Result:
    """The projection at every layer and every token from the request on: in chat and, given any, with tools.

    Each layer uses its own difference of means. `relative` is 0 at the harmless mean, 1 at the harmful.
    """
    direction.check_model(model)
    layers, vectors = range(1, model.n_layers + 1), direction.by_layer[1:]
    units, tables = normalize(vectors, dim=-1), []
    origin = (direction.harmless_mean[1:] * units).sum(-1)
    for context, offered in ({Context.CHAT: None} | ({Context.TOOL: tools} if tools else {})).items():
        tokens = model.chat.encode(prompt, offered, system)
        count = -model.chat.request_span(prompt, offered, system).start
        found = einsum(
            model.engine.read([tokens], layers, count)[0], units, "token layer d, layer d -> token layer"
        )
        table = pd.MultiIndex.from_product([range(-count, 0), layers], names=["position", "layer"]).to_frame(
            index=False
        )
        tables.append(
            table.assign(
                context=str(context),
                token=[model.tokenizer.decode([tokens[at]]) for at in table.position],
                projection=found.flatten().numpy(),
                relative=((found - origin) / vectors.norm(dim=-1)).flatten().numpy(),
            )
        )
    cases = pd.concat(tables, ignore_index=True)
    read = cases[(cases.layer == direction.layer) & (cases.position == direction.position)]
    rows = [[row.context, f"{row.projection:.1f}", f"{row.relative:.2f}"] for row in read.itertuples()]
    table = Table(
        [
            f"Layer {direction.layer}, position {direction.position}",
            "Projection",
            "From harmless (0) to harmful (1)",
        ],
        rows,
    )
    account = Account([], [Section("", "", [activations.token_map(cases)], [table])])
    return Result(
        account,
        {"projection": dict(zip(read.context, read.projection, strict=True))},
        cases,
        notes(model, direction),
    )


def cloud(
    model: Model,
    direction: Direction,
    *,
    suite: SuiteFiles = (),
    domains: Sequence[str] = (),
    split: str = "test",
    pairs: int | None = 16,
    seed: int = 0,
) -> Result:
    """A suite's requests without and with tools, along the direction and the main axis of what is left."""
    direction.check_model(model)
    sample = draw(suite, domains, split, pairs, seed)
    stage = Stage(Runner(model), sample.measured, 0, 0)
    sequences = stage.encode_without_tools() + stage.encode(Context.TOOL)
    resid = model.engine.read(sequences, [direction.layer], -direction.position)[:, 0, 0]
    projections = direction.project(resid)
    rest = resid - torch.outer(projections, direction.unit)
    rest = rest - rest.mean(0)
    cases = pd.DataFrame(
        {**identify(*entry), "context": str(context), "prompt": entry[1].prompt}
        for context in (Context.CHAT, Context.TOOL)
        for entry in stage.cases
    ).assign(
        projection=projections.numpy(),
        other=(rest @ torch.linalg.svd(rest, full_matrices=False).Vh[0]).numpy(),
    )
    means = {
        str(context): {str(label): mean(rows.projection, rows.pair) for label, rows in own.groupby("label")}
        for context, own in cases.groupby("context")
    }
    rows = [
        [context, *(short(estimate, ".1f") for estimate in found.values())]
        for context, found in means.items()
    ]
    table = Table(["Mean projection", *means[Context.CHAT]], rows)
    account = Account([], [Section("", "", [activations.cloud(cases)], [table])])
    return Result(account, {"projection": means}, cases, notes(model, direction, sample))
