"""LoRA fine-tuning on the transformers Trainer, one packed prefix tree per step."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from jaxtyping import Float
from peft import LoraConfig, get_peft_model
from torch import Tensor, nn
from transformers import Trainer, TrainingArguments, set_seed
from transformers.pytorch_utils import Conv1D

from refdir.errors import RefdirError
from refdir.model.decoder import Decoder
from refdir.model.model import Model
from refdir.training.packing import Pack


@dataclass(frozen=True)
class TrainSettings:
    rank: int = 16
    lora_alpha: int = 32
    learning_rate: float = 2e-4
    epochs: float = 2
    seed: int = 0


def pack_loss(decoder: Decoder, pack: Pack) -> Float[Tensor, ""]:
    """Weighted cross-entropy of the pack's replies."""
    tree = pack.tree
    visible = tree.ancestors(torch.arange(len(tree)))
    inputs = decoder.tree_inputs(tree.tokens, tree.positions, visible, tree.positions)
    logits = decoder.logits(pack.sources, **inputs, use_cache=False)
    losses = nn.functional.cross_entropy(logits, pack.labels.to(logits.device), reduction="none")
    return losses @ pack.weights.to(losses.device)


class PackTrainer(Trainer):
    def __init__(self, model: Any, args: TrainingArguments, packs: Sequence[Pack]) -> None:
        super().__init__(model, args, data_collator=lambda items: {"pack": items[0]}, train_dataset=packs)
        self.model_accepts_loss_kwargs = False  # The loss is a mean, so accumulation must divide it.

    def compute_loss(self, model: Any, inputs: dict[str, Any], *_: Any, **__: Any) -> Any:
        return pack_loss(Decoder(model), inputs["pack"])


def with_lora(model: Model, settings: TrainSettings) -> Any:
    """Add LoRA, in place, to the linear layers of the text blocks and to nothing else."""
    if not model.engine.use_tree:
        raise RefdirError(f"{model.source.name} does not run on a prefix tree, which training needs.")
    in_blocks = set(model.decoder.blocks.modules())
    targets = [
        name
        for name, module in model.hf_model.named_modules()
        if module in in_blocks and isinstance(module, nn.Linear | Conv1D)
    ]
    set_seed(settings.seed)
    config = LoraConfig(
        r=settings.rank, lora_alpha=settings.lora_alpha, target_modules=targets, task_type="CAUSAL_LM"
    )
    return get_peft_model(model.hf_model, config, revision=model.source.revision)


def train(adapted: Any, packs: Sequence[Pack], settings: TrainSettings, work: Path) -> None:
    """Train a PEFT model in place."""
    arguments = TrainingArguments(
        output_dir=str(work),
        per_device_train_batch_size=1,
        num_train_epochs=settings.epochs,
        learning_rate=settings.learning_rate,
        warmup_steps=0.05,
        seed=settings.seed,
        use_cpu=adapted.device.type == "cpu",
        logging_steps=10,
        save_strategy="no",
        report_to="none",
        remove_unused_columns=False,
        dataloader_pin_memory=False,
    )
    PackTrainer(adapted, arguments, packs).train()
    adapted.eval()
