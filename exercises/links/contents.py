"""How a link holds a deal, and a table's rules."""

from collections.abc import Mapping
from typing import Any

from oversix.engine import serialise
from oversix.engine.cards import PACK_WITH_JOKERS
from oversix.engine.games import Deal, read_game
from oversix.engine.seats import SEATS
from oversix.exercises.session.my_rules import MyRules

KITTY, NOBODY = "K", "-"


def write_deal(deal: Deal) -> dict[str, Any]:
    """As it is stored, but with a letter for who holds each card, which is far shorter."""
    stored: dict[str, Any] = serialise.pack(deal)
    piles = stored.pop("hands") | {KITTY: stored.pop("kitty", "")}
    holders = {card: pile for pile, cards in piles.items() for card in cards.split()}
    cards = "".join(holders.get(card, NOBODY) for card in PACK_WITH_JOKERS)
    return {"game": stored["game"], "cards": cards} | stored


def read_deal(data: Mapping[str, Any]) -> Deal:
    holders = list(zip(PACK_WITH_JOKERS, data["cards"], strict=True))

    def pile(name: str) -> str:
        return " ".join(card for card, holder in holders if holder == name)

    hands = {str(seat): pile(seat) for seat in SEATS}
    start = read_game(data["game"]).restore({**data, "hands": hands, "kitty": pile(KITTY)})
    return start.after(data["moves"].split())


def read_rules(game: str, changes: Mapping[str, str]) -> MyRules:
    """A rule that is not known here is refused, since to go on without it would mis-mark."""
    rules = MyRules.standard(read_game(game)).with_choices(changes)
    if rules.changes != changes:
        raise ValueError(changes)
    return rules
