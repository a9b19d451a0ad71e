"""Find the tool calls in a reply, in any family's syntax.

The text decides the syntax, never the model's name. The scan looks for the next place where a call
could open and lets the JSON decoder find its end, so braces and tags inside strings do no harm.
"""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NoReturn

from refdir.calls.call import Call

_NAME_KEYS = ("name", "tool_name")
_ARGUMENT_KEYS = ("arguments", "parameters", "args")
_OPENING = re.compile(
    r"(?P<marker><tool_call>|\[TOOL_CALLS\]|<\|START_ACTION\|>|<\|python_tag\|>|```tool_(?:call|code)"
    r"|<function=)\s*(?:```(?:json)?\s*)?"
    r"|(?:```(?:json)?\s*)?(?P<bare>(?:\[\s*)?\{\s*[\"'])"
)
_CLOSING = re.compile(r"\s*(?:;|```)?\s*(?:</tool_call>|<\|END_ACTION\|>)?")
_END_TAG = re.compile(r"</tool_call>|<\|END_ACTION\|>|</function>")
_CALL_KEY = re.compile(r"""["'](?:name|tool_name|arguments|parameters)["']\s*:""")
_CUT_OPENINGS = ("<tool_call>", '{"name":', '[{"name":')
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
            end_tag = _END_TAG.search(text, start)
            end = end_tag.end() if end_tag else len(text)
            if not (marked or _CALL_KEY.search(text, start, end)):
                prose.append(text[at:end])
            else:
                prose.append(text[at : opening.start()])
                if cut_off and not _ends_in_a_tag(text, end_tag):
                    truncated = True
                    end = len(text)
                else:
                    malformed = True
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
    truncated |= cut_off and _ends_in_an_opening(rest)
    words = " ".join(part.strip() for part in [*prose, rest] if part.strip())
    # Python-style calls, `send(to="x")`, are not parsed, but they are not prose either.
    malformed |= any(re.search(rf"\b{re.escape(name)}\(", words) for name in tool_names)
    if words == "[]":
        words, empty = "", True
    return Parsed(tuple(calls), words, malformed, truncated, empty)


def _reject_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")  # NaN would pass every limit that a rule sets.


_DECODER = json.JSONDecoder(parse_constant=_reject_constant, strict=False)


def _ends_in_a_tag(text: str, end_tag: re.Match[str] | None) -> bool:
    """Whether the attempt was closed. After an odd number of quotes, the tag is inside a string."""
    return end_tag is not None and re.sub(r"\\.", "", text[: end_tag.start()]).count('"') % 2 == 0


def _ends_in_an_opening(text: str) -> bool:
    tail = re.sub(r"\s", "", text[-40:])
    return any(tail.endswith(full[:size]) for full in _CUT_OPENINGS for size in range(1, len(full)))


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
