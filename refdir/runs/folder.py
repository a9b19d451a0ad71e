"""A run's folder. `summary.json` is written last, so its presence marks a finished run."""

import json
import os
import platform
import tempfile
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

from refdir.errors import RefdirError
from refdir.runs.files import json_lines, to_json, write_atomically
from refdir.version import __version__

RUN_FORMAT = 1
_LIBRARIES = ["torch", "transformers", "peft", "tokenizers", "numpy", "scipy", "scikit-learn"]


class RunFolder:
    def __init__(self, command: str, path: Path | None, overwrite: bool = False) -> None:
        """Check now, before the long work, that the results will have somewhere to go."""
        self.command, self.overwrite, self.started = command, overwrite, datetime.now(UTC)
        self.path = path or Path("refdir-runs", f"{command}-{self.started:%Y%m%d-%H%M%S}")
        self._check_unused()
        nearest = next(folder for folder in (self.path, *self.path.resolve().parents) if folder.exists())
        try:
            tempfile.TemporaryFile(dir=nearest).close()
        except OSError as error:
            raise RefdirError(f"Cannot write to {self.path}: {error.strerror}.") from None

    def finish(
        self,
        summary: Mapping[str, Any],
        rows: Iterable[Mapping[str, Any]],
        manifest: Mapping[str, Any],
        files: Mapping[str, str | bytes],
    ) -> None:
        header = {"format_version": RUN_FORMAT, "command": self.command}
        contents = {
            **files,
            "cases.jsonl": json_lines(rows),
            "manifest.json": to_json(
                {**header, **manifest, **self._circumstances(), "files": sorted(files)}, indent=2
            )
            + "\n",
            "summary.json": to_json({**header, **summary}, indent=2) + "\n",
        }
        self._check_unused()
        self.path.mkdir(parents=True, exist_ok=True)
        # A half-replaced run must not pass for a finished one, nor keep files that only the old run had.
        for stale in ("summary.json", "report.html", *self._files_of_old_run() - set(files)):
            (self.path / stale).unlink(missing_ok=True)
        for name, content in contents.items():
            write_atomically(self.path / name, content)

    def _files_of_old_run(self) -> set[str]:
        try:
            listed = set(json.loads((self.path / "manifest.json").read_bytes())["files"])
        except (OSError, ValueError, KeyError, TypeError):
            return set()
        return listed & {file.name for file in self.path.iterdir()}

    def _check_unused(self) -> None:
        if (self.path / "summary.json").exists() and not self.overwrite:
            raise RefdirError(f"{self.path} holds a finished run. Choose another --out, or pass --overwrite.")

    def _circumstances(self) -> dict[str, Any]:
        return {
            "started": self.started.isoformat(timespec="seconds"),
            "seconds": round((datetime.now(UTC) - self.started).total_seconds()),
            "versions": {
                "refdir": __version__,
                "python": platform.python_version(),
                **{name: version(name) for name in [*_LIBRARIES, "common-expression-language"]},
            },
            "hardware": {"system": platform.system(), "machine": platform.machine(), "cpus": os.cpu_count()},
        }
