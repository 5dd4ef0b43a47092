import htpy as h
import pytest

from oversix.app.site.browser.addresses import relinked

HOME, DRILL = "app/home.ipynb", "exercises/drills/bidding.ipynb"


@pytest.mark.parametrize(
    ("notebook", "link", "leads_to"),
    [
        (HOME, "../lessons/whist/01-first-hand.ipynb", "lessons/whist/01-first-hand.html"),
        (HOME, "table.ipynb#bridge", "app/table.html#bridge"),
        (HOME, "teacher.ipynb", "classes.html"),
        (DRILL, "../../app/home.ipynb", "../../index.html"),
        (DRILL, "/", "../../index.html"),
        (DRILL, "/app/my-table.ipynb?back=a/b.ipynb", "../../app/my-table.html?back=a/b.ipynb"),
        (DRILL, "https://example.org/x.ipynb", "https://example.org/x.ipynb"),
    ],
)
def test_a_link_to_a_notebook_leads_to_its_page(notebook, link, leads_to):
    assert relinked(str(h.a(href=link)), notebook) == str(h.a(href=leads_to))


def test_text_that_looks_like_a_link_is_left_alone():
    name = str(h.p(title=' href="a.ipynb"')['Ann href="a.ipynb"'])
    assert relinked(name, HOME) == name
