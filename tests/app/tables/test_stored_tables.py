"""Tables as the first release stored them, with every kind of event. Never change the two files."""

import json
import shutil
from pathlib import Path

from oversix.app.tables.game.live import LiveTable
from oversix.exercises.records import open_records
from oversix.exercises.records.tables import TableLog

SAMPLE = Path(__file__).with_name("first-release.sqlite")


def test_they_open_as_they_stood(tmp_path):
    expected = json.loads(SAMPLE.with_suffix(".json").read_bytes())
    with open_records(shutil.copy(SAMPLE, tmp_path)) as records:
        states = {id: LiveTable(TableLog(records), id).state for id in expected}
    assert len(states) == 3
    for id, state in states.items():
        assert expected[id] == {
            "moves": [" ".join(hand.deal.moves) for hand in state.hands],
            "totals": [state.match.total("NS"), state.match.total("EW")],
            "over": state.match.over,
            "seats": "".join(sorted(state.seats)),
            "away": "".join(state.away),
        }
