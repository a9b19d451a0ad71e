"""Steer only the prompts that a signal flags: fitting, the choice of steering, and the frontier."""
