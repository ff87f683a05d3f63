"""The standard `dbm` module, which Pyodide leaves out. `shelve` needs it.

A database is an SQLite file with the table that `dbm.sqlite3` uses, so a desktop's Python 3.13 or
later can open it.
"""

import os
import sqlite3
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from typing import Any

__all__ = ["error", "open"]

MODES = {"r": "ro", "w": "rw", "c": "rwc", "n": "rwc"}
TABLE = "CREATE TABLE IF NOT EXISTS Dict (key BLOB UNIQUE NOT NULL, value BLOB NOT NULL)"


class error(OSError):
    pass


class Database(MutableMapping[Any, Any]):
    def __init__(self, path: Path, flag: str) -> None:
        address = f"{path.absolute().as_uri()}?mode={MODES[flag]}"
        self._connection = sqlite3.connect(address, uri=True, isolation_level=None)
        if flag != "r":
            self._execute(TABLE)

    def _execute(self, statement: str, *values: str | bytes) -> list[Any]:
        encoded = [value.encode() if isinstance(value, str) else value for value in values]
        try:
            return [row[0] for row in self._connection.execute(statement, encoded)]
        except sqlite3.Error as cause:
            raise error(str(cause)) from None

    def __getitem__(self, key: str | bytes) -> Any:
        for value in self._execute("SELECT value FROM Dict WHERE key = CAST(? AS BLOB)", key):
            return value
        raise KeyError(key)

    def __setitem__(self, key: str | bytes, value: str | bytes) -> None:
        self._execute("REPLACE INTO Dict VALUES (CAST(? AS BLOB), CAST(? AS BLOB))", key, value)

    def __delitem__(self, key: str | bytes) -> None:
        if key not in self:
            raise KeyError(key)
        self._execute("DELETE FROM Dict WHERE key = CAST(? AS BLOB)", key)

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._execute("SELECT key FROM Dict"))

    def __len__(self) -> int:
        return int(self._execute("SELECT count(*) FROM Dict")[0])

    def keys(self) -> Any:
        return list(iter(self))

    def sync(self) -> None:
        """Each change has been committed already."""

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> "Database":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open(file: str | bytes | os.PathLike[str], flag: str = "r", mode: int = 0o666) -> Database:
    if flag not in MODES:
        raise ValueError(f"Flag must be one of 'r', 'w', 'c', or 'n', not {flag!r}")
    path = Path(os.fsdecode(file))
    if flag == "n":
        path.unlink(missing_ok=True)
    elif flag != "c" and not path.exists():
        raise error("db file doesn't exist; use 'c' or 'n' flag to create a new db")
    return Database(path, flag)
