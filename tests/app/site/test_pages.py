"""The pages as they are built."""

import gzip
import json
import re
from html import unescape

from support.hosting import in_pyodide

from oversix.app.site.browser.addresses import page_of
from oversix.app.site.build.pages import notebooks
from oversix.engine import bridge
from oversix.exercises.bridge.convention_card import printed_card

DRAW_AGAIN = """
import importlib, json
from oversix.app.site.browser.tab import Tab
from oversix.app.site.browser import records

class Idle:
    def after(self, *what): pass

tab, drawn = Tab(Idle()), {}
for notebook in NOTEBOOKS:
    for kind, seed in (("drawn", ""), ("newcomers", notebook)):
        importlib.reload(records).install()
        tab.open(notebook, "https://elsewhere.example/club/" + notebook, seed)
        drawn[f"{kind} {notebook}"] = json.loads(tab.news())
json.dumps(drawn)
"""


def opening(site, notebook):
    html = (site / page_of(notebook)).read_text("utf-8")
    return json.loads(re.search(r'<script type="application/json">(.*?)</script>', html, re.S)[1])


def drawings(news):
    shown = ((each["widget"], each["state"].get("shown")) for each in news or () if "state" in each)
    return {(widget, each["frames"][-1]["html"]) for widget, each in shown if each}


def test_python_draws_what_the_build_drew_so_that_a_held_press_stands(site):
    again = in_pyodide(site, DRAW_AGAIN.replace("NOTEBOOKS", repr(notebooks()[::-1])))
    differ = []
    for notebook in notebooks():
        built = opening(site, notebook)
        assert drawings(built["drawn"])
        for kind in ("drawn", "newcomers"):
            if drawings(built[kind]) - drawings(again[f"{kind} {notebook}"]):
                differ.append((kind, notebook))
    assert differ == []


def test_every_link_leads_to_a_file_of_the_site(site):
    broken = set()
    for notebook in notebooks():
        page, built = site / page_of(notebook), opening(site, notebook)
        inside = [html for _, html in drawings(built["drawn"]) | drawings(built["newcomers"])]
        for text in (page.read_text("utf-8"), *inside):
            links = map(unescape, re.findall(r' (?:href|src)="([^"?#]+)', text))
            broken |= {(notebook, to) for to in links if not (page.parent / to).is_file()}
    assert broken == set()


def test_the_convention_card_prints_as_it_does_on_a_server(site):
    code = """import json, oversix.app.site.browser.tab
from oversix.engine import bridge
from oversix.exercises.bridge.convention_card import printed_card
json.dumps(printed_card(bridge.System(), bridge.Rules(), "Ann"))"""
    assert in_pyodide(site, code) == printed_card(bridge.System(), bridge.Rules(), "Ann")


def test_the_downloads_keep_to_their_budgets(site):
    def size(paths):
        return sum(min(len(b), len(gzip.compress(b, 6))) for b in (p.read_bytes() for p in paths))

    (assets,) = (site / "assets").iterdir()
    pages = [site / page_of(notebook) for notebook in notebooks()]
    page = max(pages, key=lambda path: path.stat().st_size)
    named = set(re.findall(r'"[./]*(assets/[^"]+)"', page.read_text("utf-8")))
    assert size([page, *(site / name for name in named)]) <= 150_000
    later = ("coach.pack", "rest.pack")
    assert size([page, *(p for p in assets.iterdir() if p.name not in later)]) <= 9_000_000
    assert size(path for path in site.rglob("*") if path.is_file()) <= 25_000_000
