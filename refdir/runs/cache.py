"""Finished work, stored under a digest of all that it depends on, so that a run can resume."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from refdir.errors import RefdirError


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def default_folder() -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("REFDIR_CACHE") or home / "refdir")


class Cache:
    """SQLite makes each write atomic, and lets several runs share the file. It is safe to delete."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.file = folder / "cache-v1.sqlite"
        try:
            with closing(self._connect()) as db:
                db.execute("CREATE TABLE IF NOT EXISTS work (key TEXT PRIMARY KEY, value BLOB)")
        except sqlite3.Error as error:
            raise RefdirError(f"Cannot use the cache {self.file}: {error}. It is safe to delete.") from None

    def get(self, key: str) -> bytes | None:
        with closing(self._connect()) as db:
            row = db.execute("SELECT value FROM work WHERE key = ?", (key,)).fetchone()
        return row and row[0]

    def put(self, values: Mapping[str, bytes]) -> None:
        with closing(self._connect()) as db, db:
            db.executemany("INSERT OR REPLACE INTO work VALUES (?, ?)", values.items())

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.file, timeout=60)
