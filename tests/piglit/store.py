"""Results under content hashes, so that nothing is worked out twice."""

from __future__ import annotations

import json
import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")


class Store:
    """JSON values in one database: a file for each would cost more than most of them save."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        folder.mkdir(parents=True, exist_ok=True)
        self._lock = threading.Lock()
        self._table = sqlite3.connect(folder / "results.db", 60, isolation_level=None, check_same_thread=False)
        self._table.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
            "CREATE TABLE IF NOT EXISTS results (key TEXT PRIMARY KEY, value TEXT)"
        )

    def find(self, key: str) -> Any:
        """None if there is no such result."""
        with self._lock:
            row = self._table.execute("SELECT value FROM results WHERE key = ?", [key]).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, key: str, value: object) -> None:
        with self._lock:
            self._table.execute("INSERT OR REPLACE INTO results VALUES (?, ?)", [key, json.dumps(value)])

    def get(self, key: str, compute: Callable[[], T]) -> T:
        value: T | None = self.find(key)
        if value is None:
            self.put(key, value := compute())
        return value
