"""Try any kitty with a hand: name trump, bury, and hear what the coach would do."""

from random import Random

import htpy as h

from oversix.engine import coach, whist
from oversix.engine.cards import Card, Hand
from oversix.engine.coach import Advice
from oversix.engine.errors import BadInput
from oversix.engine.games import WHIST
from oversix.engine.notation import assumed, read_hand, read_hands, sized
from oversix.engine.whist.bids import PASS
from oversix.engine.words import NUMBER_WORDS
from oversix.exercises.questions import graded
from oversix.exercises.questions.positions import YOU
from oversix.widgets.advice import options
from oversix.widgets.controls import aside, button, entry, heading, more, pad, row, thinking
from oversix.widgets.felt.kitty import kitty, kitty_hand, kitty_moves
from oversix.widgets.panel import Panel, Press


class KittyTrial(Panel):
    """`KittyTrial(to_bid(hand), "4U")`: South makes that bid, and everyone after passes."""

    def __init__(self, deal: whist.Deal, bid: str, seed: int = 0) -> None:
        self._random, self._kitties = Random(seed), 0
        self._set_table(deal, bid, deal.kitty)
        super().__init__(WHIST)

    def show(self, deal: whist.Deal, bid: str) -> None:
        self.drop_work()
        self._set_table(deal, bid, deal.kitty)
        self.redraw()

    def _set_table(self, before: whist.Deal, bid: str, cards: Hand) -> None:
        deal = whist.deal(
            0,
            hands={YOU: before.hand(YOU)},
            kitty=cards,
            dealer=before.dealer,
            rules=before.rules,
            standing=before.standing,
            hands_left=before.hands_left,
        )
        deal = deal.after((*before.moves, bid, PASS, PASS, PASS)[:4])
        self._before, self._bid, self._deal, self._assumed = before, bid, deal, ""
        self._start_over()

    @property
    def _size(self) -> int:
        return self._before.rules.kitty_size

    def _start_over(self) -> None:
        self._kitties += 1
        self._now, self.press = self._deal, Press()
        self._advice: tuple[Advice, Advice] | None = None
        self._name, self._bury = "", ""

    def act_another(self, press: Press) -> None:
        self.drop_work()
        rest = self._before.rules.pack.without(self._before.hand(YOU))
        self._set_table(self._before, self._bid, Hand(self._random.sample(rest, self._size)))

    def act_typed(self, press: Press) -> None:
        piles = {"Your hand": self._before.hand(YOU), "That kitty": press.fields.get("kitty", "")}
        cards = sized(read_hands(piles, WHIST.small)["That kitty"], self._size, "That kitty")
        if held := [card for card in cards if card in self._before.hand(YOU)]:
            raise BadInput(f"The {held[0].label} is in your hand, so it can't be in the kitty.")
        self.drop_work()
        self._set_table(self._before, self._bid, cards)
        self._assumed = assumed(press.fields["kitty"], cards)

    def act_again(self, press: Press) -> None:
        self._start_over()

    def act_bury(self, press: Press) -> None:
        moves = kitty_moves(self._now.view(YOU), press)
        if len(moves) == 1:  # named before the kitty is seen
            self._now = self._now.apply(moves[0])
            return
        name = moves[0] if self._now.ranking is None else self._now.moves[-1]
        self._consult(name, str(Hand(map(Card, moves[-self._size :]))))

    def act_show(self, press: Press) -> None:
        self._consult("", "")

    def _consult(self, name: str, bury: str) -> None:
        deal = self._deal

        def work() -> tuple[Advice, Advice]:
            naming = coach.advise(deal.view(YOU))
            named = deal.apply(name or naming[0].move)
            return naming, coach.advise(named.view(YOU), also=[bury] if bury else [])

        def done(advice: tuple[Advice, Advice]) -> None:
            self._advice, self._name, self._bury = advice, name, bury
            self.say = f"{advice[0][0].label} is best. {advice[1][0].label}."

        self.later(work, done)

    def draw(self) -> h.Node:
        many = NUMBER_WORDS[self._size]
        top = pad(
            heading("Try a kitty", f"Name it, pick {many} to bury, and compare with the coach.")
        )
        another = button("Another kitty", "another")
        form = h.div(".o6-fields")[
            entry(f"{many.title()} cards", "kitty"), button("Use this kitty", "typed")
        ]
        typed = more("Type a kitty", form, aside(self._assumed) if self._assumed else None)
        if self._advice:
            naming, burying = self._advice
            assert isinstance(burying.view, whist.View)
            buried = read_hand(self._bury) or burying[0].plan
            scene: h.Node = kitty_hand(burying.view, marks=dict.fromkeys(buried, "buried"))
            to_bury = f"What to bury, with {burying.view.ranking}"
            below = [
                options(naming, graded.find(naming, self._name), title="What to name"),
                options(burying, graded.find(burying, self._bury), title=to_bury),
                row(button("Try another bury", "again"), another),
            ]
        else:
            scene = kitty(self._now.view(YOU), "bury", self.press)
            below = [thinking() if self.busy else row(button("Just show me", "show"), another)]
        return [h.div(data_key=self._kitties)[top, scene, pad(self.refusal(), below)], pad(typed)]

    def describe(self) -> str:
        return f"Try any kitty with {self._before.hand(YOU).label}"
