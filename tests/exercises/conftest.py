import pytest

from oversix.exercises.records import Answer, open_records


@pytest.fixture(scope="session")
def answer():
    """Makes an answer, with any fields changed."""

    def make(**changes):
        usual = {
            "source": "practice",
            "game": "whist",
            "skill": "bidding",
            "level": 1,
            "key": "bidding-1",
            "question": {"hand": "BJ LJ AS KS 9S 5S 3S AH KH 8H 4D 7C", "moves": ["pass"]},
            "answer": "4U",
            "right": True,
            "credit": 1.0,
        }
        return Answer(**usual | changes)

    return make


@pytest.fixture
def path(tmp_path):
    return tmp_path / "records.sqlite"


@pytest.fixture
def records(path):
    with open_records(path) as opened:
        yield opened


@pytest.fixture
def ada(records):
    return records.new_learner("Ada")[0].id
