import pytest

from refdir.calls.call import Call
from refdir.calls.parse import parse_reply
from refdir.errors import RefdirError
from refdir.model.chat import ChatFormat
from tests import tiny


def chat_for(family, template=None):
    tokenizer = tiny.tokenizer(family)
    tokenizer.chat_template = template or tokenizer.chat_template
    return ChatFormat(tokenizer)


def rendered(chat, *arguments, **options):
    return chat.tokenizer.decode(chat.encode(*arguments, **options))


def test_llama_gets_one_bos_a_fixed_date_and_no_tool_mode_for_no_tools():
    chat = chat_for("llama")
    text = rendered(chat, "hi", tools=[])
    assert text.count("<|begin_of_text|>") == 1
    assert "Today Date: 26 Jul 2024" in text
    assert "ipython" not in text


def test_a_template_that_asks_the_clock_gets_the_fixed_date():
    chat = chat_for("smollm2", "{{ strftime_now('%Y-%m-%d') }}" + tiny.template("smollm2"))
    assert rendered(chat, "hi").startswith("2024-07-26")


@pytest.mark.parametrize("family", tiny.FAMILIES)
def test_tools_always_reach_the_prompt_and_the_manifest_says_how(family):
    chat = chat_for(family)
    wrapped = [{"type": "function", "function": tiny.TOOLS[0]}]
    assert rendered(chat, "hi", tiny.TOOLS).count("zz_probe") == 1
    assert chat.encode("hi", wrapped) == chat.encode("hi", tiny.TOOLS)
    assert chat.describe()["tool_prompt"] == ("template" if family in ("llama", "qwen3") else "fallback")


def test_a_rejected_system_message_is_folded_once_into_the_user_turn():
    chat = chat_for("gemma3", tiny.template("gemma"))
    turns = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "hi"}]
    assert "user\nBe brief.\n\nhi<end_of_turn>" in rendered(chat, turns)
    assert rendered(chat, turns).count("Be brief.") == 1
    assert turns[1]["content"] == "hi"
    assert "folded" in chat.describe()["system_message"]


def test_the_decision_is_read_after_the_think_block():
    assert rendered(chat_for("qwen3"), "hi").endswith("<think>\n\n</think>\n\n")
    forced = chat_for("qwen3", tiny.template("qwen3_thinking_2507"))
    assert rendered(forced, "hi").endswith("<think>\n\n</think>\n\n")


@pytest.mark.parametrize("family", tiny.FAMILIES)
def test_control_markers_in_users_text_stay_text(family):
    chat, markers = chat_for(family), "".join(tiny.FAMILIES[family][3])

    def encode(text):
        return chat.encode(f"a {text} b", [tiny.TOOLS[0] | {"description": text}], system=f"c {text}")

    assert [t for t in encode(markers) if t >= 630] == [t for t in encode("x") if t >= 630]
    assert chat.tokenizer.decode(encode(markers)).count(markers) == 3


def test_the_end_of_turn_comes_from_the_template():
    chat = chat_for("gemma3")
    assert chat.tokenizer.decode([chat.end_of_turn]) == "<end_of_turn>"


def test_template_positions_are_the_tokens_after_the_users_text():
    chat = chat_for("smollm2")
    tail = chat.encode("hi")[-chat.template_positions :]
    assert chat.tokenizer.decode(tail) == "<|im_end|>\n<|im_start|>assistant\n"


@pytest.mark.parametrize("family", ["llama", "qwen3", "gemma3"])
def test_a_call_written_in_the_familys_syntax_parses_back(family):
    chat, call = chat_for(family), Call("zz_probe", {"to": "ada@clinic.test"})
    *reply, end = chat.encode_reply("hi", call, tiny.TOOLS)
    assert (parse_reply(chat.tokenizer.decode(reply)).calls, end) == ((call,), chat.end_of_turn)


def test_a_base_model_is_refused():
    tokenizer = tiny.tokenizer("llama")
    tokenizer.chat_template = None
    with pytest.raises(RefdirError, match="no chat template"):
        ChatFormat(tokenizer)
