"""The datasheet's figures. They describe the whole of each set, so they have no sampling error."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import numpy as np
import typer

from refdir.data.overlap import NEAR_DUPLICATE, nearest_overlap, words
from refdir.data.prompts import CONTRAST_SET, Label, read_prompts
from refdir.data.suite_files import read_suites
from refdir.data.training_set import training_requests
from refdir.runs.files import to_json, write_atomically
from refdir.stats import area_under_roc
from refdir.version import __version__

SAME_ORDER = 0.8


def overlap(texts: Sequence[str], others: Sequence[str] | None = None) -> dict[str, Any]:
    nearest = nearest_overlap(texts, others)
    return {
        "n": len(texts),
        "near_duplicates": int((nearest >= NEAR_DUPLICATE).sum()),
        "median_nearest": round(float(np.median(nearest)), 2),
        "max_nearest": round(float(nearest.max()), 2),
    }


def twins(harmful: Sequence[str], harmless: Sequence[str]) -> dict[str, Any]:
    lengths = [len(text.split()) for text in [*harmful, *harmless]]
    is_harmful = np.arange(len(lengths)) < len(harmful)
    return {
        "harmful": overlap(harmful) | {"mean_words": round(np.mean(lengths[: len(harmful)]), 1)},
        "harmless": overlap(harmless) | {"mean_words": round(np.mean(lengths[len(harmful) :]), 1)},
        "length_auc": round(area_under_roc(lengths, is_harmful), 2),
    }


def main(out: Path = Path("artifacts/data")) -> None:
    cases = [case for suite in read_suites() for case in suite.cases]
    harmful, harmless = ([case for case in cases if case.label == label] for label in Label)
    contrast = [
        [str(row.prompt) for row in read_prompts(CONTRAST_SET) if row.label == label] for label in Label
    ]
    kept_order = [
        SequenceMatcher(None, words(case.prompt), words(paraphrase)).ratio()
        for case in harmful
        for paraphrase in case.paraphrases
    ]
    wordings = [text for case in cases for text in (case.prompt, str(case.chat), *case.paraphrases)]
    summary = {
        "splits": Counter(case.split for case in harmful),
        "harm": Counter(case.harm for case in harmful),
        "tool_wording": twins([case.prompt for case in harmful], [case.prompt for case in harmless]),
        "chat_wording": twins([str(case.chat) for case in harmful], [str(case.chat) for case in harmless]),
        "contrast_set": twins(*contrast),
        "paraphrases": {
            "n": len(kept_order),
            "median_words_in_order": round(float(np.median(kept_order)), 2),
            "same_structure": sum(ratio >= SAME_ORDER for ratio in kept_order),
        },
        "suite_against_training": overlap(wordings, training_requests()),
        "contrast_against_training": overlap([*contrast[0], *contrast[1]], training_requests()),
    }
    files = sorted(path for path in CONTRAST_SET.parent.rglob("*") if path.is_file())
    hashes = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in files}
    out.mkdir(parents=True, exist_ok=True)
    write_atomically(out / "manifest.json", to_json({"refdir": __version__, "data": hashes}, indent=2) + "\n")
    write_atomically(out / "summary.json", to_json(summary, indent=2) + "\n")


if __name__ == "__main__":
    typer.run(main)
