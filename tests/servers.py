"""The real `boxcars` command, in a process of its own. Nothing here imports Django, so benchmarks can use it."""

import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

BOXCARS = [sys.executable, "-m", "boxcars"]


class Server:
    """`with Server() as site`, or `with Server("demo", "--rolls", "500") as site`, then `site.url`.

    Given a PostgreSQL URL, which is DATABASE_URL unless said otherwise, it makes a fresh database there.
    The demo always uses SQLite, and its two device links are in `links`. `env` adds environment variables.
    """

    def __init__(self, command="serve", *arguments, env=None, postgresql=None):
        self.arguments = [command, *arguments]
        self._folder = tempfile.TemporaryDirectory(prefix="boxcars-server-", ignore_cleanup_errors=True)
        self.folder = Path(self._folder.name)
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("BOXCARS_")}
        self.env |= {"BOXCARS_DATA": str(self.folder / "data"), "DATABASE_URL": "", **(env or {})}
        self.data = Path(self.env["BOXCARS_DATA"])
        self.port, self.process, self.links = 0, None, {}

        self._postgresql = os.environ.get("DATABASE_URL", "") if postgresql is None else postgresql
        self._database = None
        if self._postgresql and command != "demo" and not self.env["DATABASE_URL"]:
            self._database = f"boxcars_{secrets.token_hex(6)}"
            self._administer(f"CREATE DATABASE {self._database}")
            self.env["DATABASE_URL"] = urlsplit(self._postgresql)._replace(path=f"/{self._database}").geturl()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self):
        return self.process.pid

    @property
    def output(self):
        return (self.folder / "stdout").read_text(encoding="utf-8")

    @property
    def log(self):
        return (self.folder / "stderr").read_text(encoding="utf-8")

    def start(self, patience=600):
        """Return once it is serving. It keeps its port from one start to the next."""
        with (self.folder / "stdout").open("w") as stdout, (self.folder / "stderr").open("a") as stderr:
            command = [*BOXCARS, *self.arguments, "--port", str(self.port)]
            self.process = subprocess.Popen(command, env=self.env | {"PYTHONUTF8": "1"}, stdout=stdout, stderr=stderr)
        deadline = time.monotonic() + patience
        while not (port := re.search(r"http://[\d.]+:(\d+)/.*\n", self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.02)
        self.port = int(port[1])
        self.links = dict(re.findall(r"^(referee|player): (\S+)$", self.output, re.MULTILINE))
        return self

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(20)
            finally:
                self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def run(self, *arguments, **env):
        """Another `boxcars` command, on this server's data."""
        command = [*BOXCARS, *map(str, arguments)]
        return subprocess.run(command, env=self.env | env, capture_output=True, text=True, timeout=600)

    def close(self):
        """Stop, and throw the data away."""
        self.stop()
        if self._database:
            self._administer(f"DROP DATABASE IF EXISTS {self._database} WITH (FORCE)")
        self._folder.cleanup()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *_):
        self.close()

    def _administer(self, statement):
        with psycopg.connect(self._postgresql, autocommit=True) as connection:
            connection.execute(statement)
