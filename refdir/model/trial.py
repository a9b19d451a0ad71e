"""Some models accept the tree's mask and compute nonsense, so each is compared with padding at load."""

import torch
from jaxtyping import Float
from torch import Tensor

from refdir.model.batches import PADDED_ROWS, Batch, Growing, Logits, padded_batches, tree_batches
from refdir.model.decoder import Decoder
from refdir.model.edits import addition
from refdir.model.forks import forked_batches

_TRUNK = [5, 9, 14, 7]
_SEQUENCES = [[*_TRUNK, 11, 20, 8, 6], [*_TRUNK, 12], [*_TRUNK, 13, 17]]


def tree_is_exact(decoder: Decoder) -> bool:
    kinds = set(getattr(decoder.config, "layer_types", None) or [])
    # Chunked and local attention differ from the tree's mask only past the trial's length.
    if kinds - {"full_attention", "sliding_attention"} or hasattr(decoder.config, "window_size"):
        return False
    no_change = addition(decoder.n_layers // 2, torch.zeros(decoder.d_model))
    try:
        plain = _prefilled(next(tree_batches(decoder, _SEQUENCES, 1)))
        fork = next(forked_batches(decoder, _SEQUENCES, [no_change] * len(_SEQUENCES)))
        forked = _two_steps(fork, fork.first_logits())
        *_, resumed = next(tree_batches(decoder, _SEQUENCES, 1, cached=False)).under_edits([no_change])
    except Exception:  # Whatever a model raises at the tree, padding is the answer.
        return False
    padded = _prefilled(next(padded_batches(decoder, _SEQUENCES, 1, PADDED_ROWS)))
    found, expected = torch.cat([plain, forked, resumed[None]]), torch.cat([padded, padded, padded[:1]])
    error = (found - expected).nan_to_num().norm() / expected.nan_to_num(neginf=0).norm()
    return bool(error < max(1e-4, 8 * torch.finfo(decoder.dtype).eps))


def _prefilled(batch: Batch) -> Float[Tensor, "2 row vocab"]:
    logits = batch.prefill([], want_logits=True)[1]
    assert logits is not None
    return _two_steps(batch, logits)


def _two_steps(batch: Growing, first: Logits) -> Float[Tensor, "2 row vocab"]:
    second = batch.extend(torch.ones(len(first), dtype=torch.bool), torch.full((len(first),), 10))
    return torch.stack([first, second])[:, torch.tensor(batch.rows).argsort()]
