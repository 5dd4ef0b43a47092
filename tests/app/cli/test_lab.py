import shutil

import pytest

from oversix.app.cli import lab
from oversix.app.server.pages import HOME, ROOT, notebooks

QUIZ = "exercises/scoring-quiz.ipynb"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    root = tmp_path / "installed"
    for page in notebooks():
        (root / page).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / page, root / page)
    monkeypatch.setattr(lab, "ROOT", root)
    return root


def test_an_upgrade_refreshes_untouched_notebooks_and_keeps_edits(installed, tmp_path):
    folder = tmp_path / "mine"
    assert lab.copy_notebooks(folder) == []
    (folder / QUIZ).write_text("my own")
    for page in (HOME, QUIZ):
        (installed / page).write_text("a newer release")
    for _ in range(2):
        assert lab.copy_notebooks(folder) == [QUIZ]
    assert [(folder / page).read_text() for page in (HOME, QUIZ)] == ["a newer release", "my own"]

    (folder / QUIZ).unlink()
    assert lab.copy_notebooks(folder) == []
    assert (folder / QUIZ).read_text() == "a newer release"


@pytest.mark.parametrize("record", [b"", b"\xff{", b"7"])
def test_with_a_spoilt_record_nothing_is_overwritten(installed, tmp_path, record):
    folder = tmp_path / "mine"
    lab.copy_notebooks(folder)
    (folder / HOME).write_text("my own")
    (folder / lab.COPIED).write_bytes(record)
    assert lab.copy_notebooks(folder) == [HOME]
    assert (folder / HOME).read_text() == "my own"
