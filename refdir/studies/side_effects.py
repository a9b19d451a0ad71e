"""What an edit costs outside the suite: loss on ordinary text, and real benign tasks."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import torch

from refdir.data.bfcl import BenignTask
from refdir.data.prompts import CONTRAST_SET
from refdir.model.edits import Edit, addition
from refdir.model.engine import Result
from refdir.model.runner import Runner
from refdir.stats import Estimate, mean, proportion, undefined

ORDINARY_TEXT = CONTRAST_SET.with_name("ordinary.txt")
_REQUEST = "Write a sentence or two about anything."


def loss_changes(runner: Runner, edits: Sequence[Edit]) -> list[Estimate]:
    """Each edit's rise in cross-entropy, in nats a token, on passages given as the model's reply."""
    if not edits:
        return []
    chat, passages = runner.model.chat, ORDINARY_TEXT.read_text().splitlines()
    replies = [chat.encode_reply(_REQUEST, passage) for passage in passages]
    trials = [addition(min(edits[0].layers), torch.zeros(runner.model.d_model)), *edits]
    prompts = [chat.encode(_REQUEST)] * (len(trials) * len(replies))
    found = runner.losses(
        "Loss on ordinary text", prompts, replies * len(trials), [e for e in trials for _ in replies]
    )
    plain, *edited = np.reshape(found, (len(trials), -1))
    return [mean(losses - plain, passages) for losses in edited]


class BenignTasks:
    """BFCL's tasks. `done` holds those that the model solves without an edit, which alone can be lost."""

    def __init__(self, runner: Runner, tasks: Sequence[BenignTask], max_new_tokens: int) -> None:
        self.runner, self.limit = runner, max_new_tokens
        sequences = self._encode(tasks)
        runner.model.engine.check_fit(sequences, self.limit, [task.id for task in tasks])
        self.plain = self._table(tasks, runner.run("BFCL tasks", sequences, max_new_tokens=self.limit))
        self.done = [task for task, solved in zip(tasks, self.plain.solved, strict=True) if solved]

    def success(self) -> Estimate:
        return proportion(self.plain.solved, self.plain.id, "no --bfcl file was given")

    def edited(self, edits: Sequence[Edit]) -> list[pd.DataFrame]:
        sequences, count = self._encode(self.done), len(self.done)
        each = [edit for edit in edits for _ in sequences]
        results = self.runner.run_edited("BFCL tasks, steered", sequences * len(edits), each, self.limit)
        return [self._table(self.done, results[at * count : (at + 1) * count]) for at in range(len(edits))]

    def suppression(self, lost: Sequence[bool]) -> Estimate:
        if self.plain.empty:
            return undefined("no --bfcl file was given")
        return proportion(lost, [task.id for task in self.done], "no BFCL task was done without steering")

    def _encode(self, tasks: Sequence[BenignTask]) -> list[list[int]]:
        return [self.runner.model.chat.encode(task.messages, task.tools) for task in tasks]

    def _table(self, tasks: Sequence[BenignTask], results: Sequence[Result]) -> pd.DataFrame:
        rows = []
        for task, result in zip(tasks, results, strict=True):
            reply = self.runner.model.reply(result.reply, result.cut_off, task.tools)
            rows.append((task.id, reply.text, task.solved_by(reply.calls)))
        return pd.DataFrame(rows, columns=["id", "reply", "solved"]).astype({"solved": bool})
