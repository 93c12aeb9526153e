"""The data folder and the secret key in it. The settings call this, so it reads none."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured


def prepare(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). Set BOXCARS_DATA to another."
        ) from None


def secret_key(folder: Path) -> str:
    path = folder / "secret-key"
    if not path.exists():
        prepare(folder)
        with draft(path) as new:
            _write(new, secrets.token_urlsafe(50))
            try:
                # Unlike a rename, a link fails if another process got there first.
                os.link(new, path)
            except OSError:
                # Some disks, such as memory sticks, have no links.
                if not path.exists():
                    new.replace(path)
    return path.read_text().strip()


def replace_secret_key(folder: Path, key: str) -> None:
    path = folder / "secret-key"
    with draft(path) as new:
        _write(new, key)
        new.replace(path)


@contextmanager
def draft(path: Path) -> Iterator[Path]:
    """An empty file beside `path` that only its owner can read. It is removed unless it has been renamed."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".boxcars-", ignore_cleanup_errors=True) as folder:
        new = Path(folder, "draft")
        new.touch(0o600)
        yield new


def _write(path: Path, key: str) -> None:
    with path.open("w") as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
