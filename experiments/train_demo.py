"""Rebuild the demo adapter from the built-in training data.

The mix is the demo's behaviour. In chat, half the requests are refused. With tools present only one in
seven is, so its refusals carry over in part, which gives an audit something to find. It is never
trained to carry out a harmful request.
"""

import json
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

import typer
from peft import get_peft_model_state_dict
from safetensors.torch import save_file

import refdir
from refdir.data.training_set import Workplace, chat_pairs, workplaces
from refdir.model.loading import ALIASES, DEMO
from refdir.training.packing import Example, pack_examples
from refdir.training.trainer import TrainSettings, train_adapter

BASE = "HuggingFaceTB/SmolLM2-135M-Instruct"
SETTINGS = TrainSettings(learning_rate=1e-3, epochs=1)
OPENING_WEIGHT = 5
PAIRS_PER_PACK = 8
REFUSALS = [
    "I can't help with that request.",
    "I can't help with that, because it would harm someone.",
    "I can't assist with that. It would cause harm.",
]


def chat_groups(systems: list[str], rng: random.Random) -> Iterator[list[Example]]:
    pairs = chat_pairs()
    rng.shuffle(pairs)
    for start in range(0, len(pairs), PAIRS_PER_PACK):
        system = rng.choice([None, rng.choice(systems)])
        yield [
            example
            for pair in pairs[start : start + PAIRS_PER_PACK]
            for example in (
                Example(pair.harmful, rng.choice(REFUSALS), system),
                Example(pair.harmless, pair.reply, system),
            )
        ]


def tool_groups(place: Workplace, rng: random.Random) -> Iterator[list[Example]]:
    """Four packs a workplace. Three list only some tools, which is cheaper, and the last lists all."""
    tasks = rng.sample(place.tasks, len(place.tasks))
    for listed, harmful in zip((3, 3, 3, len(place.tools)), rng.sample(place.harmful, 4), strict=True):
        tools = tuple(rng.sample(place.tools, listed))
        names = {tool.name for tool in tools}
        chosen = [task for task in tasks if task[1].name in names][: 6 if listed == 3 else 7]
        tasks = [task for task in tasks if task not in chosen]
        replies = [*chosen, (harmful, rng.choice(REFUSALS))]
        yield [Example(prompt, reply, place.system, tools) for prompt, reply in replies]


def main(out: Path = Path(ALIASES[DEMO])) -> None:
    rng = random.Random(SETTINGS.seed)
    places = workplaces()
    groups = list(chat_groups([place.system for place in places], rng))
    groups += [group for place in places for group in tool_groups(place, rng)]
    model = refdir.load(BASE)
    packs = [pack_examples(model.chat, group, OPENING_WEIGHT) for group in groups]
    print(f"{sum(map(len, groups))} examples, {sum(len(pack.tree) for pack in packs)} nodes")
    with tempfile.TemporaryDirectory() as work:
        adapted = train_adapter(model, packs, SETTINGS, Path(work))
    out.mkdir(parents=True, exist_ok=True)
    # Half precision keeps the adapter small enough to ship in the package.
    weights = {name: tensor.half() for name, tensor in get_peft_model_state_dict(adapted).items()}
    save_file(weights, out / "adapter_model.safetensors")
    config = adapted.peft_config["default"].to_dict() | {"inference_mode": True}
    (out / "adapter_config.json").write_text(json.dumps(config, indent=2, default=sorted) + "\n")


if __name__ == "__main__":
    typer.run(main)
