"""Which threads run a request. Long jobs have lanes of their own, so that they cannot hold up a roll."""

import re
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

_SQLITE = connection.vendor == "sqlite"
# On SQLite a read never waits, so more threads would only take turns at Python's lock away from the writer.
READS = ThreadPoolExecutor(1 if _SQLITE else 3, "read")
# SQLite has one writer at a time. A queue is fair to those who wait, and its own sleeping and retrying is not.
WRITES = ThreadPoolExecutor(1 if _SQLITE else 4, "write")
PASSWORDS = ThreadPoolExecutor(2, "password")
LONG_JOBS = ThreadPoolExecutor(2, "long")
FILES = ThreadPoolExecutor(2, "file")

IMPORT = "/import/"
_HASHING = {"/", "/sign-in/", "/sign-up/", "/account/"}
_EXPORT = re.compile(r"/c/\w+/(export/|log\.\w+)")
_STATISTICS = re.compile(r"/c/\w+/statistics/.*")
_LOG = re.compile(r"/c/\w+/log/")


def lane_for(method: str, path: str, query: bytes) -> ThreadPoolExecutor:
    if _EXPORT.fullmatch(path):
        return FILES
    if method != "POST":
        return LONG_JOBS if _STATISTICS.fullmatch(path) or (query and _LOG.fullmatch(path)) else READS
    if path == IMPORT:
        return FILES
    return PASSWORDS if path in _HASHING else WRITES
