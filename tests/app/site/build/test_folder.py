import errno
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from oversix.app.site.build import BuildError
from oversix.app.site.build.folder import LIST, build_into

OLD = {"index.html": "old", "assets/1/a.js": "a", "gone/page.html": "gone", "icon.png": "same"}
NEW = {"index.html": "new", "assets/2/a.js": "a", "more/page.html": "more", "icon.png": "same"}


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("OVERSIX_CACHE", str(tmp_path_factory.mktemp("cache")))


def writing(files):
    def write(folder):
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)

    return write


def everything(folder):
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.is_file() and path.read_text() for name, path in paths.items()}


def files(folder):
    return {name: text for name, text in everything(folder).items() if text and name != LIST}


@pytest.fixture
def site(tmp_path):
    build_into(tmp_path / "not yet" / "site", writing(OLD))
    return tmp_path / "not yet" / "site"


def test_a_new_build_replaces_what_the_last_made_and_keeps_what_was_added(site):
    added = {".git/HEAD": "main", "CNAME": "cards.example.org", "assets/logo.png": "ours"}
    writing(added)(site)
    unchanged = (site / "icon.png").stat().st_ino
    build_into(site, writing(NEW))
    assert files(site) == NEW | added
    assert not {"gone", "assets/1"} & set(everything(site))
    assert (site / "icon.png").stat().st_ino == unchanged  # so an upload can pass it over


def test_the_current_folder_and_a_link_stay_what_they_are(site, tmp_path, monkeypatch):
    monkeypatch.chdir(site)
    build_into(Path(), writing(NEW))
    assert files(Path()) == NEW
    (tmp_path / "link").symlink_to(site)
    build_into(tmp_path / "link", writing(OLD))
    assert ((tmp_path / "link").is_symlink(), files(site)) == (True, OLD)


def test_a_checkout_that_is_waiting_for_a_site_counts_as_empty(tmp_path):
    theirs = {".git/HEAD": "main", ".gitattributes": "theirs", ".DS_Store": "litter"}
    writing(theirs)(tmp_path)
    for made in (OLD, NEW):
        build_into(tmp_path, writing(made | {".gitattributes": "ours"}))
        assert files(tmp_path) == made | theirs


@pytest.mark.parametrize(
    ("there", "given", "reason"),
    [
        ({"index.html": "my club"}, ".", "such as index.html, so it was left alone"),
        ({LIST: "tax.txt", "tax.txt": "mine"}, ".", "left alone"),
        ({"site": "a file"}, "site", "site is a file"),
        ({"site": "a file"}, "site/inner", "site is a file"),
    ],
)
def test_what_is_not_ours_is_refused_before_any_work(tmp_path, there, given, reason):
    writing(there)(tmp_path)
    with pytest.raises(BuildError, match=reason):
        build_into(tmp_path / given, lambda _: pytest.fail("it began to build"))
    assert everything(tmp_path) == there


@pytest.mark.parametrize("mine", ["more/page.html", "more"])
def test_an_added_file_that_is_in_the_way_stops_the_build(site, mine):
    writing({mine: "mine"})(site)
    before = everything(site)
    with pytest.raises(BuildError, match="more"):
        build_into(site, writing(NEW))
    assert everything(site) == before


def test_a_damaged_list_cannot_reach_outside_the_folder(site):
    (site.parent / "letter.txt").write_text("mine")
    with (site / LIST).open("a") as listing:
        listing.write(f"../letter.txt\n{site.parent / 'letter.txt'}\n\n.\n")
    build_into(site, writing(NEW))
    assert (site.parent / "letter.txt").read_text() == "mine"


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left")])
@pytest.mark.parametrize("first", [True, False])
def test_trouble_at_any_step_leaves_all_as_it_was(site, tmp_path, monkeypatch, trouble, first):
    folder, before = tmp_path / "another" / "site" if first else site, everything(tmp_path)

    def failing(real):
        def step(*arguments):
            if next(steps) == fails_at:
                raise trouble
            return real(*arguments)

        return step

    monkeypatch.setattr(os, "replace", failing(os.replace))
    for name in ("write_bytes", "write_text"):
        monkeypatch.setattr(Path, name, failing(getattr(Path, name)))
    for fails_at in count():  # noqa: B007
        steps = count()
        try:
            build_into(folder, writing(NEW))
        except (BuildError, KeyboardInterrupt) as error:
            said = str(error)
        else:
            break
        assert everything(tmp_path) == before
        assert said == "" or ("No space left" in said and said.endswith("is as it was."))
    assert fails_at > 3 * len(NEW)
    assert files(folder) == NEW


STALLED = """
import sys
from pathlib import Path
from oversix.app.site.build.folder import build_into
build_into(Path(sys.argv[1]), lambda new: [(new / "half").write_text("half"), input("begun\\n")])
"""


def test_a_second_build_is_refused_and_a_killed_one_holds_nothing_up(site):
    before, pipes = everything(site), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", STALLED, site], **pipes) as other:
        assert other.stdout.readline().strip() == b"begun"
        with pytest.raises(BuildError, match="Another build is writing"):
            build_into(site, writing(NEW))
        other.kill()
    assert everything(site) == before
    build_into(site, writing(NEW))
    assert files(site) == NEW
