import html
import json
import re
import sqlite3
from contextlib import closing

import pytest
from support import ROOT
from support.lesson_file import on_boards

from oversix.app.classroom.printing.documents import answer_key, hand_records, worksheet
from oversix.engine import bridge, whist
from oversix.engine.cards import Suit
from oversix.engine.notation import read_hand
from oversix.exercises import bank
from oversix.exercises import bridge as ask_bridge
from oversix.exercises import whist as ask
from oversix.exercises.questions.decision import Decide
from oversix.exercises.questions.question import Question, question_from
from oversix.exercises.study.skills import SKILLS

SAMPLE = ROOT / "tests" / "released" / "first-release.sqlite"


def every_kind():
    """The stored sample has each kind, and the bank has each decision ready graded."""
    with closing(sqlite3.connect(f"{SAMPLE.as_uri()}?immutable=1", uri=True)) as sample:
        stored = [json.loads(text) for (text,) in sample.execute("select question from answers")]
    questions = [question_from(data) for data in {d["kind"]: d for d in stored}.values()]
    questions += [
        ask_bridge.Decided(ask_bridge.to_call("♠AK842 ♥A32 ♦Q9 ♣753"), right=["1NT"]),
        ask.Decided(ask.to_bid("BJ ♠AK842 ♥A32 ♦Q9 ♣7"), right=["4U", "5U"]),
    ]
    return (
        [q for q in questions if not isinstance(q, Decide)]
        + on_boards()
        + [bank.entry(skill, bank.ids(skill)[0]).ask() for skill in SKILLS]
    )


def text(document):
    body = document.partition("<body>")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", body)).split())


def test_every_kind_has_a_right_answer_that_is_marked_right_and_printed():
    questions = every_kind()
    assert {question.data["kind"] for question in questions} == set(Question.kinds)
    for question in questions:
        assert question.mark(question.solution()).right, question
        assert f"1 {question.right_answer} " in text(answer_key("T", [question], "", {}, {}))
        sheet = worksheet("T", [question], "")
        assert question.prompt in text(sheet)
        assert "<button" not in sheet
        assert "data-card" not in sheet  # a saved copy would have no faces


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (ask.Score("4NT", 9), "Down 8"),
        (ask.WhoWins("♥K ♥3 ♥9 ♥J", "C", "downtown"), "♥3"),
        (ask.SureBooks("BJ ♠AK94 ♥A7", "S"), "BJ ♠A K ♥A"),
        (ask.SureBooks("♠K94", "S"), "None"),
        (ask.LowestBid("4D"), "4 No Trump"),
        (ask_bridge.Score("4S", 10, by="E"), "420 to East–West"),
        (ask_bridge.Decide(ask_bridge.to_call("♠AK842 ♥A32 ♦Q9 ♣753")), "1♠"),
    ],
)
def test_answers_are_in_a_players_words(question, words):
    assert question.right_answer == words


def test_a_worksheet_is_the_same_whichever_answer_is_right():
    def sheet(right):
        replies = {"Lead": f"Because {right}", "Duck": "No"}
        return worksheet("T", [ask.Choice("Well?", replies, right=right, hint=right)], "")

    assert sheet("Lead") == sheet("Duck")
    assert "420" not in text(worksheet("T", [ask_bridge.Score("4S", 10)], ""))


def test_a_worksheet_shows_no_hidden_hand():
    def sheet(seed):
        deal = ask_bridge.contract("4S", {"S": "♠AKQJ2 ♥A32 ♦Q9 ♣753"}, by="E", seed=seed)
        return worksheet("T", [ask_bridge.Decide(deal)], "")

    assert sheet(1) == sheet(2)
    assert "♠ A K Q J 2 ♥ A 3 2 ♦ Q 9 ♣ 7 5 3" in text(sheet(1))


def test_the_teacher_overrules_and_adds_notes():
    questions = [ask.WhoWins("♥K ♥3 ♠2 ♥A", "S"), ask.Score("4NT", 11)]
    key = text(answer_key("T", questions, "Standard rules", {0: "My way"}, {1: "Tell Ann"}))
    assert "1 My way" in key
    assert "♠2" not in key
    assert re.search("2 Up 10 .*No Trump doubles it.*Note: Tell Ann", key)


def test_hand_records_hold_every_card_as_dealt():
    played = ask.bought("4U", "S", {"S": "BJ LJ ♠AK84 ♥AKQ9 ♦75"}, played="BJ")
    for deal in (played, whist.deal(3), bridge.deal(3, dealer="W", vulnerable="EW")):
        record = hand_records("T", [deal])
        piles = dict(zip(("North", "East", "South", "West"), deal.dealt, strict=True))
        piles |= {"Kitty": deal.kitty} if isinstance(deal, whist.Deal) else {}
        for name, cards in piles.items():
            drawn = re.search(rf"<b>{name}</b>(.*?</div>)</div>", record)[1]
            assert set(read_hand(text(f"<body>{drawn}"))) == set(cards)
            assert all(suit.symbol in drawn for suit in Suit)
        assert f"{deal.dealer.label} deals" in text(record)
    assert "East–West vulnerable" in text(record)


def test_a_teachers_words_stay_text():
    words, questions = "</title><script>x</script> & Co", [ask.Score("4U", 10)]
    for document in (
        worksheet(words, questions, words),
        answer_key(words, questions, words, {0: words}, {0: words}),
        hand_records(words, [whist.deal(1)]),
    ):
        assert "<script" not in document
        assert words in text(document)
