"""Verdicts on the text of a reply."""
