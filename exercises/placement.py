"""Five questions that find where in the course somebody who already plays should begin."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import htpy as h

from oversix.engine.games import BRIDGE, GAME_NAMES, WHIST
from oversix.exercises import bank, bridge, whist
from oversix.exercises.questions.asking import Asker, Attempt
from oversix.exercises.questions.decision import Decide
from oversix.exercises.questions.question import Question
from oversix.exercises.session.visit import new_seed
from oversix.exercises.study.course import Lesson, placement_name
from oversix.exercises.study.course_path import PLACEMENT, next_on_felt
from oversix.exercises.study.next_step import link, next_step
from oversix.widgets.controls import aside, button, dots, heading, pad, row, submit, tabs
from oversix.widgets.panel import Press
from oversix.widgets.sheet import sheet_row


class Probe(NamedTuple):
    topic: str
    lessons: range  # by number: those that a right answer vouches for
    make: Callable[[Random], Question]


def _banked(skill: str, level: int) -> Callable[[Random], Question]:
    def make(random: Random) -> Question:
        entry = bank.entry(skill, random.choice(bank.ids(skill, level)))
        assert entry
        return entry.ask()

    return make


def _one_of(*questions: Callable[[], Question]) -> Callable[[Random], Question]:
    return lambda random: random.choice(questions)()


PROBES: dict[str, tuple[Probe, ...]] = {
    WHIST: (
        Probe(
            "Who wins the book",
            range(1, 3),
            _one_of(
                lambda: whist.WhoWins("♦5 ♦K ♣2 ♦3", "S", "downtown"),
                lambda: whist.WhoWins("♠A ♥Q ♠2 ♥4", "H", "downtown"),
            ),
        ),
        Probe("Bidding", range(3, 5), _banked("bidding", 2)),
        Probe("The kitty and trump", range(5, 7), _banked("drawing-trump", 1)),
        Probe(
            "Scoring",
            range(7, 8),
            _one_of(lambda: whist.Score("5U", books=10), lambda: whist.Score("5D", books=9)),
        ),
        Probe("Partner and defence", range(8, 11), _banked("partner", 1)),
    ),
    BRIDGE: (
        Probe(
            "The auction",
            range(1, 3),
            _one_of(
                lambda: bridge.WhoDeclares("1C pass 1H pass 2H pass 3C pass 4H pass pass pass"),
                lambda: bridge.WhoDeclares("1D pass 1NT pass 3NT pass pass pass"),
            ),
        ),
        Probe(
            "Scoring",
            range(3, 5),
            _one_of(
                lambda: bridge.Score("4H", tricks=11, vulnerable="NS"),
                lambda: bridge.Score("3NT", tricks=10),
            ),
        ),
        Probe("Opening", range(5, 6), _banked("opening", 2)),
        Probe("Responding", range(6, 8), _banked("responding", 2)),
        Probe("Playing the cards", range(8, 11), _banked("declarer", 1)),
    ),
}


def lessons_known(game: str, marks: Sequence[bool]) -> list[int]:
    """One miss may be a slip of the thumb. After two, a right answer may well be a guess."""
    return [
        number
        for at, (probe, right) in enumerate(zip(PROBES[game], marks, strict=True))
        if right and marks[:at].count(False) < 2
        for number in probe.lessons
    ]


class Placement(Asker):
    """Its answers are not kept with the learner's: nothing has been taught yet."""

    def __init__(self, course: Sequence[Lesson]) -> None:
        self._course, self._seed, self._at = course, "", 0
        self._marks: list[bool] = []
        super().__init__(WHIST)

    def arrive(self) -> None:
        wanted = self.visit.fragment or self.visit.query.get("game", "")
        self._open(wanted if wanted in GAME_NAMES else WHIST)

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES:
            self._open(press.value)

    def _open(self, game: str) -> None:
        self.game, kept = game, self.visit.place(placement_name(game)) or {}
        self._seed, self._marks = kept.get("seed", new_seed()), kept.get("marks", [])
        self.show_address({"game": game})
        self._ask()

    def _ask(self) -> None:
        self.drop_work()
        self._at, self.press = len(self._marks), Press()
        if not self._over:
            self.attempt = Attempt(PROBES[self.game][self._at].make(Random(self._seed)))
            self.say = self.attempt.question.prompt

    @property
    def _over(self) -> bool:
        return self._at == len(PROBES[self.game])

    def act_answer(self, press: Press) -> None:
        if not self._over:
            super().act_answer(press)

    def answered(self) -> None:
        assert self.attempt.mark
        self._keep(self.attempt.mark.right)

    def _keep(self, right: bool) -> None:
        """An earlier result stands until the last answer replaces it."""
        self._marks.append(right)
        name, done = placement_name(self.game), len(self._marks) == len(PROBES[self.game])
        known = (self.visit.place(name) or {}).get("known", [])
        place = {"page": PLACEMENT, "game": self.game, "done": done, "seed": self._seed}
        known = lessons_known(self.game, self._marks) if done else known
        self.visit.keep(self, name, place | {"marks": self._marks, "known": known})

    def act_next(self, press: Press) -> None:
        """Before an answer, this is "I don't know"."""
        if self._at == len(self._marks) and not self._over:
            self._keep(False)
        self._ask()

    def act_again(self, press: Press) -> None:
        self._seed, self._marks = new_seed(), []
        self._ask()

    def unanswered_buttons(self) -> h.Node:
        return button("I don't know", "next")

    def draw(self) -> h.Node:
        if not self.greeted:
            return pad("Dealing…")
        games, count = tabs(GAME_NAMES, self.game, "game"), len(PROBES[self.game])
        if self._over:
            return [games, self._result(), self.unsaved()]
        question, last = self.attempt.question, self._at + 1 == count
        onward = submit("See where to start" if last else "Next question", "next", focus=True)
        prompt = question.task if isinstance(question, Decide) else ""
        asked = self.draw_attempt(
            f"Where to start · {self._at + 1} of {count}", onward, prompt=prompt
        )
        key = f"{self.game}{self._seed}{self._at}"
        return [games, dots(self._marks, count), h.div(data_key=key)[asked], self.unsaved()]

    def _result(self) -> h.Node:
        known = lessons_known(self.game, self._marks)

        def line(probe: Probe, right: bool) -> h.Node:
            first, last = probe.lessons[0], probe.lessons[-1]
            which = f"Lesson {first}" if first == last else f"Lessons {first} to {last}"
            said = "✓ You know it" if first in known else "✓ Worth a look" if right else "To learn"
            return sheet_row([probe.topic, h.small[which]], said)

        step = next_step(self._course, self.visit.places(), [], self.game)
        return [
            pad(heading("", f"{sum(self._marks)} of {len(self._marks)} right", news=True)),
            next_on_felt(self.game, step),
            pad(
                h.table(".o6-sheet.o6-plain")[h.tbody[map(line, PROBES[self.game], self._marks)]],
                aside("Five questions are only a rough guide. Every lesson stays open to you."),
                row(
                    link(f"app/home.ipynb#{self.game}", "See the course"),
                    button("Try again", "again"),
                ),
            ),
        ]

    def describe(self) -> str:
        return "Five questions on Bid Whist or Bridge, to find where to start"
