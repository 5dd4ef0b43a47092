"""The manual's generated tables are up to date, and whatever it points at exists."""

import re
from dataclasses import dataclass

import pytest
from refresh_docs import pages, refreshed
from support import ROOT

from oversix.engine.agreements import Agreement, rule

each_page = pytest.mark.parametrize("page", pages(), ids=lambda page: page.name)
SOURCE = "app|benchmarks|docs|engine|exercises|lessons|tests|tools|widgets|\\.ci"


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", read(page))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        if not target.exists() or (
            anchor and target.suffix == ".md" and anchor not in anchors(target)
        ):
            yield f"{path}#{anchor}".rstrip("#")


def missing_paths(page):
    """Of the paths set as code. One with a placeholder, such as SKILL, is passed over."""
    code = " ".join(re.findall(r"(?s)```.*?```|`.*?`", read(page)))
    for path in re.findall(rf"(?<![\w./-])(?:{SOURCE})/[\w./<*-]*", code):
        if not re.search(r"[A-Z]{2}|[<*]|^lessons/own", path) and not (ROOT / path).exists():
            yield path


@each_page
def test_generated_tables_are_up_to_date(page):
    assert refreshed(read(page)) == read(page), "Run: python tools/refresh_docs.py"


@each_page
def test_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


@each_page
def test_source_paths_exist(page):
    assert list(missing_paths(page)) == []


def test_the_checks_notice_what_is_broken(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# A host's key\n[a](#a-hosts-key) [b](page.md#gone) [c](gone.md) [d](https://example.org)\n"
        "`engine/cards.py` `python tools/gone.py --all` `exercises/drills/SKILL.ipynb`"
    )
    assert list(broken_links(page)) == ["page.md#gone", "gone.md"]
    assert list(missing_paths(page)) == ["tools/gone.py"]


def test_a_stale_table_is_rewritten_for_any_agreement(monkeypatch):
    @dataclass(frozen=True)
    class Trial(Agreement):
        deal: str = rule(
            "The deal goes", {"left": ("Left", "it goes left"), "no": ("No", "it stays")}
        )

    monkeypatch.setattr("refresh_docs.resolve_name", {"Trial": Trial}.get)
    page = "Before\n<!-- {}: Trial -->\nstale\n<!-- end -->\nAfter"
    players, programmers = (refreshed(page.format(kind)) for kind in ("agreement", "fields"))
    assert players.startswith("Before\n")
    assert players.endswith("|\n| The deal goes | Left | No |\n\n<!-- end -->\nAfter")
    assert '| `deal` | `"left"`: it goes left | `"no"`: it stays |' in programmers
    assert "stale" not in players + programmers
