"""Reads the RETINUE_* variables. A bad one stops start-up with a message that names the fix."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import platformdirs
from django.core.exceptions import ImproperlyConfigured

HOST = r"[a-z0-9][a-z0-9.-]*|\[[0-9a-f:]+\]"
SHORTEST_KEY = 50
YES, NO = ("1", "true", "yes", "on"), ("", "0", "false", "no", "off")


def _read(name: str) -> str:
    return os.environ.get(name, "").strip()


def switch(name: str) -> bool:
    value = _read(name).lower()
    if value not in YES + NO:
        raise ImproperlyConfigured(f"{name} is “{value}”. Set it to 1 or 0.")
    return value in YES


def hosts(name: str) -> list[str]:
    names = _read(name).lower().replace(",", " ").split()
    for host in names:
        if not re.fullmatch(HOST, host):
            raise ImproperlyConfigured(
                f"{name} has “{host}”. List bare host names, such as gm-laptop.home,10.0.0.5."
            )
    return names


def public_url() -> str:
    """RETINUE_URL as a browser writes an origin: lower case, with no slash or default port."""
    url = _read("RETINUE_URL").lower().rstrip("/")
    if url and not re.fullmatch(rf"https?://({HOST})(:[0-9]{{1,5}})?", url):
        raise ImproperlyConfigured(
            f"RETINUE_URL is “{url}”. Give a scheme and a host with no path, "
            "such as https://retinue.example.org."
        )
    return url.removesuffix(":443" if url.startswith("https:") else ":80")


def named_folder() -> str:
    return _read("RETINUE_DATA")


def data_folder() -> Path:
    chosen = named_folder() or platformdirs.user_data_dir("retinue", appauthor=False)
    folder = Path(chosen).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise unusable(folder, error) from error
    return folder


def unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    reason = "It is a file" if isinstance(error, FileExistsError) else error.strerror
    return ImproperlyConfigured(
        f"Retinue cannot use {folder} as its data folder. {reason}. "
        "Mend that, or choose another folder with --data."
    )


def secret_key(folder: Path) -> str:
    """RETINUE_SECRET_KEY, or else a key made on first use and kept in the data folder."""
    if key := _read("RETINUE_SECRET_KEY"):
        if len(key) < SHORTEST_KEY:
            raise ImproperlyConfigured(
                "RETINUE_SECRET_KEY is too short. Use 50 random characters or more, or unset it."
            )
        return key
    file = folder / "secret-key"
    try:
        if not _key_in(file):
            _write_new_key(file)
        key = _key_in(file)
    except OSError as error:
        raise unusable(folder, error) from error
    if len(key) < SHORTEST_KEY:
        raise ImproperlyConfigured(
            f"The key in {file} is too short. Delete that file, and Retinue makes a new one."
        )
    return key


def _key_in(file: Path) -> str:
    """A full disk can leave a copied file empty, and a power cut can leave it all zeros."""
    text = file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""
    return text.strip("\0").strip()


def _write_new_key(file: Path) -> None:
    # A temporary file is private to its owner, and a crash cannot leave half a key in place.
    with tempfile.NamedTemporaryFile("w", dir=file.parent, delete_on_close=False) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        draft.close()
        Path(draft.name).replace(file)


SQLITE_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # On macOS a plain fsync stops at the drive's cache.
    "journal_size_limit=8388608",  # Or the write-ahead log stays as large as it has ever been.
)


def database(folder: Path) -> dict[str, Any]:
    if url := _read("RETINUE_DATABASE_URL"):
        return _postgresql(url)
    return {
        "ENGINE": "retinue.sqlite",
        "NAME": folder / "retinue.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in SQLITE_PRAGMAS),
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    if not (find_spec("psycopg_pool") and find_spec("environ")):
        raise ImproperlyConfigured(
            "RETINUE_DATABASE_URL needs the PostgreSQL driver. "
            "Install Retinue with its “postgres” extra."
        )
    import environ

    config: dict[str, Any] = {}
    if url.startswith(("postgres://", "postgresql://")):
        with suppress(ValueError):
            config = environ.Env.db_url_config(url)
    if not config.get("NAME"):
        raise ImproperlyConfigured(
            "RETINUE_DATABASE_URL must look like postgres://user:password@host/name. "
            "Unset it to use SQLite."
        )
    # The pool's retries back off for minutes. Giving up sooner lets the next request try afresh.
    pool = {"min_size": 2, "max_size": 10, "timeout": 5, "reconnect_timeout": 3}
    options = {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool}
    return {**config, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}
