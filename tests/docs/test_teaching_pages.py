"""What the teacher's pages of the manual name must exist, deal and run."""

import re

import pytest

from oversix.app.server.pages import ROOT
from oversix.engine.whist.bidding_rule import taught_call
from oversix.exercises import bridge, whist
from oversix.exercises.playing.play_out import PlayOut
from oversix.exercises.questions.question import Question
from oversix.exercises.quiz import QUIZZES
from oversix.exercises.study.skills import SKILLS
from oversix.exercises.to_order.search import deal_to_order
from oversix.exercises.whist import to_bid
from oversix.lessons import course

DOCS = ROOT / "docs"
GAMES = {"Bid Whist": ["whist"], "Bridge": ["bridge"], "Both": ["whist", "bridge"]}


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def plan(game):
    return page("evenings.md").split("\n## ")[1 + (game == "bridge")]


def examples(name):
    rows = re.findall(rf"(?m)^\| ({'|'.join(GAMES)}) \|(.*)", page(name))
    return [
        (game, example)
        for games, row in rows
        for game in GAMES[games]
        for example in re.findall("`(.+?)`", row)
    ]


@pytest.mark.parametrize("game", ["whist", "bridge"])
def test_a_plan_names_every_lesson_and_only_real_skills_and_topics(game):
    links = re.findall(r"\[([^]]+)\]\(\.\./((?:lessons|exercises)[^)]+)", plan(game))
    lessons = {(lesson.title, lesson.page) for lesson in course() if lesson.game == game}
    drills = {(s.label, f"exercises/drills/{n}.ipynb") for n, s in SKILLS.items() if s.game == game}
    assert lessons <= set(links) <= lessons | drills
    topics = {t for quiz in QUIZZES.values() for t in quiz[game][0].get("topic", {}).values()}
    assert set() < set(re.findall(r"(?<!\*)\*([^*]+)\*(?!\*)", plan(game))) <= topics


def test_every_wish_in_the_manual_deals():
    planned = [(g, wish) for g in GAMES["Both"] for wish in re.findall("`(.+?)`", plan(g))]
    assert len(planned) > 20
    for game, wishes in planned + examples("to-order.md"):
        assert deal_to_order(game, wishes, 1).turn == "S"


def test_the_ladder_of_bids_climbs_from_a_message_to_a_five():
    ladder = re.findall("`(.+?)`", plan("whist"))[:4]
    hands = [deal_to_order("whist", wishes, 1).hand("S") for wishes in ladder]
    assert [taught_call(to_bid(hand).view("S")).number for hand in hands] == [3, 4, 5, 5]


def test_every_question_offered_for_a_lesson_of_ones_own_can_be_asked():
    offered = examples("own-lessons.md")
    assert len(offered) == 8
    for game, code in offered:
        made = eval(code, {"ask": {"whist": whist, "bridge": bridge}[game]})
        assert isinstance(made, Question | PlayOut)
