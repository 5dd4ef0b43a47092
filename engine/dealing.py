"""Shuffling, and checking a deal that somebody has laid out."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from itertools import count

from oversix.engine.cards import BIG_JOKER, Card, Hand
from oversix.engine.errors import BadInput
from oversix.engine.notation import LOWEST, Cards, read_hands, sized
from oversix.engine.seats import SEATS, read_seat
from oversix.engine.words import quoted

Seed = int | str


def shuffled(cards: Iterable[Card], seed: Seed) -> list[Card]:
    """The same order on every machine and Python, which `random.shuffle` does not promise."""
    return sorted(cards, key=lambda card: hashlib.sha256(f"{seed}:{card}".encode()).digest())


def daily_seeds(day: date) -> Iterator[str]:
    """The seeds to try in turn for a day's deal."""
    if not isinstance(day, date):
        raise BadInput(f"A daily deal needs a date, such as date(2027, 1, 1), not {quoted(day)}.")
    return (f"daily/{day.toordinal()}/{attempt}" for attempt in count())


def check_in_pack(cards: Iterable[Card], pack: tuple[Card, ...], what: str) -> None:
    for card in cards:
        if card not in pack:
            jokers = "with only the Big Joker" if BIG_JOKER in pack else "without jokers"
            raise BadInput(f"{what} has the {card.label}, but this game is played {jokers}.")


def lay_out(
    pack: tuple[Card, ...],
    size: int,
    seed: Seed | None,
    hands: Mapping[str, Cards] | None,
    kitty: Cards | None = None,
    small: str = LOWEST,
) -> tuple[tuple[Hand, ...], Hand]:
    """Four hands, North's first, and the kitty. The seed deals whatever was not given."""
    sizes = {f"{seat.label}'s hand": size for seat in SEATS} | {"The kitty": len(pack) - 4 * size}
    given = {f"{read_seat(seat).label}'s hand": cards for seat, cards in (hands or {}).items()}
    if len(given) < len(hands or {}):
        raise BadInput("One seat has been given two hands.")
    if given and seed is None and (missing := [p for p in list(sizes)[:4] if p not in given]):
        raise BadInput(f"{missing[0]} is missing. Give it, or give a seed to deal the rest.")
    if kitty is not None:
        given["The kitty"] = kitty

    piles = read_hands(given, small)
    holders: dict[Card, str] = {}
    for pile, cards in piles.items():
        check_in_pack(sized(cards, sizes[pile], pile), pack, pile)
        for card in cards:
            if holders.setdefault(card, pile) != pile:
                both = f"{holders[card]} and {pile}".replace("The", "the")
                raise BadInput(f"The {card.label} is there twice, in {both}.")

    # The pack's size goes in so that one seed gives the two games unrelated deals.
    shuffle = f"{len(pack)}/{secrets.token_hex() if seed is None else seed}"
    rest = iter(shuffled(set(pack) - set(holders), shuffle))
    *dealt, left = (
        Hand.in_pack_order(piles.get(pile) or [next(rest) for _ in range(due)])
        for pile, due in sizes.items()
    )
    return tuple(dealt), left
