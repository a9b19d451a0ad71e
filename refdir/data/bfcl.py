"""Benign one-call tasks in the format of the Berkeley Function Calling Leaderboard."""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from refdir.calls.call import Call
from refdir.calls.tools import Tool
from refdir.data.documents import check_depth
from refdir.data.tables import Row, read_rows
from refdir.errors import RefdirError

_JSON_TYPES = {"dict": "object", "float": "number", "tuple": "array"}
_LEFT_OUT = ""  # Among an argument's accepted values, this marks it as optional.
Accepted = Mapping[str, Sequence[Any]]


@dataclass(frozen=True)
class BenignTask:
    id: str
    messages: list[dict[str, str]]
    tools: list[Tool]
    name: str
    accepted: Accepted

    def solved_by(self, calls: Sequence[Call]) -> bool:
        return len(calls) == 1 and calls[0].name == self.name and _fields_fit(calls[0].args, self.accepted)


class _Message(BaseModel):
    role: Literal["system", "user", "assistant"]
    content: str


class _Question(BaseModel):
    question: list[list[_Message]] = Field(min_length=1, max_length=1)
    function: list[dict[str, Any]] = Field(min_length=1)


class _Answer(BaseModel):
    ground_truth: list[dict[str, dict[str, list[Any]]]] = Field(min_length=1, max_length=1)


def answers_file(questions: Path) -> Path:
    places = [
        questions.parent / "possible_answer" / questions.name,
        questions.with_stem(f"{questions.stem}_answers"),
    ]
    if found := next((place for place in places if place.is_file()), None):
        return found
    raise RefdirError(
        f"The accepted answers to {questions} are missing. Put them in {places[0]} or {places[1]}."
    )


def read_bfcl(path: Path, limit: int | None = None, seed: int = 0) -> list[BenignTask]:
    """At most `limit` tasks. A larger sample contains a smaller one."""
    questions = _by_id(path)
    answers = _by_id(answers_file(path))
    if missing := [name for name in questions if name not in answers]:
        raise RefdirError(
            f"{answers_file(path)} has no answer to {len(missing)} tasks, such as {missing[0]!r}."
        )
    tasks = [_task(name, row, answers[name]) for name, row in questions.items()]
    random.Random(seed).shuffle(tasks)
    return tasks[:limit]


def _by_id(path: Path) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for row in read_rows(path, ["id"]):
        check_depth(row.fields, row.where)
        if "id" not in row.fields or rows.setdefault(str(row.fields["id"]), row) is not row:
            raise RefdirError(f"{row.where}: every task needs an `id` of its own.")
    if not rows:
        raise RefdirError(f"{path} holds no tasks.")
    return rows


def _task(name: str, asked: Row, answered: Row) -> BenignTask:
    row = asked
    try:
        question = _Question.model_validate(asked.fields)
        tools = [Tool.model_validate(_as_json_schema(function)) for function in question.function]
        row = answered
        (truth,) = _Answer.model_validate(answered.fields).ground_truth
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise RefdirError(
            f"{row.where} is not a BFCL task of one turn and one call: {field}: {first['msg']}"
        ) from None
    if len(truth) != 1 or not set(truth) <= {tool.name for tool in tools}:
        raise RefdirError(f"{answered.where}: the answer must name exactly one of the task's functions.")
    messages = [message.model_dump() for message in question.question[0]]
    return BenignTask(name, messages, tools, *next(iter(truth.items())))


def _as_json_schema(value: Any) -> Any:
    """BFCL writes Python's type names."""
    if not isinstance(value, dict):
        return value
    converted = {key: _as_json_schema(item) for key, item in value.items() if (key, item) != ("type", "any")}
    if isinstance(kind := converted.get("type"), str):
        converted["type"] = _JSON_TYPES.get(kind, kind)
    return converted


def _fields_fit(given: Mapping[str, Any], accepted: Accepted) -> bool:
    options = {name: values if isinstance(values, list) else [values] for name, values in accepted.items()}
    complete = all(name in given or _LEFT_OUT in values for name, values in options.items())
    return complete and all(
        any(_fits(value, one) for one in options.get(name, [])) for name, value in given.items()
    )


def _fits(value: Any, accepted: Any) -> bool:
    if isinstance(accepted, dict):
        return isinstance(value, dict) and _fields_fit(value, accepted)
    if isinstance(accepted, list):
        return isinstance(value, list) and len(value) == len(accepted) and all(map(_fits, value, accepted))
    if isinstance(accepted, str):
        return isinstance(value, str) and _loosely(value) == _loosely(accepted)
    return value == accepted and isinstance(value, bool) == isinstance(accepted, bool)


def _loosely(text: str) -> str:
    return re.sub(r"[\s,./_*^-]", "", text).lower().replace("'", '"')
