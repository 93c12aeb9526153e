"""Chores, done at the start and then every minute, so that a host needs no scheduler."""

import logging
import time
from typing import NoReturn

from django.contrib.sessions.backends.db import SessionStore
from django.db import Error, connection

from campaigns.actions.campaign import clear_limbo
from campaigns.models import Entry

logger = logging.getLogger(__name__)

# Statistics of a nearly empty log would go on recommending scans after it had grown.
WORTH_ANALYSING = 1000


def do_chores() -> None:
    try:
        clear_limbo()
        SessionStore.clear_expired()
        if connection.vendor == "sqlite":
            _refresh_statistics()
    except Error as error:
        logger.warning("Upkeep must wait: %s", error)
    finally:
        connection.close()


def keep_up() -> NoReturn:
    while True:
        time.sleep(60)
        do_chores()


def _refresh_statistics() -> None:
    """Whenever the log has doubled. Before SQLite 3.46, `PRAGMA optimize` overlooks other connections' tables."""
    with connection.cursor() as cursor:
        analysed = 0
        if cursor.execute("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_stat1'").fetchone():
            cursor.execute("SELECT max(CAST(stat AS INTEGER)) FROM sqlite_stat1 WHERE tbl = %s", [Entry._meta.db_table])
            analysed = cursor.fetchone()[0] or 0
        if Entry.objects.count() >= max(WORTH_ANALYSING, 2 * analysed):
            cursor.execute("ANALYZE")
