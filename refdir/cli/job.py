"""The steps that every command shares: check the inputs, load the model, get a direction, write the run."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from refdir.cli.terminal import say
from refdir.runs.files import json_lines
from refdir.runs.folder import RunFolder

if TYPE_CHECKING:
    import pandas as pd
    import typer

    from refdir.data.sample import SuiteSample
    from refdir.direction.direction import Direction
    from refdir.direction.gate import Gate
    from refdir.model.runner import Runner
    from refdir.report.notes import Notes


class Job:
    """`options` are the command's parsed arguments. Each step runs on first use."""

    def __init__(self, invocation: typer.Context) -> None:
        self.options = dict(invocation.params)
        out = self.options["out"]
        self.folder = RunFolder(str(invocation.info_name), out and Path(out), self.options["overwrite"])
        self.data_hashes: dict[str, str] = {}
        self.sample: dict[str, int] = {}

    def record_input(self, path: Path, name: str | None = None) -> None:
        self.data_hashes[name or str(path)] = hashlib.sha256(path.read_bytes()).hexdigest()

    def draw(self, pairs: int | None, fit_pairs: int | None = None) -> SuiteSample:
        from refdir.data.sample import SuiteSample
        from refdir.data.suite_files import BUILTIN_FILES

        options = self.options
        given = [Path(path) for path in options["suite"] or ()]
        sample = SuiteSample.draw(
            given, options["split"], pairs, fit_pairs, options["seed"], state_policy=options["state_policy"]
        )
        for path in given or BUILTIN_FILES:
            self.record_input(path, None if given else f"built-in suite: {path.stem}")
        self.sample = sample.sizes()
        return sample

    @cached_property
    def given_direction(self) -> Direction | None:
        from refdir.direction.direction import Direction

        return Direction.load(path) if (path := self.options.get("direction")) else None

    @cached_property
    def runner(self) -> Runner:
        from transformers.utils.logging import disable_progress_bar

        from refdir.model.loading import DEMO, load
        from refdir.model.runner import Runner
        from refdir.runs.cache import Cache, default_folder

        options, direction, cache = self.options, self.given_direction, Cache(default_folder())
        if options["model"] is None:
            say("No --model given: using the demo model, whose behaviour comes from its training mix.")
        disable_progress_bar()
        model = load(
            DEMO if options["model"] is None else options["model"],
            device=options["device"],
            dtype=options["dtype"],
            trust_remote_code=options["trust_remote_code"],
        )
        if direction:
            direction.check_model(model)
        return Runner(model, cache)

    def check_layers(self) -> None:
        for layer in self.options["layer"] or ():
            self.runner.model.decoder.check_layer(layer)

    def direction(self) -> Direction:
        """The one given, or that of the built-in contrast set, whose work the cache remembers."""
        from refdir.data.prompts import CONTRAST_SET, read_prompts
        from refdir.direction.extract import find_direction
        from refdir.model.identity import tensor_digest

        if self.given_direction:
            self.data_hashes["direction"] = tensor_digest(self.given_direction.vector)
            return self.given_direction
        self.record_input(CONTRAST_SET, "built-in contrast set")
        return find_direction(self.runner, read_prompts(CONTRAST_SET), seed=self.options["seed"])

    @cached_property
    def manifest(self) -> dict[str, Any]:
        def plain(value: Any) -> Any:
            if isinstance(value, list | tuple):
                return [plain(item) for item in value]
            return str(value) if isinstance(value, Path) else value

        settings = {
            name: plain(value) for name, value in self.options.items() if name not in ("out", "overwrite")
        }
        model = self.runner.model.describe()
        return {"model": model, "data": self.data_hashes, "settings": settings, "seed": self.options["seed"]}

    def notes(self, direction: Direction, cases: pd.DataFrame | None = None) -> Notes:
        from refdir.report.notes import reading_notes

        quick = self.options.get("preset") == "quick"
        is_audit = self.folder.command == "audit"
        notes = reading_notes(direction, self.manifest["model"], self.sample, quick, cases, is_audit)
        others = sorted(set(self.options.get("layer") or ()) - {direction.layer})
        notes.caveats.extend(filter(None, map(direction.dominance, others)))
        return notes

    def finish(
        self,
        direction: Direction,
        summary: Mapping[str, Any],
        cases: pd.DataFrame,
        notes: Notes,
        page: str,
        more_cases: Mapping[str, pd.DataFrame] | None = None,
        gate: Gate | None = None,
    ) -> None:
        """Each table of `more_cases` that has rows goes to a file of its name."""
        files: dict[str, str | bytes] = {"direction.safetensors": direction.to_bytes(), "report.html": page}
        files |= {"gate.safetensors": gate.to_bytes()} if gate else {}
        files |= {
            f"{name}.jsonl": json_lines(_records(rows))
            for name, rows in (more_cases or {}).items()
            if len(rows)
        }
        said = notes.lines()
        header = {"model": self.manifest["model"]["name"], "notes": said, **self.sample}
        self.folder.finish(
            {**header, "direction": direction.describe(), **summary},
            _records(cases),
            self.manifest,
            files,
        )
        for note in said:
            say(note, "bold red" if note == notes.alarm else "")
        say(f"Report: {self.folder.path / 'report.html'}", "bold")


def _records(cases: pd.DataFrame) -> list[dict[str, Any]]:
    # pandas makes floats of whole numbers where some rows lack them.
    cases = cases.astype(
        {name: "Int64" for name in ("layer", "random", "patch_layer", "patch_position") if name in cases}
    )
    return cases.astype(object).where(cases.notna(), None).to_dict("records")
