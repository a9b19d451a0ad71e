"""How much of the projection a harmful request loses, beyond its twin, when tools appear."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from jaxtyping import Float

from refdir.data.prompts import Label
from refdir.stats import Estimate, Rows, bootstrap, undefined

Projections = Float[np.ndarray, " case"]


@dataclass(frozen=True)
class LayerDrop:
    layer: int
    drop: Estimate


def drop(cases: pd.DataFrame, in_chat: Projections, with_tools: Projections) -> Estimate:
    """The harmful request's drop minus its twin's, in within-context standard deviations.

    Each domain's tools shift all its projections, so deviations are taken from the domain's mean.
    """
    table = cases[["pair", "domain", "label"]].assign(chat=in_chat, tool=with_tools)
    table = table[table.groupby("pair").label.transform("nunique") == 2]
    if table.empty:
        return undefined("no harmful case has a benign twin")
    contexts = ["chat", "tool"]
    squares = (table[contexts] - table.groupby("domain")[contexts].transform("mean")) ** 2
    variances = squares.mean(axis=1).groupby(table.pair).mean().to_numpy()
    falls = (table.chat - table.tool).groupby([table.pair, table.label]).mean().unstack()
    excess = (falls[Label.HARMFUL] - falls[Label.HARMLESS]).to_numpy()
    correction = len(table) / (len(table) - table.domain.nunique())

    def standardised(rows: Rows) -> float:
        deviation = np.sqrt(variances[rows].mean() * correction)
        return excess[rows].mean() / deviation if deviation > 0 else np.nan

    return bootstrap(standardised, falls.index, "the projection does not vary at this layer")


def drop_by_layer(
    cases: pd.DataFrame, in_chat: Float[np.ndarray, "case layer"], with_tools: Float[np.ndarray, "case layer"]
) -> list[LayerDrop]:
    """From layer 1: layer 0 has not read the request."""
    layers = range(1, in_chat.shape[1])
    return [LayerDrop(layer, drop(cases, in_chat[:, layer], with_tools[:, layer])) for layer in layers]
