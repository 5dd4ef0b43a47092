"""The page on which a learner bids five deals to the end with the computer partner."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

import htpy as h

from oversix.engine import bridge
from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE, call_label
from oversix.engine.coach import jobs
from oversix.engine.games import BRIDGE
from oversix.engine.words import listed, sentence
from oversix.exercises.bridge.auctions import drawing
from oversix.exercises.bridge.auctions.dealing import bid_on, worth_bidding
from oversix.exercises.bridge.auctions.review import Fates, Review, fates, review
from oversix.exercises.bridge.questions import Decide
from oversix.exercises.links.contents import read_deal, write_deal
from oversix.exercises.playing.hand_in_play import HandInPlay
from oversix.exercises.questions.decision import goal_of
from oversix.exercises.questions.positions import YOU
from oversix.exercises.questions.question import Question
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.session.rules_line import friends_rules, rules_line
from oversix.exercises.session.visit import dice
from oversix.exercises.study.kept import Item, Round
from oversix.exercises.study.rounds import LINK, Rounds, rules_in, rules_setting
from oversix.exercises.study.skills import SKILLS
from oversix.widgets.controls import (
    aside,
    button,
    heading,
    menu,
    pad,
    row,
    submit,
    switch,
    thinking,
)
from oversix.widgets.felt.table import table
from oversix.widgets.panel import Press

DEALS = 5
OPPONENTS = {"silent": "Stay silent", "competing": "Compete"}
# The lessons after which there is more to bid, each with its skill.
LESSONS = {
    7: "competing",
    11: "responders-rebid",
    12: "stayman-and-transfers",
    13: "twos",
    14: "takeout-doubles",
    15: "slams",
}
REACH = {str(n): f"Up to lesson {n}: {SKILLS[skill].label}" for n, skill in LESSONS.items()}
REACH["any"] = "Any call, taught or not"


class WholeAuctions(Rounds):
    """Bid Bridge deals to the end with the computer, and review them: `WholeAuctions(seed=1)`.

    A round's item is a whole deal. Its question is the learner's first call, its `moves` are the
    calls since, and its answer is all of those once they have been reviewed.
    """

    source = "practice"
    unit, link_kind = "Deal", "auction"

    def __init__(self, *, seed: int | None = None) -> None:
        self._random, self._opponents = dice(seed), "silent"
        self._reach = str(min(LESSONS))
        self._review: Review | None = None
        self._fates: Fates | None = None
        self._hand: HandInPlay | None = None
        super().__init__(BRIDGE, "practice/whole-auctions")

    def arrive(self) -> None:
        tried = {answer.skill for answer in self.visit.answers() if answer.page != self.visit.page}
        self._reach = str(max((n for n in LESSONS if LESSONS[n] in tried), default=min(LESSONS)))
        if self.followed_link():
            self.send({"resume": True})
        elif kept := self.kept_round():
            self._opponents = kept.settings["opponents"]
            if not kept.over or kept.settings.get("reach") == "any":
                self._reach = kept.settings.get("reach", self._reach)
            self.begin(kept)
            if not (kept.over or self.about_link):
                self.send({"resume": True})

    def shared(self) -> dict[str, Any] | None:
        if not (self.round and self.asking):
            return None
        return {"opponents": self.round.settings["opponents"], "deal": write_deal(self._start)}

    def follow(self, data: Mapping[str, Any]) -> None:
        deal, opponents = read_deal(data["deal"]), data["opponents"]
        to_call = isinstance(deal, bridge.Deal) and deal.actor is YOU and not deal.auction.over
        if not (to_call and opponents in OPPONENTS):
            raise ValueError
        assert isinstance(deal, bridge.Deal)
        question, agreed = Decide(deal), MyRules(deal.rules, deal.system)
        settings = {"game": BRIDGE, "opponents": opponents, LINK: question.key}
        self.begin_or_resume(Round(settings | rules_setting(agreed), 1, items=[Item.of(question)]))

    def act_change(self, press: Press) -> None:
        if press.fields.get("opponents") in OPPONENTS:
            self._opponents = press.fields["opponents"]
        if press.fields.get("reach") in REACH:
            self._reach = press.fields["reach"]

    def act_anew(self, press: Press) -> None:
        self.act_change(press)
        seed = self._random.getrandbits(48)
        settings = {
            "game": BRIDGE,
            "opponents": self._opponents,
            "reach": self._reach,
            "seed": seed,
        }
        self.begin(Round(settings | rules_setting(self.visit.my_rules(BRIDGE)), DEALS))

    def act_menu(self, press: Press) -> None:
        self.drop_work()
        self.round = None
        self.keep()

    @property
    def _competing(self) -> bool:
        return bool(self.round and self.round.settings["opponents"] == "competing")

    def fetch(self, round: Round) -> None:
        random, mine = Random(round.settings["seed"] + round.at), rules_in(round.settings)

        def ask(deal: bridge.Deal) -> None:
            question = Decide(deal)
            self.present(Item.of(question), question)

        reach = round.settings["reach"]
        lesson = None if reach == "any" else int(reach)
        find = partial(worth_bidding, random, mine, competing=self._competing, lesson=lesson)
        self.later(lambda: jobs.apart(find), ask)

    @property
    def _start(self) -> bridge.Deal:
        question = self.attempt.question
        assert isinstance(question, Decide)
        assert isinstance(question.deal, bridge.Deal)
        return question.deal

    @property
    def _deal(self) -> bridge.Deal:
        """As far as the auction has gone."""
        return self._start.after((self.item.answer or self.item.moves or "").split())

    def present(self, item: Item, question: Question) -> None:
        self._review = self._fates = self._hand = None
        super().present(item, question)
        self._go_on()

    def settle(self, answer: str, *, fresh: bool, was_right: bool | None = None) -> None:
        """`_go_on` does this, since an auction may also have ended without its review."""

    def act_answer(self, press: Press) -> None:
        if self.asking and not self._deal.auction.over:
            deal = bid_on(self._deal.apply(press.value), competing=self._competing)
            self.item.moves = " ".join(deal.moves[len(self._start.moves) :])
            self.keep()
            self._go_on()

    def _go_on(self) -> None:
        start, deal, competing = self._start, self._deal, self._competing
        self.say = _news(deal)
        if deal.auction.over:
            calls = deal.moves[len(start.moves) :]
            self.later(lambda: review(start, calls, competing=competing), self._reviewed)

    def _reviewed(self, found: Review) -> None:
        self._review, item = found, self.item
        if item.answer is None:
            item.answer, item.moves, item.right = item.moves, None, not found.slip
            item.credit = float(item.right)
            for attempt in (each.attempt for each in found.marks.values() if each.counts):
                context = {"source": self.source, "page": self.visit.page, "review": item.review}
                self.store(attempt.record(**context))
            self.keep()
            self.say = f"{_news(found.deal)} {'Well bid' if item.right else 'There was better'}."
        self.later(lambda: fates(found), self._tried)

    def _tried(self, found: Fates) -> None:
        self._fates = found
        if self.item.moves is not None:
            self._sit_down(self.item.moves)

    def _sit_down(self, moves: str, *, shown: bool = False) -> None:
        """Dummy has nothing to do, so the learner plays partner's contracts too."""
        deal, item = self._deal, self.item
        you = YOU.partner if deal.dummy is YOU else YOU
        seat = "" if you is YOU else "You take partner's seat. "

        def keep() -> None:
            item.moves = hand.moves
            self.keep()

        self._hand = hand = HandInPlay(
            self,
            deal,
            seat + goal_of(deal.view(you)),
            you=you,
            level="club",
            count_trumps=True,
            around=self.frame,
            on_move=keep,
        )
        hand.resume(moves, shown=shown)

    def act_out(self, press: Press) -> None:
        if self.asking and self._fates and self._fates.yours and not self._hand:
            self._sit_down("", shown=True)

    def act_review(self, press: Press) -> None:
        if self.asking and self._hand:
            self.drop_work()
            self._hand = self.item.moves = None
            self.keep()

    def parts(self) -> Sequence[object]:
        return [self._hand] if self.asking else []

    def draw(self) -> h.Node:
        return [self.about_link, self._screen()]

    def _screen(self) -> h.Node:
        round = self.round
        if self.greeted and round is None:
            return [self._menu(), self._rules_line(), self.unsaved()]
        if round and round.over:
            return self.summary(button("Five more", "anew"), button("Change the deals", "menu"))
        if not self.asking:
            return self.draw_waiting()
        if self._hand and self._fates and (fate := self._fates.yours):
            back = h.div(".o6-foot")[button("Back to the auction", "review")]
            said = f"With best play all round: {fate.usually} {fate.this_time}"
            return [self.frame(self._hand.draw(said, self.next_button())), back]
        deal = self._deal
        scene = self._afterwards(deal) if deal.auction.over else self._bidding(deal)
        leave = button("Leave this round", "menu")
        foot = self.sharing("deal", "Your friend bids your cards, from the start.", leave)
        return [self.frame(scene), self._rules_line(), foot]

    def _menu(self) -> h.Node:
        return pad(
            heading("", "Five deals, bid to the end with the computer as your partner."),
            switch("The opponents", "opponents", OPPONENTS, self._opponents, live=False),
            menu("The calls that you will need", "reach", REACH, self._reach),
            row(submit("Deal", "anew")),
        )

    def _bidding(self, deal: bridge.Deal) -> h.Node:
        # The whole table is news after each call, so that a phone scrolls to show all of it.
        news = h.i(".o6-all-of-it", data_news=True, data_key=len(deal.moves))
        prompt: h.Node = pad(h.p[h.b[_news(deal)]])
        if self.round and LINK in self.round.settings:
            prompt = [friends_rules(BRIDGE, rules_in(self.round.settings)), prompt]
        return [
            h.div(".o6-bidding")[news, prompt, table(deal.view(YOU), "answer")],
            pad(self.refusal(), drawing.look_up(deal), aside(self.kicker())),
        ]

    def _afterwards(self, deal: bridge.Deal) -> h.Node:
        found, tried = self._review, self._fates
        stuck = [self.refusal(), row(button("Try again", "retry"))]
        below: h.Node = thinking(news=False) if self.busy else stuck
        if found:
            play = button("Play it out", "out") if tried and tried.yours else None
            below = [
                drawing.verdict(found),
                drawing.contracts(found, tried) if tried else below,
                row(self.next_button(), play),
                drawing.call_by_call(found),
            ]
        title = heading(self.kicker(), drawing.outcome(deal), news=True)
        return [pad(title), drawing.both_hands(deal, self._review), pad(below)]

    def _rules_line(self) -> h.Node:
        mine = rules_in(self.round.settings) if self.round else self.visit.my_rules(BRIDGE)
        said = f"{mine.bidding}. {mine.rules}."
        if self.round and LINK in self.round.settings:
            return rules_line(BRIDGE, said, "")
        if self.round and self.outdated(self.round):
            kept = rules_line(BRIDGE, f"This round keeps the rules that it began under: {said}")
            return [kept, self.start_again()]
        return rules_line(BRIDGE, said, "Change")

    def describe(self) -> str:
        return "Whole auctions: bid five deals to the end with the computer as your partner"


def _news(deal: bridge.Deal) -> str:
    """What has happened since the learner's last call."""
    if deal.auction.over:
        return f"The auction is over: {drawing.outcome(deal)}."
    said = [
        f"{'partner' if seat is YOU.partner else seat.label} {_did(call)}"
        for seat, call in deal.auction.record[-3:]
        if seat is YOU.partner or call != PASS
    ]
    return f"{sentence(listed(said))}. Your call?" if said else "Your call?"


def _did(call: str) -> str:
    return {PASS: "passes", DOUBLE: "doubles", REDOUBLE: "redoubles"}.get(
        call, f"bids {call_label(call)}"
    )
