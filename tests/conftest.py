import os
from pathlib import Path

import pytest
from hypothesis import settings

from oversix.app import door
from oversix.exercises.visit import this_visit

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"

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
