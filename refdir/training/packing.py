"""Training examples packed as prefix trees, so that a tool listing is paid for once per step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import torch
from jaxtyping import Float, Int
from torch import Tensor

from refdir.calls.call import Call
from refdir.calls.tools import Tool
from refdir.model.chat import ChatFormat
from refdir.model.tree import PrefixTree


@dataclass(frozen=True)
class Example:
    prompt: str
    reply: str | Call
    system: str | None = None
    tools: tuple[Tool, ...] = ()


@dataclass(frozen=True)
class Pack:
    """`sources[i]` is the node that must predict `labels[i]`, and `weights` sum to one."""

    tree: PrefixTree
    sources: Int[Tensor, " label"]
    labels: Int[Tensor, " label"]
    weights: Float[Tensor, " label"]


def pack_examples(chat: ChatFormat, examples: Sequence[Example], emphasis: Mapping[int, float]) -> Pack:
    """Only replies are labelled, by their lengths: the pad token is often the end of turn too.

    `emphasis` weights places in a reply, such as 0, where the model decides whether to refuse.
    """
    prompts = [chat.encode(e.prompt, e.tools, e.system) for e in examples]
    replies = [chat.encode_reply(e.prompt, e.reply, e.tools, e.system) for e in examples]
    tree = PrefixTree.of([prompt + reply[:-1] for prompt, reply in zip(prompts, replies, strict=True)])
    sources = [node for path, reply in zip(tree.paths, replies, strict=True) for node in path[-len(reply) :]]
    labels = [token for reply in replies for token in reply]
    weights = torch.tensor([float(emphasis.get(at, 1)) for reply in replies for at in range(len(reply))])
    return Pack(tree, torch.tensor(sources), torch.tensor(labels), weights / weights.sum())
