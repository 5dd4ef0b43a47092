"""A round of questions that survives a reload, with a summary and a second go at the misses."""

import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, ClassVar
from urllib.parse import parse_qsl, urlencode

import htpy as h

from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES
from oversix.exercises.links.panels import Following, Sharing
from oversix.exercises.questions.asking import Asker, Attempt
from oversix.exercises.questions.question import Question, credit_words, question_from
from oversix.exercises.records import Answer
from oversix.exercises.records.slips import slip_id, slip_wording
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.study.kept import Item, Kept, Round
from oversix.widgets.controls import button, dots, heading, note, pad, row, submit, thinking
from oversix.widgets.panel import Press

MOVED_ON = "You went on with this in another tab, so here is where it stands."
LINK = "link"  # among the settings of a round of one hand that a friend has sent
LEAVING = ("game", "change", "link", "menu", "start", "carry_on")  # these need no question in hand


def rules_setting(mine: MyRules) -> dict[str, str]:
    """For a round's settings, where a link can carry it too."""
    return {"rules": urlencode(mine.changes)} if mine.changes else {}


def rules_in(settings: Mapping[str, Any]) -> MyRules:
    """Those that a round began under."""
    chosen = dict(parse_qsl(settings.get("rules", "")))
    return MyRules.standard(settings["game"]).with_choices(chosen)


class Rounds(Asker, Following, Sharing):
    """A subclass makes the questions in `fetch`, and draws whatever surrounds them."""

    source: ClassVar[str]
    unit = "Question"  # what a round is made of
    MOST_KEPT = 30

    def __init__(self, game: str, place: str) -> None:
        self._place = place
        self.round: Round | None = None
        self._ready = False  # the current question is on the table
        self._shown = 0
        self._stored: dict[str, Any] = {}  # the round in hand, as it was last read or written
        self._given_up = ""
        self._moved_on = False
        super().__init__(game)

    def handle(self, act: str, press: Press) -> None:
        super().handle(act, press)
        self.mark_place()

    def mark_place(self) -> None:
        """A link has done its job once followed. From then on, a reload comes back here."""
        here = {"game": self.tab, "round": self.round.id} if self.round else {"game": self.tab}
        if self.visit.fragment or self.visit.query != here:
            self.send({"query": urlencode(here)})

    @property
    def tab(self) -> str:
        """The game that the learner chose, though a past mistake may come from the other."""
        return str(self.round.settings.get("game", self.game) if self.round else self.game)

    @contextmanager
    def guard(self, act: str) -> Iterator[None]:
        if act != "time":
            self._moved_on = False
        if self._catch_up() and act not in LEAVING:
            self._moved_on = True
            raise BadInput  # the press was meant for a question that has gone
        if act == "anew" and self.round:
            self._given_up = self.round.id
        yield

    def _overtaken(self, kept: Kept) -> bool:
        """Whether another tab has gone on with the round in hand."""
        if self.round is None:
            return False
        theirs = kept.find(self.round.id)
        return theirs.revision > self.round.revision if theirs else self.round.id in kept.ended

    def _catch_up(self) -> bool:
        """With any other tab. Whether that has changed what is on the table."""
        mine = self.round
        if not mine or mine.over or not self._overtaken(kept := self.kept()):
            return False
        if theirs := kept.find(mine.id):
            self.begin(theirs)
        else:
            self.round, self._stored = None, {}
            self.arrive()
        return not theirs or theirs.position != mine.position

    def act_greet(self, press: Press) -> None:
        self.pressed |= "seed" in self.visit.query  # a shared round must outlast its link
        super().act_greet(press)

    def fetch(self, round: Round) -> None:
        """Make question `round.at` and hand it to `present`, now or later."""
        raise NotImplementedError

    def rebuild(self, item: Item) -> Question:
        return question_from(item.question)

    @property
    def item(self) -> Item:
        assert self.round
        return self.round.items[self.round.at]

    def kept(self) -> Kept:
        """Read each time, since another tab may have changed them."""
        return Kept.read(self.visit.place(self._place) or {})

    @property
    def linked_game(self) -> str | None:
        asked = (self.visit.fragment, self.visit.query.get("game"))
        return next((game for game in asked if game in GAME_NAMES), None)

    def kept_round(self, game: str | None = None) -> Round | None:
        """The one that the address names, or else the latest in hand.

        So a round that is over shows its summary after a reload, and not on the next visit.
        """
        kept = self.kept()
        named = filter(None, [kept.find(self.visit.query.get("round", ""))])
        rounds = (*named, *kept.in_hand)
        return next((each for each in rounds if game in (None, each.settings.get("game"))), None)

    def followed(self, game: str) -> MyRules:
        """The rules that a round begun now would have."""
        return self.visit.my_rules(game)

    def outdated(self, round: Round) -> bool:
        """Whether the learner has chosen other rules since it began."""
        settings, own = round.settings, not (round.second_go or LINK in round.settings)
        return own and rules_in(settings) != self.followed(settings["game"])

    def start_again(self) -> h.Node:
        return h.div(".o6-foot")[button("Start again under my rules", "anew")]

    def begin(self, round: Round) -> None:
        """Start a round, or carry on with one that was kept."""
        self.drop_work()
        if round is not self.round:
            self._stored = asdict(round)
        self.round, self._ready = round, False
        self._check_clock()
        if round.over:
            return
        if round.at < len(round.items):
            self.present(self.item, self.rebuild(self.item))
        else:
            self.fetch(round)

    def take_up(self, round: Round) -> None:
        """Carry on with a kept round. A subclass sets its menus to match."""
        self.begin(round)

    def begin_or_resume(self, round: Round) -> None:
        """Start this round, unless one like it has been begun and is waiting."""
        alike = (each for each in self.kept().unfinished if each.begun and each.is_like(round))
        self.take_up(next((each for each in alike if each.id != self._given_up), round))

    def present(self, item: Item, question: Question) -> None:
        assert self.round
        if self.round.at == len(self.round.items):
            self.round.items.append(item)
        self.attempt, self.press = Attempt(question, item.hinted), Press()
        self._ready, self.say = True, question.prompt
        self._shown += 1
        if item.answer is not None:
            self.settle(item.answer, fresh=False, was_right=item.right)
        self.keep()

    def keep(self, *, with_answer: bool = False) -> None:
        # Merely looking at a page does not make anybody a learner.
        if not (self.visit.learner or with_answer or self.pressed):
            return
        answer, round = None, self.round
        if with_answer:
            item = self.item
            answer = self.attempt.record(
                source=self.source,
                page=self.visit.page,
                skill=item.skill,
                # A second look at a question says nothing of the level that suits.
                level=0 if round and round.second_go else item.level,
                key=item.key,
                review=item.review,
            )
        self.store(answer)

    def store(self, answer: Answer | None) -> None:
        round = self.round
        if self._overtaken(kept := self.kept()):
            return  # while the coach was thinking; the next press catches up
        if round and asdict(round) != self._stored:
            round.revision += 1
        kept.put(round, left="" if round else self._stored.get("id", ""), given_up=self._given_up)
        self._stored = asdict(round) if round else {}
        self.visit.keep(self, self._place, kept.place(self.visit.page), answer)

    def answered(self) -> None:
        item, attempt = self.item, self.attempt
        assert attempt.mark
        item.answer, item.right = attempt.answer, attempt.mark.right
        item.credit, item.slip = attempt.mark.earns(attempt.hinted), slip_id(attempt.mark.slip)
        self.keep(with_answer=True)

    @property
    def asking(self) -> bool:
        return bool(self.round and not self.round.over and self._ready)

    def act_answer(self, press: Press) -> None:
        self._check_clock()
        if self.asking:
            super().act_answer(press)

    def act_hint(self, press: Press) -> None:
        if self.asking:
            super().act_hint(press)
            self.item.hinted = self.attempt.hinted
            self.keep()

    def act_next(self, press: Press) -> None:
        round = self.round
        if not (round and self.asking) or self.item.answer is None:
            return
        round.at += 1
        if round.length is None and round.ends is None and round.at > self.MOST_KEPT:
            round.at, round.dropped = round.at - 1, round.dropped + 1
            round.dropped_right += round.items.pop(0).right
        self.begin(round)
        if round.over:
            self.keep()

    def act_retry(self, press: Press) -> None:
        if self.round:
            self.begin(self.round)

    def act_misses(self, press: Press) -> None:
        if self.round and (missed := [i.afresh() for i in self.round.answered if not i.right]):
            self.begin(Round(self.round.settings, len(missed), second_go=True, items=missed))

    def act_time(self, press: Press) -> None:
        self._check_clock()

    def _check_clock(self) -> None:
        round = self.round
        if round and round.out_of_time and not round.over:
            round.stopped = True
            self.keep()

    def credit_words(self) -> str:
        return credit_words(self.item.right, self.item.credit)

    def kicker(self) -> str:
        round = self.round
        assert round
        of = f" of {round.length}" if round.length else ""
        text = f"{self.unit} {round.dropped + round.at + 1}{of}"
        if LINK in round.settings:
            text = "From a friend"
        if round.second_go:
            return f"Second go · {text}"
        if round.length is None and (asked := round.dropped + len(round.answered)):
            right = round.dropped_right + sum(item.right for item in round.items)
            return f"{text} · {right} of {asked} right"
        return text

    def next_button(self, *, main: bool = True) -> h.Node:
        last = self.round and self.round.at + 1 == self.round.length
        label = "See how you did" if last else f"Next {self.unit.lower()}"
        return submit(label, "next", focus=True) if main else button(label, "next")

    def frame(self, markup: h.Node) -> h.Node:
        """The round's progress and clock, above the question in hand."""
        round = self.round
        assert round
        gauge = None
        if round.length and round.length > 1:
            gauge = dots((item.right for item in round.answered), round.length)
        elif round.ends:
            left = max(0.0, round.ends - time.time())
            clock = f"{left // 60:.0f}:{int(left % 60):02}"
            face = h.b(role="timer", data_countdown=f"{left:.2f}")[clock]
            gauge = h.p(".o6-clock")["Time left ", face]
        return [gauge, self.moved_on(), h.div(data_key=self._shown)[markup], self.unsaved()]

    def moved_on(self) -> h.Node:
        return pad(note(MOVED_ON, news="moved on")) if self._moved_on else None

    def draw_waiting(self) -> h.Node:
        if self.busy:
            return pad(thinking())
        again = row(button("Try again", "retry"))
        return pad(self.refusal(), again if self.problem else "Dealing…")

    def summary(self, *onward: h.Node, by_skill: h.Node = None) -> h.Node:
        round = self.round
        assert round
        answered = round.answered
        right, credit = sum(i.right for i in answered), sum(i.credit for i in answered)
        missed = len(answered) - right
        slips = Counter(slip_wording(item.slip) for item in answered if item.slip)
        lines = [f"You {slip}{f' ({n} times)' if n > 1 else ''}." for slip, n in slips.items()]
        if not answered:
            lines = ["No questions were answered."]
        elif abs(credit - right) >= 0.05:
            lines.append(f"With part credit and hints, that comes to {credit:.1f}.")
        done = "Second go done" if round.second_go else "Round done"
        title = "Time's up" if round.stopped else done
        again = missed and button(f"Second go at the {missed} you missed", "misses", main=True)
        score = f"{right} of {len(answered)} right"
        self.say = self.say or f"{title}: {score}"
        marks = note(*lines or ["" if missed else "Not one missed."], title=score, kind="score")
        buttons = row(again or None, onward)
        return self.frame(pad(heading("", title, news=True), marks, by_skill, buttons))
