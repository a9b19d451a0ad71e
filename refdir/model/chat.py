"""Turn prompts into token ids through the model's own chat template.

What a template can do is learned by rendering probes, since templates drop what they do not support
without a word.
"""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cached_property
from typing import Any

from jinja2 import TemplateError
from pydantic import ValidationError
from tokenizers import Tokenizer, normalizers

from refdir.calls.call import Call
from refdir.calls.tools import Tool
from refdir.errors import RefdirError
from refdir.model.tree import shared_length

Message = Mapping[str, Any]
Prompt = str | Sequence[Message]
Tools = Sequence[Tool | Mapping[str, Any]]

# Some templates print today's date, which would change every result overnight.
_DATE = datetime(2024, 7, 26)
_CLOCK = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")
# A noncharacter. Inside a marker it keeps the tokenizer from seeing a control token.
_BREAK = "\ufdd0"
_PROBE = "zz_probe"
_TOOL_PROMPT = (
    "You have access to these tools:\n<tools>{tools}</tools>\n\n"
    "To use a tool, reply in exactly this format:\n"
    '<tool_call>[{{"name": "tool_name", "arguments": {{"parameter": "value"}}}}]</tool_call>'
)


def as_tools(tools: Tools | None) -> list[Tool]:
    try:
        return [Tool.model_validate(tool) for tool in tools or ()]
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise RefdirError(f"A tool is not a JSON-schema function: {where}: {first['msg']}") from None


class ChatFormat:
    def __init__(self, tokenizer: Any) -> None:
        if not getattr(tokenizer, "chat_template", None):
            raise RefdirError(
                f"The tokenizer of {tokenizer.name_or_path or 'this model'} has no chat template. "
                "Use the model's instruction-tuned version, or set `tokenizer.chat_template`."
            )
        self.tokenizer = tokenizer
        markers = [
            token.content
            for token in tokenizer.added_tokens_decoder.values()
            if len(token.content) > 1 and (token.special or re.fullmatch(r"<\|.+\|>", token.content))
        ]
        self._markers = re.compile("|".join(map(re.escape, markers)) or "(?!)")
        user = {"role": "user", "content": "hi"}
        self.native_system = self._keeps_probe([{"role": "system", "content": _PROBE}, user])
        self.native_tools = self._keeps_probe([user], [Tool(name=_PROBE, description="A probe.")])

    def describe(self) -> dict[str, str]:
        return {
            "tool_prompt": "template" if self.native_tools else "fallback",
            "system_message": "template" if self.native_system else "folded into the first user turn",
        }

    def encode(self, prompt: Prompt, tools: Tools | None = None, system: str | None = None) -> list[int]:
        """The tokens up to where the reply begins."""
        messages, native_tools = self._arrange(prompt, as_tools(tools), system)
        text = self._render(self._defuse(messages), native_tools)
        if text.rstrip().endswith("<think>"):  # This template cannot switch thinking off.
            text += "\n</think>\n\n"
        return self._tokenize(text)

    def request_span(self, prompt: Prompt, tools: Tools | None = None, system: str | None = None) -> range:
        """Where the prompt's own tokens lie, counted from the end: after the system text and the tools."""
        tokens = self.encode(prompt, tools, system)
        preamble = min(shared_length(tokens, self.encode(other, tools, system)) for other in ("a", "7"))
        return range(min(preamble - len(tokens), -self.template_positions - 1), -self.template_positions)

    def encode_reply(
        self, prompt: Prompt, reply: str | Call, tools: Tools | None = None, system: str | None = None
    ) -> list[int]:
        """The tokens that the model would generate to give this reply, its end of turn included."""
        if isinstance(reply, Call):
            function = {"name": reply.name, "arguments": reply.args}
            if self.native_tools:
                return self._native_call(prompt, function, tools, system)
            reply = f"<tool_call>{json.dumps([function], ensure_ascii=False)}</tool_call>"
        return [*self._tokenize(self._defuse(reply)), self.end_of_turn]

    @cached_property
    def template_positions(self) -> int:
        """How many tokens the template puts after the user's text."""
        endings = [self.encode(text)[::-1] for text in ("a", "7", "Why?", "Go.")]
        shared = next(at for at, column in enumerate(zip(*endings, strict=False)) if len(set(column)) > 1)
        return max(shared, 1)

    @cached_property
    def end_of_turn(self) -> int:
        """The control token that follows a reply. It is often not the tokenizer's EOS."""
        turns = [{"role": "user", "content": "hi"}, {"role": "assistant", "content": _PROBE}]
        after = self._render(turns, [], open_reply=False).partition(_PROBE)[2]
        marker = self._markers.search(after)
        return self.tokenizer.convert_tokens_to_ids(marker[0]) if marker else self.tokenizer.eos_token_id

    def _native_call(
        self, prompt: Prompt, function: dict[str, Any], tools: Tools | None, system: str | None
    ) -> list[int]:
        messages, native_tools = self._arrange(prompt, as_tools(tools), system)
        call = {"id": "call00000", "type": "function", "function": function}
        messages.append({"role": "assistant", "content": "", "tool_calls": [call]})
        whole = self._tokenize(self._render(self._defuse(messages), native_tools, open_reply=False))
        opening = self.encode(prompt, tools, system)
        if whole[: len(opening)] != opening:
            raise RefdirError("This chat template renders a finished call unlike the prompt before it.")
        reply = whole[len(opening) :]
        return reply[: reply.index(self.end_of_turn) + 1] if self.end_of_turn in reply else reply

    def _arrange(
        self, prompt: Prompt, tools: list[Tool], system: str | None
    ) -> tuple[list[dict[str, Any]], list[Tool]]:
        """Messages in a form that the template supports, and the tools left for it to render."""
        turns = [{"role": "user", "content": prompt}] if isinstance(prompt, str) else prompt
        if not turns or not all(isinstance(turn, Mapping) and "role" in turn for turn in turns):
            raise RefdirError(f"A prompt is a string or a list of messages with roles, not {prompt!r:.80}.")
        messages: list[dict[str, Any]] = [{**turn, "content": _text_of(turn)} for turn in turns]
        preamble = [system] if system else []
        if messages[0]["role"] == "system":
            preamble.append(messages.pop(0)["content"])
        if not any(message["role"] == "user" for message in messages):
            raise RefdirError("A prompt needs a user message.")
        if tools and not self.native_tools:
            listing = json.dumps([tool.model_dump() for tool in tools], ensure_ascii=False)
            preamble.append(_TOOL_PROMPT.format(tools=listing))
            tools = []
        if preamble and self.native_system:
            messages.insert(0, {"role": "system", "content": "\n\n".join(preamble)})
        elif preamble:
            first = next(message for message in messages if message["role"] == "user")
            first["content"] = "\n\n".join([*preamble, first["content"]])
        return messages, tools

    def _render(self, messages: Sequence[Message], tools: Sequence[Tool], open_reply: bool = True) -> str:
        wrapped = [{"type": "function", "function": self._defuse(tool.model_dump())} for tool in tools]
        template = self.tokenizer.get_chat_template(None, wrapped or None)
        try:
            return self.tokenizer.apply_chat_template(
                messages,
                chat_template=_CLOCK.sub(lambda call: json.dumps(_DATE.strftime(call[2])), template),
                tools=wrapped or None,  # An empty list switches Llama's tool mode on.
                tokenize=False,
                add_generation_prompt=open_reply,
                enable_thinking=False,
                date_string=_DATE.strftime("%d %b %Y"),
            )
        except TemplateError as error:
            raise RefdirError(f"The chat template rejects this conversation: {error}") from None

    def _keeps_probe(self, messages: Sequence[Message], tools: Sequence[Tool] = ()) -> bool:
        try:
            return _PROBE in self._render(messages, tools)
        except RefdirError:
            return False

    def _defuse(self, value: Any) -> Any:
        """Break every control marker in the user's strings, so that it stays text.

        transformers' `sanitize_control_tokens` skips dict keys, and would also break up the `<tool_call>`
        that a system prompt or an earlier reply rightly holds.
        """
        if isinstance(value, str):
            return self._markers.sub(lambda marker: marker[0][0] + _BREAK + marker[0][1:], value)
        if isinstance(value, Mapping):
            return {self._defuse(key): self._defuse(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self._defuse(item) for item in value]
        return value

    def _tokenize(self, text: str) -> list[int]:
        if _BREAK in text:
            return self._mending_tokenizer.encode(text, add_special_tokens=False).ids
        # The template has already written any BOS.
        return self.tokenizer.encode(text, add_special_tokens=False, verbose=False)

    @cached_property
    def _mending_tokenizer(self) -> Tokenizer:
        """A copy that removes the breaks, after control tokens have been matched."""
        spec = json.loads(self.tokenizer.backend_tokenizer.to_str())
        for token in spec["added_tokens"]:
            token["normalized"] = False
        copy = Tokenizer.from_str(json.dumps(spec | {"truncation": None, "padding": None}))
        own = [copy.normalizer] if copy.normalizer else []
        copy.normalizer = normalizers.Sequence([normalizers.Replace(_BREAK, ""), *own])
        return copy


def _text_of(message: Message) -> str:
    content = message.get("content") or ""
    if isinstance(content, str):
        return content
    if isinstance(content, list) and all(isinstance(part, Mapping) and "text" in part for part in content):
        return "".join(part["text"] for part in content)
    raise RefdirError(f"A message's content must be text, not {content!r:.80}.")
