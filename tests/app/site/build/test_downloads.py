import subprocess
from hashlib import sha256

import pytest
from support.driving import free_port

from oversix.app.site.build import BuildError, downloads

RIGHT = b"the pinned bytes"


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OVERSIX_CACHE", str(tmp_path / "cache"))
    return downloads.cache_folder()


def pinned(*answers, said=b""):
    """A pin whose fetches give these contents in turn."""
    left = list(answers)

    def fetch(pin, folder):
        (folder / pin.file).write_bytes(left.pop(0))
        return subprocess.CompletedProcess([], bool(said), stderr=said)

    return downloads.Pin("deck", "1.0", "deck.tgz", len(RIGHT), sha256(RIGHT).hexdigest(), fetch)


def test_a_file_is_fetched_once_and_again_if_it_is_damaged(capsys):
    pin = pinned(RIGHT, RIGHT)
    kept = downloads.archive(pin)
    assert downloads.archive(pin) == kept
    assert capsys.readouterr().err.count("Downloading deck 1.0") == 1
    kept.write_bytes(RIGHT[:-1])
    assert downloads.archive(pin).read_bytes() == RIGHT


@pytest.mark.parametrize(
    ("pin", "reason"),
    [
        (pinned(b"other bytes"), "is not the file that oversix expects"),
        (pinned(b"the", said=b"ENOSPC: no space left on device"), "No space left.*OVERSIX_CACHE"),
    ],
)
def test_a_bad_download_is_explained_and_not_kept(cache, pin, reason):
    with pytest.raises(BuildError, match=reason):
        downloads.archive(pin)
    assert list(cache.iterdir()) == []


def test_a_cache_that_cannot_be_made_names_the_setting(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("OVERSIX_CACHE", str(tmp_path / "file"))
    with pytest.raises(BuildError, match="Set OVERSIX_CACHE"):
        downloads.cache_folder()


@pytest.mark.slow
@pytest.mark.parametrize("pin", [downloads.FFLATE, downloads.NUMPY], ids=str)
def test_a_mirror_that_does_not_answer_gets_a_plain_message(cache, monkeypatch, pin):
    nobody = f"http://127.0.0.1:{free_port()}/"
    settings = {"npm_config_registry": nobody, "npm_config_fetch_retries": "0", "no_proxy": "*"}
    settings |= {"PIP_INDEX_URL": nobody, "PIP_EXTRA_INDEX_URL": nobody, "PIP_RETRIES": "0"}
    for name, value in (settings | {"PIP_FIND_LINKS": str(cache)}).items():
        monkeypatch.setenv(name, value)
    with pytest.raises(BuildError, match=f"Can't download {pin}. The first build needs the inter"):
        downloads.archive(pin)
    assert list(cache.iterdir()) == []
