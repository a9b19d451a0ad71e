"""LoRA fine-tuning on the prefix tree."""
