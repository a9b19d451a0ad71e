"""Prompt files, suites and the built-in sets."""
