import os
import shutil
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings
from support import DATA
from support.cluster import find_programs, private_cluster
from support.driving import OVERSIX
from support.programs import need

from oversix.app import caller
from oversix.app.site.browser import records as device
from oversix.exercises.records import open_records, records_file
from oversix.exercises.session.visit import this_visit

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def outside_data():
    """Published results to check against. They are not ours to ship."""
    if not DATA.is_dir():
        why = f"the published results are not in {DATA}"
        if os.environ.get("CI"):
            pytest.fail(f"{why}, and CI must check against them", pytrace=False)
        pytest.skip(why)
    return DATA


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """Built once for all the workers, unless OVERSIX_TEST_SITE names one that is ready."""
    if ready := os.environ.get("OVERSIX_TEST_SITE"):
        return Path(ready)
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            subprocess.run([OVERSIX, "site", folder], check=True)
    return folder


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setitem(os.environ, "OVERSIX_HOME", str(tmp_path / "oversix"))
    monkeypatch.setattr(caller, "_caller", caller._Caller())
    this_visit.cache_clear()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("migrated") / "records.sqlite"
    open_records(path).close()
    return path


@pytest.fixture
def empty_records(migrated_file):
    """The usual file is there already, which is quicker than migrating a new one."""
    records_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(migrated_file, records_file())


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


@pytest.fixture(params=["sqlite", "postgres"])
def each_database(request):
    """Runs a test twice, with `open_records()` giving each kind."""
    if request.param == "postgres":
        request.getfixturevalue("postgres")


@pytest.fixture(scope="session")
def empty_image(tmp_path_factory):
    """As the site's build leaves it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(device, "EMPTY", tmp_path_factory.mktemp("site") / "empty.sqlite")
        device.EMPTY.write_bytes(device.empty_image())
        yield


@pytest.fixture(params=["sqlite", "postgres", "empty_image"])
def each_backend(request, monkeypatch):
    """The same for what the site does too, and a third time on its image in memory."""
    if request.param != "sqlite":
        request.getfixturevalue(request.param)
    if request.param == "empty_image":
        monkeypatch.setattr("oversix.exercises.records.device", device.ThisDevice())
