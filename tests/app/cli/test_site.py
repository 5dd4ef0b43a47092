import sys

import pytest
from click.testing import CliRunner

from oversix.app.cli import main
from oversix.app.site.build import BuildError, making


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OVERSIX_CACHE", str(tmp_path / "cache"))


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    result = CliRunner().invoke(main, ["site", "our club"])
    assert result.exit_code == 1
    assert "--extra site oversix site 'our club'" in result.output
    assert "pip install '.[site]'" in result.output


def test_a_failed_build_is_one_message_and_makes_no_folder(tmp_path, monkeypatch):
    def write_site(folder, say):
        raise BuildError("Can't download the cards.")

    monkeypatch.setattr(making, "write_site", write_site)
    result = CliRunner().invoke(main, ["site", "site"])
    assert (result.exit_code, result.output) == (1, "Error: Can't download the cards.\n")
    assert not (tmp_path / "site").exists()


def test_an_empty_name_is_not_taken_for_the_current_folder():
    assert "Give the name of a folder" in CliRunner().invoke(main, ["site", ""]).output
