"""A teacher's PBN or LIN file as questions."""

import re

import htpy as h
import pytest
from support import lesson_file
from support.lesson_file import BIDDING, LESSON, asked, board
from support.schoolroom import joined

from oversix.app.classroom.authoring import grading
from oversix.app.classroom.model import Assignment, Class, State
from oversix.app.classroom.printing.papers import paper
from oversix.app.classroom.screens import item_views
from oversix.widgets.panel import Press


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(grading, "EFFORT", 0.05)


def before_answering(item):
    sheet = paper("worksheet", Class("", ""), Assignment("", "", "Week 1"), [item])
    return f"{h.div[item_views.asking(item, Press(), None)]} {item.prompt} {item.gist} {sheet}"


def one(text, ask="lesson"):
    (item,), notes = asked(text, ask)
    assert not notes
    return item


def test_the_authors_answers_are_the_key():
    items, notes = asked(LESSON)
    assert not notes
    assert [(item.prompt[:8], item.best_words) for item in items] == [
        ("Board 2.", "1NT"),
        ("Board 2.", "3NT"),
        ("Board 4.", "♠Q or ♠J"),
        ("Board 6.", "♠K"),
        ("Board 8.", "9"),
    ]
    assert items[3].deal.play.cards == ("QS", "4S")
    assert [items[2].mark(card).right for card in ("QS", "JS", "TS")] == [True, True, False]
    assert [[a.gives_away(b) for b in items[:2]] for a in items[:2]] == [[0, 0], [1, 0]]
    told = ("Balanced", "gladly", "sequence", "blocked", "thankful")
    for item, words in zip(items, told, strict=True):
        after = str(h.div[item.ask().commentary()])
        assert words in after
        assert words not in before_answering(item)
        assert not re.search(r"\[|\\|NEXT|[Cc]lick|Our lesson|<i>", after + item.question["before"])


@pytest.mark.parametrize(
    ("story", "played", "answers"),
    [
        (
            r"[show NE] Partner led the \SQ and South won the \SA. South leads the \D4 to dummy's "
            r"\DA. Dummy leads the \C2. Your play. [NEXT] Play low.",
            "QS 4S 5S AS 4D 3D AD 9D 2C",
            "♣3, ♣4, ♣5 or ♣7",
        ),
        (
            r"[show NE] [PLAY W:SQ,N:S6,E:SK,S:S3] Your lead. [choose-card S5] Back they go.",
            "QS 6S KS 3S",
            "♠5",
        ),
        (
            r"[show NS] West leads the \SQ. Which card? [choose-card any:S4,S6] Any will do.",
            "QS",
            "♠4 or ♠6",
        ),
        (
            r"[show NE] Partner led the \SQ. Your play. [NEXT] If you play the \S5 it blocks. "
            r"You should play the \SK.",
            "QS 4S",
            "♠K",
        ),
        # Tricks that the text passes over are never made up: the hands are shown as dealt.
        (
            r"[show NE] Partner led the \SQ. South wins and runs his \Cs. Your play. [NEXT] "
            r"Discard the \D9 (or the \H6).",
            "",
            "♦9 or ♥6",
        ),
        (r"[show NS] Look it over. [NEXT] It is a long story.", "", "I have my plan"),
    ],
)
def test_a_story_of_the_play_is_followed_only_as_far_as_it_goes(story, played, answers):
    item = one(board(1, story))
    assert (" ".join(item.deal.play.cards), item.best_words) == (played, answers)


@pytest.mark.parametrize(
    ("plan", "answers"),
    [
        (r"West may have five. So you hold up your \SA until the third round.", "♠3 or ♠9"),
        (r"It is time for a hold-up. Let East have the first \S and win the next.", "♠3 or ♠9"),
        (r"You may want to hold up. [NEXT] There is no need to hold up.", "♠A"),
        (r"Do you hold up? [NEXT] The suit will block, so you grab the \SA.", "♠A"),
        # With no clear word on this trick, no card is asked for.
        (r"If you hold up, all is well.", None),
        (r"Usually you hold up. Not today.", None),
        (r"East may hold up. You duck the first \D.", None),
        (r"A hold-up comes later. You duck the second \S.", None),
        (r"You should hold up. On second thoughts, don't hold up.", None),
        (r"You win the \SA and take your tricks.", None),
    ],
)
def test_a_plan_that_says_whether_to_hold_up_asks_for_the_card(plan, answers):
    story = r"[show NS] West leads the \SQ. East plays the \SK. Make a plan. [NEXT] "
    items, _ = asked(board(1, rf"{story} Winners: \S = 1 Total = 9\n\n{plan}"))
    assert [item.best_words for item in items] == ["9", *filter(None, [answers])]
    if answers:
        count, card = items
        assert card.deal.play.cards == ("QS", "4S", "KS")
        assert not re.search("hold|grab", before_answering(card).replace("holder", ""))
        assert count.question["after"].endswith("Total = 9")
        assert card.gives_away(count)
        assert one(board(1, f"{story} {plan}"), "declarer").best_words == answers


def test_a_later_call_does_not_repeat_a_long_commentary():
    why = "You are balanced, and that is worth saying at once. " * 5
    text = f"[show S] Well? [BID 1NT] {why} Partner invites. What now? [BID 3NT] Yes."
    (first, second), _ = asked(board(1, text, calls="1NT pass 2NT pass 3NT AP", lead=""))
    assert first.question["after"].count("balanced") == 5
    assert second.question["before"].endswith("Partner invites. What now?")
    assert len(second.question["before"]) <= 160


@pytest.mark.parametrize(
    "text",
    [
        "[show S] Well? [ACCEPT 1C] [BID 1NT] Yes.",
        "[show S] Well? [BID 1NT] [ACCEPT 1C] Yes.",
        r"[show S] Well? [BID 1NT] Yes. Opening 1\C is just as good.",
    ],
)
def test_whatever_else_the_author_accepts_is_right(text):
    assert one(board(1, text)).best_words == "1NT or 1♣"


@pytest.mark.parametrize("calls", ["", "1NT 3NT pass pass pass"])
def test_an_auction_that_the_file_does_not_have_is_never_shown(calls):
    item = grading.grade(one(board(3, "", calls=calls), "lead"))
    work = Assignment("", "", "Week 1")
    pages = [before_answering(item), str(h.div[item_views.marked(item, item.best)])]
    for page in (*pages, paper("records", Class("", ""), work, [item]), item.ask().given()):
        assert not re.search('The auction"|The bidding:|Auction:|each call shows', page)
    assert "No auction is given" in pages[0]
    assert "Board 3" in item.gist


def test_calls_that_were_supplied_say_so():
    bare = board(1, "", calls="", contract="", lead="")
    assert "The computer made the calls" in before_answering(one(bare, "call N"))
    assert "The computer made" not in before_answering(one(bare, "call S"))
    late = board(1, "").replace('[Dealer "S"]', '[Dealer "E"]')
    assert "leaves out the opening passes" in before_answering(one(late, "lead"))
    assert "The auction" in before_answering(one(board(1, "", calls="3NT AP"), "lead"))


def test_a_deal_played_at_many_tables_is_asked_once():
    tables = board(5, "", calls="") + board(5, "") + board(5, "", calls="3NT AP")
    assert one(tables, "lead").deal.moves[0] == "1NT"


def test_the_real_files(outside_data):
    folder = outside_data / "bridge"
    leads = folder / "files" / "baker_opening_leads.pbn"
    for path in (*(folder / "lessons").glob("*.pbn"), leads):
        items, notes = asked(path.read_bytes())
        assert not notes
        assert len({item.ask().board for item in items}) == path.read_text().count("[Board ")
        for item in items:
            assert item.best != "I have my plan"
            assert item.mark(item.best).right
            assert not re.search(r"\[|\\|NEXT", item.question["before"] + item.question["after"])
    assert items[2].question["calls"] == "none"
    held, _ = asked((folder / "lessons" / "baker_holdup.pbn").read_bytes())
    assert [item.best for item in held[1::2]] == ["3D", "9S", "2H", "AH", "5H", "AH", "8D", "AS"]
    teams, _ = asked((folder / "files" / "realbridge_teams.pbn").read_bytes(), "call S")
    assert len({item.deal.dealt for item in teams}) == len(teams) == 10


def test_from_the_upload_to_the_pupils_mark(store, school, laptop):
    page = laptop.dashboard(f"class={school.group.id}&tab=work").press("new", title="Lesson")
    page.press("add").choose("game", "bridge").choose("source", "file")
    page.press("upload", len(LESSON), file=LESSON.encode()).press("fetch")
    work = store.assignments.of(school.group.id)[-1]
    items = store.assignments.items(work.id)
    assert "Board 6. East, against 3NT" in page.text
    assert "The author: ♠K" in page.text
    assert "has it already" in page.press("add").press("fetch").text
    assert "suit is blocked" in page.press("up").press("item", items[3].id).text
    page.press("turn", items[4].id).press("choose", "too").press("answer", "8")
    assert store.assignments.item(items[4].id).accepted == ("9", "8")
    page.press("up").press("state", "open")

    ann = joined(school, "Ann").press("open", work.id).press("go", items[1].id)
    assert "Answer question 1 first" in ann.text
    assert not re.search("Balanced|invites", "".join(ann.browser.heard))
    ann.press("go", items[0].id).press("answer", "1C", item=items[0].id)
    assert "The author's answer: 1NT" in ann.text
    assert ann.text.index("Balanced, so 1NT") < ann.text.index("What our coach thinks")
    assert "Partner invites" in ann.press("next").text
    assert "Right" in ann.say(items[1]).text


def test_an_exam_holds_no_question_that_answers_another(store, school, laptop):
    work = store.assignments.create(school.group.id, "Test", exam=True, listed_only=False)
    store.assignments.add(work, asked(BIDDING + lesson_file.PLAN)[0])
    page = laptop.dashboard(f"class={school.group.id}&tab=work&work={work.id}")
    assert "Question 2 shows the answer" in page.press("state", "open").text
    assert store.assignments.get(work.id).state is State.DRAFT
    assert not page.press("thin").press("state", "open").panel.problem
    assert [item.best for item in store.assignments.items(work.id)] == ["1NT", "9"]
    assert store.assignments.get(work.id).state is State.OPEN
