import pytest
from support.ready_class import set_up_class
from support.schoolroom import Device

from oversix.app import caller
from oversix.app.classroom.store import Store
from oversix.exercises.records import open_records


@pytest.fixture
def store(empty_records):
    with open_records() as records:
        yield Store(records)


@pytest.fixture
def school(store):
    """A class with homework given out: two bids, then two scores."""
    return set_up_class(store.records, "Tuesday", each=2, seed=1)


@pytest.fixture
def exam(store):
    return set_up_class(store.records, "Friday", each=2, exam=True, seed=1)


@pytest.fixture
def laptop(store):
    return Device(caller.host_key(store.records))
