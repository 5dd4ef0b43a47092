"""The rules at a learner's own table: choosing them, and the pages that follow them."""

import re

import pytest
from support.pressing import Browser, Shown

from oversix.engine import bridge, coach, whist
from oversix.engine.bridge.system import PRESETS
from oversix.engine.coach.advice import TABLES
from oversix.engine.games import GAMES
from oversix.exercises import bank
from oversix.exercises import whist as ask
from oversix.exercises.bank.fitting import hand_for
from oversix.exercises.bridge.own_deals import OwnDeals
from oversix.exercises.my_table import MyTable
from oversix.exercises.practice import Practice
from oversix.exercises.questions.asking import Asking
from oversix.exercises.quiz import Quiz, ScoringQuiz
from oversix.exercises.score_pad import ScorePad
from oversix.exercises.session.my_rules import Boldness, MyRules
from oversix.exercises.session.visit import this_visit
from oversix.exercises.study.skills import SKILLS
from oversix.exercises.welcome import Welcome
from oversix.exercises.what_to_bid import WhatShouldIBid
from oversix.lessons import course


def rules_page(browser=None, address=""):
    return (browser or Browser()).open(MyTable, f"app/my-table.ipynb{address}")


def choose(game="whist", browser=None, /, **rules):
    page = rules_page(browser, f"#{game}")
    for name, value in rules.items():
        page.press("change", name, **{name: value})
    return page.browser


def practise(browser, skill):
    return browser.open(lambda: Practice(skill, seed=1), f"exercises/drills/{skill}.ipynb")


def quiz(browser, about="rules", address=""):
    return browser.open(lambda: Quiz(about), f"exercises/{about}-quiz.ipynb{address}")


def dashboard(browser, kind, address=""):
    made = []
    first = browser.open(lambda: made.append(kind()) or made[0].children[0], f"a/b.ipynb{address}")
    return first, made[0].children[1]


def test_the_form_has_each_of_the_coachs_tables_and_no_name_twice():
    assert set(Boldness.described()["table"].choices) == set(TABLES)
    for rules, bidding in map(MyRules.standard, GAMES):
        assert not rules.described().keys() & bidding.described().keys()


def test_two_tabs_keep_each_others_changes_and_nonsense_changes_nothing():
    browser = choose(jokers="0")
    first, second = rules_page(browser), rules_page(browser)
    second.press("change", "game", game="11", jokers="0")
    first.press("change", "table", table="bold", game="7").press("change", "jokers", jokers="9")
    first.press("preset", "A club card")
    assert this_visit().my_rules("whist") == (whist.Rules(jokers=0, game=11), Boldness("bold"))
    first.press("standard")
    assert this_visit().my_rules("whist") == MyRules.standard("whist")
    first.press("undo")
    assert this_visit().my_rules("whist").rules.game == 11


def test_they_are_in_the_record_and_are_nowhere_to_continue():
    home = choose(lowest_bid="4").open(lambda: Welcome(course()), "app/home.ipynb")
    assert "Start Bid Whist" in home.text
    visit = this_visit()
    (place,) = visit.records.export(visit.learner.id)["places"]
    assert place["state"]["whist"] == {"lowest_bid": "4"}
    visit.delete(home.panel)
    assert visit.my_rules("whist") == MyRules.standard("whist")


def test_the_way_back_leads_only_to_a_page_of_ours():
    line = re.search(
        r'href="\.\./\.\./app/my-table.ipynb([^"]+)', practise(Browser(), "opening").html
    )
    assert '"../exercises/drills/opening.ipynb#bridge"' in rules_page(address=line[1]).html
    assert "Back to" not in rules_page(address="?back=../../elsewhere.ipynb").text


def test_the_card_follows_the_preset_and_its_switches():
    page, sent = rules_page(address="#bridge").press("preset", "A club card"), []
    assert this_visit().my_rules("bridge").bidding == PRESETS["A club card"]
    assert "Your own card" in page.press("change", "no_trump", no_trump="12-14").text
    this_visit().give_name(page.panel, "<Ann>")
    page.panel.send = sent.append
    page.press("print")
    for words in ("<b>1NT</b> 12–14 pts, balanced", "Texas", "&lt;Ann&gt;"):
        assert words in sent[0]["print"]


def test_a_banked_hand_is_kept_where_the_rules_cannot_bear_on_it():
    page = practise(choose(downtown_outranks="False"), "drawing-trump")
    assert page.panel.item.key in bank.ids("drawing-trump")
    assert "At your table: Downtown and Uptown are equal." in page.text


@pytest.mark.slow
@pytest.mark.parametrize("skill", [name for name in SKILLS if SKILLS[name].game == "whist"])
def test_every_bid_whist_skill_is_asked_without_jokers(skill):
    page = practise(choose(jokers="0", lowest_bid="4"), skill)
    assert not {"BJ", "LJ"} & set(page.cards)
    assert "This question does not go by" not in page.text
    question = page.panel.attempt.question
    assert question.mark(question.solution()).right
    assert practise(page.browser, skill).panel.attempt.question.data == question.data


def test_bridge_hands_are_bid_and_marked_in_the_learners_system():
    mine = MyRules(bridge.Rules(), bridge.System(no_trump="12-14"))
    club = coach.player("club")
    opens_1nt = next(each for each in bank.entries("opening") if each.best == "1NT")
    assert hand_for(mine, "opening", 1, [opens_1nt.id], (), 1).best != "1NT"
    after_1nt = [e for e in bank.entries("responding") if "1NT" in e.question["deal"]["moves"]]
    deal = hand_for(mine, "responding", 1, [after_1nt[0].id], (), 1).ask().deal
    assert deal.system == mine.bidding
    now = bridge.deal(
        hands=dict(zip("NESW", deal.dealt, strict=True)),
        dealer=deal.dealer,
        vulnerable=deal.vulnerable,
        scoring=deal.scoring,
        system=mine.bidding,
    )
    assert now.play_on(club.choose, until=lambda at: len(at.moves) == len(deal.moves)) == deal


@pytest.mark.slow
def test_a_card_keeps_its_grading_only_while_the_auction_says_the_same():
    entry = next(e for e in bank.entries("defence") if e.question["deal"]["moves"][:3] == "1NT")
    for system, kept in (
        (bridge.System(drury=True), True),
        (bridge.System(no_trump="12-14"), False),
    ):
        found = hand_for(MyRules(bridge.Rules(), system), "defence", entry.level, [entry.id], (), 1)
        assert (found.ask().system, found.advice == entry.advice) == (system, kept)


def test_a_call_is_also_valued_at_the_learners_kind_of_table():
    page = practise(choose(table="bold", sport_kitty="True"), "bidding")
    question = page.panel.attempt.question
    best = min(question.advice(), key=lambda option: option.costs[2])
    assert "At a bold table like yours, it is best." in page.press("answer", best.move).text
    assert page.panel.item.right


def test_a_round_and_its_mistakes_keep_their_rules_until_it_is_started_again():
    browser = practise(Browser(), "opening").answer(right=False).press("next").browser
    page = practise(choose("bridge", browser, texas="True"), "opening").answer().press("next")
    assert page.panel.attempt.question.system == bridge.System()
    assert "This round keeps the rules that it began under" in page.text
    assert page.press("anew").panel.attempt.question.system.texas
    missed = browser.open(Practice, "exercises/practice.ipynb#mistakes")
    assert "question does not go by your table's rules. Here: no Texas transfers." in missed.text


def test_a_quiz_follows_them_and_its_link_carries_them_to_a_friend():
    browser = quiz(Browser()).press("change", "topic", topic="calls").browser
    page = quiz(choose("whist", browser, game="11", lowest_bid="4"))
    assert page.panel.attempt.question.rules == whist.Rules(game=11, lowest_bid=4)
    link = page.share()
    friend = Browser().open(lambda: Quiz("rules"), link)
    assert friend.panel.attempt.question.data == page.panel.attempt.question.data
    assert "does not go by your table's rules. Here: the lowest bid is 4; game" in friend.text
    friend = quiz(friend.browser)  # a reload, with nothing yet answered
    assert friend.panel.attempt.question.data == page.panel.attempt.question.data
    assert friend.press("new").panel.attempt.question.rules == whist.Rules()


@pytest.mark.parametrize("scoring", bridge.Rules.described()["scoring"].choices)
def test_the_bridge_quiz_and_calculator_start_from_their_scoring(scoring):
    page, beside = dashboard(choose("bridge", scoring=scoring), ScoringQuiz, "#bridge")
    asked = page.panel.attempt.question.rules.scoring
    assert (asked, "Here: Chicago scoring" in page.text) in ((scoring, False), ("chicago", True))
    assert asked == scoring or scoring == "rubber"
    assert beside.children[0].values["scoring"] == scoring


def test_the_bid_whist_calculator_scores_by_them():
    _, beside = dashboard(choose(extra_books_score="False"), ScoringQuiz)
    assert "Total 4" in Shown(beside.children[0]).text


def test_the_advisers_start_from_them():
    browser = choose("bridge", choose(jokers="0", table="careful"), no_trump="12-14")
    tabs, adviser = dashboard(browser, WhatShouldIBid)
    assert (adviser.deal().rules.jokers, adviser.values["table"]) == (0, "careful")
    assert "the others bid carefully" in tabs.text
    adviser = Shown(dashboard(browser, WhatShouldIBid, "#bridge")[1])
    adviser.press("ask", hand="♠KQ4 ♥A32 ♦QJ93 ♣753")
    assert adviser.panel.shown["frames"][-1]["say"].startswith("1NT")


def test_own_deals_are_explained_in_their_system():
    page = choose("bridge", no_trump="12-14").open(OwnDeals, "exercises/own-deals.ipynb")
    hands = "N:KQ4.A32.QJ93.753 A32.KQJ.AK2.AKQJ JT98.T98.T87.T98 765.7654.654.642"
    page.press("paste", text=f'[Dealer "N"]\n[Deal "{hands}"]\n[Auction "N"]\n1NT AP\n')
    assert "In your system: North, 1NT: 12 to 14" in page.press("step", "on").text


def test_a_lesson_says_that_it_keeps_to_the_standard_rules():
    def lesson():
        books = ("♦K ♦A ♣3 ♦8", "♦K ♦A ♣3 ♦9", "♦K ♦A BJ ♦8")
        return [Asking(ask.WhoWins(book, trump="C")) for book in books]

    first, plain, joker = choose(jokers="0").open(lesson, "lessons/whist/02-who-wins.ipynb")
    assert "This lesson teaches the standard game" in first.text
    assert "your table" not in plain.text.lower()
    assert "question does not go by your table's rules. Here: there are two jokers" in joker.text


def test_the_pad_starts_from_them_and_can_keep_tonights():
    pad = choose(game="11").open(ScorePad, "app/score-pad.ipynb").press("start")
    assert "Game is 11" in pad.text
    pad.press("settings").press("start", game="21")
    pad.press("write", by="NS", level="4", kind="U", taken="10")
    assert "This sheet does not go by your table's rules. Here: game is ±21" in pad.text
    assert "Here: game is ±21" in pad.press("new").text
    assert "Game is 11" in pad.press("same", "mine", game="21").press("start").text
