"""Keeping processes that share a database out of each other's way."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from boxcars.server.relay import APPLICATION_NAME

_MIGRATING = int.from_bytes(b"boxcars")


@contextmanager
def only_server() -> Iterator[None]:
    """On SQLite nudges stay within a process, so a second server would leave half of the table behind."""
    if connection.vendor != "sqlite":
        yield
        return
    # SQLite's file locks work on every platform, and end with the process that holds them.
    with closing(sqlite3.connect(settings.DATA / "lock", timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CommandError(f"Boxcars is already running on the data in {settings.DATA}. Stop it first.") from None
        yield


@contextmanager
def no_server() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND application_name = %s",
                [APPLICATION_NAME],
            )
            if cursor.fetchone():
                raise CommandError("Boxcars is already running on this database. Stop it first.")
    with only_server():
        yield


@contextmanager
def migrating() -> Iterator[None]:
    """Servers that start together on one PostgreSQL take turns."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATING])
