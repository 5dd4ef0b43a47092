"""Bridge questions that have one right answer."""

from typing import Any

import htpy as h

from oversix.engine import bridge, serialise
from oversix.engine.agreements import Part
from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import Bid, read_calls, read_contract
from oversix.engine.bridge.match import CHICAGO_DEALS
from oversix.engine.bridge.methods import (
    Scoring,
    Vulnerable,
    chicago_vulnerable,
    read_vulnerable_side,
)
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.cards import Card, Suit
from oversix.engine.coach.bridge.beginner import high_card_points
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE
from oversix.engine.notation import Cards, read_hand
from oversix.engine.seats import SEATS, read_seat
from oversix.engine.words import listed, whole_number
from oversix.exercises.bridge.meanings import call_meanings
from oversix.exercises.questions import (
    choice,
    decision,
    legal_calls,
    paper,
    tricks,
    words,
)
from oversix.exercises.questions.positions import YOU, after_calls
from oversix.exercises.records.slips import Slip
from oversix.widgets.controls import felt
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.cards import arranged, fan
from oversix.widgets.felt.table import table
from oversix.widgets.panel import Press


class Decided(decision.Decided):
    """With your answer in place of the coach's: `Decided(to_call(hand), right=["1S"], why=...)`."""

    game = BRIDGE


class Choice(choice.Choice):
    """Your own question: `Choice("Lead?", {"Trump": "Yes.", "A spade": "No."}, right="Trump")`."""

    game = BRIDGE


class WhoWins(tricks.WhoWins):
    """Four cards in the order played: `WhoWins("♥K ♥3 ♠2 ♥A", trump="S")`."""

    game = BRIDGE


class WhichCards(tricks.WhichCards):
    """Which cards South may play after `played`: `WhichCards("♠4 ♥Q9", "♠K", trump="S")`."""

    game = BRIDGE


class WhichWord(words.WhichWord):
    """Which word of the glossary has a meaning: `WhichWord("dummy", ["declarer", "trick"])`."""

    game = BRIDGE


class Decide(decision.Decide):
    """Whatever the seat to move must decide: `Decide(to_call("♠AK842 ♥A32 ♦Q9 ♣753"))`."""

    game, defeat = BRIDGE, "Beat"
    view: bridge.View

    @staticmethod
    def skill_at(view: bridge.View) -> str:
        if view.play:
            defence = "defence" if view.play.tricks else "leads"
            return "declarer" if view.declarer is view.seat else defence
        bidders = [seat for seat, _ in view.auction.bids]
        if any(seat.side is not view.seat.side for seat in bidders):
            return "competing"
        return "rebidding" if view.seat in bidders else "responding" if bidders else "opening"

    def by_rule(self) -> bool:
        return not self.view.play

    def needs_simulation(self, answer: str) -> bool:
        if self.view.play:
            return True
        from oversix.engine.coach.bridge.marks.advice import matters_of_judgement

        return bool(matters_of_judgement(self.view, [answer]))

    def under(self, rules: bridge.Rules) -> "Decide":
        return self.remade(deal=serialise.unpack(self.data["deal"] | {"scoring": rules.scoring}))

    def on_table(self, act: str | None = None, marks: dict[Card, str] | None = None) -> h.Node:
        view = self.view
        if not view.play or view.play.tricks or len(view.auction.bids) == 1:
            return super().on_table(act, marks)
        # Before the opening lead the table is bare, and the auction is all that there is to go on.
        return table(
            view, act, marks=marks, ring_shown=False, extra=record(view.auction, view.seat)
        )

    def printed(self) -> h.Node:
        view, dummy = self.view, None
        if view.dummy and view.dummy_hand:
            dummy = paper.diagram(f"Dummy ({view.dummy.label})", view.dummy_hand)
        return paper.position(view, view.ranking, calls=len(view.auction.bids) > 1, dummy=dummy)

    def controls(self, answer: str | None, press: Press) -> h.Node:
        # Before a call is made, what the others have shown is part of the question.
        # A lesson's contract may come from one made-up bid, which shows nothing.
        explained = len(self.view.auction.bids) > 1 if self.view.play else answer is not None
        return [
            super().controls(answer, press),
            call_meanings(self.view.auction) if explained else None,
        ]


class Points(choice.OneOf):
    """How many high-card points a hand holds: `Points("♠AK842 ♥A32 ♦Q9 ♣753")`."""

    game = BRIDGE
    skill = "opening"
    idea = "An ace is 4, a king 3, a queen 2 and a jack 1. Take one suit at a time."

    def __init__(self, hand: Cards, *, hint: str | bool = False) -> None:
        super().__init__("How many high-card points does this hand hold?", hint)
        self.hand = arranged(read_hand(hand, size=HAND_SIZE), None)
        points = high_card_points(self.hand)
        lowest = points - points % 5
        self.labels, self.right = [str(lowest + more) for more in range(5)], str(points)
        suits = [f"{high_card_points(self.hand.of(suit))} in {suit.plural}" for suit in Suit]
        self.why = f"{listed(suits)} make {points}."

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return felt(fan(self.hand))

    def printed(self) -> h.Node:
        return paper.diagram("", self.hand)

    def given(self) -> str:
        return f"You: {self.hand.label}"


def _south_to_call(after: str) -> Auction:
    calls = read_calls(after)
    return after_calls(Auction(YOU.after(-len(calls))), calls)


class NotAllowed(legal_calls.NotAllowed):
    """Which one of `calls`, if any, South may not make `after` the others have spoken."""

    game = BRIDGE
    auction_after = staticmethod(_south_to_call)


class LowestBid(legal_calls.LowestBid):
    """South's cheapest bid in a strain `after` these calls: `LowestBid("1S", "hearts")`."""

    game = BRIDGE
    idea = "Is your strain above or below the last one bid? The suits go up alphabetically."

    def __init__(self, after: str, strain: str, *, hint: str | bool = False) -> None:
        auction, wanted = _south_to_call(after), read_contract(f"1 {strain}").bid
        why = "Nobody has bid yet."
        if auction.contract:
            last = auction.contract.bid
            same_level = wanted.height[1] > last.height[1]
            why = (
                f"The order is ♣, ♦, ♥, ♠, no trumps, so over {last.label} you "
                f"{'can stay at the same level' if same_level else 'have to go up a level'}."
            )
        prompt = f"Make the lowest bid in {wanted.strain_name} that you are allowed."
        super().__init__(auction, wanted.strain, prompt, why, hint)


def first_named(auction: Auction) -> int:
    """Which call made the declarer."""
    assert auction.contract
    strain = auction.contract.bid.strain
    return next(
        place
        for place, (seat, call) in enumerate(auction.record)
        if seat is auction.declarer and isinstance(call, Bid) and call.strain == strain
    )


def who_declares(auction: Auction) -> str:
    assert auction.contract
    assert auction.declarer
    contract, declarer = auction.contract, auction.declarer
    return (
        f"{declarer.label} named {contract.bid.strain_name} first for their side, so "
        f"{declarer.label} is declarer and {declarer.left.label} leads. "
        f"The contract is {contract.label}, and {declarer.partner.label} is dummy."
    )


class WhoDeclares(choice.OneOf):
    """`WhoDeclares("1H pass 4H pass pass pass")`. With `leads=True`, who makes the first lead."""

    game = BRIDGE
    idea = "Find the last bid and its side. Then read that side's bids from the top."

    def __init__(
        self, calls: str, dealer: str = "N", *, leads: bool = False, hint: str | bool = False
    ) -> None:
        super().__init__("Who makes the opening lead?" if leads else "Who is declarer?", hint)
        self.auction = after_calls(Auction(read_seat(dealer)), read_calls(calls))
        if not (self.auction.over and self.auction.declarer):
            raise BadInput("The auction needs a bid, and three passes to end it.")
        self._leads = leads
        self.labels = [seat.label for seat in SEATS]
        self.right = self.auction.declarer.after(leads).label
        self.why = who_declares(self.auction)

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return felt(record(self.auction, marked=[first_named(self.auction)] if answer else []))

    def slip(self, answer: str) -> str:
        last = self.auction.bids[-1][0].after(self._leads)
        return Slip.TOOK_THE_LAST_BIDDER_FOR_DECLARER if answer == last.label else ""

    def given(self) -> str:
        return f"Auction: {self.auction}"


class WhoIsVulnerable(choice.OneOf):
    """On deal `number` of a Chicago: `WhoIsVulnerable(2, first_dealer="N")`."""

    game = BRIDGE
    about = (Part.VULNERABILITY,)
    idea = "The deal moves one seat to the left each time. Who is dealing now?"

    def __init__(
        self,
        number: int,
        first_dealer: str = "N",
        *,
        vulnerable_side: str = "dealer",
        hint: str | bool = False,
    ) -> None:
        whose = read_vulnerable_side(vulnerable_side)
        self.rules = bridge.Rules(vulnerable_side=whose)
        number, first = whole_number(number, 1, CHICAGO_DEALS, "The deal"), read_seat(first_dealer)
        way = " with the non-dealer's vulnerability" if self.rules.changes else ""
        prompt = f"{first.label} dealt first in a Chicago{way}. Who is vulnerable on deal {number}?"
        super().__init__(prompt, hint)
        names = {each: each.label.removesuffix(" vulnerable").title() for each in Vulnerable}
        dealer = first.after(number - 1)
        self.labels = list(names.values())
        self.right = names[chicago_vulnerable(number, dealer, whose)]
        self._why = {
            1: "Nobody is vulnerable on the first deal.",
            CHICAGO_DEALS: "Both sides are vulnerable on the last deal.",
        }.get(
            number,
            f"{dealer.label} deals it, and on deals 2 and 3 {whose.label} is vulnerable.",
        )

    def reason(self, answer: str) -> str:
        return self._why

    def departures(self, rules: Any) -> list[str]:
        chicago = Scoring(rules.scoring).is_chicago
        return super().departures(rules) if chicago else [self.rules.words("scoring")]

    def under(self, rules: bridge.Rules) -> "WhoIsVulnerable":
        chicago = Scoring(rules.scoring).is_chicago
        return self.remade(vulnerable_side=rules.vulnerable_side) if chicago else self
