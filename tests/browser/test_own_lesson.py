import re
from urllib.error import HTTPError

import nbformat
import pytest
from playwright.sync_api import expect
from support.driving import OVERSIX, running

from oversix.app.server.pages import ROOT, notebooks
from oversix.exercises.records import open_records
from oversix.lessons import course

NAME = "Léa's downtown.ipynb"


def the_manuals_example():
    manual = (ROOT / "docs" / "own-lessons.md").read_text(encoding="utf-8")
    new = {"markdown": nbformat.v4.new_markdown_cell, "python": nbformat.v4.new_code_cell}
    cells = [
        new[kind](text)
        for kind, text in re.findall(r"(?s)```(markdown|python)\n(.*?)\n```", manual)
    ]
    return nbformat.v4.new_notebook(cells=cells, metadata={"title": "What it was copied from"})


def test_a_teachers_lesson_is_listed_served_and_completed(visit, check_page, tmp_path, monkeypatch):
    monkeypatch.setenv("OVERSIX_HOME", str(tmp_path / "data"))
    own, page_name, before = (
        tmp_path / "data/notebooks/lessons/own",
        f"lessons/own/{NAME}",
        course(),
    )
    with running(tmp_path, OVERSIX, "--port", 0) as server:
        own.mkdir(parents=True)
        nbformat.write(the_manuals_example(), own / NAME)
        (own / "cut-short.ipynb").write_bytes((own / NAME).read_bytes()[:200])
        (own / "marks.csv").write_text("Ann,10")
        nbformat.write(the_manuals_example(), own.parent / "outside.ipynb")

        listed = course(own=True)
        assert listed[: len(before)] == course() == before
        assert (page_name, "whist", "Going Downtown") in listed[len(before) :]
        assert not any("cut-short" in lesson.page for lesson in listed)
        assert page_name not in notebooks()
        for path, words in {
            "cut-short.ipynb": "cut-short.ipynb is not a whole notebook",
            "marks.csv": "no such page",
            "..%2Foutside.ipynb": "no such page",
        }.items():
            with pytest.raises(HTTPError) as refused:
                server.get(f"lessons/own/{path}")
            assert words in refused.value.read().decode()

        page = visit(server.url + page_name, ready="[name=amount]")
        expect(page).to_have_title("Going Downtown · oversix")
        assert "ask." not in page.source + page.inner_text("body")
        page.get_by_role("button", name="Three of hearts").click()
        expect(page.locator(".o6-note.o6-right")).to_have_count(1)
        page.fill("[name=amount]", "+5")
        page.get_by_role("button", name="Check").click()
        page.get_by_role("button", name="The king").click()
        expect(page.locator(".o6-note.o6-right")).to_have_count(3)
        check_page(page)
        link = page.get_by_role("link", name="Practise bidding")
        assert link.evaluate("a => a.pathname") == "/exercises/drills/bidding.ipynb"

        (token,) = (c["value"] for c in page.context.cookies() if c["name"] == "oversix_learners")
        records = open_records()
        place = records.place(records.learner(token).id, page_name)
        assert (place["done"], place["finished"]) == (True, 3)
        page.goto("about:blank")
