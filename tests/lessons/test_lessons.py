import json
import posixpath
import re
from functools import cache

import pytest
from grade_lessons import shown_by
from support.pressing import Shown

from oversix.app.server.pages import HOME, ROOT, notebooks, pages
from oversix.engine import bridge, coach, whist
from oversix.engine.coach.whist.maxims import dealing, over_partner
from oversix.engine.whist import bidding_rule
from oversix.exercises.bridge import AuctionPad
from oversix.exercises.playing.play_out import PlayOut
from oversix.exercises.questions import graded
from oversix.exercises.questions.asking import Asking
from oversix.exercises.questions.decision import Decide
from oversix.exercises.questions.lesson_skills import LESSON_SKILLS
from oversix.exercises.questions.question import Question
from oversix.exercises.tools.adviser import Adviser
from oversix.exercises.tools.tool import Tool
from oversix.exercises.whist import BothWays, KittyTrial
from oversix.lessons import course

LESSONS = [lesson.page for lesson in course()]
every_lesson = pytest.mark.parametrize("page", LESSONS)
cells_of = cache(shown_by)


def swing(deal):
    return deal.score().points("NS") - deal.score().points("EW")


def prose(page):
    cells = json.loads((ROOT / page).read_bytes())["cells"]
    return "\n\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")


def links(page):
    found = re.findall(r"\]\(([^)#]+)", prose(page))
    return [posixpath.normpath(posixpath.join(posixpath.dirname(page), to)) for to in found]


def of_kind(page, kind):
    return [thing for thing in cells_of(page) if isinstance(thing, kind)]


def test_every_link_leads_to_a_page_and_home_leads_to_every_dashboard():
    assert {to for page in notebooks() for to in links(page)} <= set(notebooks())
    assert {p for p in pages() if p.count("/") == 1 and p.startswith("exercises")} <= {*links(HOME)}


@every_lesson
def test_a_lesson_has_the_shape_of_one(page):
    assert 600 <= len(re.findall(r"[^\s|#>-]+", prose(page))) <= 1000
    assert len(of_kind(page, Question | PlayOut)) >= 5
    assert of_kind(page, Tool | Adviser | AuctionPad | KittyTrial | PlayOut)
    following = LESSONS[LESSONS.index(page) + 1 :][:1]
    assert {to for to in following if to.split("/")[1] == page.split("/")[1]} <= set(links(page))
    assert any(to.startswith("exercises/") for to in links(page))


@every_lesson
def test_every_question_can_be_got_right_and_wrong_without_waiting(page, monkeypatch):
    def no_coach(*_, **__):
        raise AssertionError("not graded ahead: run tools/grade_lessons.py")

    monkeypatch.setattr("oversix.engine.coach.jobs.run", no_coach)
    for question in of_kind(page, Question):
        for right in (True, False):
            assert Shown(Asking(question)).answer(right).panel.attempt.mark.right == right
    for both in of_kind(page, BothWays):
        good, poor = both.play().values()
        assert swing(good) > swing(poor)


TAUGHT = {
    "03-bidding": ["5U", "pass", "4D", "3U", "pass"],
    "04-sure-books": ["5U", "4U", "pass"],
    "05-kitty": ["H", "H", "♣J 6 4 ♦9 8 3", "♦4 J K ♠9 Q K", "♣8 7 5 3 ♦6 4", "♣5 2 ♦8 4 BJ LJ"],
    "06-drawing-trump": ["BJ", "3S", "AH", "KH", "AH"],
    "08-partner-and-defence": ["7S", "3S", "3H", "AH"],
    "09-no-trump": ["4NT", "low", "KS", "BJ"],
    "10-bidding-to-the-score": ["4NT", "4U", "pass", "5U", "pass"],
}


@pytest.mark.parametrize("name", TAUGHT)
def test_the_coach_still_agrees_with_the_prose(name):
    questions = of_kind(f"lessons/whist/{name}.ipynb", Decide)
    for question, taught in zip(questions, TAUGHT[name], strict=True):
        view = question.view
        best = graded.from_data(graded.for_lessons(graded.position_text(view)), view)[0]
        assert (best.plan.label if view.phase == "burying" else best.move) == taught
        assert (
            coach.advise(view, seed=2, effort=0.5, also=[taught]).option(taught).verdict
            in graded.GOOD_ENOUGH
        )


@pytest.mark.parametrize("page", [page for page in LESSONS if "/whist/" in page])
def test_the_bidding_rule_is_right_in_every_lesson_until_a_score_or_a_taught_exception(page):
    exceptions = over_partner.take_partners_four, dealing.sacrifice
    for question in of_kind(page, Decide):
        if question.view.phase == "auction" and not any(question.view.standing):
            excepted = page in LESSON_SKILLS and any(each(question.view) for each in exceptions)
            assert excepted or question.mark(bidding_rule.taught_call(question.view)).right


def test_the_lessons_state_the_rules_own_numbers():
    rule, counting = bidding_rule, prose("lessons/whist/04-sure-books.ipynb")
    for words in (
        f"| First or third | 4, or 5 with a count of {rule.FOR_FIVE} |",
        f"| Second or last | 4, or 5 if you must and you count {rule.STRONG} |",
        f"with a count of {rule.FOR_FOUR - 1} or less, say 3",
        f"Take partner's 4 or 3 No Trump only with a count of {rule.STRONG}",
        f"With no joker and {rule.FOR_NO_TRUMP} sure books",
    ):
        assert words in counting
    scores = prose("lessons/whist/10-bidding-to-the-score.ipynb")
    assert f"never on a count under {rule.TO_RISK_THE_GAME}" in scores


def played(deal, mine=""):
    """Beginners everywhere, but for these of South's choices."""
    mine = mine.split()
    while deal.actor:
        chosen = deal.actor == "S" and mine and mine[0] in deal.legal_moves() and mine.pop(0)
        deal = deal.apply(chosen or coach.player("beginner").choose(deal.view(deal.actor)))
    return deal


@pytest.mark.parametrize(
    ("page", "right_way", "wrong_way"),
    [
        ("whist/01-first-hand", "", None),
        ("whist/06-drawing-trump", "", "AH KH QH JH"),
        ("whist/08-partner-and-defence", "", None),
        ("whist/09-no-trump", "KS", "AH AD AC KS"),
        ("bridge/01-tricks-and-dummy", "", "KH AD 4D"),
    ],
)
def test_a_played_hand_rewards_what_was_taught(page, right_way, wrong_way):
    (table,) = of_kind(f"lessons/{page}.ipynb", PlayOut)
    assert played(table.hand.start, right_way).winners == "NS"
    assert wrong_way is None or played(table.hand.start, wrong_way).winners != "NS"


def test_figures_in_the_prose():
    assert [bridge.score(contract, 10).total for contract in ("2S", "4S")] == [120, 420]
    games = ["3NT", "4H", "4S", "5C", "5D"]
    assert all(bridge.score(game, 13).game for game in games)
    assert not any(bridge.score(f"{int(game[0]) - 1}{game[1:]}", 13).game for game in games)
    assert (whist.score("4NT", 10).total, whist.score("3U", 13).total) == (8, 7)
    sheet = whist.Match().record("4U", "S", 10).record("5D", "E", 11).record("5U", "N", 10)
    assert sheet.record("4NT", "S", 10).winner == "NS"

    deals = [played(whist.deal(seed=seed)) for seed in range(60)]
    counts = [
        whist.sure_books(d.dealt[d.bidder.place], d.ranking.trump, d.ranking.direction)
        for d in deals
    ]
    assert 2 <= sum(map(len, counts)) / len(deals) <= 3
    assert sum(deal.books(deal.bidder.side) for deal in deals) / len(deals) >= 10
