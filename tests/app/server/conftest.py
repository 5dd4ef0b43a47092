import pytest
from support.driving import OVERSIX, running

from oversix.exercises.records import open_records
from oversix.exercises.records.invitations import Invitations


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    with (
        running(folder, OVERSIX, "--share", "--port", 0) as server,
        open_records(folder / "data" / "records.sqlite") as records,
    ):
        server.records, server.invitations = records, Invitations(records)
        yield server
        assert "Traceback" not in server.log
