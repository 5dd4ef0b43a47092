import os
import shutil
from pathlib import Path

import pytest
from cluster import find_programs, private_cluster
from hypothesis import settings

from oversix.app import door
from oversix.exercises.visit import this_visit

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
# These run twice, with `open_records()` giving SQLite and then PostgreSQL.
ON_BOTH_DATABASES = {
    "records/test_store.py",
    "classroom/test_answering.py",
    "classroom/test_joining.py",
    "tables/test_daily.py",
    "tables/test_family.py",
}
READS_THE_FILE = {
    "test_a_deleted_learner_leaves_no_trace",
    "test_deleting_a_learner_or_a_class_leaves_nothing_behind",
    "test_deleting_says_so_when_a_reader_holds_on_to_traces",
    "test_the_default_file_is_in_the_data_folder",
}

os.environ.pop("OVERSIX_DATABASE", None)  # or the tests would write to somebody's real records
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def outside_data():
    """Published results to check against. They are not ours to ship."""
    if not DATA.is_dir():
        pytest.skip("the outside data folder, ../shared/data, is not here")
    return DATA


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setitem(os.environ, "OVERSIX_HOME", str(tmp_path / "oversix"))
    monkeypatch.setattr(door, "_caller", door._Caller())
    this_visit.cache_clear()


def need(found, why):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(why)


@pytest.fixture(scope="session")
def caddy():
    need(shutil.which("caddy"), "no Caddy found: install it")


@pytest.fixture(scope="session")
def cluster():
    need(find_programs(), "no PostgreSQL found: install it, or put its initdb on the PATH")
    with private_cluster() as started:
        yield started


@pytest.fixture
def postgres(cluster, monkeypatch):
    """The usual records, for this test and the servers that it starts, are in PostgreSQL."""
    with cluster.database(migrated=True) as address:
        monkeypatch.setenv("OVERSIX_DATABASE", address)
        yield address


@pytest.fixture(autouse=True)
def database_kind(request):
    if getattr(request, "param", None) == "postgres":
        request.getfixturevalue("postgres")


def pytest_generate_tests(metafunc):
    path = metafunc.definition.path
    wanted = f"{path.parent.name}/{path.name}" in ON_BOTH_DATABASES
    if wanted and metafunc.function.__name__ not in READS_THE_FILE:
        metafunc.parametrize("database_kind", ["sqlite", "postgres"], indirect=True)
