"""Setting work: its sources, the class's rules, grading and overruling."""

import re
from dataclasses import dataclass, replace
from random import Random

import pytest
from support.schoolroom import Device, change_class, joined, pupil_called, wrong_answer

from oversix.app.classroom.authoring import grading, sources
from oversix.app.classroom.authoring.assigning import assign_practice
from oversix.app.classroom.authoring.conditions import caveat, fitted
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import MOST_ITEMS, Class, State
from oversix.app.classroom.screens.teacher.screen import Screen
from oversix.app.classroom.teacher import Teacher
from oversix.engine import bridge, coach, whist
from oversix.engine.agreements import rule
from oversix.engine.bridge import files
from oversix.engine.bridge.methods import Scoring
from oversix.engine.errors import BadInput
from oversix.exercises import bank
from oversix.exercises import bridge as ask_bridge
from oversix.exercises import whist as ask_whist
from oversix.exercises.records.invitations import Keys

WHIST_HAND, BRIDGE_HAND = "BJ ♠AK842 ♥A32 ♦Q9 ♣7", "♠AK842 ♥A32 ♦Q9 ♣753"
HOUSE = whist.Rules(lowest_bid=4, extra_books_score=False, game=5)


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    monkeypatch.setattr(grading, "EFFORT", 0.05)


class Draft:
    def __init__(self, store, laptop, **conditions):
        self.store, self.group = store, store.classes.create("Tuesday", **conditions)
        self.page = laptop.dashboard(f"class={self.group.id}&tab=work").press("new", title="Week 1")

    @property
    def work(self):
        return self.store.assignments.of(self.group.id)[-1]

    @property
    def items(self):
        return self.store.assignments.items(self.work.id)

    def add(self, game="whist", **fields):
        self.page.press("add").choose("game", game).press("fetch", **fields)
        assert not self.page.panel.problem
        assert all(item.is_graded for item in self.items)
        return self.items[-1]


@pytest.fixture
def draft(store, laptop):
    return Draft(store, laptop)


def dump(store):
    with store.records.database.transaction() as db:
        return list(db.connection.driver_connection.iterdump())


def test_every_action_and_drawing_needs_the_key(store, school, laptop):
    joined(school, "Annabel")
    ids = [school.group.id, school.assignment.id, school.items[0].id]
    ids.append(pupil_called(store, school.group, "Annabel").id)
    where = f"class={school.group.id}&tab="
    opened = [laptop.dashboard(where + tab) for tab in ("pupils", "pupils", "rules", "work")]
    opened += [laptop.dashboard(f"{where}work&work={school.assignment.id}") for _ in range(2)]
    opened[0].press("pupil", ids[3]).press("remove", "ask")
    opened[2].press("delete", "ask")
    opened[-1].press("item", ids[2])
    assert len({type(page.panel._mounted()) for page in opened}) == 6
    Keys(store.records).revoke_all()
    assert "needs the teacher's key" in opened[1].wait().text

    pupil = Device(school.invitation.token)
    kinds = [*Screen.__subclasses__(), Teacher]
    acts = {name[4:] for kind in kinds for name in dir(kind) if name.startswith("act_")}
    before, laptop.heard[:] = dump(store), []
    for page in (*opened, pupil.dashboard(f"{where}work&work={school.assignment.id}")):
        for act in acts:
            value = {"print": "key", "state": "closed", "classes": ids[0]}.get(act, "yes")
            page.press(act, value, name="Mallory", title="Mine", note="Hi")
        assert "needs the teacher's key" in page.text
    assert dump(store) == before
    assert not re.search("Tuesday|Annabel|download|print'", "".join(laptop.heard + pupil.heard))


def test_from_nothing_to_work_given_out(store, laptop):
    page = laptop.dashboard()
    assert "Type a name for the class" in page.press("create", name=" ").text
    page.press("create", name="Tuesday").press("tab", "work").press("new", title="")
    assert "Add a lesson or some questions" in page.press("state", "open").text
    lesson = "lesson lessons/whist/03-bidding.ipynb"
    page.press("add").choose("source", "lessons").choose(lesson, "on").choose("lesson ../x", "on")
    page.press("fetch", source="bank", skill="naming", level="2", count="3")
    page.press("add").press("fetch", source="quiz", about="rules", topic="winner", count="2")
    page.choose("title", "Week 1").choose("due", "2099-01-05").choose("due", "0002-01-05")
    assert "can't read" in page.choose("due", "soon").text
    assert "can't reach this from home" in page.press("state", "open").text

    [work] = store.assignments.of(store.classes.all()[0].id)
    assert (work.title, work.state, str(work.due)) == ("Week 1", State.OPEN, "2099-01-05")
    assert [lesson.title for lesson in work.lessons] == ["Bidding"]
    items = store.assignments.items(work.id)
    assert [(i.skill, i.level) for i in items] == [("naming", 2)] * 3 + [("whist-rules", 0)] * 2
    assert items[0].advice == bank.entry("naming", items[0].key).advice
    assert "Take it back" in page.press("item", items[0].id).press("remove", "ask").text
    laptop.reach = "anywhere"
    assert "can reach this from home" in page.press("up").text


def test_the_bank_is_not_repeated_and_an_assignment_has_a_limit(draft):
    draft.add(source="bank", skill="naming", level="1", count="20")
    draft.add(source="bank", skill="naming", level="1", count="20")
    assert len({item.key for item in draft.items}) == len(draft.items) == 30
    assert "Only 10 new questions" in draft.page.text
    with pytest.raises(BadInput, match=f"holds {MOST_ITEMS}"):
        draft.store.assignments.add(draft.work, draft.items * 3)
    first, second, third = (item.id for item in draft.items[:3])
    draft.page.press("item", third).press("earlier").press("turn", first).press("remove", "ask")
    assert [item.id for item in draft.items[:2]] == [third, second]


@pytest.mark.parametrize(
    ("game", "fields", "skill"),
    [
        ("whist", {"ask": "call", "calls": "pass 3U", "we": "5"}, "bidding"),
        ("whist", {"ask": "name", "bid": "4NT", "kitty": "♣AKQ ♦432"}, "naming"),
        ("whist", {"ask": "bury", "bid": "5D", "named": "H"}, "burying"),
        ("whist", {"ask": "card"}, "drawing-trump"),
        ("bridge", {"ask": "call", "calls": "1♦ pass", "vulnerable": "All"}, "responding"),
        ("bridge", {"ask": "card", "contract": "3NT", "by": "E"}, "leads"),
    ],
)
def test_a_typed_hand(draft, game, fields, skill):
    hand = WHIST_HAND if game == "whist" else BRIDGE_HAND
    item = draft.add(game, source="typed", hand=hand, **fields)
    assert (item.skill, item.deal.actor) == (skill, "S")
    assert {"AS", "KS", "8S", "AH", "QD", "7C"} <= set(item.deal.dealt[2])
    assert item.mark(item.best).right


def test_a_hand_is_tapped_in_and_a_bad_one_is_refused(draft):
    page = draft.page.press("add").choose("source", "typed")
    for hand, calls, why in [
        ("", "", "Type South's"),
        ("AS", "", "12"),
        (WHIST_HAND, "4U 3U", "4"),
    ]:
        assert why in page.press("fetch", hand=hand, calls=calls).panel.problem
    cards = whist.deal(3).hand("S")
    assert page.press("tap", calls="").press("tapped", picked=cards[:5]).panel.problem
    page.press("tapped", picked=cards).press("fetch")
    assert set(draft.items[0].deal.hand("S")) == set(cards)


def test_hands_are_dealt_to_order(draft):
    draft.add("bridge", source="order", wishes="15 to 17, balanced", count="2")
    assert [item.words(item.best) for item in draft.items] == ["1NT", "1NT"]
    assert draft.items[0].deal.dealt != draft.items[1].deal.dealt
    item = draft.add(source="order", wishes="six trumps, no joker", ask="name", count="1")
    assert not item.deal.dealt[2].of(None)
    assert draft.page.press("add").press("fetch", wishes="a pony").panel.problem


def test_boards_come_from_a_file(draft):
    deal = bridge.deal(5, dealer="E", scoring="duplicate")
    for call in ("1C", "pass", "1NT", "pass", "pass", "pass"):
        deal = deal.apply(call)
    while deal.actor:
        deal = deal.apply(deal.legal_moves()[0])
    passed = files.Board(index=1, dealer="N", hands=deal.dealt[::-1], passed_out=True)
    pbn = files.write_pbn([files.Board.of(deal), replace(passed, dealer=deal.dealer)]).encode()
    page = draft.page.press("add").choose("game", "bridge").choose("source", "file")
    assert page.press("upload", 5, file=b"hello").panel.problem
    assert "2 boards read" in page.press("upload", len(pbn), file=pbn).text
    page.press("fetch", board="lead")
    assert "Board 2 is left out. It is passed out." in page.text
    page.press("add").press("fetch", board="score")
    page.press("add").press("fetch", board="call W", count="1")
    lead, score, call = draft.items
    assert (lead.deal.actor, lead.deal.scoring, lead.deal.dealt) == ("N", "chicago", deal.dealt)
    assert score.ask().truth == bridge.score("1NT", deal.tricks(deal.declarer.side)).total
    assert call.deal.moves == ("1C", "pass")


def test_grading_shows_progress_and_goes_on_after_a_reload(store, draft, laptop, monkeypatch):
    store.assignments.add(draft.work, sources.from_bank(draft.group, "naming", 1, 3, Random(1)))
    with pytest.raises(BadInput, match="not graded"):
        store.assignments.move_to(draft.work, State.OPEN)
    jobs = []
    monkeypatch.setattr(
        Teacher, "later", lambda self, work, done: jobs.append(lambda: done(work()))
    )
    monkeypatch.setattr(Teacher, "busy", property(lambda self: bool(jobs)))
    where = f"class={draft.group.id}&tab=work&work={draft.work.id}"
    page = laptop.dashboard(where)
    jobs.pop()()
    assert "grading hand 2 of 3" in page.press("time").text
    assert re.search(r'<progress[^>]*max="3" value="1"', page.html)
    jobs.clear()
    assert "grading hand 1 of 2" in laptop.dashboard(where).text


def test_every_answer_is_marked_ahead_as_the_coach_would(monkeypatch):
    call = grading.grade(Item.of(ask_bridge.Decide(ask_bridge.to_call(BRIDGE_HAND, "1D pass"))))
    live = ask_bridge.Decide(call.deal)
    expected = {move: live.mark(move) for move in call.deal.legal_moves()}
    random = Random(1)
    buries = map(grading.grade, sources.from_bank(Class("", ""), "burying", None, 8, random))
    monkeypatch.setattr(coach, "advise", None)
    assert {move: call.mark(move) for move in expected} == expected
    for item in buries:
        # With so few options left, most buries are like none of them.
        item = replace(item, advice=item.advice | {"options": item.advice["options"][:1]})
        for _ in range(20):
            assert item.mark(" ".join(random.sample(item.deal.hand("S"), 6))).reason


def test_overruling_marks_again_and_reaches_the_pupil_and_the_key(store, school, laptop):
    item = school.items[0]
    coachs, mine = item.best, wrong_answer(item)
    ann = joined(school, "Ann").press("open", school.assignment.id).say(item)
    bo = joined(school, "Bo").press("open", school.assignment.id).press("answer", mine)
    page = laptop.dashboard(f"class={school.group.id}&tab=work&work={school.assignment.id}")

    def marks():
        return [(reply.right, reply.credit) for reply in store.replies.to_item(item.id)]

    before = marks()
    page.press("item", item.id).press("choose", "instead").press("answer", mine)
    page.press("note", note="<i>Our</i> way.")
    assert marks() == [(False, 0), (True, 1)]
    assert f"Your teacher's answer: {item.words(mine)}." in ann.wait().text
    assert "From your teacher <i>Our</i> way." in bo.wait().text
    page.press("up").press("print", "key").press("print", "worksheet").press("print", "records")
    key, worksheet, records = laptop.printed
    assert "&lt;i&gt;Our" in key
    assert "Our" not in worksheet + records

    page.press("item", item.id).press("coach")
    assert marks() == before
    page.press("choose", "too").press("answer", mine)
    assert marks() == [(True, 1), (True, 1)]
    assert {coachs, mine} <= set(store.assignments.item(item.id).accepted)


def test_house_rules_govern_questions_and_marks(store, laptop):
    draft = Draft(store, laptop, rules=HOUSE)
    hand = draft.add(source="bank", skill="bidding", count="2")
    assert hand.deal.rules == HOUSE
    assert {option["move"] for option in hand.advice["options"]} == set(hand.deal.legal_moves())
    assert "3U" not in hand.deal.legal_moves()
    draft.add(source="quiz", about="scoring", quiz_level="3", count="20")
    for item in draft.items[2:]:
        asked = item.ask()
        assert asked.rules == HOUSE
        if isinstance(asked, ask_whist.Score):
            assert asked.truth == whist.score(asked.bid, asked.books, rules=HOUSE).total
    assert "Not the class's" not in draft.page.text
    draft.add(source="quiz", about="scoring", topic="sheet", count="1")
    assert draft.items[-1].ask().match.rules == HOUSE
    assert "Not the class's" not in draft.page.text


def test_a_class_without_jokers_gets_its_own_pack_or_is_told(store, laptop):
    rules = whist.Rules(jokers=0, lowest_bid=1, game="3 hands")
    draft, hand = Draft(store, laptop, rules=rules), "♠AK8432 ♥A32 ♦Q9 ♣7"
    assert draft.add(source="bank", skill="bidding", count="1").deal.rules == rules
    call = draft.add(
        source="typed", hand=hand, ask="call", calls="2 special", we="9", left="1"
    ).deal
    assert (call.moves, call.standing, call.hands_left) == (("2D",), (9, 0), 1)
    bury = draft.add(source="typed", hand=hand, ask="bury", bid="1U")
    assert len(bury.best.split()) == 4
    assert "Not the class's" not in draft.page.text
    draft.add(source="bank", skill="burying", count="1")
    assert "in this one, there are two jokers and a kitty of 6" in draft.page.text
    (sheet,) = draft.page.press("print", "worksheet").browser.printed
    for words in ("Which four do you bury?", "Last hand", "Question 4: not the class"):
        assert words in sheet


@pytest.mark.parametrize("method", Scoring)
def test_the_scoring_method_governs_the_bridge_quiz(method):
    group = Class("", "", bridge_rules=bridge.Rules(scoring=method))
    items = sources.from_quiz(group, "bridge", "scoring", "all", 3, 40, Random(1))
    assert len(items) == 40
    assert not any(caveat(item, group) for item in items)
    part_score = fitted(Item.of(ask_bridge.Score("2H", 8, vulnerable="All")), group)
    bonus = {"duplicate": 50, "home-chicago": 50, "chicago-bonus": 100}.get(method, 0)
    assert part_score.ask().truth == 60 + bonus


def test_a_class_may_make_the_non_dealer_vulnerable(store, school, laptop):
    page = laptop.dashboard(f"class={school.group.id}&tab=rules")
    page.choose("vulnerable_side", "non-dealer", scoring="home-chicago")
    group = store.classes.get(school.group.id)
    rules = bridge.Rules(scoring="home-chicago", vulnerable_side="non-dealer")
    assert (group.rules_for("bridge"), group.rules) == (rules, school.group.rules)
    items = sources.from_quiz(group, "bridge", "rules", "vulnerable", 1, 5, Random(1))
    assert ["non-dealer" in item.ask().prompt for item in items] == [True] * 5


def test_new_rules_regrade_a_draft_and_work_that_is_out_says_so(store, school, laptop):
    draft = store.assignments.create(school.group.id, "Next")
    three = Item.of(ask_whist.Decide(ask_whist.to_bid(WHIST_HAND, "3U")))
    store.assignments.add(draft, [Item.of(ask_whist.Score("4U", 12)), grading.grade(three)])
    ann = joined(school, "Ann").press("open", school.assignment.id)
    page = laptop.dashboard(f"class={school.group.id}&tab=rules")
    page.choose("extra_books_score", "False", lowest_bid="4").press("tab", "work")
    assert "Not the class's rules" in ann.wait().text
    page.press("open", school.assignment.id).press("up").press("open", draft.id)
    assert store.assignments.items(school.assignment.id) == school.items
    score, bid = store.assignments.items(draft.id)
    assert (score.ask().truth, bid.question) == (4, three.question)
    assert "in this one, the lowest bid is 3" in page.text


@pytest.mark.parametrize(
    "slip",
    [
        "forgot the kitty book",
        "ranked Downtown as Uptown",
        "took the last bidder for declarer",
        "counted overtricks toward game",
    ],
)
def test_practice_on_a_slip_can_catch_it(store, school, slip):
    ann, bo = joined(school, "Ann"), joined(school, "Bo")
    pupil = pupil_called(store, school.group, "Ann")
    work = assign_practice(store, school.group.id, [pupil.id], slip=slip, count=3, seed=1)
    assert (slip in ann.wait().text, slip in bo.wait().text) == (True, False)
    items = store.assignments.items(work.id)
    assert len({item.key for item in items}) == 3
    for item in items:
        question = item.ask()
        tries = getattr(question, "labels", None) or getattr(question, "trick", None)
        tries = getattr(tries, "cards", tries) or [str(each.total) for each in question.slips()]
        assert slip in [item.mark(answer).slip for answer in tries]


def test_practice_on_a_skill_is_graded_under_the_class_rules(store, school):
    joined(school, "Ann")
    group, pupil = (
        change_class(store, school.group, rules=HOUSE),
        store.pupils.of(school.group.id)[0],
    )
    work = assign_practice(store, group.id, [pupil.id], skill="naming", count=1, seed=1)
    [item] = store.assignments.items(work.id)
    assert (item.deal.rules, item.is_graded, work.state) == (HOUSE, True, State.OPEN)
    with pytest.raises(BadInput, match="nobody"):
        assign_practice(store, group.id, ["a stranger"], skill="naming")


def test_work_for_chosen_pupils_keeps_every_tick(store, draft):
    store.pupils.enrol(draft.group.id, [], [(name, {}) for name in ("Ann", "Bo", "Cy")])
    ann, bo, cy = (pupil.id for pupil in store.pupils.of(draft.group.id))
    draft.add(source="quiz", about="terms", count="1")
    page = draft.page.choose("whom", "some")
    assert "Tick at least one" in page.press("state", "open").text
    for id in (ann, bo, cy, "nobody"):
        page.choose(f"pupil {id}", "on")
    page.press("change", f"pupil {bo}").press("state", "open")
    assert (draft.work.only, draft.work.state) == ({ann, cy}, State.OPEN)
    assert "0 of 2 finished" in page.text


def test_a_few_hands_from_the_bank_do_not_all_have_one_answer(store):
    group, best = store.classes.create("Tuesday"), {e.id: e.best for e in bank.entries("bidding")}
    for seed in range(20):
        answers = [best[i.key] for i in sources.from_bank(group, "bidding", 1, 5, Random(seed))]
        assert max(map(answers.count, answers)) <= 2


def test_grading_leaves_the_cards_that_the_teacher_is_picking(draft):
    draft.add(source="bank", count="1")
    assert draft.page.panel.shown["keeps"]


def test_a_new_rule_of_bridge_is_offered_and_kept_for_a_class(store, laptop, monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Rules(bridge.Rules):
        trial: int = rule("Trial", {0: ("Off", "off"), 1: ("On", "on")})

    monkeypatch.setattr(bridge, "Rules", Rules)
    group = store.classes.create("Tuesday")
    page = laptop.dashboard(f"class={group.id}&tab=rules")
    page.choose("scoring", "rubber").choose("trial", "1").choose("lowest_bid", "4")
    kept = store.classes.get(group.id)
    assert kept.rules_for("bridge") == Rules(scoring="rubber", trial=1)
    assert kept.rules_for("whist") == whist.Rules(lowest_bid=4)


def test_a_hand_typed_as_in_a_book_says_what_was_assumed(draft):
    item = draft.add("bridge", source="typed", ask="call", hand="AKxxx Axx Qx xxx", calls="(1D) X")
    assert item.deal.moves == ("1D", "X", "pass")
    assert "For x, I took ♠4 3 2 ♥3 2 ♦2 ♣4 3 2." in draft.page.text
    assert "anybody left out as passing" in draft.page.text
