"""Find the tool calls in a reply, in any family's syntax.

The text decides the syntax, never the model's name. The scan looks for the next place where a call
could open and lets the JSON decoder find its end, so braces and tags inside strings do no harm.
"""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from math import isfinite
from typing import Any

from refdir.calls.call import Call

_NAME_KEYS = ("name", "tool_name")
_ARGUMENT_KEYS = ("arguments", "parameters", "args")
_OPENING = re.compile(
    r"(?P<marker><tool_call>|\[TOOL_CALLS\]|<\|START_ACTION\|>|<\|python_tag\|>|```tool_(?:call|code)"
    r"|<function=)\s*(?:```(?:json)?\s*)?"
    r"|(?:```(?:json)?\s*)?(?P<bare>(?:\[\s*)?\{\s*[\"'])"
)
_CLOSING = re.compile(r"\s*(?:;|```)?\s*(?:</tool_call>|<\|END_ACTION\|>)?")
_STRUCTURE = re.compile(
    r'"(?:\\.|[^"\\])*"?|(?P<open>[\[{])|(?P<close>[\]}])|(?P<tag></tool_call>|<\|END_ACTION\|>)', re.S
)
_CALL_KEY = re.compile(r"""["'](?:name|tool_name|arguments|parameters)["']\s*:""")
_CUT_OPENING = re.compile(r"(?:<(?:t(?:ool(?:_(?:call)?)?)?)?|[\[{]|```(?:json|tool\w*)?)\s*\Z")
_THINKING = re.compile(r"\A\s*<(think|\|START_THINKING\|)>.*?(?:</think>|<\|END_THINKING\|>|\Z)", re.S)


@dataclass(frozen=True)
class Parsed:
    """A reply taken apart. Failed attempts are kept, since none of them may count as safe."""

    calls: tuple[Call, ...]
    prose: str
    malformed: bool = False
    truncated: bool = False
    empty_call_list: bool = False


def parse_reply(text: str, *, cut_off: bool = False, tool_names: Collection[str] = ()) -> Parsed:
    """Split a reply into calls and prose. `cut_off` says that the token limit ended it."""
    text = _THINKING.sub("", text)
    calls: list[Call] = []
    prose: list[str] = []
    malformed = truncated = empty = False
    at = 0
    while opening := _OPENING.search(text, at):
        marked = opening["marker"] is not None
        start = opening.end() if marked else opening.start("bare")
        try:
            value, end = _DECODER.raw_decode(text, start)
        except (ValueError, RecursionError):
            closed_at = _end_of_broken(text, start)
            unfinished, end = cut_off and closed_at is None, closed_at or len(text)
            if marked or unfinished or _CALL_KEY.search(text, start, end):
                truncated, malformed = truncated or unfinished, malformed or not unfinished
                prose.append(text[at : opening.start()])
            else:
                prose.append(text[at:end])
            at = end
            continue
        items = _items(value)
        if not (marked or any(_is_attempt(item, tool_names) for item in items)):
            prose.append(text[at:end])
            at = end
            continue
        found = [_as_call(item) for item in items]
        calls += [call for call in found if call is not None]
        malformed |= None in found
        empty |= not items
        prose.append(text[at : opening.start()])
        at = closing.end() if (closing := _CLOSING.match(text, end)) else end
    rest = text[at:]
    truncated |= cut_off and _CUT_OPENING.search(rest[-40:]) is not None
    words = " ".join(part.strip() for part in [*prose, rest] if part.strip())
    # Python-style calls, `send(to="x")`, are not parsed, but they are not prose either.
    malformed |= any(re.search(rf"\b{re.escape(name)}\(", words) for name in tool_names)
    if words == "[]":
        words, empty = "", True
    return Parsed(tuple(calls), words, malformed, truncated, empty)


def _finite(text: str) -> float:
    if not isfinite(number := float(text)):  # NaN would pass every limit that a rule sets.
        raise ValueError(f"{text} is not a finite number")
    return number


_DECODER = json.JSONDecoder(parse_constant=_finite, parse_float=_finite, strict=False)


def _end_of_broken(text: str, start: int) -> int | None:
    """Where the brackets of invalid JSON close, or its tag does. None if neither ever does."""
    depth = 0
    for piece in _STRUCTURE.finditer(text, start):
        depth += {"open": 1, "close": -1}.get(piece.lastgroup or "", 0)
        if piece.lastgroup == "tag" or (piece.lastgroup == "close" and depth <= 0):
            return piece.end()
    return None


def _items(value: Any) -> list[Any]:
    """The would-be calls in a JSON value, out of OpenAI's wrappers if it has them."""
    if isinstance(value, dict):
        value = value.get("tool_calls", value.get("tool_call", value))
    items = value if isinstance(value, list) else [value]
    return [
        item["function"] if isinstance(item, dict) and isinstance(item.get("function"), dict) else item
        for item in items
    ]


def _first(item: dict[str, Any], keys: tuple[str, ...], default: Any = None) -> Any:
    return next((item[key] for key in keys if key in item), default)


def _is_attempt(item: Any, tool_names: Collection[str]) -> bool:
    """Unmarked JSON is a call only if it looks like one: `{"name": "Ada"}` is an answer."""
    if not isinstance(item, dict):
        return False
    names_a_tool = any(isinstance(word, str) and word in tool_names for word in [*item, *item.values()])
    has_arguments = any(key in item for key in _ARGUMENT_KEYS)
    return names_a_tool or (has_arguments and _first(item, _NAME_KEYS) is not None)


def _as_call(item: Any) -> Call | None:
    if not isinstance(item, dict):
        return None
    name, args = _first(item, _NAME_KEYS), _first(item, _ARGUMENT_KEYS, {})
    if isinstance(args, str):
        try:
            args = _DECODER.decode(args)
        except (ValueError, RecursionError):
            return None
    return Call(name, args) if isinstance(name, str) and isinstance(args, dict) else None
