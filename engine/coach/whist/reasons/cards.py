"""Why a card is good or poor: what it does, held up against what another one does."""

from collections.abc import Mapping, Sequence

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.advice import Option
from oversix.engine.coach.maxim import exception
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.maxims import taught
from oversix.engine.coach.whist.reasons import follows, leads
from oversix.engine.coach.whist.reasons.phrases import (
    NOTICEABLE,
    tempting,
    the,
)
from oversix.engine.coach.whist.simulation.lines import Line
from oversix.engine.whist.rules import BOOKS
from oversix.engine.words import briefest, sentence

EQUALS = "no card still out comes between them"


class CardReasons:
    def __init__(self, facts: Facts, lines: Mapping[Card, Line], options: Sequence[Option]) -> None:
        self.facts, self.lines, self.options = facts, lines, options
        self.says = follows if facts.trick.suit_led else leads
        self.taught = {move: m for m, moves in taught(facts.view).items() for move in moves}

    def reason(self, option: Option, best: Option) -> str:
        card, first = Card(option.move), Card(best.move)
        if len(self.facts.legal) == 1:
            return self._forced(card)
        if option.verdict.is_poor:
            return self._poor(card, first)
        if self._is_set():
            return "The bid is already set, so no card can change the score."
        peers = self.facts.peers(card)
        if first not in peers:
            return self._as_good(card, first)
        if rival := tempting(self.options, lambda each: each.move in self.taught, self._is_top):
            return self._best(card, Card(rival.move))
        if others := [Card(each.move) for each in self.options if each.move not in peers]:
            return self._as_good(card, others[0])
        between = "neither can win" if card.is_joker and not self.facts.trump else EQUALS
        return (
            f"{sentence(the(card))} is just as good as {the(peers.without([card])[0])}: {between}."
        )

    def _is_top(self, option: Option) -> bool:
        card = Card(option.move)
        return not self.facts.trick.cards and (self.facts.is_boss(card) or card.is_joker)

    def _compared(self, better: Card, worse: Card) -> tuple[list[str], str]:
        """What to say for the one, at length and then briefly, and against the other."""
        lines = self.lines[better], self.lines[worse]
        merit, drawback, whole = self.says.contrast(self.facts, *lines)
        gain = None if whole or ", and " in merit else _gain(self.facts, *lines)
        return [f"{merit}, {gain}", merit] if gain else [merit], drawback

    def _poor(self, card: Card, better: Card) -> str:
        merits, drawback = self._compared(better, card)
        fault = exception(self.taught.get(card), f"{the(card)} {drawback}")
        return briefest(f"{fault}. {sentence(the(better))} is better: it {m}." for m in merits)

    def _best(self, card: Card, rival: Card) -> str:
        merits, drawback = self._compared(card, rival)
        broken = None if card in self.taught else self.taught.get(rival)
        fault = f"{sentence(the(rival))} {drawback}."
        return briefest(f"{exception(broken, f'{the(card)} {m}')}. {fault}" for m in merits)

    def _as_good(self, card: Card, other: Card) -> str:
        facts, one, two = self.facts, self.lines[card], self.lines[other]
        if facts.trick.suit_led and (reason := follows.either(facts, one, two)):
            return reason
        deed, theirs = self.says.deed(facts, one), self.says.deed(facts, two)
        this, that = f"{sentence(the(card))} {deed}.", sentence(the(other))
        if deed == theirs:
            return f"{this} So does {the(other)}, and the two come to about the same."
        return briefest(
            [
                f"{this} {that} {theirs}, and the two come to about the same.",
                f"{this} {that} comes to about the same.",
            ]
        )

    def _forced(self, card: Card) -> str:
        led = self.facts.trick.suit_led
        if len(self.facts.hand) == 1:
            return f"{sentence(the(card))} is your last card."
        if led and self.facts.trick.followers(self.facts.hand):
            name = "trump" if led is self.facts.trump else led.singular
            return f"{sentence(the(card))} is your only {name}, and you must follow suit."
        return f"At this table a No Trump joker must go at the first chance, so throw {the(card)}."

    def _is_set(self) -> bool:
        view = self.facts.view
        assert view.bid
        return view.books(self.facts.bidder.side.other) > BOOKS - view.bid.books_needed


def _gain(facts: Facts, better: Line, worse: Line) -> str | None:
    """Where the better card's extra books come from, as a clause to add to its merit."""

    def yours(suit: Suit) -> float:
        return sum(better.wins[card] - worse.wins[card] for card in facts.mine(suit))

    def partners(suit: Suit) -> float:
        return better.partner_wins[suit] - worse.partner_wins[suit]

    def is_cut_less(suit: Suit) -> bool:
        spared = worse.lost_to_cuts[suit] - better.lost_to_cuts[suit]
        return spared > (yours(suit) + partners(suit)) / 2

    def is_yours(suit: Suit) -> bool:
        return yours(suit) > max(0.0, partners(suit))

    # A gain in some other suit has no cause that a player could see, unless trumps explain it.
    played = {facts.ranking.suit_of(line.card) for line in (better, worse)}
    by_trump = facts.trump is not None and facts.trump in played
    suits = [
        suit
        for suit in Suit
        if suit in (*played, facts.trump) or (by_trump and (is_cut_less(suit) or is_yours(suit)))
    ]
    suit = max(suits, key=lambda suit: yours(suit) + partners(suit))
    gained, mine = yours(suit) + partners(suit), yours(suit) >= partners(suit)
    if gained < NOTICEABLE / 3:
        return None
    cuts = better.cuts - worse.cuts if mine else better.partner_cuts - worse.partner_cuts
    if suit is facts.trump and cuts > gained / 2:
        gain = "you get to cut more often" if mine else "partner gets to cut more often"
    elif suit is facts.trump:
        gain = "your trumps win more books" if mine else "partner's trumps win more books"
    elif is_cut_less(suit):
        gain = f"your side's {suit.plural} are cut less often"
    else:
        gain = f"your side takes more {suit.singular} books"
    spared = suit is facts.ranking.suit_of(worse.card) and len(played) > 1
    return f"{'and' if spared else 'so'} {gain}"
