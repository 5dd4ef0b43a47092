import json
from random import Random

import pytest
from support.pressing import Shown

from oversix.engine import bridge as bridge_engine
from oversix.engine import whist as whist_engine
from oversix.exercises import bridge, whist
from oversix.exercises.questions.asking import Asking
from oversix.exercises.questions.question import question_from
from oversix.exercises.quiz import QUIZZES


@pytest.mark.parametrize(
    ("question", "answer", "slip"),
    [
        (whist.Score("4U", 10, told="played"), -4, "forgot the kitty book"),
        (whist.Score("4NT", 11), 5, "forgot that No Trump doubles"),
        (whist.Score("4NT", 9), -4, "forgot that No Trump doubles"),
        (whist.Score("4U", 12), 4, "scored the bid and not the books"),
        (whist.Score("4U", 12), 12, "scored the first six books"),
        (whist.Score("5U", 9), -2, "took off only the books that were short"),
        (whist.Score("4U", 12), -6, "scored a made bid as set"),
        (whist.Score("4U", 12), 99, ""),
        (whist.WhoWins("♥K ♥3 ♥9 ♥J", "C", "downtown"), "KH", "ranked Downtown as Uptown"),
        (whist.WhoWins("♠8 BJ ♠5 ♥2", None), "BJ", "counted a joker in No Trump"),
        (whist.SureBooks("BJ ♠A", None), "BJ AS", "counted a joker in No Trump"),
        (whist.WholeSheet([("4U", "S", 10), ("5D", "E", 10)]), 9, "scored for setting them"),
        (bridge.Score("4S", 10, vulnerable="EW"), 620, "used the wrong vulnerability"),
        (bridge.Score("2S", 10), 420, "counted overtricks toward game"),
        (bridge.Score("2S", 8), 240, "scored the first six tricks"),
        (bridge.Score("2S", 8), 110, "added duplicate's 50"),
        (bridge.Score("2S", 8, scoring="duplicate"), 60, "forgot the part-score bonus"),
        (bridge.Score("2S", 8, part_score=40), 60, "forgot the carried part-score"),
        (bridge.Score("4S", 10), 120, "forgot the game bonus"),
        (bridge.Score("4S", 9), 50, "gave the points to the wrong side"),
        (bridge.Score("4SX", 7), -300, "charged every undertrick like the first"),
        (bridge.Score("4SX", 10), 540, "forgot the bonus for making it doubled"),
        (bridge.Score("6S", 12), 480, "forgot the slam bonus"),
        (bridge.Score("4H", 10, honours=100), 420, "forgot the honours"),
        (bridge.Imps(620, -170), 13, "subtracted your team-mates' score"),
        (
            bridge.WhoDeclares("1H pass 4H pass pass pass"),
            "South",
            "took the last bidder for declarer",
        ),
    ],
)
def test_a_wrong_answer_betrays_its_slip(question, answer, slip):
    mark = question.mark(str(answer))
    assert (mark.right, mark.slip) == (False, slip)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (whist.BooksToWin("3U", (2, 0)), "11 books"),
        (whist.BooksToWin("5U", (6, 0)), "11 books"),
        (whist.BooksToWin("4NT", (-3, 0)), "11 books"),
        (whist.BooksToWin("4U", (-1, 0)), "It can't be done"),
        (whist.WhoHasWon("4D", 9, standing=(-3, 2)), "They win"),
        (whist.NotAllowed("pass pass pass", ["pass", "3U", "4D"]), "Pass"),
        (whist.LowestBid("pass 4U 4NT"), "4U"),
        (whist.FindTheMistake([("4U", "S", 10), ("3NT", "E", 9)], 2, 3), "Hand 2"),
        (bridge.ContractToWin(560, 40, ["1NT", "2H", "3NT"]), "3NT"),
        (bridge.ContractToWin(550, 40, ["1NT", "2H", "3NT"]), "2♥"),
        (bridge.WholeSheet([("2H", "S", 9), ("3NT", "E", 9)]), "-510"),
        (bridge.Matchpoints(450, [420, 450, -50, 480]), "2½"),
        (bridge.Imps(620, -170), "10"),
        (bridge.WhoIsVulnerable(3, "W"), "East–West"),
        (bridge.Points("♠AK842 ♥A32 ♦Q9 ♣753"), "13"),
    ],
)
def test_right_answers(question, answer):
    assert question.mark(answer).right


@pytest.mark.parametrize(
    ("question", "fields", "said"),
    [
        (whist.Score("4U", 9), {"way": "-", "amount": "4"}, "Right"),
        (whist.Score("4U", 9), {"amount": "−4"}, "Right"),
        (whist.Score("4U", 9), {"way": "-", "amount": "down four"}, "Right"),
        (whist.Score("4U", 9), {"way": "+", "amount": "-4"}, "You picked Up but typed a minus"),
        (whist.Score("4U", 9), {"amount": "4"}, "Pick Up or Down"),
        (whist.Score("4U", 9), {"way": "-", "amount": "<b>"}, "I can't read “<b>”"),
        (whist.Score("4U", 9), {"way": "-", "amount": " "}, "Type the number"),
        (bridge.Score("6S", 12, vulnerable="All"), {"way": "+", "amount": "1,430"}, "Right"),
        (bridge.Score("4S", 9), {"way": "-", "amount": "50"}, "Right"),
        (bridge.Score("4S", 9), {"way": "+", "amount": "-50"}, "Right"),
    ],
)
def test_typing_a_score(question, fields, said):
    shown = Shown(Asking(question)).press("answer", **fields)
    assert said in shown.text
    assert (shown.panel.attempt.mark is None) == (said != "Right")


EVERY_TOPIC = [
    (about, game, topic)
    for about, games in QUIZZES.items()
    for game, (menus, *_) in games.items()
    for topic in menus.get("topic", [""])
]


@pytest.mark.parametrize(("about", "game", "topic"), EVERY_TOPIC)
def test_every_topic_gives_varied_questions_that_can_be_answered_and_stored(about, game, topic):
    menus, make, _ = QUIZZES[about][game]
    random, keys = Random(1), set()
    for number in range(24):
        chosen = {
            name: topic if name == "topic" else random.choice([*menus[name]]) for name in menus
        }
        question = make(random, **chosen)
        keys.add(question.key)
        again = question_from(json.loads(json.dumps(question.data)))
        assert (again.key, repr(again)) == (question.key, repr(question))
        shown = Shown(Asking(again))
        assert not any(sign in shown.html for sign in ("o6-good", "o6-bad", "o6-marked"))
        assert shown.answer(right=number % 2 == 0).panel.attempt.mark.right == (number % 2 == 0)
    assert len(keys) >= 8


def test_the_calculators_explain_or_say_what_is_wrong():
    shown = Shown(whist.Calculator())
    assert "Total −10" in shown.press("change", bid="5 no trump low", books="ten").text
    assert "from 1 to 13" in shown.press("change", books="14").text
    assert 'value="5 no trump low"' in shown.html

    shown = Shown(bridge.Calculator())
    shown.press("change", contract="4♠x", tricks="9", vulnerable="yes")
    assert "To the defenders 200" in shown.text
    assert "To the defenders 500" in shown.press("change", tricks="down two").text
    assert "To declarer's side 990" in shown.press("change", tricks="+1").text
    assert "holds 100 honours" in shown.press("change", hand="AKQT2.A32.432.32").text
    assert "the ♠A twice" in shown.press("change", hand="as as").text

    shown = Shown(whist.HandCounter())
    assert "4 sure books + 6 trumps = 10. Its best count is 10, in spades Downtown" in shown.text
    assert "First to speak 5 Downtown Second, after a pass 4 Downtown" in shown.text
    assert "has 2 cards; it needs 12" in shown.press("change", hand="10h, big joker").text
    assert 'value="10h, big joker"' in shown.html
    assert "standard rules" not in Shown(whist.HandCounter()).text
    no_jokers = Shown(whist.HandCounter(rules=whist_engine.Rules(jokers=0)))
    assert "made for the standard rules, but here there is no joker" in no_jokers.text


def test_the_chicago_pad_keeps_a_sheet():
    shown = Shown(bridge.ChicagoPad(bridge_engine.Match().record("2H", "S", 9)))
    assert "needs a strain" in shown.press("add", contract="4", tricks="9").text
    assert "Total 450 0" in shown.press("add", contract="2 spades", tricks="8", by="N").text
    assert "Total 90 0" in shown.press("undo").text


def test_playing_out_nudges_takes_back_and_scores():
    hands = {"S": "BJ LJ ♠AK84 ♥AKQ9 ♦75"}
    shown = Shown(whist.PlayOut(whist.bought("5U", "S", hands, seed=1)))
    assert "not in your hand" in shown.press("play_move", "2C").text
    assert "the ♥A could be cut. Pull trump first" in shown.press("play_move", "AH").text
    assert len(shown.press("play_back").offered("play_move")) == 12
    while moves := shown.offered("play_move"):
        shown.press("play_move", moves[0])
    assert shown.panel.hand.deal.score().summary in shown.text


def test_a_king_downtown_is_not_said_to_want_only_its_ace():
    def reason(direction):
        return whist.SureBooks("♥A2 ♣K10", "H", direction).mark("AH 2H KC").reason

    assert reason("low").startswith("Downtown, the ♣K is the worst card of its suit.")
    assert "The ♣K is not sure, since you lack the ♣A." in reason("high")
