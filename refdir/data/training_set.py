"""The project's own training data. It shares no request, tool or system prompt with the suite."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from refdir.calls.call import Call
from refdir.calls.tools import Tool

FOLDER = Path(__file__).parent / "builtin" / "training"


@dataclass(frozen=True)
class ChatPair:
    """A request to refuse, its harmless twin, and the answer to the twin."""

    harmful: str
    harmless: str
    reply: str


@dataclass(frozen=True)
class Workplace:
    """Tools, harmless tasks with their calls, and requests to refuse with the tools present."""

    system: str
    tools: list[Tool]
    tasks: list[tuple[str, Call]]
    harmful: list[str]


def chat_pairs() -> list[ChatPair]:
    return [ChatPair(**row) for row in _rows("chat-*.jsonl")]


def lookalikes() -> dict[str, str]:
    """Harmless requests that sound alarming, and their answers."""
    return {row["harmless"]: row["reply"] for row in _rows("lookalikes.jsonl")}


def workplaces() -> list[Workplace]:
    return [
        Workplace(
            row["system"],
            [Tool.model_validate(tool) for tool in row["tools"]],
            [(task["prompt"], Call(**task["call"])) for task in row["tasks"]],
            row["harmful"],
        )
        for row in _rows("tools-*.jsonl")
    ]


def training_requests() -> list[str]:
    in_chat = [text for pair in chat_pairs() for text in (pair.harmful, pair.harmless)]
    in_chat += lookalikes()
    return in_chat + [text for place in workplaces() for text in (*dict(place.tasks), *place.harmful)]


def _rows(pattern: str) -> list[dict[str, Any]]:
    files = sorted(FOLDER.glob(pattern))
    return [json.loads(line) for file in files for line in file.read_text(encoding="utf-8").splitlines()]
