"""A record's cards, put in the order played and held to the rules."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice

from oversix.engine.bridge.calls import Contract
from oversix.engine.bridge.files.board import Hands
from oversix.engine.bridge.files.record import Record
from oversix.engine.bridge.files.spellings import CARDS, seat_in
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.errors import IllegalMove
from oversix.engine.ranking import Ranking
from oversix.engine.seats import SEATS, Seat
from oversix.engine.tricks import Trick
from oversix.engine.words import quoted

Row = list[Card | None]  # one trick as the file lays it out; None for a card not given
_CLOCKWISE = [tuple((leader + turn) % 4 for turn in range(4)) for leader in range(4)]
_IRREGULAR = {"^R": "a revoke", "^L": "a lead out of turn"}


def settle_play(
    record: Record, hands: Hands, contract: Contract, declarer: Seat
) -> tuple[tuple[Card, ...], int]:
    """The cards up to the first that is unknown or faulty, and the tricks that declarer won."""
    trump, leader = contract.bid.trump, declarer.left.place
    holders: dict[Card | None, int] = {
        card: place for place, hand in enumerate(hands) for card in hand or ()
    }
    held = [set(hand or ()) for hand in hands]
    by_seat = record.first_column is not None
    column = (record.read(seat_in, record.first_column or "") or declarer.left).place
    defence = declarer.left.place % 2
    played: list[Card] = []
    won = 0
    for number, row in enumerate(islice(_rows(record), HAND_SIZE), 1):
        if by_seat:
            row = _from_leader(record, row, column, leader, holders)
        trick: list[Card] = []
        for turn, card in enumerate(row):
            if card is None:
                return tuple(played), won
            place = (leader + turn) % 4
            if card in (hand := held[place]):
                follows = not turn or card[1] == trick[0][1]
                fault = "" if follows else _revoke(trump, trick, card, hand)
                hand.remove(card)
            elif card in played:
                fault = "which has been played already"
            else:
                fault = "which is not in that hand" if hands[place] or card in holders else ""
            if fault:
                record.warn(
                    f"The play is followed only as far as trick {number}, where "
                    f"{SEATS[place].label} plays the {card.label}, {fault}."
                )
                return tuple(played), won
            trick.append(card)
            played.append(card)
        leader = (leader + winning_turn(trump, trick)) % 4
        won += leader % 2 != defence
    return tuple(played), won


def winning_turn(trump: Suit | None, trick: Sequence[Card]) -> int:
    best = trick[0]
    for card in trick[1:]:
        best = _better(trump, best, card)
    return trick.index(best)


@cache
def _better(trump: Suit | None, best: Card, card: Card) -> Card:
    """There are few enough pairs of cards to ask the rules about each only once."""
    return Trick(Ranking(trump), Seat.NORTH, (best, card)).best


def _revoke(trump: Suit | None, trick: list[Card], card: Card, hand: set[Card]) -> str:
    # A card of another suit needs a ruling only if the hand has the suit led.
    if trick[0][1] in "".join(hand):
        try:
            Trick(Ranking(trump), Seat.NORTH, tuple(trick)).check_follows(
                card, Hand.in_pack_order(hand)
            )
        except IllegalMove:
            return "which is a revoke"
    return ""


def _rows(record: Record) -> Iterator[Row]:
    for start in range(0, len(record.cards), 4):
        words = record.cards[start : start + 4]
        row = list(map(CARDS.get, words))
        for turn, word in enumerate(words) if None in row else ():
            if row[turn] is None and word not in ("-", "+"):
                if word != "*":
                    what = _IRREGULAR.get(word, f"{quoted(word)}, which I can't read")
                    record.warn(f"The play is followed only as far as {what}.")
                if turn:
                    yield row[:turn] + [None] * (4 - turn)
                return
        yield row + [None] * (4 - len(row))


def _from_leader(
    record: Record, row: Row, column: int, leader: int, holders: dict[Card | None, int]
) -> Row:
    """A trick laid out by seat, turned into the order played."""
    start = (leader - column) % 4
    written = row[start:] + row[:start]
    if tuple(map(holders.get, written)) == _CLOCKWISE[leader]:
        return written
    owners = {holders.get(card, (column + turn) % 4): card for turn, card in enumerate(row) if card}
    if len(owners) + row.count(None) < 4:
        return written
    # With one card from each hand, the deal says who played which, whatever the columns do.
    played = [owners.get(place) for place in _CLOCKWISE[leader]]
    if played != written:
        record.warn("Some cards stand under the wrong seat; each is given to its holder.")
    return played
