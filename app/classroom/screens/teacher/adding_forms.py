"""The fields for each source of questions. Each menu's choices are also what it may send."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

import htpy as h

from oversix.app.classroom.authoring.sources import quiz_topics
from oversix.app.classroom.model import Class
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.games import BRIDGE, WHIST
from oversix.engine.seats import SEAT_NAMES
from oversix.engine.whist.bids import Bid, Kind
from oversix.engine.whist.scoring import possible_scores
from oversix.engine.words import figure, sentence
from oversix.exercises.questions.positions import YOU
from oversix.exercises.quiz import LEVELS as QUIZ_LEVELS
from oversix.exercises.study.skills import LEVELS, SKILLS
from oversix.exercises.to_order.games import ORDERING
from oversix.widgets.controls import aside, button, columns, entry, menu, more, switch
from oversix.widgets.felt.kitty import SUIT_LABELS

COUNTS = {str(count): str(count) for count in (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30)}
QUIZZES = {"scoring": "Scoring", "rules": "Rules", "terms": "Terms"}


class Form(ABC):
    """Drawing a menu also settles its value, so `values` never holds a choice that is not on it."""

    asks: ClassVar[Mapping[str, str]]
    example: ClassVar[str]  # of a hand
    reads_files = False

    def __init__(self, group: Class, values: dict[str, str]) -> None:
        self.group, self.values = group, values

    @property
    def game(self) -> str:
        return self.values["game"]

    def settle(self, name: str, labels: Mapping[str, str], usual: str = "") -> str:
        if self.values.get(name) not in labels:
            self.values[name] = usual or next(iter(labels))
        return self.values[name]

    def menu(self, label: str, name: str, labels: Mapping[str, str], usual: str = "") -> h.Node:
        return menu(label, name, labels, self.settle(name, labels, usual))

    def switch(self, legend: str, name: str, labels: Mapping[str, str]) -> h.Node:
        return switch(legend, name, labels, self.settle(name, labels))

    def entry(self, label: str, name: str, example: str = "") -> h.Node:
        return entry(label, name, self.values.get(name, ""), example)

    def count(self, label: str = "How many") -> h.Node:
        return self.menu(label, "count", COUNTS, "5")

    def bank(self) -> h.Node:
        skills = {name: skill.label for name, skill in SKILLS.items() if skill.game == self.game}
        levels = {str(level): f"Level {level}" for level in LEVELS} | {"0": "A mix"}
        return [
            self.menu("Skill", "skill", skills),
            columns(self.menu("Level", "level", levels), self.count()),
            aside("Level 1 has one clear answer. Hands that this class has had are not repeated."),
        ]

    def quiz(self) -> h.Node:
        which = self.switch("Quiz", "about", QUIZZES)
        about = self.values["about"]
        topic = self.menu("Topic", "topic", quiz_topics(self.game, about))
        level = self.menu("Level", "quiz_level", QUIZ_LEVELS)
        shown = [about != "terms" and topic, about == "scoring" and level, self.count()]
        return [which, columns(shown)]

    def _ask(self) -> h.Node:
        return self.switch("What the pupil, as South, must choose", "ask", self.asks)

    def order(self) -> h.Node:
        ask = self._ask()
        return [
            self.entry("South's hand should have", "wishes"),
            aside(f"Try {ORDERING[self.game].examples}."),
            ask,
            self._contract() if self.values["ask"] != "call" else None,
            self.count(),
        ]

    def whole(self) -> h.Node:
        return [
            aside("Pupils sit South, and bid and play with the computer in the other seats."),
            self.entry("South's hand should have (or leave it to chance)", "wishes"),
            self.entry("Or type South's cards, for one hand", "hand", self.example),
            self.menu("How many", "count", COUNTS, "1"),
        ]

    def typed(self) -> h.Node:
        hand = h.div(".o6-fields", data_key=self.values.get("tapped", ""))[
            h.div[self.entry("Type South's cards, spades first", "hand", self.example)],
            button("Tap them in instead", "tap"),
        ]
        return [self._ask(), hand, self._position()]

    @abstractmethod
    def _position(self) -> h.Node:
        """The rest of a typed hand's fields."""

    def _contract(self) -> h.Node:
        return None


class WhistForm(Form):
    asks: ClassVar = {"call": "Bid", "name": "Trump", "bury": "Bury", "card": "Lead"}
    example = "BJ ♠AK842 ♥A32 ♦Q9 ♣7"

    def _contract(self) -> h.Node:
        """How South came by the kitty."""
        bids = {str(bid): bid.label for bid in self.group.rules.bids}
        won = self.menu("South's winning bid", "bid", bids, "4U")
        no_trump = Bid(self.values["bid"]).kind is Kind.NO_TRUMP
        names = {"high": "High", "low": "Low"} if no_trump else SUIT_LABELS
        named = self.menu("South names", "named", {"": "What suits"} | names)
        return columns(won, self.values["ask"] != "name" and named)

    def _position(self) -> h.Node:
        if self.values["ask"] != "call":
            return [self._contract(), self.entry("The kitty, or leave it to chance", "kitty")]
        rules = self.group.rules
        scores = {str(points): figure(points) for points in reversed(possible_scores(rules))}
        left = {str(hands): str(hands) for hands in range(rules.hands, 0, -1)}
        return [
            self.entry("The calls before South's, if any", "calls", "pass 3U"),
            columns(
                self.menu("Our score", "we", scores, "0"),
                self.menu("Their score", "they", scores, "0"),
                self.menu("Hands to play", "left", left) if left else None,
            ),
        ]


class BridgeForm(Form):
    asks: ClassVar = {"call": "A call", "card": "A card"}
    example, reads_files = "♠AK842 ♥A32 ♦Q9 ♣753", True

    def _position(self) -> h.Node:
        sides = {str(who): sentence(who.label.removesuffix(" vulnerable")) for who in Vulnerable}
        vulnerable = self.menu("Vulnerable", "vulnerable", sides)
        if self.values["ask"] == "call":
            return [self.entry("The calls before South's, if any", "calls", "1H pass"), vulnerable]
        seats = {seat: name for seat, name in SEAT_NAMES.items() if seat != YOU.partner}
        others = [self.entry(name, seat) for seat, name in SEAT_NAMES.items() if seat != YOU]
        return [
            columns(self.entry("Contract", "contract", "4S"), self.menu("By", "by", seats, YOU)),
            vulnerable,
            self.entry("The cards played so far, in order, if any", "played", "Kh"),
            more("The other hands, if they matter", h.div(".o6-fields")[others]),
            aside(
                "Cards not given are dealt at random. The computer plays until South must choose."
            ),
        ]


FORMS: dict[str, type[Form]] = {WHIST: WhistForm, BRIDGE: BridgeForm}
