"""Reading a position to solve, and refusing one that could not happen."""

from collections import Counter
from collections.abc import Iterable, Mapping

from oversix.engine.cards import Hand
from oversix.engine.errors import BadInput
from oversix.engine.notation import Cards, read_hand
from oversix.engine.seats import SEATS, Seat, read_seat
from oversix.engine.tricks import Trick
from oversix.engine.words import counted, listed, quoted


def read_cards(cards: Cards, what: str) -> Hand:
    if not isinstance(cards, Iterable):
        raise BadInput(f"{what} must be cards, as text or a list, not {quoted(cards)}.")
    return read_hand(cards, what=what)


def read_hands(hands: Mapping[str, Cards] | Mapping[Seat, Cards]) -> dict[Seat, Hand]:
    """Every seat's cards, from North round to West."""
    if not isinstance(hands, Mapping):
        raise BadInput('Give the hands by seat, like {"N": "AS KH", "E": ...}.')
    held = {}
    for name, cards in hands.items():
        seat = read_seat(name)
        if seat in held:
            raise BadInput(f"There are two hands for {seat.label}.")
        held[seat] = read_cards(cards, f"{seat.label}'s hand")
    if missing := [seat.label for seat in SEATS if seat not in held]:
        raise BadInput(f"There is no hand for {listed(missing, 'or')}.")
    return {seat: held[seat] for seat in SEATS}


def check_position(held: dict[Seat, Hand], trick: Trick, joker_goes_first: bool) -> None:
    if len(trick.cards) >= len(SEATS):
        raise BadInput(f"A trick in progress has at most 3 cards, not {len(trick.cards)}.")
    places = {f"{seat.label}'s hand": hand for seat, hand in held.items()}
    places["the trick"] = Hand(trick.cards)
    for card, times in Counter(card for cards in places.values() for card in cards).items():
        if times > 1:
            where = listed(f"in {place}" for place, cards in places.items() if card in cards)
            raise BadInput(f"The {card.label} is there more than once: {where}.")
    _check_sizes(held, trick)
    _check_follows(held, trick, joker_goes_first)


def _check_sizes(held: dict[Seat, Hand], trick: Trick) -> None:
    played = dict(trick.plays)
    sizes = {seat: len(hand) + (seat in played) for seat, hand in held.items()}
    if len(set(sizes.values())) > 1:
        counts = listed(f"{seat.label} has {counted(size, 'card')}" for seat, size in sizes.items())
        note = ", counting those in the trick" if played else ""
        raise BadInput(f"The hands are uneven: {counts}{note}.")


def _check_follows(held: dict[Seat, Hand], trick: Trick, joker_goes_first: bool) -> None:
    so_far = Trick(trick.ranking, trick.leader)
    for seat, card in trick.plays:
        led, refusal = so_far.suit_led, f"{seat.label} can't have played the {card.label}"
        if led and trick.ranking.suit_of(card) is not led:
            if followers := so_far.followers(held[seat]):
                raise BadInput(
                    f"{refusal}: {led.plural} were led, "
                    f"and {seat.label} could follow suit with the {followers[0].label}."
                )
            if joker_goes_first and trick.ranking.holding(held[seat], None) and not card.is_joker:
                raise BadInput(f"{refusal}: a No Trump joker must go at the first chance.")
        so_far = so_far.after(card)
