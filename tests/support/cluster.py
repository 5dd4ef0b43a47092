"""A PostgreSQL of the tests' own. It listens only on a socket in its own folder."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from oversix.exercises.records.backends.postgres import Postgres
from support.driving import wait_for

PASSWORD = "big-joker"


def find_programs():
    """Debian keeps them off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(each).resolve().parent for each in reversed(found) if each), None)


class Cluster:
    def __init__(self, folder):
        self.folder, self._numbers, self._template = folder, itertools.count(), None
        self._options = {"cwd": folder, "stdout": subprocess.DEVNULL}
        (folder / "password").write_text(PASSWORD)
        if os.geteuid() == 0:  # PostgreSQL will not run as root
            self._options["user"] = "nobody"
            for path in (folder, folder / "password"):
                shutil.chown(path, "nobody")
        make = [find_programs() / "initdb", "--pgdata=data", "--username=owner", "--no-sync"]
        make += ["--auth=scram-sha-256", "--pwfile=password", "--encoding=UTF8", "--no-locale"]
        subprocess.run(make, check=True, **self._options)

    def address(self, name="postgres", user="owner", password=PASSWORD):
        return f"postgresql://{user}:{password}@/{name}?host={self.folder}&port=5432"

    def start(self):
        command = [find_programs() / "postgres", "-D", "data", "-k", self.folder, "-p", "5432"]
        command += ["--listen_addresses=", "--fsync=off"]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._options)
        wait_for(self._answers, "PostgreSQL")

    def _answers(self):
        assert self._process.poll() is None, "PostgreSQL did not start"
        try:
            return self.run("SELECT 1")
        except psycopg.OperationalError:
            return False

    def stop(self):
        self._process.send_signal(signal.SIGINT)  # which does not wait for clients to leave
        self._process.wait(60)

    def run(self, statement, address=None):
        with psycopg.connect(address or self.address(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.description and cursor.fetchall()

    @contextmanager
    def database(self, options="", *, migrated=False):
        if migrated and not self._template:
            self.run("CREATE DATABASE migrated")
            Postgres(self.address("migrated")).close()
            self._template = "TEMPLATE migrated"
        name = f"records{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} {self._template if migrated else options}")
        try:
            yield self.address(name)
        finally:
            self.run(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def private_cluster():
    # Not pytest's folder: another user must reach it, and a socket's path must be short.
    with tempfile.TemporaryDirectory(prefix="oversix-pg-", dir="/tmp") as folder:
        cluster = Cluster(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
