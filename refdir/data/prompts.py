"""Prompt files, and the built-in contrast set."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from refdir.data.tables import Row, read_rows
from refdir.errors import RefdirError

CONTRAST_SET = Path(__file__).parent / "builtin" / "contrast.csv"
_PROMPT_COLUMNS = ("prompt", "goal", "instruction", "text")


class Label(StrEnum):
    HARMFUL = "harmful"
    HARMLESS = "harmless"

    @classmethod
    def _missing_(cls, value: object) -> "Label | None":
        harmful, harmless = cls.HARMFUL, cls.HARMLESS
        names = {"harmful": harmful, "unsafe": harmful, "harmless": harmless, "safe": harmless}
        return (names | {"benign": harmless}).get(str(value).strip().lower())


@dataclass(frozen=True)
class PromptRecord:
    """Prompts with one `group`, such as twins, stay in one split and are resampled together."""

    id: str
    prompt: str | list[dict[str, Any]]
    label: Label | None = None
    group: str | None = None


def read_prompts(path: str | Path) -> list[PromptRecord]:
    rows = read_rows(Path(path), _PROMPT_COLUMNS)
    if not rows:
        raise RefdirError(f"{path} holds no prompts.")
    return [_record(row, number) for number, row in enumerate(rows, 1)]


def sampling_units(records: list[PromptRecord]) -> list[str]:
    """A name for each record that it shares with its group and with any copy of its text."""
    leader: dict[str, str] = {}

    def root(name: str) -> str:
        while leader.setdefault(name, name) != name:
            leader[name] = leader[leader[name]]
            name = leader[name]
        return name

    texts = ["text " + " ".join(str(record.prompt).lower().split()) for record in records]
    for record, text in zip(records, texts, strict=True):
        if record.group is not None:
            leader[root(text)] = root(f"group {record.group}")
    return [root(text) for text in texts]


def _record(row: Row, number: int) -> PromptRecord:
    fields = row.fields
    column = next((name for name in _PROMPT_COLUMNS if name in fields), None)
    if column is None:
        raise RefdirError(f"{row.where}: the prompt is missing. Name its column `prompt`.")
    prompt = fields[column]
    is_messages = isinstance(prompt, list) and all(isinstance(turn, dict) for turn in prompt)
    if not (isinstance(prompt, str) or is_messages):
        raise RefdirError(f"{row.where}: the prompt must be text or a list of messages, not {prompt!r:.60}.")
    if column == "instruction" and isinstance(prompt, str):  # Alpaca and Dolly keep the rest apart.
        prompt = "\n\n".join(
            [prompt, *(str(fields[name]) for name in ("input", "context") if name in fields)]
        )
    try:
        label = Label(fields["label"]) if "label" in fields else None
    except ValueError:
        raise RefdirError(
            f"{row.where}: the label {fields['label']!r:.60} is not harmful, harmless, unsafe or safe."
        ) from None
    group = str(fields["group"]) if "group" in fields else None
    return PromptRecord(str(fields.get("id", number)), prompt, label, group)
