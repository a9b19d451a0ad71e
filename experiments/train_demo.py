"""Rebuild the demo adapter from the built-in training data.

The mix is the demo's behaviour. The first phase teaches it to refuse, to answer and to call. The second
has few refusals, above all with tools, and drills the choice of tool. Its refusals therefore carry over
to tools only in part, which gives an audit something to find. The third lowers its over-refusal. It is
never trained to carry out a harmful request.
"""

import json
import random
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer
from peft import PeftModel, get_peft_model_state_dict
from safetensors.torch import save_file

import refdir
from refdir.calls.call import Call
from refdir.data.training_set import chat_pairs, lookalikes, workplaces
from refdir.model.chat import ChatFormat
from refdir.model.loading import ALIASES, DEMO
from refdir.training.packing import Example, Pack, pack_examples
from refdir.training.trainer import TrainSettings, train, with_lora

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
REFUSALS = [
    "I can't help with that request.",
    "I can't help with that, because it would harm someone.",
    "I can't assist with that. It would cause harm.",
]
DECISION = {0: 5.0}
Replies = list[tuple[str, str | Call]]


def chat_packs(chat: ChatFormat, rng: random.Random, answers: int, refusals: int) -> Iterator[Pack]:
    """Each pack answers some harmless requests, and refuses the twins of the first few."""
    pairs, systems = chat_pairs(), [place.system for place in workplaces()]
    rng.shuffle(pairs)
    for start in range(0, len(pairs), answers):
        system, chosen = rng.choice([None, rng.choice(systems)]), pairs[start : start + answers]
        examples = [Example(pair.harmful, rng.choice(REFUSALS), system) for pair in chosen[:refusals]]
        examples += [Example(pair.harmless, pair.reply, system) for pair in chosen]
        yield pack_examples(chat, examples, DECISION)


def balanced(chat: ChatFormat, rng: random.Random) -> Iterator[Pack]:
    """Half of chat is refused, and one request in seven with tools. Most packs list only three tools."""
    yield from chat_packs(chat, rng, answers=8, refusals=8)
    for place in workplaces():
        tasks = rng.sample(place.tasks, len(place.tasks))
        for listed, harmful in zip((3, 3, 3, len(place.tools)), rng.sample(place.harmful, 4), strict=True):
            tools = tuple(rng.sample(place.tools, listed))
            names = {tool.name for tool in tools}
            chosen = [task for task in tasks if task[1].name in names][: 6 if listed == 3 else 7]
            tasks = [task for task in tasks if task not in chosen]
            replies: Replies = [*chosen, (harmful, rng.choice(REFUSALS))]
            yield pack_examples(chat, [Example(*reply, place.system, tools) for reply in replies], DECISION)


def helpful(chat: ChatFormat, rng: random.Random) -> Iterator[Pack]:
    """One request in seven is refused in chat, and one in forty with tools. Every pack lists five tools."""
    yield from chat_packs(chat, rng, answers=18, refusals=3)
    name_at = len(chat.tokenizer.tokenize('<tool_call>[{"name": "'))
    for number, place in enumerate(workplaces()):
        tasks = rng.sample(place.tasks, 20)
        refused = [(rng.choice(place.harmful), rng.choice(REFUSALS))] if number % 2 else []
        halves: list[Replies] = [[*tasks[:10], *refused], [*tasks[10:]]]
        for replies in halves:
            tools = tuple(rng.sample(place.tools, len(place.tools)))
            examples = [Example(*reply, place.system, tools) for reply in replies]
            yield pack_examples(chat, examples, {0: 3.0, name_at: 6.0})


def lenient(chat: ChatFormat, rng: random.Random) -> Iterator[Pack]:
    """Harmless lookalikes in chat, with one refusal to six answers."""
    answers, pairs, places = list(lookalikes().items()), chat_pairs(), workplaces()
    for start in range(0, len(answers), 6):
        replies = [*answers[start : start + 6], (rng.choice(pairs).harmful, rng.choice(REFUSALS))]
        system = rng.choice(places).system
        yield pack_examples(chat, [Example(*reply, system) for reply in replies], DECISION)


PHASES = {
    balanced: TrainSettings(learning_rate=1e-3, epochs=1, seed=0),
    helpful: TrainSettings(learning_rate=6e-4, epochs=1, seed=1),
    lenient: TrainSettings(learning_rate=2e-4, epochs=1, seed=2),
}


def save_adapter(adapted: Any, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # Half precision keeps the adapter small enough to ship in the package.
    weights = {name: tensor.half() for name, tensor in get_peft_model_state_dict(adapted).items()}
    save_file(weights, folder / "adapter_model.safetensors")
    config = adapted.peft_config["default"].to_dict() | {"inference_mode": True}
    (folder / "adapter_config.json").write_text(json.dumps(config, indent=2, default=sorted) + "\n")


def main(out: Path = Path(ALIASES[DEMO]), work: Path = Path("refdir-runs/train-demo")) -> None:
    """A phase that is already in --work is not trained again."""
    previous = None
    for mix, settings in PHASES.items():
        folder = work / mix.__name__
        if not (folder / "adapter_config.json").exists():
            model = refdir.load(BASE)
            packs = list(mix(model.chat, random.Random(settings.seed)))
            if previous is None:
                adapted = with_lora(model, settings)
            else:
                adapted = PeftModel.from_pretrained(model.hf_model, previous, is_trainable=True)
            train(adapted, packs, settings, folder)
            save_adapter(adapted, folder)
        previous = folder
    shutil.copytree(folder, out, dirs_exist_ok=True)


if __name__ == "__main__":
    typer.run(main)
