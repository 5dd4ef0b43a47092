"""Dealing the unseen cards to fit the auction and the play so far."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from random import Random

from oversix.engine.cards import RANKS, Card, Hand, Suit
from oversix.engine.coach.bridge.bidder import shown
from oversix.engine.coach.bridge.meanings import Shown
from oversix.engine.coach.bridge.play.clues import Clue, clues
from oversix.engine.coach.bridge.play.facts import ACE, JACK, TEN, Facts, height, suit_of
from oversix.engine.coach.seeding import seed_from
from oversix.engine.seats import SEATS, Seat
from oversix.engine.tricks import Play

Layout = list[list[Card]]

# Swaps tried before the first layout is taken, and between one and the next.
SETTLING, STIRRING = 500, 120
# Each point of misfit makes a layout this much less likely; nobody bids exactly by the book.
DOUBT = 0.25
MISSING_CARD = 2  # in points of misfit
GAME, USUAL_DUMMY = 25, 10  # points
_PLACE = {suit: place for place, suit in enumerate("SHDC")}
_POINTS = {rank: "JQKA".find(rank) + 1 for rank in RANKS}
_BIT = {rank: 1 << place for place, rank in enumerate(RANKS)}


class Hidden:
    """One hidden hand, with running totals for all thirteen cards that it was dealt."""

    def __init__(
        self,
        said: Shown,
        hints: Mapping[str, int],
        known: Iterable[Card],
        voids: Collection[Suit] = (),
        clues: Iterable[tuple[Suit, Clue]] = (),
    ) -> None:
        self.clues = [(_PLACE[suit], _by_bits(suit, clue)) for suit, clue in clues]
        self.bits = [0, 0, 0, 0]  # the ranks held in each suit
        self.shown, self.hints, self.voids = said, hints, voids
        self.cards: list[Card] = []
        self.points, self.lengths, self.against_hints = 0, [0, 0, 0, 0], 0
        for card in known:
            self.count(card, 1)

    def take(self, card: Card) -> None:
        self.cards.append(card)
        self.count(card, 1)

    def count(self, card: Card, sign: int) -> None:
        self.points += sign * _POINTS[card[0]]
        self.lengths[_PLACE[card[1]]] += sign
        self.bits[_PLACE[card[1]]] ^= _BIT[card[0]]
        self.against_hints += sign * self.hints.get(card, 0)

    def swap(self, place: int, card: Card) -> None:
        self.count(self.cards[place], -1)
        self.count(card, 1)
        self.cards[place] = card

    def misfit(self) -> float:
        said, shortest = self.shown, min(self.lengths)
        # A promise of points may have counted shape.
        shape = 0 if said.balanced else 1 + (shortest < 2)
        cards = 0
        for length, fewest, most in zip(self.lengths, said.fewest, said.most, strict=True):
            cards += max(0, fewest - length, length - most)
        if said.balanced:
            cards += max(0, 2 - shortest) + max(0, max(self.lengths) - 5)
        points = max(0, said.low - shape - self.points, self.points - said.high)
        against_clues = sum(clue(self.bits[place]) for place, clue in self.clues)
        return points + MISSING_CARD * cards + self.against_hints + against_clues


def _by_bits(suit: Suit, clue: Clue) -> Callable[[int], float]:
    return cache(lambda bits: clue(Hand(Card(r + suit) for r in RANKS if bits & _BIT[r])))


def lead_hints(play: Play, seat: Seat) -> dict[str, int]:
    """The misfit of holding each card, given a standard opening lead from this seat."""
    if not play.tricks or seat is not play.tricks[0].leader:
        return {}
    lead = play.tricks[0].cards[0]
    suit, place = suit_of(lead), RANKS.index(lead[0])
    if height(lead) < TEN:
        return {"A" + suit: 2} if play.ranking.trump not in (None, suit) else {}
    hints = {RANKS[place + 1] + suit: -2 if height(lead) >= JACK else -1}
    return hints | ({RANKS[place - 1] + suit: 2} if height(lead) < ACE else {})


def stir(hands: Sequence[Hidden], swaps: int, draw: Callable[[], float]) -> None:
    """Swap cards between the hands at random, seldom keeping a swap that fits worse."""
    misfits = [hand.misfit() for hand in hands]
    for _ in range(swaps if len(hands) > 1 else 0):
        first = int(draw() * len(hands))
        one, other = hands[first], hands[first - 1]
        if not (one.cards and other.cards):
            return
        here, there = int(draw() * len(one.cards)), int(draw() * len(other.cards))
        given, taken = one.cards[here], other.cards[there]
        # Now and then a swap is skipped, or two lone cards would only ever alternate.
        if given[1] in other.voids or taken[1] in one.voids or draw() < 0.1:
            continue
        one.swap(here, taken)
        other.swap(there, given)
        now = one.misfit(), other.misfit()
        worse = sum(now) - misfits[first] - misfits[first - 1]
        if worse > 0 and draw() >= DOUBT**worse:
            one.swap(here, given)
            other.swap(there, taken)
        else:
            misfits[first], misfits[first - 1] = now


def _promised(facts: Facts, seat: Seat) -> Shown:
    """A game that the dealer bid with no other bid at all stands for an auction not given."""
    auction = facts.view.auction
    dealers_only = len(auction.bids) == 1 and auction.calls[0] == auction.bids[0][1]
    assert auction.contract
    if not dealers_only or auction.contract.bid.level < (4 if facts.trump else 3):
        return shown(auction, seat)
    if seat.side is not facts.declarer.side:
        return Shown()
    dummy = (*facts.seen.get(facts.dummy, ()), *facts.play.played_by(facts.dummy))
    dummys_points = sum(_POINTS[card[0]] for card in dummy) if dummy else USUAL_DUMMY
    low, trumps = (GAME - dummys_points, 5) if seat is facts.declarer else (USUAL_DUMMY, 3)
    fewest = tuple(trumps if suit == facts.trump else 0 for suit in _PLACE)
    return Shown(low=low, high=low + 5, fewest=fewest, balanced=not facts.trump)


def layouts(facts: Facts, count: int, seed: int) -> list[Layout]:
    """The unplayed cards of North, East, South and West. Voids are always respected."""
    view = facts.view
    # Only random() is promised to give the same numbers on every Python.
    draw = Random(seed_from(seed, view.seat, view.auction, view.hand, *facts.play.cards)).random
    play, voids = facts.play, facts.voids
    hidden = {
        seat: Hidden(
            _promised(facts, seat),
            lead_hints(play, seat),
            play.played_by(seat),
            voids[seat],
            clues(facts, seat),
        )
        for seat in SEATS
        if seat not in facts.seen
    }
    size = {hand: view.cards_held(seat) for seat, hand in hidden.items()}
    hands = list(hidden.values())
    takers = {suit: [hand for hand in hands if suit not in hand.voids] for suit in Suit}
    for card in sorted(facts.unseen, key=lambda card: (len(takers[suit_of(card)]), draw())):
        next(hand for hand in takers[suit_of(card)] if len(hand.cards) < size[hand]).take(card)

    stir(hands, SETTLING, draw)
    found = []
    for _ in range(count):
        stir(hands, STIRRING, draw)
        found.append([list(hidden[s].cards if s in hidden else facts.seen[s]) for s in SEATS])
    return found
