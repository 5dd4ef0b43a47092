"""Links of version 1, as they were sent, open the cards that they opened then."""

import json
from pathlib import Path

import pytest
from grade_lessons import shown_by
from support.pressing import Browser, Shown

from oversix.widgets.panel import Panel

LINKS = json.loads(Path(__file__).with_name("links-v1.json").read_bytes())


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["page"])
def test_a_link_that_was_sent_still_opens(link, empty_records):
    (page,) = filter(None, shown_by(link["page"]))
    browser = Browser()
    browser.address += f"{link['page']}#{link['code']}"
    shown = Shown(page if isinstance(page, Panel) else page.children[0], browser).press("greet")
    assert "not what your friend sent" not in shown.text
    shown = shown if isinstance(page, Panel) else Shown(page.children[1], browser)
    assert shown.offered("share")
    assert set(shown.cards) >= set(link["cards"].split())
