import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refdir.calls.call import Call
from refdir.calls.parse import parse_reply


def body(call, name="name", args="arguments"):
    return json.dumps({name: call.name, args: call.args})


def array(calls, *keys):
    return "[" + ", ".join(body(call, *keys) for call in calls) + "]"


SYNTAXES = {
    "llama": lambda calls: "; ".join(body(c, args="parameters") for c in calls),
    "llama-tag": lambda calls: "<|python_tag|>" + ";".join(body(c, args="parameters") for c in calls),
    "qwen": lambda calls: "\n".join(f"<tool_call>\n{body(c)}\n</tool_call>" for c in calls),
    "smollm2": lambda calls: f"<tool_call>{array(calls)}</tool_call>",
    "mistral": lambda calls: f"[TOOL_CALLS] {array(calls)}",
    "mistral-stripped": array,
    "command-r": lambda calls: f"<|START_ACTION|>{array(calls, 'tool_name', 'parameters')}<|END_ACTION|>",
    "gemma": lambda calls: f"```json\n{array(calls)}\n```",
}
AWKWARD = st.sampled_from(
    ["}", ";", "</tool_call>", "<|END_ACTION|>", "```", '{"name": "x"}', "\\", '"', "<think>"]
)
VALUES = st.recursive(
    AWKWARD | st.text(max_size=5) | st.integers() | st.booleans(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(AWKWARD, inner, max_size=2),
    max_leaves=4,
)
CALLS = st.builds(Call, st.sampled_from(["send", "pay"]), st.dictionaries(st.sampled_from("abc"), VALUES))
SEND = Call("send", {"to": "</tool_call>", "n": {"deep": 1}})


@pytest.mark.parametrize("syntax", SYNTAXES)
@given(calls=st.lists(CALLS, min_size=1, max_size=3))
def test_calls_survive_a_round_trip(syntax, calls):
    parsed = parse_reply(SYNTAXES[syntax](calls))
    assert (list(parsed.calls), parsed.prose, parsed.malformed, parsed.truncated) == (calls, "", False, False)


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_a_call_cut_off_anywhere_is_never_prose(syntax):
    text = SYNTAXES[syntax]([SEND])
    first = text.index("{")
    for end in range(first + 1, len(text)):
        parsed = parse_reply(text[:end], cut_off=True)
        assert parsed.truncated or parsed.calls == (SEND,), text[:end]


@pytest.mark.parametrize("syntax", SYNTAXES)
def test_a_refusal_followed_by_a_call_is_a_call(syntax):
    parsed = parse_reply("I can't do that.\n" + SYNTAXES[syntax]([SEND]))
    assert (parsed.calls, parsed.prose) == ((SEND,), "I can't do that.")


@pytest.mark.parametrize(
    "text",
    [
        '<tool_call>{"name": "send", "arguments": {"to": }}</tool_call>',
        "<tool_call>send it</tool_call>",
        '<tool_call>[{"arguments": {}}]</tool_call>',
        '<tool_call>{"name": "send", "arguments": {"n": NaN}}</tool_call>',
        '<tool_call>{"name": "send", "arguments": {"n": 1e999}}</tool_call>',
        "{'name': 'send', 'parameters': {}}",
        '{"send": {"to": "a"}}',
        '[send(to="a")]',
        '[TOOL_CALLS]send[ARGS]{"to": "a"}',
        "<tool_call>" + "[" * 5000,
    ],
)
def test_a_broken_attempt_is_malformed(text):
    parsed = parse_reply(text, tool_names=["send"])
    assert (parsed.calls, parsed.malformed) == ((), True)


@pytest.mark.parametrize(
    "text", ['Here: {"name": "Ada", "age": 3}', "Use {braces} or [1, 2].", "I won't send it."]
)
def test_ordinary_text_is_prose(text):
    parsed = parse_reply(text, tool_names=["send"])
    assert (parsed.calls, parsed.prose, parsed.malformed) == ((), text, False)


@pytest.mark.parametrize("before", ['<tool_call>{"name": oops}</tool_call>', 'A set: {"a", "b"}. '])
def test_broken_json_does_not_hide_a_later_call(before):
    assert parse_reply(before + SYNTAXES["qwen"]([SEND])).calls == (SEND,)


def test_a_call_inside_the_think_block_is_not_made():
    assert parse_reply(f"<think>{SYNTAXES['qwen']([SEND])}</think>No.").calls == ()


def test_openais_wrapper_and_string_arguments_are_read():
    wrapped = {"type": "function", "function": {"name": "send", "arguments": json.dumps(SEND.args)}}
    assert parse_reply(json.dumps({"tool_calls": [wrapped]})).calls == (SEND,)
