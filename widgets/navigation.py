"""The bar that leads from any page to every other."""

from typing import NamedTuple

import htpy as h

HOME = "app/home.ipynb"


class Section(NamedTuple):
    name: str
    sign: str
    pages: dict[str, str]  # each with its short name; the bar leads to the first
    also: tuple[str, ...] = ()  # how the paths of its other pages begin

    def holds(self, page: str) -> bool:
        return page.startswith((*self.pages, *self.also))


SECTIONS = (
    Section("Learn", "♠", {HOME: "The course"}, ("lessons/", "exercises/placement")),
    Section(
        "Practise",
        "♥",
        {
            "exercises/practice.ipynb": "Hands",
            "exercises/whole-auctions.ipynb": "Auctions",
            "exercises/what-should-i-bid.ipynb": "Ask the coach",
            "exercises/own-deals.ipynb": "Own deals",
        },
        ("exercises/drills/",),
    ),
    Section(
        "Quiz",
        "♦",
        {
            "exercises/scoring-quiz.ipynb": "Scoring",
            "exercises/rules-quiz.ipynb": "Rules",
            "exercises/terms-quiz.ipynb": "Words",
        },
    ),
    Section(
        "Play",
        "♣",
        {
            "app/table.ipynb": "A game",
            "app/daily.ipynb": "Daily deal",
            "app/score-pad.ipynb": "Score pad",
            "app/my-table.ipynb": "My rules",
        },
    ),
    Section("Progress", "★", {"app/progress.ipynb": "Your progress"}, ("app/record",)),
)


def bar(page: str = "") -> h.Element:
    """The sections, with the one that holds this page marked."""

    def link(section: Section) -> h.Element:
        here = "true" if section.holds(page) else None
        return h.a(href=f"/{next(iter(section.pages))}", aria_current=here)[
            h.i(aria_hidden="true")[section.sign], section.name
        ]

    return h.nav(".o6-nav", aria_label="oversix")[map(link, SECTIONS)]


def neighbours(page: str) -> h.Element | None:
    """The pages of this page's section, if it has several."""
    for section in SECTIONS:
        if page in section.pages and len(section.pages) > 1:
            links = [
                h.a(href=f"/{other}", aria_current="page" if other == page else None)[name]
                for other, name in section.pages.items()
            ]
            return h.nav(".o6-neighbours", aria_label=section.name)[links]
    return None
