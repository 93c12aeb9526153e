"""These tests run the real command on both databases, whatever DATABASE_URL says."""

import os
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.hosting.postgresql import PostgreSQL, find_programs
from tests.servers import Server

UNLIMITED = {"BOXCARS_RATE_LIMITS": "off"}


def missing(reason):
    (pytest.fail if os.environ.get("BOXCARS_REQUIRE_ALL") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def postgresql():
    if not find_programs():
        missing("PostgreSQL's server programs are not installed.")
    with tempfile.TemporaryDirectory() as folder, PostgreSQL(folder) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """What `Server` takes as `postgresql`."""
    return request.getfixturevalue("postgresql").url if request.param == "postgresql" else ""


@pytest.fixture
def new_server():
    """Makes servers that are not yet started, on SQLite unless told otherwise, and clears them away."""
    made = []

    def make(*arguments, postgresql="", **env):
        made.append(Server(*arguments, postgresql=postgresql, env=UNLIMITED | env))
        return made[-1]

    yield make
    for each in reversed(made):
        each.close()


@pytest.fixture
def site(database, new_server):
    return new_server(postgresql=database).start()


@pytest.fixture(scope="module")
def shared_site():
    """For what no database has a part in."""
    with Server(postgresql="", env=UNLIMITED) as running:
        yield running


@pytest.fixture
def small_disk():
    with tempfile.TemporaryDirectory() as folder:
        try:
            subprocess.run(
                ["mount", "-t", "tmpfs", "-o", "size=128m", "tmpfs", folder], check=True, capture_output=True
            )
        except (OSError, subprocess.CalledProcessError):
            missing("Mounting a small disk to fill takes root on Linux.")
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", "--lazy", folder], check=True)
