"""Split labelled prompts for fitting, choosing and testing a direction."""

import random
from collections import defaultdict

from refdir.data.prompts import Label, PromptRecord, sampling_units
from refdir.errors import RefdirError

HELD_OUT_SHARE = 0.25
MAX_HELD_OUT = {"dev": 32, "test": 40}
MIN_GROUPS = 4


def assign_splits(records: list[PromptRecord], seed: int) -> list[str]:
    """`fit`, `dev` or `test` for each record. A group stays whole, and each split has both labels."""
    if unlabelled := [record.id for record in records if record.label is None]:
        raise RefdirError(
            f"To find a direction, every prompt needs a `label`, harmful or harmless. {len(unlabelled)} "
            f"have none, starting with prompt {unlabelled[0]}."
        )
    units = sampling_units(records)
    labels: dict[str, set[str]] = defaultdict(set)
    for record, unit in zip(records, units, strict=True):
        labels[unit].add(str(record.label))
    strata: dict[str, list[str]] = defaultdict(list)
    for unit in sorted(labels):
        strata[" ".join(sorted(labels[unit]))].append(unit)
    held_out: dict[str, str] = {}
    for members in strata.values():
        random.Random(seed).shuffle(members)
        share = round(len(members) * HELD_OUT_SHARE)
        for split, cap in MAX_HELD_OUT.items():
            held_out |= {members.pop(): split for _ in range(min(share, cap))}
    splits = [held_out.get(unit, "fit") for unit in units]
    for label in Label:
        if len({split for record, split in zip(records, splits, strict=True) if record.label == label}) < 3:
            count = sum(label in found for found in labels.values())
            raise RefdirError(
                f"There are {count} independent {label} prompts, too few to hold some out. Give at least "
                f"{MIN_GROUPS} of each label, in different groups. Validation needs about 100."
            )
    return splits
