"""Run folders and the cache that lets a run resume."""
