"""Each notebook's page: its prose, a place for each widget, and their first drawings."""

import json
from functools import cache
from typing import Any

import htpy as h
import jinja2
from markupsafe import Markup
from nbconvert.filters.markdown import markdown2html

from oversix.app.server import pages as served
from oversix.app.site.browser.addresses import (
    NEED_A_SERVER,
    NO_SERVER,
    page_of,
    relinked,
    root_from,
)

News = list[dict[str, Any]]  # as `Page.news` gives it
LEFT_OUT = {"unserved", "needs-server"}  # tags of cells
SCRIPTS = ("widgets.js", "views.js", "keeping.js", "offline.js", "caching.js")
_WITH_A_SERVER = """# Classes and shared tables

Classes, exams and games with family need a computer that runs oversix for everybody, because this
site can keep no card hidden and passes nothing between phones.

If you are in a class, or invited to a table, open the link that you were given.

To host one, install oversix on a computer and run `oversix --share`. Its README says how.

**[Back to the course](home.ipynb)**
"""


def notebooks() -> list[str]:
    return [name for name in served.course_pages() if name not in NEED_A_SERVER]


def is_for_reading(notebook: str) -> bool:
    return served.surroundings(notebook)["kind"] == "reading"


@cache
def _template() -> jinja2.Template:
    loader = jinja2.FileSystemLoader(served.ROOT / "app" / "templates")
    return jinja2.Environment(loader=loader, autoescape=True).get_template("site.html")


def _prose(text: str, *, explains: bool = False) -> h.Element:
    html = Markup(markdown2html(text))
    return h.div(".o6-prose", data_explains=explains, tabindex="-1" if explains else None)[html]


def _render(notebook: str, version: str, **content: object) -> bytes:
    root = root_from(page_of(notebook))
    html = _template().render(
        content,
        root=root,
        version=version,
        assets=f"{root}assets/{version}/",
        scripts=SCRIPTS,
        around=served.surroundings(notebook),
    )
    return relinked(html, notebook).encode()


def _as_it_stands(news: News) -> News:
    """Each widget's latest state, and nothing that led to it."""
    latest = {each["widget"]: each for each in news if "state" in each}
    return [*latest.values(), *(each for each in news if "outputs" in each)]


def page(notebook: str, version: str, news: News) -> bytes:
    content = json.loads((served.ROOT / notebook).read_bytes())
    greeting, outputs = next((n, e["outputs"]) for n, e in enumerate(news, 1) if "outputs" in e)
    widgets, parts = iter(outputs), []
    for cell in content["cells"]:
        tags = set(cell["metadata"].get("tags", ()))
        if cell["cell_type"] == "markdown" and not tags & LEFT_OUT:
            parts.append(_prose("".join(cell["source"]), explains="explains" in tags))
        elif cell["cell_type"] == "code" and next(widgets) is not None:
            parts.append(h.div(".o6-output"))
    settings = content["metadata"].get("oversix", {})
    # A lesson's questions are the same for everybody, and a live page may turn on the day.
    greeted = not (notebook.startswith("lessons/") or settings.get("live"))
    opening = {
        "notebook": notebook,
        "packs": [] if is_for_reading(notebook) else ["pages"],
        "drawn": _as_it_stands(news[:greeting]),
        "newcomers": _as_it_stands(news) if greeted else None,
    }
    title, layout = content["metadata"]["title"], settings.get("layout", "lesson")
    return _render(notebook, version, title=title, layout=layout, parts=parts, opening=opening)


def others(version: str) -> dict[str, bytes]:
    """The pages that no notebook makes."""
    about = {"title": "Classes and shared tables", "layout": "lesson"}
    opening: dict[str, object] = {"packs": [], "drawn": []}
    parts = [_prose(_WITH_A_SERVER)]
    return {NO_SERVER: _render(NEED_A_SERVER[0], version, parts=parts, opening=opening, **about)}
