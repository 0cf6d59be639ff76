"""The SQLite files in the user's data folder. Each game owns its tables and their migrations."""

import json
import logging
import sqlite3
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from qiqiao.errors import QiqiaoError
from qiqiao.folders import data_folder
from qiqiao.language import tr

VERSION = 1  # The files' `user_version`. Raise it with any release that adds a migration.
WAIT_SECONDS = 5  # For another window's transaction.
CHECKED_BYTES = 20_000_000  # Checking a larger file whole would hold up the start.

_MIGRATIONS = [
    """
    CREATE TABLE games_in_play (slot TEXT PRIMARY KEY, game TEXT NOT NULL);
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """
]
_connections: dict[Path, sqlite3.Connection] = {}
_migrated: set[tuple[Path, str]] = set()
_tell_user: Callable[[str], None] | None = None


Failure = sqlite3.DatabaseError  # What a query raises when the disk is full or the file damaged.


class StoreError(QiqiaoError):
    """The store cannot be used."""


def carry_on_after_trouble(tell_user: Callable[[str], None] | None) -> None:
    """Say what went wrong and play on without saving, where a command would stop instead."""
    global _tell_user
    _tell_user = tell_user


def connect(owner: str, migrations: Sequence[str], file: str = "qiqiao") -> sqlite3.Connection:
    """This process's connection to `file`, with the tables of `owner` up to date.

    `migrations` are SQL scripts that each run once, in order: append to them, never edit one.
    Write inside `with connection:`. Do not close the connection; asking again is cheap.
    """
    path = data_folder() / f"{file}.sqlite"
    if (path, owner) not in _migrated:
        try:
            if path not in _connections:
                _connections[path] = _open(path)
            _migrate(_connections[path], owner, migrations)
        except (sqlite3.Error, OSError, StoreError) as error:
            _report(error)
            _connections[path] = _copy_in_memory(path, error)
            _migrated.difference_update({entry for entry in _migrated if entry[0] == path})
            _migrate(_connections[path], owner, migrations)
        _migrated.add((path, owner))
    return _connections[path]


def close() -> None:
    while _connections:
        _connections.popitem()[1].close()
    _migrated.clear()


def explain(error: Exception) -> str:
    """A sentence for the user about a failure of the store."""
    if isinstance(error, StoreError):
        return str(error)
    cause = error.strerror if isinstance(error, OSError) else error
    return tr("Cannot save in {path}: {cause}.", path=data_folder(), cause=cause)


def save_game(slot: str, game: Mapping[str, Any]) -> None:
    """Keep a game in play, as JSON. The slot named after a game makes its card say Continue."""
    _write("REPLACE INTO games_in_play VALUES (?, ?)", slot, json.dumps(game))


def load_game(slot: str) -> dict[str, Any] | None:
    row = _own().execute("SELECT game FROM games_in_play WHERE slot = ?", [slot]).fetchone()
    return json.loads(row[0]) if row else None


def has_game(slot: str) -> bool:
    return bool(_own().execute("SELECT 1 FROM games_in_play WHERE slot = ?", [slot]).fetchone())


def latest_game(slots: Collection[str]) -> str | None:
    """The one of these slots that was saved last."""
    saved = _own().execute("SELECT slot FROM games_in_play ORDER BY rowid DESC").fetchall()
    return next((slot for (slot,) in saved if slot in slots), None)


def clear_game(slot: str) -> None:
    _write("DELETE FROM games_in_play WHERE slot = ?", slot)


def save_setting(name: str, value: object) -> None:
    _write("REPLACE INTO settings VALUES (?, ?)", name, json.dumps(value))


def load_settings() -> dict[str, Any]:
    return {name: json.loads(value) for name, value in _own().execute("SELECT * FROM settings")}


def _own() -> sqlite3.Connection:
    return connect("store", _MIGRATIONS)


def _write(statement: str, *values: str) -> None:
    try:
        with _own() as connection:
            connection.execute(statement, values)
    except sqlite3.Error as error:
        _report(error)


def _report(error: Exception) -> None:
    if _tell_user is None:
        raise StoreError(explain(error)) from error
    _tell_user(explain(error))


def _open(path: Path) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, timeout=WAIT_SECONDS)
    try:
        if _is_sound(connection, path):
            _prepare(connection, path)
            return connection
    except BaseException:
        connection.close()
        raise
    connection.close()
    _set_aside(path)
    return _open(path)


def _is_sound(connection: sqlite3.Connection, path: Path) -> bool:
    try:
        connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if path.stat().st_size > CHECKED_BYTES:
            return True
        return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return False
        raise


def _prepare(connection: sqlite3.Connection, path: Path) -> None:
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise StoreError(
            tr("{path} is from a newer Qiqiao. It is left as it is; nothing is saved.", path=path)
        )
    # With a write-ahead log a save needs no disk flush, yet survives a kill. Switching to it does
    # not wait for locks, and a second process that holds one is making the same switch.
    with suppress(sqlite3.OperationalError):
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA foreign_keys = ON")
    if version < VERSION:
        connection.execute(f"PRAGMA user_version = {VERSION}")


def _set_aside(path: Path) -> None:
    kept = path.with_name(f"{path.stem}-damaged-{time.time_ns()}.sqlite")
    for ending in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{kept}{ending}")
    message = tr("The saved data was damaged. It is kept as {path}; Qiqiao starts anew.", path=kept)
    (_tell_user or logging.getLogger(__name__).warning)(message)


def _copy_in_memory(path: Path, error: Exception) -> sqlite3.Connection:
    """A stand-in for a file that cannot be written, holding what can be read of it."""
    memory = sqlite3.connect(":memory:")
    if not isinstance(error, StoreError):
        address = f"{path.absolute().as_uri()}?immutable=1"
        with suppress(sqlite3.Error):
            if path in _connections:
                _connections[path].backup(memory)
            else:
                with closing(sqlite3.connect(address, uri=True)) as source:
                    source.backup(memory)
    return memory


def _migrate(connection: sqlite3.Connection, owner: str, migrations: Sequence[str]) -> None:
    connection.execute(
        "CREATE TABLE IF NOT EXISTS migrations (owner TEXT, step INT, PRIMARY KEY (owner, step))"
    )
    count = "SELECT count(*) FROM migrations WHERE owner = ?"
    while (step := connection.execute(count, [owner]).fetchone()[0]) < len(migrations):
        try:
            # The row is written first: if another window has just run this step, it fails here.
            connection.executescript(
                f"BEGIN IMMEDIATE; INSERT INTO migrations VALUES ('{owner}', {step});"
                f"{migrations[step]}; COMMIT;"
            )
        except sqlite3.Error:
            connection.rollback()
            if connection.execute(count, [owner]).fetchone()[0] == step:
                raise
